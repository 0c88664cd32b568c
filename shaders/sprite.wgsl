// Finished layers, placed on the screen.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"
#import "lib/pulse.wgsl"
#import "lib/source.wgsl"
#import "lib/tide.wgsl"

const WIND = 1.0;  // @slider 0..2.5 How far plants, washing and all else that bends is blown

struct Sprite {
    @location(0) axes: vec4f,    // the layer's top and left sides, in pixels
    @location(1) place: vec4f,   // its top left corner, opacity, pulse
    @location(2) effect: vec4f,  // a bend: the root's v, the shift in u at the top; or centre, radius and tint
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) opacity: f32,
    @location(2) @interpolate(flat) effect: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Fragment {
    let uv = corner_of(index) * 0.5 + 0.5;
    let px = sprite.place.xy + sprite.axes.xy * uv.x + sprite.axes.zw * uv.y;
    return Fragment(clip_from_px(px), uv, sprite.place.z * pulse(sprite.place.w), sprite.effect);
}

// A layer that fills the target pixel for pixel: most of every frame, so it does nothing else.
@fragment
fn copied(@builtin(position) clip: vec4f) -> @location(0) vec4f {
    return textureLoad(source_texture, vec2i(clip.xy), 0);
}

@fragment
fn bent(in: Fragment) -> @location(0) vec4f {
    let height = (in.effect.x - in.uv.y) / max(in.effect.x, 1.0 - in.effect.x);
    return source(in.uv - vec2f(WIND * in.effect.y * height * height, 0.0)) * in.opacity;
}

// The layer soaks outwards from a point, behind a ragged front.
@fragment
fn spreading(in: Fragment) -> @location(0) vec4f {
    let grain = noise(in.clip.xy / globals.px_per_paper * 0.5);
    let away = length((in.clip.xy - in.effect.xy) * vec2f(1.0, 1.5)) / max(in.effect.z, 1.0);
    let soaked = 1.0 - smoothstep(0.8, 1.0, away * (1.2 + 0.3 * max(grain.g + 0.15 * grain.r, -0.66)));
    return source(in.uv) * soaked * in.opacity;
}

@fragment
fn ebbing(in: Fragment) -> @location(0) vec4f {
    return ebb(in.clip.xy, in.uv, in.effect.xy, in.effect.z) * in.opacity;
}

@fragment
fn flooding(in: Fragment) -> @location(0) vec4f {
    return flood(in.clip.xy, in.uv, in.effect.xy, in.effect.z, unpack4x8unorm(u32(in.effect.w)).rgb) * in.opacity;
}
