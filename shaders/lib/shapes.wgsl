// The outlines that a mark can have, as signed distances in paper units.

const STROKE = 0u;   // form.zw: tip width over base width, belly
const LEAF = 1u;     // form.zw: widest point, teeth
const PETAL = 2u;    // form.zw: widest point, veins
const OVAL = 3u;     // form.zw: unused, depth of the scallops
const FOLIAGE = 4u;  // form.zw: size of a dab, looseness
const GLOW = 5u;     // form.z: falloff
const WASH = 6u;     // see paths.wgsl
const LINE = 7u;

struct Shape {
    distance: f32,  // negative inside
    tone: f32,      // multiplies the pigment: veins, folds
    ramp: f32,      // 0 to 1, from the first pigment to the second
    sunward: f32,   // the distance at a point further from the light; positive in shade
}

const UNSHADED = -1000.0;

fn ellipse(p: vec2f, radii: vec2f) -> f32 {
    let k = length(p / radii);
    return (k - 1.0) * max(k, 1e-4) / max(length(p / (radii * radii)), 1e-4 / radii.y);
}

fn blade(kind: u32, p: vec2f, size: vec2f, form: vec4f, random: vec2f) -> Shape {
    // The spine is a parabola with pinned ends.
    let u = clamp(p.x / size.x, -1.0, 1.0);
    let t = u * 0.5 + 0.5;
    let past_end = abs(p.x) - size.x;
    let across = (p.y - form.y * size.x * (1.0 - u * u)) * inverseSqrt(1.0 + 4.0 * form.y * form.y * u * u);
    if kind == STROKE {
        let width = size.y * mix(1.0, form.z, t) * mix(1.0, sqrt(1.0 - u * u), form.w);
        return Shape(max(abs(across) - width, past_end - 0.3), 1.0, t, UNSHADED);
    }
    let s = pow(clamp(t, 1e-4, 1.0), -0.6931 / log(form.z));
    let swell = max(4.0 * s * (1.0 - s), 1e-6);
    if kind == PETAL {
        let width = size.y * pow(swell, mix(0.55, 0.8, t));
        let fan = clamp(across / max(width, 0.5), -1.5, 1.5);
        let ridge = 0.5 + 0.5 * cos(fan * 13.0 + random.x * 6.0);
        let tone = 1.0 + form.w * (ridge * ridge * (1.0 - t * t) - 0.3) + fan * (random.y - 0.5) * 0.6;
        return Shape(max((abs(across) - width) * mix(0.55, 1.0, swell), past_end), tone, t, UNSHADED);
    }
    let teeth = fract(u * 4.5 + step(0.0, across) * 0.5) - 0.7;
    let width = size.y * swell * (1.0 + form.w * teeth * t);
    // Two strokes of the brush, one darker, with a thread of paper between them.
    let rib = (1.0 - smoothstep(0.15, 0.95, abs(across))) * (1.0 - t * t) * smoothstep(2.0, 4.5, size.y);
    let fold = clamp(across, -1.0, 1.0) * sign(cos(form.x)) * 0.2;
    return Shape(max((abs(across) - width) * 0.9, past_end), (1.0 + fold) * (1.0 - 0.6 * rib), t, UNSHADED);
}

fn round_shape(kind: u32, p: vec2f, size: vec2f, form: vec4f, dab: f32) -> Shape {
    // The light comes from the upper left, so the second pigment gathers at the lower right.
    let ramp = saturate(0.5 + dot(p / size, vec2f(0.2, 0.46)));
    if kind == OVAL {
        return Shape(ellipse(p, size) - form.w * dab, 1.0, ramp, UNSHADED);
    }
    let thickness = min(size.x, size.y);
    let distance = (length(p / size) - 1.0 - dab * form.w) * thickness;
    // Undo the slope that the dabs add, so the rim keeps its width.
    let slope = 1.0 + form.w * thickness * 1.3 / form.z;
    return Shape(max(distance / slope, ellipse(p, size * (1.0 + form.w * 0.7))), 1.0, ramp, UNSHADED);
}
