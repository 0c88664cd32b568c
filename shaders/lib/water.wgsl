// How water carries pigment: lost edges, dried rims, backruns, granulation.
#import "lib/shapes.wgsl"

const DRIED_EDGE = 1.0;    // @slider 0..4 The dark rim where a wash has dried
const GRANULATION = 0.85;  // @slider 0..3 Pigment settling into the paper's tooth
const WOBBLE = 1.0;        // @slider 0..2.5 How far an outline wanders
const FLOW = 0.46;         // @slider 0..1.5 How unevenly a wash lies
const SHADE = vec3f(0.24, 0.245, 0.15);  // @slider 0..1 The density of the glaze on the side away from the light

// Four readings of the noise. Tooth and flow belong to the paper, so neighbouring marks share
// one puddle; broad and fine travel with the mark.
struct Grain {
    tooth: vec4f,
    flow: vec4f,
    broad: vec4f,
    fine: vec4f,
}

struct Puddle {
    distance: f32,  // to the wobbling outline
    softness: f32,  // half the width of that outline
    extent: f32,
    body: f32,      // 0 for a hairline, 1 for a mark broad enough to hold water
}

fn puddle_of(shape: Shape, grain: Grain, size: vec2f, rough: f32, wet: f32, crisp: f32) -> Puddle {
    let thickness = min(size.x, size.y);
    let body = smoothstep(0.4, 4.0, thickness);
    let wobble = rough * WOBBLE * (grain.broad.g + 0.25 * grain.fine.b + 0.08 * grain.fine.a);
    // Lost and found edges: water softens only part of an outline until the mark is very wet.
    let lost = smoothstep(-0.15, 0.45, grain.broad.b + (wet - 0.45) * 1.5);
    return Puddle(
        shape.distance + wobble + grain.tooth.r * (0.15 + 0.6 * body),
        crisp + wet * thickness * lost,
        sqrt(size.x * size.y),
        body,
    );
}

fn coverage(puddle: Puddle, grain: Grain, thickness: f32, dry: f32, crisp: f32) -> f32 {
    let creep = (puddle.softness - crisp) * (0.3 * grain.fine.g + 0.12 * grain.tooth.r);
    let cover = 1.0 - smoothstep(-puddle.softness, puddle.softness, puddle.distance + creep);
    // A dry brush skips the valleys of the paper, most of all near its outline.
    let depth = saturate(-puddle.distance / min(thickness, 14.0));
    let skip = dry * (1.75 - 0.8 * depth) - select(1.0, 2.0, dry == 0.0) + 0.65 * grain.flow.g * min(dry * 4.0, 1.0);
    let touched = smoothstep(skip - 0.09, skip + 0.09, grain.tooth.r * 0.9 + grain.fine.g * 0.45 + 0.05);
    return cover * touched * min(thickness / crisp, 1.0);
}

// What drying does to an even wash, as a factor on its density.
fn drying(puddle: Puddle, grain: Grain, edge: f32) -> f32 {
    // Pigment walks to the rim.
    let inward = min(puddle.distance, 0.0) / clamp(puddle.extent * 0.09, 0.8, 2.2);
    let rim = (exp(inward) + 0.3 * exp(inward * 0.2) - 0.15) * edge * DRIED_EDGE
        * (1.2 + 1.7 * grain.broad.b) * mix(0.45, 1.0, puddle.body) / max(puddle.softness, 0.65);
    // A backrun is a pale pool with a dark, frilled front. It needs room to form.
    let front = grain.broad.b * 0.8 - grain.broad.g * 0.4 + grain.fine.g * 0.075 + grain.fine.a * 0.035 - 0.27;
    let backrun = smoothstep(8.0, 44.0, puddle.extent) * smoothstep(-0.4, 0.3, grain.flow.b)
        * select(0.3, -0.3, front > 0.0) * exp(front * select(22.0, -3.5, front > 0.0));
    return rim + backrun;
}

// Two pigments meeting wet, along the shape's ramp or with the paper's flow.
fn mingle(first: vec3f, second: vec3f, shape: Shape, puddle: Puddle, grain: Grain, gradient: f32) -> vec3f {
    let blend = mix(0.5 + grain.flow.g * 1.25, shape.ramp + grain.broad.b * 0.5, gradient);
    var density = mix(first, second, smoothstep(0.1, 0.9, blend));
    // Small marks drift warm and cool together, as if painted into one damp patch.
    let small = 1.0 - smoothstep(8.0, 30.0, puddle.extent);
    density *= 1.0 + small * grain.tooth.g * vec3f(-0.22, -0.06, 0.3);
    let uneven = 1.0 + FLOW * (1.0 - 0.6 * small) * grain.flow.b + 0.36 * grain.broad.g * gradient + (0.1 + 0.4 * small) * grain.tooth.b;

    let soft = 0.6 + puddle.extent * 0.22 * smoothstep(-0.15, 0.35, grain.broad.g);
    let turned = smoothstep(-soft, soft, shape.sunward + puddle.extent * 0.1 * grain.broad.b + grain.tooth.r);
    return (density + turned * (SHADE + 0.3 * density)) * max(shape.tone * uneven, 0.0);
}

fn granulation(grain: Grain, amount: f32) -> vec3f {
    let settled = (grain.tooth.r * 0.8 + grain.fine.a * 0.04) * (0.7 + grain.flow.g);
    return 1.0 - amount * GRANULATION * settled * vec3f(1.15, 1.0, 0.8);
}
