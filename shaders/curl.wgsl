// A page of the book as it turns: its back, and the shadows that it casts on the pages either side.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"

const FOLD_SHADE = vec3f(0.72, 0.69, 0.74);  // @colour Where the page rolls away from the light
const CAST = vec3f(0.2, 0.17, 0.26);         // @colour Its shadow

struct Curl {
    @location(0) corners: vec4f,
    @location(1) seam: vec4f,  // where the two pictures meet, and the width of the flap that hides that
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) seam: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, curl: Curl) -> Fragment {
    let px = select(curl.corners.xy, curl.corners.zw, corner_of(index) > vec2f(0.0));
    return Fragment(clip_from_px(px), curl.seam.xy);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // The page is lifted by its lower corner, so the flap is a cone that widens downwards.
    let down = in.clip.y / globals.target_px.y;
    let width = max(in.seam.y, 1.0);
    let edge = in.seam.x - width * (0.12 + 0.5 * down + 0.3 * down * down);
    let fold = in.seam.x + width * (0.5 - 0.45 * down);
    let across = saturate((in.clip.x - edge) / (fold - edge));

    let grain = noise(vec2f(in.clip.x - edge, in.clip.y) / globals.px_per_paper);
    let rolled = smoothstep(0.45, 1.0, across);
    let light = mix(vec3f(0.95 + 0.07 * smoothstep(0.0, 0.45, across)), FOLD_SHADE, rolled * rolled);
    let cover = saturate(0.5 + in.clip.x - edge) * saturate(0.5 + fold - in.clip.x);

    let beyond = max((edge - in.clip.x) / (0.14 * width), (in.clip.x - fold) / (0.5 * width));
    let shade = saturate(1.0 - beyond);
    let shadow = vec4f(CAST, 1.0) * shade * shade * select(0.22, 0.5, across > 0.5);
    return mix(shadow, vec4f(PAPER * light * (1.0 + 0.02 * grain.r), 1.0), cover);
}
