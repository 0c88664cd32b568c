// A loose sheet of paper lying on the painting, for the interface to write on.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"

const DECKLE = 3.2;  // @slider 0..10 How torn a card's edge is
const SHADOW_WIDTH = 11.0;
const SHADOW_OFFSET = vec2f(2.5, 4.0);
const SHADOW = vec3f(0.2, 0.17, 0.26);  // @colour The shadow under a card
const STAIN = vec3f(0.035, 0.06, 0.115);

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
    let local = corner_of(index) * (half_size + SHADOW_WIDTH + DECKLE + SHADOW_OFFSET);
    let px = (card.corners.xy + card.corners.zw) * 0.5 + local * globals.px_per_paper;
    return Fragment(clip_from_px(px), local, vec3f(half_size, card.opacity.x));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let grain = noise(in.local + in.card.xy + 77.0);
    let torn = DECKLE * (grain.g + 0.25 * grain.r + 0.12 * grain.a) - 1.5;
    let distance = rounded_box(in.local, in.card.xy, 4.0) + torn;
    let cover = saturate(0.5 - distance * globals.px_per_paper);

    // A weak wash was laid round the border and has dried in a line just inside it.
    let border = saturate(1.0 + distance / (20.0 + 22.0 * grain.b));
    let stain = border * border * (0.75 + grain.b) + 0.6 * saturate(1.0 + distance / 1.6) + 0.06 * grain.b;
    let paper = PAPER * (1.008 + 0.016 * grain.r) - STAIN * stain * (1.0 - globals.contrast);

    let beyond = rounded_box(in.local - SHADOW_OFFSET, in.card.xy, 8.0) + torn;
    let shade = saturate(0.8 - beyond / SHADOW_WIDTH);
    let shadow = vec4f(SHADOW, 1.0) * shade * shade * (0.3 + 0.08 * grain.r + 0.5 * globals.contrast);
    return mix(shadow, vec4f(paper, 1.0), cover) * in.card.z;
}
