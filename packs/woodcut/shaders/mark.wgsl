// Each mark is printed twice: in flat ink from a colour block, and in outline from the key block.
// Like the game's own, it returns optical density, and how much it clears beneath it.
#import "lib/source.wgsl"
#import "lib/textures.wgsl"
#import "lib/paths.wgsl"
#import "lib/inks.wgsl"
#import "lib/knife.wgsl"
#texture plank "plank.png"

const LINE_WIDTH = 1.2;          // @slider 0..2 The weight of the key line
const SWELL = 0.5;               // @slider 0..1 How much it swells and thins
const SLIP = 1.7;                // @slider 0.1..2.5 How far the colour is out of register
const WOOD_GRAIN = 0.9;          // @slider 0..2 The plank showing through broad inks
const HATCHING = 0.5;            // @slider 0..1 The weight of the cuts on the side away from the light
const PROOF = 0.36;              // @slider 0..1 The strength of the key block where nothing is remembered
const PLANK_SIZE = vec2f(820.0, 560.0);

const GROUND = 256u;  // a flag: printed only as far as colour has spread

// The game fills this in, so its layout must stay as it is.
struct Mark {
    @location(0) place: vec4f,   // centre, half length, half width
    @location(1) form: vec4f,    // rotation, bend (a wash's shade), two numbers for the shape
    @location(2) first: vec4f,   // colour, load
    @location(3) second: vec4f,
    @location(4) water: vec4f,   // wet, reserve, edge, dry
    @location(5) style: vec4f,   // ink, grain, rough, gradient
    @location(6) state: vec4f,   // drawn, painted, damp, pencil
    @location(7) quad: vec4f,    // the corners that hold the mark, about its centre
    @location(8) id: vec4u,      // kind and flags, seed, first edge, number of edges
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) at: vec4f,  // about the mark's centre, and on the sheet
    @location(1) @interpolate(flat) size: vec4f,  // half length, half width, two random numbers
    @location(2) @interpolate(flat) form: vec4f,
    @location(3) @interpolate(flat) first: vec3f,
    @location(4) @interpolate(flat) second: vec3f,
    @location(5) @interpolate(flat) water: vec4f,
    @location(6) @interpolate(flat) style: vec4f,
    @location(7) @interpolate(flat) state: vec4f,
    @location(8) @interpolate(flat) id: vec3u,
}

fn rotation(turn: f32) -> mat2x2f {
    return mat2x2f(cos(turn), sin(turn), -sin(turn), cos(turn));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, mark: Mark) -> Fragment {
    let local = select(mark.quad.xy, mark.quad.zw, corner_of(index) > vec2f(0.0));
    let turn = select(mark.form.x, 0.0, (mark.id.x & 255u) >= WASH);
    let sheet = mark.place.xy + rotation(turn) * local;
    let random = fract(f32(mark.id.y & 4095u) * vec2f(0.7548777, 0.5698403));
    return Fragment(
        clip_from_px((sheet - globals.origin) * globals.paper_per_sheet * globals.px_per_paper),
        vec4f(local, sheet),
        vec4f(mark.place.zw, random),
        mark.form,
        ink_for(mark.first),
        ink_for(mark.second),
        mark.water,
        mark.style,
        mark.state,
        mark.id.xzw,
    );
}

// Dabs become scallops. Each takes one ink or the other, and the lower ones are underlined.
fn foliage(in: Fragment, p: vec2f, wander: vec4f) -> Shape {
    let drift = smoothstep(2.0, 5.0, in.size.x / in.size.y);
    let dab = 1.4 * in.form.z * vec2f(1.0 + 2.0 * drift, 1.0);
    let cell = in_cell(p / dab + in.size.zw * 9.0 + 0.3 * wander.gb);
    let depth = min(0.4 * dab.y, min(in.size.x, in.size.y) * in.form.w * 1.4);
    let distance = ellipse(p, in.size.xy) + (2.6 * dot(cell, cell) - 0.5) * depth;
    // Undo the slope that the scallops add, or the key line breaks into beads.
    let slope = length(normalize(p / (in.size.xy * in.size.xy) + 1e-6) + 5.2 * depth * cell / dab);

    let low = smoothstep(0.1, 0.3, dot((p - cell * dab) / in.size.xy, vec2f(0.4, 0.9)));
    let scale = dab.y * globals.paper_per_sheet;
    let cut = ridge((length(cell) - 0.33) * scale, (cell.y - 0.1) * min(scale * 0.3, 5.0)) * low;
    return Shape(distance / max(slope, 0.4), 1.0 + cut * (1.0 - drift) * step(0.01, in.state.w), 0.2 + 0.45 * low, UNSHADED);
}

