// The studio's views of the quads that a picture is made of.
#import "lib/globals.wgsl"

// What each quad adds: red is full at 16 quads, green at 51 and blue at 128.
const HEAT = vec3f(16.0, 5.0, 2.0) / 255.0;
const MARK_OUTLINE = vec4f(0.0, 0.03, 0.12, 0.2);
const LAYER_OUTLINE = vec4f(0.85, 0.15, 0.1, 1.0);

struct Quad {
    @location(0) axes: vec4f,   // its top and left sides, in pixels
    @location(1) place: vec3f,  // its top left corner; 1 for a mark, 0 for a layer or a card
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) is_mark: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let uv = corner_of(index) * 0.5 + 0.5;
    let px = quad.place.xy + quad.axes.xy * uv.x + quad.axes.zw * uv.y;
    return Fragment(clip_from_px(px), uv, quad.place.z);
}

@fragment
fn overdraw(in: Fragment) -> @location(0) vec4f {
    return vec4f(HEAT, 0.0);
}

@fragment
fn outlines(in: Fragment) -> @location(0) vec4f {
    let inward_px = min(in.uv, 1.0 - in.uv) / max(fwidth(in.uv), vec2f(1e-6));
    let is_mark = in.is_mark > 0.5;
    let line = saturate(select(2.0, 1.0, is_mark) - min(inward_px.x, inward_px.y));
    return select(LAYER_OUTLINE, MARK_OUTLINE, is_mark) * line;
}
