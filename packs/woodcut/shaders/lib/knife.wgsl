// What a knife and a gouge can do to a block. Distances are in paper units, and negative inside.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"

const PITCH = 5.6;  // @slider 3..12 From one cut of the gouge to the next

fn inside(distance: f32) -> f32 {
    return saturate(0.5 - distance * globals.px_per_paper);
}

// A ridge of wood left standing. One that is thinner than a pixel prints paler.
fn ridge(distance: f32, half_width: f32) -> f32 {
    return saturate(inside(distance - half_width) - inside(distance + half_width));
}

// Rows of cuts along x that swell and run out to points, and cover about `share` of the block.
fn gouges(p: vec2f, share: f32) -> f32 {
    let across = p.y / PITCH + 0.7 * noise(p * 0.35).g;
    let swell = noise(vec2f(p.x * 1.1, floor(across) * 37.0)).g;
    let width = share + swell * 0.75 * saturate(share * 5.0);
    return mix(ridge((fract(across) - 0.5) * PITCH, 0.5 * PITCH * width), 1.0, smoothstep(0.8, 1.0, width));
}

// The way to p from the middle of the nearest cell of a honeycomb whose cells are 1 across.
fn in_cell(p: vec2f) -> vec2f {
    let repeat = vec2f(1.0, 1.732);
    let even = (fract(p / repeat) - 0.5) * repeat;
    let odd = (fract(p / repeat + 0.5) - 0.5) * repeat;
    return select(odd, even, dot(even, even) < dot(odd, odd));
}
