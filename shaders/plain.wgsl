// The plain look: rectangles, discs and outlines, all from one distance function.
#import "lib/globals.wgsl"
#import "lib/pulse.wgsl"

const TINY_PX = 4.0;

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

// Only curves and outlines need room for a soft edge.
fn reach_of(half_size: vec2f, radius_and_outline: vec2f) -> vec2f {
    return half_size + min(radius_and_outline.x + radius_and_outline.y, 1.0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let reach = reach_of(quad.place.zw, quad.form.xy);
    // A tiny quad is one triangle that covers it, since setting up a second would cost more than
    // the wasted pixels do. Its fourth corner repeats the third.
    let is_tiny = max(reach.x, reach.y) <= TINY_PX;
    let local = select(corner_of(index), corner_of(min(index, 2u)) * 2.0 + 1.0, is_tiny) * reach;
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
    let is_within = all(in.box.xy <= reach_of(in.box.zw, in.look.xy));
    return vec4f(colour, 1.0) * in.look.w * select(0.0, saturate(0.5 - distance), is_within);
}
