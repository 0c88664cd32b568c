// Joined to shaders/post.wgsl, if there is one, which gives it `fn post(px: vec2f) -> vec4f`: the
// colour of a pixel of the window.
#import "lib/game.wgsl"
#import "lib/noise.wgsl"
#import "lib/source.wgsl"
#import "lib/textures.wgsl"

// The finished picture, before the interface is laid on it.
fn picture(px: vec2f) -> vec4f {
    return source(px / globals.target_px);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(corner_of(index), 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) clip: vec4f) -> @location(0) vec4f {
    let own: vec4f = post(clip.xy);
    return vec4f(own.rgb, 1.0);
}
