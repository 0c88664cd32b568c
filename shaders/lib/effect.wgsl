// Joined to each file of shaders/effects, which gives it `fn effect(at: vec2f) -> vec4f`: the
// piece's premultiplied colour at a place on the sheet.
#import "lib/game.wgsl"
#import "lib/noise.wgsl"
#import "lib/source.wgsl"
#import "lib/textures.wgsl"

// The piece of scenery that the effect is running on, in sheet units.
struct Piece {
    corner: vec2f,  // the top left of all that it paints
    size: vec2f,
    at: vec2f,      // as in its file
    scale: f32,     // the same
    seed: f32,      // from 0 to 1, and different for each piece
}

var<private> piece: Piece;
var<private> piece_area_px: vec4f;

// All the still scenery that stands in front of the piece.
@group(2) @binding(0) var front_texture: texture_2d<f32>;

// The piece alone, as it was painted: premultiplied, and clear where there is no paint.
fn painted(at: vec2f) -> vec4f {
    let px = (at - globals.origin) * globals.paper_per_sheet * globals.px_per_paper;
    return source((px - piece_area_px.xy) / piece_area_px.zw);
}

struct EffectArea {
    @location(0) area_px: vec4f,  // its corner and size in the layer
    @location(1) bounds: vec4f,
    @location(2) place: vec4f,
}

struct EffectFragment {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) area_px: vec4f,
    @location(1) @interpolate(flat) bounds: vec4f,
    @location(2) @interpolate(flat) place: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, area: EffectArea) -> EffectFragment {
    let px = area.area_px.xy + area.area_px.zw * (corner_of(index) * 0.5 + 0.5);
    return EffectFragment(clip_from_px(px), area.area_px, area.bounds, area.place);
}

@fragment
fn fragment(in: EffectFragment) -> @location(0) vec4f {
    piece = Piece(in.bounds.xy, in.bounds.zw, in.place.xy, in.place.z, in.place.w);
    piece_area_px = in.area_px;
    let at = globals.origin + in.clip.xy / (globals.paper_per_sheet * globals.px_per_paper);
    let own: vec4f = effect(at);
    // The layer holds the front already. Putting it back over whatever the piece hides gives
    // exactly what drawing the back, the piece and the front in turn would.
    let front = textureLoad(front_texture, vec2i(in.clip.xy - in.area_px.xy), 0);
    return vec4f(front.rgb * own.a + own.rgb * (1.0 - front.a), own.a);
}
