// Carved water: rows of dark crests, each with a pale cut above it, that swell and thin in turn.

const SPACING = 13.0;                 // @slider 6..40 From one crest to the next, close by
const WAVE = 0.3;                     // @slider 0..0.6 How much a crest rises and falls
const SECONDS = 7.0;                  // @slider 1..20 For a wave to pass
const DEEP = vec3f(0.12, 0.3, 0.48);  // @colour The crests

fn effect(at: vec2f) -> vec4f {
    let near = saturate((at.y - piece.corner.y) / piece.size.y);
    let turn = TAU * cycle(SECONDS);
    // Crests crowd together with distance.
    let closeness = sqrt(near + 0.1);
    let rows = 2.0 * closeness * piece.size.y / SPACING + WAVE * sin(at.x * 0.085 + at.y * 0.13 - turn);
    let grain = noise(vec2f(at.x * 0.55, floor(rows) * 37.0));
    let width = min(0.22 * (grain.g + 0.15 * sin(turn + 9.0 * grain.b)) + 0.03 + 0.08 * near, 0.2);
    let across = fract(rows);
    let px_per_row = SPACING * closeness * game.view_scale;
    let half_px = width * px_per_row;
    let lines = saturate(half_px + 0.5 - abs(across - vec2f(0.62, 0.36)) * px_per_row) * saturate(2.0 * half_px);

    // Bare paper has no blue in it, which keeps the lines inside the tide line.
    let paint = painted(at);
    let water = saturate(12.0 * (paint.b - paint.r * PAPER.b / PAPER.r));
    let lit = mix(paint.rgb, PAPER * paint.a, lines.y * water * 0.7);
    return vec4f(mix(lit, DEEP * paint.a, lines.x * water * 0.85), paint.a);
}
