// One touch of the brush. Marks write optical density, not colour:
//
//     density = mark + density * (1 - reserve)
//
// Reserve 0 is a glaze; reserve 1 returns to bare paper before painting.
#import "lib/globals.wgsl"
#import "lib/noise.wgsl"
#import "lib/source.wgsl"
#import "lib/paths.wgsl"
#import "lib/drawing.wgsl"

// Flags, above the kind.
const GROUND = 256u;  // painted only as far as the field reaches
const SPARED = 512u;  // a sliver of paper is left round part of the outline

struct Mark {
    @location(0) place: vec4f,   // centre, half length, half width
    @location(1) form: vec4f,    // rotation, bend (a wash's shade), two numbers for the shape
    @location(2) first: vec4f,   // colour, load
    @location(3) second: vec4f,
    @location(4) water: vec4f,   // wetness, reserve, dried edge, dry brush
    @location(5) style: vec4f,   // ink, granulation, roughness, gradient
    @location(6) state: vec4f,   // drawn, painted, damp, pencil pressure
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

fn density_of(pigment: vec4f) -> vec3f {
    return -log(max(pigment.rgb, vec3f(0.02))) * pigment.a;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, mark: Mark) -> Fragment {
    let local = select(mark.quad.xy, mark.quad.zw, corner_of(index) > vec2f(0.0));
    let turn = select(mark.form.x, 0.0, (mark.id.x & 255u) >= WASH);
    let sheet = mark.place.xy + mat2x2f(cos(turn), sin(turn), -sin(turn), cos(turn)) * local;
    let random = fract(f32(mark.id.y & 4095u) * vec2f(0.7548777, 0.5698403));
    return Fragment(
        clip_from_px((sheet - globals.origin) * globals.paper_per_sheet * globals.px_per_paper),
        vec4f(local, sheet),
        vec4f(mark.place.zw, random),
        mark.form,
        density_of(mark.first),
        density_of(mark.second),
        mark.water,
        mark.style,
        mark.state,
        mark.id.xzw,
    );
}

fn grain_of(in: Fragment, kind: u32) -> Grain {
    let zoom = globals.paper_per_sheet;
    let own = in.size.zw * NOISE_TILE * 7.0;
    let broad = clamp(22.0 * inverseSqrt(in.size.x * in.size.y), 0.2, 4.0);
    let fine = select(1.7 * sqrt(zoom), 12.0 / in.form.z, kind == FOLIAGE);
    return Grain(
        noise(in.at.zw * zoom),
        noise(in.at.zw * vec2f(0.27, 0.5) + 131.0),
        noise(in.at.xy * broad + own),
        noise(in.at.yx * fine + own.yx),
    );
}

fn shape_of(in: Fragment, kind: u32, grain: Grain) -> Shape {
    let zoom = globals.paper_per_sheet;
    if kind <= PETAL {
        return blade(kind, in.at.xy * zoom, in.size.xy * zoom, in.form, in.size.zw);
    }
    var shape: Shape;
    if kind == WASH {
        let ramp = 0.5 + 0.5 * dot(in.at.xy, vec2f(cos(in.form.x), sin(in.form.x))) / in.form.w;
        shape = wash_shape(in.at.zw, in.id.yz, in.form.z, in.form.y, ramp);
    } else if kind == LINE {
        shape = line_shape(in.at.zw, in.id.yz, in.form.z);
    } else {
        shape = round_shape(kind, in.at.xy, in.size.xy, in.form, grain.fine.a + 0.5 * grain.broad.g);
    }
    return Shape(shape.distance * zoom, shape.tone, shape.ramp, shape.sunward * zoom);
}

// How much of the mark is there at this point: its drawing, its paint, and the tide line
// where the paint stopped.
fn presence(in: Fragment, grain: Grain, ramp: f32) -> vec3f {
    let drawn = saturate((in.state.x * 1.5 - saturate(ramp + grain.broad.b * 0.4)) * 2.0);
    let front = in.state.y * 1.7 - 0.3 - saturate(ramp * 0.7 + 0.15 + grain.broad.g * 0.5);
    var here = vec3f(drawn, smoothstep(-0.3, 0.3, front), 0.0);
    if (in.id.x & GROUND) != 0u {
        // Each wash stops at a tide line of its own, and the drawing runs on beyond it.
        let reach = source((in.at.zw - globals.field_origin) / globals.field_extent).r * 2.0 - 1.0
            + grain.flow.g * 0.34 + grain.broad.b * 0.12 + (in.size.z - 0.5) * 0.14;
        let tide = reach + grain.tooth.r * 0.035 + grain.tooth.g * 0.05;
        here.x *= smoothstep(-0.62, -0.2, reach);
        here.y *= smoothstep(0.0, 0.012 + 0.3 * smoothstep(-0.1, 0.4, grain.flow.b), tide)
            * mix(0.33, 1.0, smoothstep(0.0, 0.6, reach));
        here.z = 0.9 * exp(-max(tide, 0.0) * 45.0);
    }
    return here;
}

fn glow(in: Fragment, grain: Grain) -> vec4f {
    let radius = length(in.at.xy / in.size.xy);
    let ragged = radius * (1.0 + 0.3 * grain.broad.g + 0.1 * grain.fine.g) + 0.055 * grain.tooth.r;
    let fall = pow(max(1.0 - smoothstep(0.0, 0.92, ragged), 1e-6), in.form.z) * (1.0 - smoothstep(0.85, 1.0, radius));
    let pigment = mix(in.second, in.first, fall) * (1.0 + 0.3 * grain.flow.b - 0.25 * grain.tooth.r);
    return vec4f(pigment, in.water.y) * fall * presence(in, grain, radius).y;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let kind = in.id.x & 255u;
    let grain = grain_of(in, kind);
    if kind == GLOW {
        return glow(in, grain);
    }
    let zoom = globals.paper_per_sheet;
    let crisp = clamp(0.65 / globals.px_per_paper, 0.35, 2.0);
    let size = in.size.xy * zoom;
    let thickness = min(size.x, size.y);
    let rough = in.style.z * zoom;
    let damp = in.state.z;

    let shape = shape_of(in, kind, grain);
    let here = presence(in, grain, shape.ramp);
    let bleed = crisp + damp * min(thickness * 0.4, 1.5 * zoom);
    let puddle = puddle_of(shape, grain, size, rough, in.water.x, bleed);
    let cover = coverage(puddle, grain, thickness, in.water.w * (1.0 - damp), crisp);

    // Wet paint is darker than it will dry, and has no rim or grain yet.
    let pigment = mingle(in.first, in.second, shape, puddle, grain, in.style.w);
    let dried = max(1.0 + mix(drying(puddle, grain, in.water.z), 0.35, damp) + here.z, 0.0);
    let paint = max(pigment * dried * granulation(grain, in.style.y * (1.0 - damp)), vec3f(0.0));

    // A hairline is drawn as one line, not as two sides.
    let stray = rough * grain.broad.g * 0.6 + grain.broad.b * (0.3 + 1.3 * puddle.body);
    let traced = max(shape.distance + select(0.0, thickness, thickness < 1.1 * zoom), -50.0) + stray;
    let tone = dot(pigment, vec3f(0.333)) * cover * puddle.body;
    let drawing = mix(
        pencil(traced, grain, in.at.zw * zoom, tone, in.state.w, crisp) * here.x,
        pen(traced, grain, in.style.x, crisp),
        here.y,
    );

    var cleared = cover;
    if (in.id.x & SPARED) != 0u {
        let sliver = clamp(0.3 - 4.0 * grain.broad.b, 0.0, 1.6) * mix(0.5, 1.0, puddle.body);
        cleared = max(cover, 0.8 * (1.0 - smoothstep(-0.5, 0.5, puddle.distance - sliver)));
    }
    // A form in pencil hides the lines behind it, as it will when painted. A faint one only
    // veils them, or it would be a white hole in the lawn.
    let firmness = step(0.01, in.state.w) * mix(0.4, 1.0, smoothstep(0.45, 0.9, in.state.w));
    let hides = max(here.y, here.x * firmness);
    return vec4f(paint * cover * here.y + drawing, in.water.y * cleared * hides);
}
