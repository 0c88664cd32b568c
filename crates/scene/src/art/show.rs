//! `assets/show.yaml`: the tray, and the prizes and where they are put. The tent is a page.

use glam::{Affine2, Vec2};
use last_garden_content::Faults;
use last_garden_protocol::Prize;
use serde::Deserialize;

use super::{Bed, Loader, Motion};
use crate::drawing::Parts;

const PATH: &str = "assets/show.yaml";

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShowArt {
    #[serde(default)]
    pub(crate) parts: Parts,
    /// With none, it lies where the bed does.
    pub(crate) tray: Option<Bed>,
    /// A sign, as on the bed.
    pub(crate) barred: Vec<Motion>,
    /// From the first prize down.
    rosettes: [Vec<Motion>; 3],
    /// Where the class that is set out has its rosette.
    pub(crate) on_the_table: Option<Spot>,
    /// One for each season, in order.
    pub(crate) seasons: Vec<Trophies>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trophies {
    pub(crate) cup: Vec<Motion>,
    pub(crate) cup_in_tent: Spot,
    pub(crate) cup_in_shed: Spot,
    /// One for each class, in the shed.
    pub(crate) hooks: Vec<Spot>,
}

/// x and y on the sheet, and a scale.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Spot([f32; 3]);

impl Spot {
    /// Within what can be painted.
    pub(crate) fn scale(self) -> f32 {
        self.0[2].clamp(0.05, 4.0)
    }

    pub(crate) fn sheet_from_local(self) -> Affine2 {
        let [x, y, _] = self.0;
        Affine2::from_scale_angle_translation(Vec2::splat(self.scale()), 0.0, Vec2::new(x, y))
    }
}

impl ShowArt {
    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        if !loader.files.has(PATH) {
            return Ok(Self::default());
        }
        let art: Self = loader.files.yaml(PATH)?;
        (art.tray.iter()).try_for_each(|tray| tray.check(loader.files, PATH))?;
        let cups = art.seasons.iter().map(|it| &it.cup);
        let all = art.rosettes.iter().chain([&art.barred]).chain(cups);
        loader.check(PATH, loader.scope(&art.parts, None), &[], all.flatten())?;
        Ok(art)
    }

    pub(crate) fn rosette(&self, prize: Prize) -> &[Motion] {
        &self.rosettes[usize::from(u8::from(prize) - 1)]
    }
}
