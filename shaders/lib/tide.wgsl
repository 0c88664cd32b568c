// The turn of a season: colour ebbs from a finished layer, and floods back wet in another.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"
#import "lib/source.wgsl"

const LUMA = vec3f(0.33, 0.52, 0.15);
// What is left when the colour has gone: how much of each channel a full tone takes away.
const UNDERPAINTING = vec3f(1.22, 1.1, 0.74);
// How far behind the front the paint is still wet, and how far it swims there, in paper units.
const WET = 330.0;  // @slider 20..800
const SWIM = 15.0;  // @slider 0..60

// A place on the layer in paper units, so that the water stays with the paint as the view moves.
fn on_layer(uv: vec2f) -> vec2f {
    return uv * vec2f(textureDimensions(source_texture)) / globals.px_per_paper;
}

// How far inside a ragged oval a pixel is, in paper units. The oval never passes its radius.
fn depth_in(px: vec2f, centre: vec2f, radius: f32, ragged: f32) -> f32 {
    let away = length((px - centre) * vec2f(1.0, 1.5)) * (1.15 + 0.2 * max(ragged, -0.75));
    return (radius - away) / globals.px_per_paper;
}

fn ebb(px: vec2f, uv: vec2f, centre: vec2f, radius: f32) -> vec4f {
    let paint = source(uv);
    let grain = noise(on_layer(uv) * vec2f(0.42, 0.3));
    let depth = depth_in(px, centre, radius, 1.5 * grain.g + 0.2 * grain.r);
    let kept = smoothstep(0.0, 6.0 + 0.22 * radius / globals.px_per_paper, depth);
    // Bare paper has no tone, and so stays as it is.
    let tone = max(paint.a - dot(paint.rgb, LUMA) / dot(PAPER, LUMA), 0.0);
    let drained = max(PAPER * (paint.a - tone * UNDERPAINTING), vec3f(0.0));
    return vec4f(mix(drained, paint.rgb, kept), paint.a);
}

fn flood(px: vec2f, uv: vec2f, centre: vec2f, radius: f32, tint: vec3f) -> vec4f {
    let place = on_layer(uv);
    let broad = noise(place * 0.2 + 40.0);
    let fine = noise(place * 0.9);
    let depth = depth_in(px, centre, radius, broad.g + 0.16 * fine.g + 0.05 * fine.a + 0.02 * fine.r);
    let wet = 1.0 - smoothstep(0.0, WET * (1.0 + 0.8 * broad.b), depth);
    let paint = source(uv + fine.gb * SWIM * wet * wet * uv / max(place, vec2f(1.0)));

    // Wet paint is deeper than it dries, and pigment gathers in the bead at the front.
    let bead = exp2(-max(depth, 0.0) * 0.3) * (0.9 + fine.b) + 0.5 * exp2(-max(depth, 0.0) * 0.035);
    let own = saturate((paint.rgb + 1.0 - paint.a) / PAPER);
    let stain = wet * wet * (0.42 + 0.5 * fine.b + 0.14 * fine.r) + 0.5 * bead;
    let glaze = mix(vec3f(1.0), own, 0.45 * wet + 0.3 * bead) * mix(vec3f(1.0), tint, saturate(stain));

    // The front is a hard line, but for where it has met damp paper.
    let cover = smoothstep(0.0, 1.4 + 70.0 * smoothstep(0.1, 0.6, broad.b), depth);
    return vec4f(paint.rgb * glaze, paint.a) * cover;
}
