//! What the seasons' rules draw between plots, over the garden and under the bed.

use glam::{Affine2, Vec2};
use last_garden_protocol::{Note, Place, PlotIndex};

use super::canvas::{Canvas, Clock, Playing};
use crate::art::Bed;
use crate::drawing::Dice;

/// How many times a sign is repainted as its progress goes from 0 to 1.
const PROGRESS_STEPS: f32 = 12.0;
/// A link's drawing runs from -100 at one end to 100 at the other.
const LINK_LENGTH: f32 = 200.0;
/// A link that is not flat is this far above the roots at its ends.
const LINK_HEIGHT: f32 = 26.0;
/// The section is left out until the view takes in this much of its depth.
const GLIMPSE: f32 = 110.0;

/// Draws those that lie flat, or those that stand.
pub(super) fn draw(canvas: &mut Canvas<'_>, flat: bool) {
    let (art, view) = (canvas.art, canvas.view);
    let bed = canvas.bed();
    let depth_in_sight =
        canvas.lens.visible(view.size_px).max.y - bed.sheet_from_section().translation.y;
    let shows_section = depth_in_sight > GLIMPSE && view.camera == crate::Camera::Under;
    // In a row, nothing lies between two plots as it does in the bed.
    for (place, note) in view.placed().filter(|_| view.camera != crate::Camera::Row) {
        let (sheet_from_local, growth, seed) = if let Place::Link(ends) = *place {
            (sheet_from_link(bed, ends, flat), growth_of(note), 0)
        } else if let Place::Along(ends) = *place {
            let link = sheet_from_link(bed, ends, flat);
            let at = link
                .transform_point2(Vec2::X * LINK_LENGTH * (note.progress().unwrap_or(0.5) - 0.5));
            (
                Affine2::from_cols(link.x_axis.normalize_or_zero(), link.y_axis, at),
                1.0,
                0,
            )
        } else if let (&Place::Under(plot), true) = (place, shows_section) {
            (bed.sheet_from_strip(plot), growth_of(note), plot.index())
        } else if *place == Place::Section && shows_section {
            (bed.sheet_from_section(), growth_of(note), 0)
        } else if *place == Place::Garden {
            (Affine2::IDENTITY, growth_of(note), 0)
        } else {
            continue;
        };
        if let Some(sign) = art.signs.painted.get(note.key().name()) {
            let playing = Playing {
                growth,
                dice: Dice::new(seed as u64),
                ..Playing::new(
                    art.scope(&sign.parts),
                    sheet_from_local,
                    Clock::Looping(view.ambient_time()),
                )
            };
            canvas.play(
                sign.motions.iter().filter(|motion| motion.flat == flat),
                &playing,
            );
        }
    }
}

/// Stretched from one plant's root to the other's.
fn sheet_from_link(bed: &Bed, ends: [PlotIndex; 2], flat: bool) -> Affine2 {
    let lift = Vec2::Y * LINK_HEIGHT * f32::from(!flat);
    let [from, to] = ends.map(|plot| bed.sheet_from_root(plot).translation - lift);
    let along = (to - from) / LINK_LENGTH;
    Affine2::from_cols(along, along.normalize_or_zero().perp(), from.midpoint(to))
}

pub(super) fn growth_of(note: &Note) -> f32 {
    (note.progress()).map_or(1.0, |progress| {
        (progress * PROGRESS_STEPS).floor() / PROGRESS_STEPS
    })
}
