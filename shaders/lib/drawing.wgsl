// Pen and pencil. Both follow a mark's outline with a wobble of their own, and lift now and then.
#import "lib/water.wgsl"

const SEPIA = vec3f(1.05, 1.25, 1.42);     // @slider 0..3 The density of the pen's ink
const GRAPHITE = vec3f(0.62, 0.63, 0.6);   // @slider 0..3 The density of the pencil

fn outline(distance: f32, grain: Grain, pressure: f32, crisp: f32) -> f32 {
    let down = smoothstep(-0.35, 0.4, grain.fine.g * 0.5 + grain.broad.g - 0.42 + pressure * 0.95);
    let width = 0.6 + 0.45 * down;
    let blur = max(width, crisp * 1.3);
    return (1.0 - smoothstep(0.05, blur, abs(distance))) * down * width / blur * (0.9 + 0.6 * grain.tooth.r);
}

fn pen(distance: f32, grain: Grain, ink: f32, crisp: f32) -> vec3f {
    return outline(distance, grain, ink, crisp) * min(ink, 0.55) * SEPIA;
}

// A searching line, a fainter second try beside it, and hatching where the paint would be dark.
fn pencil(distance: f32, grain: Grain, paper: vec2f, tone: f32, pressure: f32, crisp: f32) -> vec3f {
    let first = outline(distance, grain, 0.35 + 0.5 * pressure, crisp);
    let second = outline(distance + grain.broad.b * 3.5, grain, 0.3, crisp) * 0.35;
    let hatch = smoothstep(0.2, 0.9, sin((paper.x + paper.y * 0.75) * 1.25 + grain.tooth.g * 5.0));
    let shading = smoothstep(0.35, 1.3, tone) * (0.1 + 0.3 * hatch) * (0.8 + grain.tooth.r);
    return (max(first, second) * 0.85 + shading) * pressure * GRAPHITE;
}
