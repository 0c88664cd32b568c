// A flame's light on whatever the piece has in warm colours: lamps, and windows with a fire behind.

const FLICKER = 0.3;                   // @slider 0..1 How much the light comes and goes
const LIGHT = vec3f(1.0, 0.86, 0.42);  // @colour The flame

fn effect(at: vec2f) -> vec4f {
    let paint = painted(at);
    let warmth = saturate(4.0 * (paint.r - paint.b) - 0.3 * paint.a);
    let turns = vec3f(cycle(3.1), cycle(1.3), cycle(0.47)) + piece.seed * vec3f(1.0, 3.0, 7.0);
    let flame = 0.5 + dot(sin(TAU * turns), vec3f(0.24, 0.16, 0.1));
    return vec4f(mix(paint.rgb, LIGHT * paint.a, warmth * flame * FLICKER), paint.a);
}
