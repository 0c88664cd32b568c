//! What the wind takes from the bed and the trees, and carries round the garden and away.

use std::f32::consts::TAU;

use glam::{Affine2, FloatExt, Vec2};
use last_garden_protocol::Stage;

use super::super::canvas::{Canvas, Clock, Playing};
use super::super::easing::{eased, ramp};
use super::dieback::seconds_at;
use super::moment::{Span, Turning};
use crate::art::{Motion, Pose};
use crate::drawing::{Dice, Scope};

/// When petals let go, and for how many seconds each flies.
const LETTING_GO: Span = Span(0.3, 3.0);
const FLIGHT: Span = Span(5.6, 7.6);
/// The share of its flight by which a petal has joined the others.
const JOINED_BY: f32 = 0.42;
/// How far it rises and drifts by itself in a whole flight.
const DRIFT: Vec2 = Vec2::new(420.0, -520.0);
/// How far from the wind's line it may fly, and how wide it circles there.
const SCATTER: f32 = 54.0;
const EDDY: f32 = 20.0;
/// The largest that a petal gets, as it passes near the eye.
const NEAREST: f32 = 2.4;

pub(super) fn draw(canvas: &mut Canvas<'_>, turning: &Turning<'_>) {
    let art = canvas.art;
    for (plot, plant) in turning.before.plants.iter() {
        let grown = plant.as_ref().filter(|(_, stage)| *stage != Stage::Sprout);
        if let Some(plant) = grown.and_then(|(species, _)| art.plants.get(species)) {
            let source = Source {
                scope: plant.scope(&art.library),
                sheet_from_local: art.picture.bed.sheet_from_root(plot),
                dice: Dice::new(plot.index() as u64),
            };
            source.shed(canvas, plant.harvested(), seconds_at(plot, turning.seconds));
        }
    }
    let trees = Source {
        scope: art.scope(&turning.old.changes.parts),
        sheet_from_local: Affine2::IDENTITY,
        dice: Dice::named("trees"),
    };
    trees.shed(canvas, &turning.old.lets_go, turning.seconds);
}

struct Source<'a> {
    scope: Scope<'a>,
    sheet_from_local: Affine2,
    dice: Dice,
}

impl Source<'_> {
    /// Flies every copy of the motions from the place where it starts.
    fn shed(&self, canvas: &mut Canvas<'_>, motions: &[Motion], seconds: f32) {
        let playing = Playing {
            painted_scale: NEAREST,
            ..Playing::new(self.scope, Affine2::IDENTITY, Clock::Held(0.0))
        };
        for (index, motion) in (0..).zip(motions) {
            let dice = self.dice.split(index);
            for copy in 0..motion.count.get() {
                let start = self.sheet_from_local * motion.pose(copy, 0.0, &dice).parent_from_local;
                let own = dice.split(u64::MAX - u64::from(copy));
                if let Some(pose) = flying(canvas, start, seconds, own) {
                    canvas.place(motion, copy, 0.0, &pose, &playing);
                }
            }
        }
    }
}

/// A petal's pose on the sheet, while it is in the air.
fn flying(canvas: &Canvas<'_>, start: Affine2, seconds: f32, mut dice: Dice) -> Option<Pose> {
    let mut between = |low: f32, high: f32| low.lerp(high, dice.roll());
    let aloft = seconds - between(LETTING_GO.0, LETTING_GO.1);
    let flown = aloft / between(FLIGHT.0, FLIGHT.1);
    if !(0.0..1.0).contains(&flown) {
        return None;
    }
    let joined = eased(ramp(0.0, JOINED_BY, flown));
    let alone = start.translation + DRIFT * between(0.6, 1.3) * flown * ramp(0.0, 0.1, flown);
    let lane = Vec2::from_angle(between(0.0, TAU)) * SCATTER * between(0.0, 1.0);
    let eddy = Vec2::from_angle(between(0.0, TAU) + aloft * between(1.6, 3.4)) * EDDY;
    let carried = canvas.art.turn.wind.at(flown) + lane + eddy;

    let size = 1.0.lerp(1.1.lerp(NEAREST, between(0.0, 1.0).powi(3)), joined);
    // It turns over as it goes, and is thin when edge on.
    let face = 0.62 + 0.38 * (aloft * between(4.0, 8.0)).cos();
    let tumble = Affine2::from_scale_angle_translation(
        Vec2::new(size, size * face),
        aloft * between(-3.0, 3.0),
        alone.lerp(carried, joined),
    );
    Some(Pose {
        parent_from_local: tumble * Affine2::from_mat2(start.matrix2),
        opacity: ramp(0.0, 0.2, aloft) * ramp(1.0, 0.9, flown),
        bend: 0.0,
    })
}
