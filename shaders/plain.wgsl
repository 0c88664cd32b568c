// The plain look: rectangles, discs and outlines, all from one distance function.
#import "lib/globals.wgsl"
#import "lib/pulse.wgsl"

struct Quad {
    @location(0) place: vec4f,  // centre, half size
    @location(1) form: vec3f,   // corner radius, outline width, pulse
    @location(2) colour: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) form: vec4f,  // half size, corner radius, outline width
    @location(2) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    // Only curves and outlines need room for a soft edge.
    let margin = min(quad.form.x + quad.form.y, 1.0);
    let local = corner_of(index) * (quad.place.zw + margin);
    return Fragment(
        clip_from_px(quad.place.xy + local),
        local,
        vec4f(quad.place.zw, quad.form.xy),
        vec4f(quad.colour.rgb, quad.colour.a * pulse(quad.form.z)),
    );
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    var distance = rounded_box(in.local, in.form.xy, in.form.z);
    if in.form.w > 0.0 {
        distance = max(distance, -distance - in.form.w);
    }
    return vec4f(in.colour.rgb, 1.0) * in.colour.a * saturate(0.5 - distance);
}
