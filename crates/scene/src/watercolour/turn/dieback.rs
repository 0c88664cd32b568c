//! The bed as the season turns: each plant's colour runs down into its roots, and it lies down.

use glam::{Affine2, Mat2, Vec2};
use last_garden_protocol::{PlotIndex, Stage};
use last_garden_render::{Effect, Sprite};

use super::super::cache::Slot;
use super::super::canvas::{Canvas, Clock, Playing, bent};
use super::super::easing::eased;
use super::super::plots::{SWAY, wind};
use super::moment::{Garden, Span, Turning};
use crate::art::GeneralSign;
use crate::art::Motion;
use crate::drawing::Dice;

const GUST: Span = Span(0.0, 1.1);
const DRAINING: Span = Span(1.7, 3.7);
const LYING_DOWN: Span = Span(3.1, 4.9);
const ROOTING: Span = Span(2.6, 4.8);
const JOINING: Span = Span(4.2, 6.0);
const ROOTS_SINKING: Span = Span(6.6, 8.8);
/// The wind takes this many seconds to cross the bed.
const CROSSING: f32 = 0.6;
/// How far a plant leans, over its height: in the gust, and when it has lain down.
const GUST_LEAN: f32 = 0.15;
const LAST_LEAN: f32 = 0.4;
/// The share of its height that it loses.
const SLUMP: f32 = 0.55;
/// From its root, the tide takes in all of a plant within this, and all its roots within this.
const PLANT_RADIUS: f32 = 430.0;
const ROOT_RADIUS: f32 = 260.0;
const TAPROOT_RADIUS: f32 = 700.0;
/// Roots are seen before the view draws back, and so are painted this much larger.
const BEFORE_DRAWING_BACK: f32 = 1.2;

/// The time at a plot, which the wind reaches from the left.
pub(super) fn seconds_at(plot: PlotIndex, seconds: f32) -> f32 {
    let across = f32::from(plot.column()) + 0.3 * f32::from(PlotIndex::SIDE - 1 - plot.row());
    seconds - CROSSING * across / f32::from(PlotIndex::SIDE)
}

/// The gold under the plants that were ready.
pub(super) fn draw_glows(
    canvas: &mut Canvas<'_>,
    before: &Garden,
    opacity: impl Fn(PlotIndex) -> f32,
) {
    let art = canvas.art;
    let Some(ready) = art.signs.painted.get(GeneralSign::Ready.name()) else {
        return;
    };
    for (plot, plant) in before.plants.iter() {
        if matches!(plant, Some((_, Stage::Ready))) && opacity(plot) > 0.0 {
            let (scope, soil) = (
                art.scope(&ready.parts),
                art.picture.bed.sheet_from_soil(plot),
            );
            let playing = Playing {
                opacity: opacity(plot),
                ..Playing::new(scope, soil, Clock::Looping(canvas.view.time))
            };
            canvas.play(ready.motions.iter().filter(|motion| motion.flat), &playing);
        }
    }
}

pub(super) fn draw_soil(canvas: &mut Canvas<'_>, turning: &Turning<'_>) {
    let art = canvas.art;
    draw_glows(canvas, turning.before, |plot| {
        1.0 - eased(DRAINING.at(seconds_at(plot, turning.seconds)))
    });
    let opacity = 1.0 - eased(ROOTS_SINKING.at(turning.wash_seconds));
    for plot in PlotIndex::all() {
        let mirror = (Dice::new(plot.index() as u64).roll() - 0.5).signum();
        let roots = Roots {
            motions: &art.turn.roots,
            sheet_from_local: art.picture.bed.sheet_from_root(plot)
                * Affine2::from_scale(Vec2::new(mirror, 1.0)),
            copy: (plot.index() + plot.index() / 5) as u8,
            radius: ROOT_RADIUS,
        };
        roots.draw(
            canvas,
            ROOTING.at(seconds_at(plot, turning.seconds)),
            opacity,
        );
    }
    let taproots = Roots {
        motions: &art.turn.taproots,
        sheet_from_local: Affine2::from_translation(art.turn.heart),
        copy: 0,
        radius: TAPROOT_RADIUS,
    };
    taproots.draw(canvas, JOINING.at(turning.seconds), opacity);
}

/// A drawing that creeps outwards from its origin.
struct Roots<'a> {
    motions: &'a [Motion],
    sheet_from_local: Affine2,
    /// Chooses among the paintings that a motion's copies share.
    copy: u8,
    radius: f32,
}

impl Roots<'_> {
    /// It is asked for before it shows, so that it has been painted by then.
    fn draw(&self, canvas: &mut Canvas<'_>, grown: f32, opacity: f32) {
        let px_from_local = canvas.lens.px_from_sheet() * self.sheet_from_local;
        let effect = Effect::Spread {
            centre_px: px_from_local.translation,
            radius_px: self.radius * grown * px_from_local.y_axis.length(),
        };
        let scope = canvas.art.scope(&canvas.art.turn.parts);
        let playing = Playing {
            opacity: if grown > 0.0 { opacity } else { 0.0 },
            painted_scale: BEFORE_DRAWING_BACK,
            ..Playing::new(scope, self.sheet_from_local, Clock::Held(0.0))
        };
        let draw = |canvas: &mut Canvas<'_>| {
            for motion in self.motions {
                canvas.place(
                    motion,
                    self.copy,
                    0.0,
                    &motion.pose(0, 0.0, &playing.dice),
                    &playing,
                );
            }
        };
        canvas.altering(draw, |sprite| {
            if grown < 1.0 {
                sprite.effect = effect;
            }
        });
    }
}

pub(super) fn draw_plants(canvas: &mut Canvas<'_>, turning: &Turning<'_>) {
    let planted = turning
        .before
        .plants
        .iter()
        .filter(|(_, plant)| plant.is_some());
    for (plot, _) in planted {
        let Some(layer) = canvas.cache.peek(Slot::Fallen(plot)).current else {
            continue;
        };
        let seconds = seconds_at(plot, turning.seconds);
        let (gust, drained) = (eased(GUST.at(seconds)), DRAINING.at(seconds));
        let down = eased(LYING_DOWN.at(seconds));
        let sheet_from_root = canvas.art.picture.bed.sheet_from_root(plot);
        let root = sheet_from_root.translation;
        let flutter = 0.3 * (seconds * 5.2 + root.x * 0.03 + root.y * 0.05).sin() * (1.0 - down);
        let lean = GUST_LEAN * gust * (1.0 + flutter) + LAST_LEAN * down * down;
        let leaning = Mat2::from_cols(Vec2::X, Vec2::new(-lean, 1.0 - SLUMP * down * down));
        let px_from_leant = canvas.lens.px_from_sheet()
            * Affine2::from_mat2_translation(leaning, root)
            * Affine2::from_translation(-root);
        let effect = if drained > 0.0 {
            let radius = PLANT_RADIUS * sheet_from_root.y_axis.length() * (1.0 - drained);
            Effect::Ebb {
                centre_px: px_from_leant.transform_point2(root),
                radius_px: radius * canvas.lens.px_per_sheet,
            }
        } else {
            // The everyday sway gives way to the gust.
            bent(&layer, root, SWAY * wind(canvas.view, root) * (1.0 - gust))
        };
        canvas.push(Sprite {
            px_from_unit: px_from_leant * layer.sheet_from_unit(),
            effect,
            ..canvas.sprite(&layer, 1.0 - down)
        });
    }
}
