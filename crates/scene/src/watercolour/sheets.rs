//! The artist's sheets: every species as it grows, and every thing that can be earned.

use glam::{Affine2, Vec2};
use last_garden_render::{Marks, Rect};

use super::cache::{Handover, Order, Slot};
use super::canvas::Canvas;
use super::plates::{draw_plate, specimen};
use crate::art::Picture;
use crate::{Mode, Plate, Subject};

/// Where across the sheet each stage stands, and its growth.
const STAGES: [(f32, f32); 6] = [
    (110.0, 0.04),
    (290.0, 0.2),
    (510.0, 0.4),
    (770.0, 0.6),
    (1060.0, 0.8),
    (1390.0, 1.0),
];
/// The height that a row needs for a plant at scale 1.
const ROW_HEIGHT: f32 = 182.0;
const CONTACT_COLUMNS: usize = 9;
const POSY_COLUMNS: usize = 7;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    let (art, view) = (canvas.art, canvas.view);
    let key = canvas.key(canvas.goal.px_per_sheet, (&view.mode, view.size_px));
    let spec = canvas.whole_spec(canvas.goal);
    let shown = canvas
        .cache
        .show(Slot::WholeSheet, key, Handover::default(), || {
            let mut marks = Marks::default();
            let row_height = (Picture::SHEET.y - 20.0) / art.plants.len() as f32;
            for (row, plant) in (1..)
                .zip(art.plants.values())
                .filter(|_| view.mode == Mode::Growth)
            {
                for (x, growth) in STAGES {
                    let root = Vec2::new(x, row_height * (row as f32 - 0.1));
                    let scale = Vec2::splat(row_height.min(300.0) / ROW_HEIGHT);
                    marks.append(&specimen(
                        art,
                        plant,
                        growth,
                        Affine2::from_scale_angle_translation(scale, 0.0, root),
                    ));
                }
            }
            Order {
                marks: marks.into(),
                spec,
                field: None,
            }
        });
    canvas.cross_fade(&shown, 1.0, |_| last_garden_render::Effect::Still);

    match &view.mode {
        Mode::Garden | Mode::Growth => {}
        Mode::Things => {
            let earned = art.originals().filter(|piece| piece.role.is_earned());
            grid(
                canvas,
                earned
                    .map(|piece| Subject::Thing(piece.id.clone()))
                    .collect(),
                CONTACT_COLUMNS,
            );
        }
        Mode::Poses => {
            let poses = Vec::from_iter(art.portrait.names().cloned().map(Subject::Pose));
            // As nearly the window's shape as whole columns allow.
            let columns = (poses.len() as f32 * 2.3).sqrt().ceil().max(1.0);
            grid(canvas, poses, columns as usize);
        }
        Mode::Posies => {
            let stationery = art.cards.senders().cloned().map(Subject::Stationery);
            let posies = view.cards.given.iter().cloned().map(Subject::Posy);
            grid(canvas, stationery.chain(posies).collect(), POSY_COLUMNS);
        }
        Mode::Thing(id) => grid(
            canvas,
            vec![Subject::Sketch(id.clone()), Subject::Thing(id.clone())],
            2,
        ),
    }
}

fn grid(canvas: &mut Canvas<'_>, subjects: Vec<Subject>, columns: usize) {
    let cells = Vec2::new(columns as f32, subjects.len().div_ceil(columns) as f32);
    let cell_px = canvas.view.size_px.as_vec2() / cells;
    for (index, subject) in subjects.into_iter().enumerate() {
        let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
        let rect_px = Rect::centred((cell + 0.5) * cell_px, cell_px * 0.94);
        draw_plate(
            canvas,
            &Plate {
                rect_px,
                clip_px: Rect::EVERYTHING,
                opacity: 1.0,
                subject,
            },
            false,
        );
    }
}
