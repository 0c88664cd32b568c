// The paper pass: turns optical density into colour, once for each layer.
// It writes display values, so layers and targets are plain Unorm, never sRGB.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"
#import "lib/source.wgsl"

const SHARED_EDGE = 0.3;  // @slider 0..2 The rim round marks that ran together
const SATURATION = 0.2;   // @slider 0..1 How far short of black stacked glazes stop
const EMBOSS = 0.024;     // @slider 0..0.15 Raking light on the paper's tooth

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(corner_of(index), 0.0, 1.0);
}

fn density_at(px: vec2f) -> vec4f {
    return textureLoad(source_texture, vec2i(px), 0);
}

// The share of light that the paint lets through, and how much it cleared beneath it.
fn transmittance(px: vec2f) -> vec4f {
    let here = density_at(px);
    let step = round(vec2f(2.0, 0.7) * globals.px_per_paper);
    let turned = vec2f(-step.y, step.x);
    let around = 0.25 * (density_at(px + step) + density_at(px - step) + density_at(px + turned) + density_at(px - turned));

    // Marks that merged into one puddle get one shared dried edge.
    var density = here.rgb + SHARED_EDGE * max(here.rgb - around.rgb, vec3f(0.0));
    density *= 1.0 + 0.55 * globals.contrast;
    // Stacked glazes saturate short of black.
    density /= 1.0 + SATURATION * dot(density, vec3f(0.333));
    return vec4f(exp(-density), saturate(here.a));
}

// Raking light from the upper left, and a faint mottle in the sheet itself.
fn bare_paper(px: vec2f) -> vec3f {
    let p = globals.origin * globals.paper_per_sheet + px / globals.px_per_paper;
    let tooth = noise(p);
    return PAPER * (1.0 + EMBOSS * (noise(p + 1.0).r - tooth.r)) - tooth.g * vec3f(0.004, 0.006, 0.012);
}

@fragment
fn on_paper(@builtin(position) clip: vec4f) -> @location(0) vec4f {
    let px = clip.xy + globals.shift_px;
    return vec4f(bare_paper(px) * transmittance(px).rgb, 1.0);
}

// A premultiplied sprite. One alpha cannot filter three channels, so the colour of a glaze is
// worked out as if over bare paper, where it is exact.
@fragment
fn cut_out(@builtin(position) clip: vec4f) -> @location(0) vec4f {
    let px = clip.xy + globals.shift_px;
    let paint = transmittance(px);
    let shows_through = min(paint.r, min(paint.g, paint.b)) * (1.0 - paint.a);
    return vec4f(bare_paper(px) * (paint.rgb - shows_through), 1.0 - shows_through);
}
