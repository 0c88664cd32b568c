// A printed cartouche for the interface to write on: a cut slip with a heavy rule and a fine one.
#import "lib/inks.wgsl"
#import "lib/knife.wgsl"

const SLIP_PAPER = vec3f(0.969, 0.925, 0.824);  // @colour Keep it the same as `paper` in interface.yaml
const RULE = 1.1;                               // @slider 0..3 The weight of the outer rule
const SHADOW_OFFSET = vec2f(3.0, 3.5);
const MARGIN = 8.0;

struct Card {
    @location(0) corners: vec4f,
    @location(1) opacity: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) local: vec2f,  // paper units from the centre
    @location(1) @interpolate(flat) card: vec3f,  // half size, opacity
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, card: Card) -> Fragment {
    let half_size = (card.corners.zw - card.corners.xy) * 0.5 / globals.px_per_paper;
    let local = corner_of(index) * (half_size + MARGIN);
    let px = (card.corners.xy + card.corners.zw) * 0.5 + local * globals.px_per_paper;
    return Fragment(clip_from_px(px), local, vec3f(half_size, card.opacity.x));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let grain = noise(in.local + in.card.xy);
    let distance = rounded_box(in.local, in.card.xy, 5.0) + 0.5 * grain.g;
    var paper = mix(SLIP_PAPER + 0.02 * grain.r, PAPER, globals.contrast);
    paper = mix(paper, VERMILION, 0.8 * ridge(distance + 3.6, 0.5));
    paper = mix(paper, KEY, 0.88 * ridge(distance, RULE * (1.0 + 0.6 * grain.b + 0.5 * globals.contrast)));
    let shadow = vec4f(INDIGO, 1.0) * 0.35 * inside(rounded_box(in.local - SHADOW_OFFSET, in.card.xy, 5.0));
    return mix(shadow, vec4f(paper, 1.0), inside(distance - 0.6 * RULE)) * in.card.z;
}
