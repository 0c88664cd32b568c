//! Small marks that look made by hand.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, pos2, vec2};

/// The edge of `rect`, rounded and a little out of true.
fn outline(rect: Rect) -> Vec<Pos2> {
    // The size stands in for a seed: the outline holds still, and no two labels share one.
    let phase = rect.width().round() * 0.37;
    let corner = (rect.size().min_elem() * 0.5).min(16.0);
    let core = rect.shrink(corner).size() * 0.5;
    let outline = (0..40).map(|step| {
        let angle = (step as f32 + 0.5) / 40.0 * TAU;
        let (sin, cos) = angle.sin_cos();
        let radius = corner
            * (0.94 + 0.07 * (angle * 2.0 + phase).sin() + 0.04 * (angle * 3.0 - phase).sin());
        rect.center() + vec2(core.x * cos.signum(), core.y * sin.signum()) + vec2(cos, sin) * radius
    });
    outline.collect()
}

/// A line drawn round something.
pub(crate) fn ring(rect: Rect, stroke: Stroke) -> Shape {
    Shape::closed_line(outline(rect), stroke)
}

/// A scrap that hides the picture under it, so that text on it can be read over any foliage.
pub(crate) fn tag(rect: Rect, paper: Color32, edge: Color32) -> Shape {
    Shape::convex_polygon(outline(rect), paper, Stroke::new(0.8, edge))
}

/// A dab of colour filling `rect`, with a darker dried edge.
pub(crate) fn wash(rect: Rect, colour: Color32) -> Shape {
    Shape::convex_polygon(
        outline(rect),
        colour.gamma_multiply(0.62),
        Stroke::new(1.0, colour.gamma_multiply(0.7)),
    )
}

/// A level line drawn without a ruler.
pub(crate) fn line(painter: &Painter, across: Rangef, y: f32, stroke: Stroke) {
    let steps = (across.span() / 9.0).ceil().max(1.0);
    let points = (0..=steps as u32).map(|step| {
        let along = across.span() * step as f32 / steps;
        pos2(
            across.min + along,
            y + 0.55 * (along * 0.043 + 1.0).sin() + 0.3 * (along * 0.11).sin(),
        )
    });
    painter.add(Shape::line(points.collect(), stroke));
}

/// A drop of paint, point upwards.
pub(crate) fn drop(centre: Pos2, radius: f32, fill: Color32, edge: Stroke) -> Shape {
    let belly = (0..=16).map(|step| {
        let angle = (step as f32 / 16.0 * 0.68 - 0.09) * TAU;
        centre + vec2(angle.cos(), angle.sin() + 0.35) * radius
    });
    Shape::convex_polygon(
        belly.chain([centre - vec2(-0.1, 1.5) * radius]).collect(),
        fill,
        edge,
    )
}

pub(crate) fn tick(painter: &Painter, rect: Rect, colour: Color32) {
    let at = |x: f32, y: f32| rect.min + rect.size() * vec2(x, y);
    painter.add(Shape::line(
        vec![at(0.18, 0.5), at(0.42, 0.8), at(0.7, 0.3), at(1.05, -0.08)],
        Stroke::new(2.0, colour),
    ));
}
