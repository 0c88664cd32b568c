// Washes and lines of any outline, in sheet units.
//
// A path is cut into upright bands, each a quad that lists only the edges within reach of it.
// Distances are clamped to that reach, so neighbouring bands agree.
#import "lib/shapes.wgsl"

struct Edge {
    ends: vec4f,
    // For a line, the half width at each end and how far along each end is. For a wash, x is 1 if
    // outlines that overlap fill one another, and 0 if they make a hole.
    along: vec4f,
}

@group(2) @binding(0) var<storage, read> edges: array<Edge>;

const AWAY_FROM_LIGHT = vec2f(0.86, 0.5);

fn nearest_on(p: vec2f, ends: vec4f) -> vec2f {
    let span = ends.zw - ends.xy;
    let t = saturate(dot(p - ends.xy, span) / max(dot(span, span), 1e-8));
    return vec2f(length(p - ends.xy - span * t), t);
}

// 1 or -1, by the edge's direction, if a ray going up from p crosses it. Otherwise 0.
fn winding(p: vec2f, ends: vec4f) -> i32 {
    let span = ends.zw - ends.xy;
    let side = span.x * (p.y - ends.y) - span.y * (p.x - ends.x);
    return select(0, i32(ends.x <= p.x) - i32(ends.z <= p.x), side * span.x > 0.0);
}

fn wash_shape(p: vec2f, run: vec2u, reach: f32, shade: f32, ramp: f32) -> Shape {
    let beyond = p + AWAY_FROM_LIGHT * shade;
    var distance = vec2f(reach, reach - shade);
    var turns = vec2i(0);
    for (var i = run.x; i < run.x + run.y; i++) {
        let ends = edges[i].ends;
        distance = min(distance, vec2f(nearest_on(p, ends).x, nearest_on(beyond, ends).x));
        turns += vec2(winding(p, ends), winding(beyond, ends));
    }
    let counted = turns & vec2(select(1, -1, edges[run.x].along.x > 0.0));
    distance = select(distance, -distance, counted != vec2(0));
    return Shape(distance.x, 1.0, ramp, select(UNSHADED, distance.y, shade > 0.0));
}

fn line_shape(p: vec2f, run: vec2u, reach: f32) -> Shape {
    var shape = Shape(reach, 1.0, 0.0, UNSHADED);
    for (var i = run.x; i < run.x + run.y; i++) {
        let edge = edges[i];
        let nearest = nearest_on(p, edge.ends);
        let distance = nearest.x - mix(edge.along.x, edge.along.y, nearest.y);
        if distance < shape.distance {
            shape.distance = distance;
            shape.ramp = mix(edge.along.z, edge.along.w, nearest.y);
        }
    }
    return shape;
}
