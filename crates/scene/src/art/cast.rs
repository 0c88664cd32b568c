//! `assets/signs.yaml` and `assets/lura.yaml`: what comes and goes in front of the scenery.

use glam::{Affine2, Vec2};
use last_garden_content::Faults;
use serde::Deserialize;

use super::Motion;
use super::motion::Seconds;
use super::shelf::Shelf;
use crate::vocabulary::Parts;

/// What is drawn on a plot to say something about it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Signs {
    #[serde(default)]
    pub(crate) parts: Parts,
    pub(crate) hover: Vec<Motion>,
    pub(crate) focus: Vec<Motion>,
    pub(crate) ready: Vec<Motion>,
    pub(crate) memory: Vec<Motion>,
    pub(crate) rich: Vec<Motion>,
    /// On an empty plot between two parents: to its left and right, or behind and before it.
    pub(crate) paired_across: Vec<Motion>,
    pub(crate) paired_along: Vec<Motion>,
    /// The same once the parents are ready, with the cross's progress as `growth`.
    pub(crate) crossing_across: Vec<Motion>,
    pub(crate) crossing_along: Vec<Motion>,
    pub(crate) forming: Vec<Motion>,
    // These play once.
    pub(crate) crossed: Vec<Motion>,
    pub(crate) sown: Vec<Motion>,
    pub(crate) ripened: Vec<Motion>,
    pub(crate) composted: Vec<Motion>,
}

impl Signs {
    pub(super) fn load(shelf: Shelf<'_>) -> Result<Self, Faults> {
        const PATH: &str = "assets/signs.yaml";
        let signs: Self = shelf.files.yaml(PATH)?;
        let Self {
            parts,
            hover,
            focus,
            ready,
            memory,
            rich,
            paired_across,
            paired_along,
            crossing_across,
            crossing_along,
            forming,
            crossed,
            sown,
            ripened,
            composted,
        } = &signs;
        let all = [
            hover,
            focus,
            ready,
            memory,
            rich,
            paired_across,
            paired_along,
            crossing_across,
            crossing_along,
            forming,
            crossed,
            sown,
            ripened,
            composted,
        ];
        shelf.check(
            PATH,
            shelf.scope(parts, None),
            &[],
            all.into_iter().flatten(),
        )?;
        Ok(signs)
    }
}

/// Lura, and the letter that she leaves.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cast {
    #[serde(default)]
    pub(crate) parts: Parts,
    /// Her way up to the gate: x, y and her scale there.
    road: [[f32; 3]; 4],
    pub(crate) walk_seconds: Seconds,
    pub(crate) walking: Vec<Motion>,
    pub(crate) waiting: Vec<Motion>,
    pub(crate) leaning: Vec<Motion>,
    pub(crate) letter: Vec<Motion>,
}

impl Cast {
    pub(super) fn load(shelf: Shelf<'_>) -> Result<Self, Faults> {
        const PATH: &str = "assets/lura.yaml";
        let cast: Self = shelf.files.yaml(PATH)?;
        let all = [&cast.walking, &cast.waiting, &cast.leaning, &cast.letter];
        shelf.check(
            PATH,
            shelf.scope(&cast.parts, None),
            &[],
            all.into_iter().flatten(),
        )?;
        Ok(cast)
    }

    /// Her place part of the way along the road, which is a Bézier curve.
    pub(crate) fn sheet_from_lura(&self, along: f32) -> Affine2 {
        let [a, b, c, d] = self.road.map(glam::Vec3::from);
        let (near, far) = (a.lerp(b, along), c.lerp(d, along));
        let middle = b.lerp(c, along);
        let place = near
            .lerp(middle, along)
            .lerp(middle.lerp(far, along), along);
        Affine2::from_scale_angle_translation(Vec2::splat(place.z), 0.0, place.truncate())
    }
}
