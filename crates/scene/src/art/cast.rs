//! `assets/lura.yaml`: who comes and goes in front of the scenery.

use glam::{Affine2, Vec2};
use last_garden_content::Faults;
use serde::Deserialize;

use super::Motion;
use super::loader::Loader;
use super::motion::Seconds;
use crate::drawing::Parts;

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
    /// In place of `leaning`, once she lives in the garden.
    #[serde(default)]
    pub(crate) at_home: Vec<Motion>,
    pub(crate) letter: Vec<Motion>,
}

impl Cast {
    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        const PATH: &str = "assets/lura.yaml";
        let cast: Self = loader.files.yaml(PATH)?;
        let all = [
            &cast.walking,
            &cast.waiting,
            &cast.leaning,
            &cast.at_home,
            &cast.letter,
        ];
        loader.check(
            PATH,
            loader.scope(&cast.parts, None),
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