// The mark's shape, on a block that has been moved by `shift` paper units.
fn block(in: Fragment, kind: u32, shift: vec2f, wander: vec4f) -> Shape {
    let zoom = globals.paper_per_sheet;
    let turn = select(in.form.x, 0.0, kind >= WASH);
    let p = in.at.xy - shift / zoom * rotation(turn);
    let sheet = in.at.zw - shift / zoom;
    let rough = 0.45 * in.style.z * wander.g;
    var shape: Shape;
    if kind <= PETAL {
        shape = blade(kind, p * zoom, in.size.xy * zoom, in.form, in.size.zw);
        shape.distance /= zoom;
    } else if kind == WASH {
        let ramp = 0.5 + 0.5 * dot(p, rotation(in.form.x)[0]) / in.form.w;
        shape = wash_shape(sheet, in.id.yz, in.form.z, in.form.y, ramp);
    } else if kind == LINE {
        shape = line_shape(sheet, in.id.yz, in.form.z);
    } else if kind == FOLIAGE {
        shape = foliage(in, p, wander);
    } else {
        shape = round_shape(OVAL, p, in.size.xy, in.form, 0.0);
    }
    return Shape((shape.distance + rough) * zoom, shape.tone, shape.ramp, shape.sunward * zoom);
}

// How much of the key block, and how much of the colour, has been printed here.
fn printed(in: Fragment, paper: vec2f, ramp: f32) -> vec2f {
    let drawn = saturate((in.state.x * 1.5 - saturate(ramp)) * 2.0);
    var reached = in.state.y * 2.0 - saturate(ramp);
    var here = vec2f(drawn, 1.0);
    if (in.id.x & GROUND) != 0u {
        let reach = source((in.at.zw - globals.field_origin) / globals.field_extent).r * 2.0 - 1.0
            + 0.25 * noise(in.at.zw * vec2f(0.1, 0.45)).g;
        here *= vec2f(smoothstep(-0.62, -0.2, reach), mix(0.7, 1.0, saturate(reach * 2.0)));
        reached = min(reached, reach * 5.0 + 0.3);
    }
    return here * vec2f(1.0, select(gouges(paper, reached * 1.3), 1.0, reached >= 1.0));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let kind = in.id.x & 255u;
    let paper = in.at.zw * globals.paper_per_sheet;
    let thickness = min(in.size.x, in.size.y) * globals.paper_per_sheet;
    let wet = in.water.x;
    let reserve = in.water.y;
    let wood = tiled(plank, paper / PLANK_SIZE).r - 0.5;
    let wander = noise(in.at.xy * clamp(18.0 * inverseSqrt(in.size.x * in.size.y), 0.2, 2.5) + in.size.zw * 3000.0);
    let shape = block(in, kind, vec2f(0.0), wander);
    let distance = shape.distance;
    let here = printed(in, paper, shape.ramp);

    // A coloured glow is a solid heart that runs out in cuts. One that only clears stays smooth.
    if kind == GLOW {
        let fall = pow(max(1.0 - smoothstep(0.0, 0.92, length(in.at.xy / in.size.xy)), 1e-6), in.form.z);
        let carved = mix(fall, gouges(paper, fall * 1.7 - 0.1), 0.8 * saturate(length(in.first) * 5.0));
        return vec4f(mix(in.second, in.first, fall) * (1.0 - WOOD_GRAIN * wood), reserve) * carved * here.y;
    }

    // Whatever would be drawn in pen or pencil is cut in the key block.
    let body = smoothstep(1.0, 6.5, thickness);
    let pressure = max(in.style.x, 0.9 * min(in.state.w, 0.3) * step(0.65, reserve));
    var slipped = distance;
    if pressure > 0.0 {
        slipped = block(in, kind, SLIP * AWAY_FROM_LIGHT, wander).distance;
    }
    // The colour slips away from the light, so it also tells which side should have the heavier line.
    let shaded_side = clamp((distance - slipped) / SLIP, -1.0, 1.0);
    let swell = max(1.0 + SWELL * (0.8 * shaded_side + wander.b + 1.3 * noise(paper * 1.4).g), 0.25);
    let breadth = mix(0.12, 1.2, body) + 0.3 * smoothstep(7.0, 22.0, thickness);
    let boldness = LINE_WIDTH * (1.0 + 0.3 * globals.contrast) * pow(max(globals.paper_per_sheet, 1.0), 0.35);
    let weight = boldness * sqrt(pressure) * breadth * swell;
    // A heavy line grows inwards, as there is little room outside the mark.
    let line = ridge(distance + max(weight - 1.0, 0.0), weight);

    // Only a very wet mark loses its edge, as it does when ink is wiped off the block.
    let wiped = wet * thickness * step(0.55, wet);
    var cover = inside(mix(distance, slipped, body));
    if wiped > 1.0 {
        cover = 1.0 - smoothstep(-wiped, wiped, distance);
    }
    cover *= min(2.0 * thickness * globals.px_per_paper, 1.0);

    // A dry brush becomes a block that is partly cut away, and so does a cast shadow.
    let cast_shadow = reserve < 0.01 && wet > 0.2 && wet < 0.55 && thickness < 40.0;
    let cut_away = max(in.water.w * 1.2 - 0.32, select(0.0, 0.42, cast_shadow));
    cover *= 1.0 - gouges(paper, cut_away) * smoothstep(1.5, 4.0, thickness);

    // Bokashi, the wiped gradation from one ink to another, needs a broad block.
    let along = mix(0.5 + 0.7 * noise(in.at.zw * vec2f(0.04, 0.25)).g, shape.ramp, in.style.w);
    let room = select(mix(0.35, 1.0, smoothstep(10.0, 40.0, thickness)), 1.0, kind == FOLIAGE || kind == PETAL);
    var ink = mix(in.first, in.second, mix(0.35, smoothstep(0.15, 0.85, along), room)) * shape.tone;
    ink *= 1.0 - WOOD_GRAIN * wood * smoothstep(4.0, 20.0, thickness) - 0.12 * noise(paper).r + 0.3 * in.state.z;

    // Hatching on something as small as a face would read as dirt, so there the shade stays flat.
    let shade = inside(-shape.sunward);
    let slant = vec2f(dot(paper, vec2f(-0.5, 0.866)), dot(paper, AWAY_FROM_LIGHT)) * 1.25;
    let hatch = gouges(slant, HATCHING * saturate(0.3 + shape.sunward * 0.15)) * shade * smoothstep(9.0, 16.0, thickness);
    ink += shade * (0.22 * ink + 0.04) + hatch * (0.6 * ink + 0.75);

    // Until it has colour a thing is a grey proof, which still hides the lines behind it.
    let drawn = here.x * step(0.01, in.state.w);
    let sketch = ridge(distance + thickness * (1.0 - body), 0.65 * max(swell, 0.4));
    let proof = (PROOF + 0.15 * globals.contrast) * drawn * sqrt(in.state.w) * max(sketch, 0.6 * hatch * cover);
    let keyed = saturate(here.y / 0.7);
    let key = mix(proof, line, keyed);
    let cleared = max(cover, inside(distance) * step(0.01, pressure));
    return vec4f(max(ink, vec3f(0.0)) * cover * here.y + key_ink(key), reserve * cleared * max(keyed, drawn));
}
