// What every shader receives.
//
// Three spaces are in use. The picture is laid out in sheet units. Paper units measure the
// paper's tooth and the pen's width, and stay the same size on screen when the view moves
// closer. Pixels are the target's.

struct Globals {
    target_px: vec2f,
    origin: vec2f,        // the sheet position of the target's top left corner
    field_origin: vec2f,  // the part of the sheet that the field covers
    field_extent: vec2f,
    shift_px: vec2f,      // from a layer's pixel to the same pixel of the density target
    px_per_paper: f32,
    paper_per_sheet: f32,
    seconds: f32,         // wrapped, and 0 under reduced motion; see `cycle` in game.wgsl
    contrast: f32,        // 0, or 1 for high contrast
    padding: vec2f,       // to a multiple of 16 bytes, which GL needs
}

@group(0) @binding(0) var<uniform> globals: Globals;

const TAU = 6.2831853;

fn clip_from_px(px: vec2f) -> vec4f {
    return vec4f((px / globals.target_px * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

// A corner of the square from -1 to 1, in triangle-strip order.
fn corner_of(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

fn rounded_box(p: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let q = abs(p) - half_size + radius;
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}
