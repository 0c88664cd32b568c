// Slow water. Rows slide against one another, more so the nearer they are, and light travels on them.

const SLIDE = 2.2;     // @slider 0..12 How far the nearest row moves to each side
const SPACING = 26.0;  // @slider 3..60 From one crest to the next, close by
const GLINT = 0.2;     // @slider 0..1 How much paper shows on a crest
const SECONDS = 4.0;   // @slider 0.5..12 From one crest to the next

fn effect(at: vec2f) -> vec4f {
    let near = saturate((at.y - piece.corner.y) / piece.size.y);
    let grain = noise(at * vec2f(0.3, 0.9));
    // Crests crowd together with distance.
    let row = 2.0 * sqrt(near + 0.1) * piece.size.y / SPACING;
    let swell = sin(TAU * (row + 0.5 * grain.g - cycle(SECONDS)));
    let paint = painted(at + vec2f(SLIDE, 0.4 * SLIDE) * swell * (0.3 + 0.7 * near));
    let crest = GLINT * saturate(swell * 2.0 + grain.b * 3.0 - 1.7);
    return vec4f(mix(paint.rgb, PAPER * paint.a, crest), paint.a);
}
