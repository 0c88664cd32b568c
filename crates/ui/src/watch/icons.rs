//! Lines of text with `[[icon:key]]` tokens expanded into small drawings.

use egui::{Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use last_garden_content::{Icon, Piece, run_on};

use crate::{ink, pass::Pass, widgets::TextKind};

const SIDE: f32 = 16.0;

pub(super) fn spoken(pieces: &[Piece]) -> String {
    let texts = pieces.iter().filter_map(|piece| match piece {
        Piece::Text(text) => Some(text.trim()),
        Piece::Icon(_) => None,
    });
    run_on(texts)
}

pub(super) fn show_line(ui: &mut Ui, pass: &Pass, pieces: &[Piece]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
        for piece in pieces {
            match piece {
                Piece::Text(text) => drop(
                    ui.label(
                        TextKind::Note
                            .set(pass.palette, text.trim())
                            .color(pass.palette.ink),
                    ),
                ),
                Piece::Icon(icon) => {
                    ui.add_space(8.0);
                    show(ui, pass, *icon);
                }
            }
        }
    });
}

pub(super) fn show(ui: &mut Ui, pass: &Pass, icon: Icon) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
    let (pen, palette) = (Stroke::new(1.2, pass.palette.ink), pass.palette);
    let at = |x: f32, y: f32| rect.min + vec2(x, y) * SIDE;
    let line =
        |points: &[(f32, f32)]| Shape::line(points.iter().map(|&(x, y)| at(x, y)).collect(), pen);
    let wing = |points: [(f32, f32); 3]| {
        Shape::convex_polygon(
            points.map(|(x, y)| at(x, y)).into(),
            Color32::TRANSPARENT,
            pen,
        )
    };
    let centre = rect.center();
    ui.painter().extend(match icon {
        Icon::Oil => vec![ink::drop(centre, 4.5, palette.wash, pen)],
        Icon::Paint => vec![ink::drop(centre, 4.5, palette.accent, pen)],
        Icon::Rate => vec![
            Shape::circle_stroke(centre, 6.5, pen),
            line(&[(0.5, 0.22), (0.5, 0.5), (0.72, 0.6)]),
        ],
        Icon::Range => vec![
            Shape::circle_stroke(centre, 7.0, pen),
            Shape::circle_filled(centre, 1.8, pen.color),
        ],
        Icon::Splash => (0..6)
            .map(|target| centre + 6.0 * Vec2::angled(target as f32 * 1.05))
            .map(|target| Shape::circle_filled(target, 1.4, palette.accent))
            .chain([Shape::circle_filled(centre, 3.0, palette.accent)])
            .collect(),
        Icon::Slow => vec![Shape::closed_line(
            vec![at(0.2, 0.1), at(0.8, 0.1), at(0.2, 0.9), at(0.8, 0.9)],
            pen,
        )],
        Icon::Speed => vec![
            line(&[(0.15, 0.2), (0.45, 0.5), (0.15, 0.8)]),
            line(&[(0.5, 0.2), (0.8, 0.5), (0.5, 0.8)]),
        ],
        Icon::Shell => vec![Shape::line(spiral(rect), pen)],
        Icon::Wing => vec![
            wing([(0.5, 0.25), (0.02, 0.75), (0.42, 0.8)]),
            wing([(0.5, 0.25), (0.58, 0.8), (0.98, 0.75)]),
        ],
    });
}

fn spiral(rect: Rect) -> Vec<Pos2> {
    (0..28)
        .map(|step| step as f32)
        .map(|step| rect.center() + (0.5 + step * 0.25) * Vec2::angled(step * 0.45))
        .collect()
}
