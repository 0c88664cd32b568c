//! Small drawings that move: smoke, washing, petals, the signs on the bed.

use std::num::NonZeroU8;

use glam::{Affine2, Vec2};
use serde::Deserialize;

use crate::drawing::{Amount, Context, Dice, Drawing};

/// A length of time that is safe to divide by.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Seconds(f32);

impl Seconds {
    pub(crate) fn get(self) -> f32 {
        self.0
    }
}

impl TryFrom<f32> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f32) -> Result<Self, Self::Error> {
        (0.05..=3600.0)
            .contains(&seconds)
            .then_some(Self(seconds))
            .ok_or("a time is from 0.05 to 3600 seconds")
    }
}

/// A drawing that is painted once and then moved, by amounts that follow its `phase`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Motion {
    pub(crate) draw: Drawing,
    /// How long one round takes. With none, it stands still.
    pub(crate) seconds: Option<Seconds>,
    #[serde(default = "one")]
    pub(crate) count: NonZeroU8,
    /// How many paintings of it make up one round.
    #[serde(default = "one")]
    pub(crate) frames: NonZeroU8,
    #[serde(default)]
    pub(crate) pulses: bool,
    /// Whether it lies on a plot's soil, under the plants, instead of standing at the root.
    #[serde(default)]
    pub(crate) flat: bool,
    at: Option<[Amount; 2]>,
    turn: Option<Amount>,
    scale: Option<Amount>,
    opacity: Option<Amount>,
    bend: Option<Amount>,
}

fn one() -> NonZeroU8 {
    NonZeroU8::MIN
}

/// One copy of a motion at one moment.
pub(crate) struct Pose {
    pub(crate) parent_from_local: Affine2,
    pub(crate) opacity: f32,
    /// How far its furthest part leans sideways.
    pub(crate) bend: f32,
}

impl Motion {
    /// The copies of a motion share this many different paintings of it.
    pub(crate) const VARIANTS: u8 = 3;

    /// The dice that a copy is painted with.
    pub(crate) fn dice(copy: u8) -> Dice {
        Dice::new((copy % Self::VARIANTS).into())
    }

    pub(crate) fn bends(&self) -> bool {
        self.bend.is_some()
    }

    /// Where a copy is in its round when the first is at `phase`.
    pub(crate) fn phase_of(&self, copy: u8, phase: f32) -> f32 {
        let lead = f32::from(copy) / f32::from(self.count.get());
        (phase + lead).fract()
    }

    pub(crate) fn pose(&self, copy: u8, phase: f32, dice: &Dice) -> Pose {
        let t = f32::from(copy) / f32::from(self.count.get() - 1).max(1.0);
        let context = Context {
            phase,
            ..Context::grown()
        }
        .of_copy(copy.into(), t, 0.0);
        let mut dice = dice.split(copy.into());
        let mut value = |amount: Option<&Amount>, unstated| {
            amount.map_or(unstated, |amount| amount.value(&context, &mut dice))
        };
        let at = Vec2::from([0, 1].map(|axis| value(self.at.as_ref().map(|at| &at[axis]), 0.0)));
        let (turn, scale) = (
            value(self.turn.as_ref(), 0.0),
            value(self.scale.as_ref(), 1.0),
        );
        Pose {
            parent_from_local: Affine2::from_scale_angle_translation(
                Vec2::splat(scale),
                turn.to_radians(),
                at,
            ),
            opacity: value(self.opacity.as_ref(), 1.0).clamp(0.0, 1.0),
            bend: value(self.bend.as_ref(), 0.0),
        }
    }
}
