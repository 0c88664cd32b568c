//! How a plant stands: pushed over by the wind, and thinned when it is in the way.

use std::time::Duration;

use glam::{Affine2, Mat2, Vec2};
use last_garden_protocol::{Choice, PlotIndex, Side};
use last_garden_render::Rect;

use super::cache::Repaint;
use super::canvas::Canvas;
use crate::{Target, View};

/// How much is left of a crown that has been thinned.
const THINNED: f32 = 0.22;
const THINNING_SECONDS: f32 = 0.18;
const LEANING_SECONDS: f32 = 1.2;
/// What a full wind moves the top of a plant by, over its height. A tree gives less.
const LEAN: f32 = 0.24;
const TREE_GIVES: f32 = 0.35;

/// Each part eases towards what the view asks for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stance {
    lean: Vec2,
    thinning: f32,
    at: Option<Duration>,
}

impl Stance {
    /// `rect` is the plant as it was last painted.
    pub(super) fn follow(&mut self, canvas: &mut Canvas<'_>, plot: PlotIndex, rect: Rect) {
        let view = canvas.view;
        let is_tree = view
            .notes
            .is_some_and(|notes| notes.stature(plot).is_some());
        let lean = view
            .notes
            .and_then(|notes| notes.lean_at(plot))
            .map_or(Vec2::ZERO, |lean| {
                // The bed is seen from the front and a little to the right.
                let way = match lean.towards {
                    Side::Back => Vec2::new(0.45, -0.3),
                    Side::Right => Vec2::X,
                    Side::Front => Vec2::new(-0.45, 0.6),
                    Side::Left => Vec2::NEG_X,
                };
                way * lean.strength * LEAN * if is_tree { TREE_GIVES } else { 1.0 }
            });
        let hides = |other: PlotIndex| {
            other.row() < plot.row() && Rect::around(canvas.bed().corners_of(other)).overlaps(rect)
        };
        let is_handling = matches!(view.considered, Some(Choice::Touch(..)));
        let thinning = f32::from(is_tree && (is_handling || attended(view).is_some_and(hides)));
        let elapsed = self
            .at
            .replace(view.time)
            .filter(|_| canvas.repaint == Repaint::Gradual && !view.reduced_motion);
        let seconds = elapsed.map_or(f32::MAX, |then| {
            view.time.saturating_sub(then).as_secs_f32()
        });
        self.lean = self
            .lean
            .move_towards(lean, (LEAN * seconds / LEANING_SECONDS).min(1.0));
        let step = (seconds / THINNING_SECONDS).min(1.0);
        self.thinning += (thinning - self.thinning).clamp(-step, step);
        canvas.moving |= self.lean != lean || self.thinning != thinning;
    }

    pub(super) fn opacity(self) -> f32 {
        1.0 - self.thinning * (1.0 - THINNED)
    }

    /// How much harder than usual it sways.
    pub(super) fn flutter(self) -> f32 {
        (self.lean.length() / LEAN).min(1.0)
    }

    /// Moves the picture of a plant, about a root that is given in the same units.
    pub(super) fn leaning(self, root: Vec2) -> Affine2 {
        let shear = Mat2::from_cols(Vec2::X, Vec2::Y - self.lean);
        Affine2::from_mat2_translation(shear, root) * Affine2::from_translation(-root)
    }
}

fn attended(view: &View<'_>) -> Option<PlotIndex> {
    view.focus
        .or_else(|| PlotIndex::all().find(|&plot| view.hover == Some(Target::Plot(plot))))
}
