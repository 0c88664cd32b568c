// The plain look: rectangles, discs and outlines, all from one distance function.
#import "lib/globals.wgsl"
#import "lib/pulse.wgsl"

struct Quad {
    @location(0) place: vec4f,  // centre, half size
    @location(1) form: vec3f,   // corner radius, outline width, pulse
    @location(2) colour: vec4f,
}

// Packed into two vectors, since a software adapter sets up each one for every triangle.
struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) box: vec4f,                      // the place from the centre, half size
    @location(1) @interpolate(flat) look: vec4f,  // corner radius, outline width, colour, opacity
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    // Only curves and outlines need room for a soft edge.
    let margin = min(quad.form.x + quad.form.y, 1.0);
    let local = corner_of(index) * (quad.place.zw + margin);
    // A float holds 24 bits exactly.
    let colour = f32(pack4x8unorm(vec4f(quad.colour.rgb, 0.0)));
    return Fragment(
        clip_from_px(quad.place.xy + local),
        vec4f(local, quad.place.zw),
        vec4f(quad.form.xy, colour, quad.colour.a * pulse(quad.form.z)),
    );
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    var distance = rounded_box(in.box.xy, in.box.zw, in.look.x);
    if in.look.y > 0.0 {
        distance = max(distance, -distance - in.look.y);
    }
    let colour = unpack4x8unorm(u32(in.look.z)).rgb;
    return vec4f(colour, 1.0) * in.look.w * saturate(0.5 - distance);
}
