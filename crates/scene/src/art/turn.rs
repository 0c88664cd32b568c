//! `assets/turn.yaml`: what every turn of the season is made of.

use glam::Vec2;
use last_garden_content::Faults;
use serde::Deserialize;

use super::Motion;
use super::loader::Loader;
use crate::drawing::{Parts, Route};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TurnArt {
    #[serde(default)]
    pub(crate) parts: Parts,
    /// Where the old colour drains to, and the new wells up from.
    pub(crate) heart: Vec2,
    /// The way that petals are carried.
    pub(crate) wind: Route,
    /// What shows in the soil of each plot while the colour is gone.
    pub(crate) roots: Vec<Motion>,
    /// What joins those to the heart.
    pub(crate) taproots: Vec<Motion>,
}

impl TurnArt {
    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        const PATH: &str = "assets/turn.yaml";
        let turn: Self = loader.files.yaml(PATH)?;
        loader.check(
            PATH,
            loader.scope(&turn.parts, None),
            &[],
            turn.roots.iter().chain(&turn.taproots),
        )?;
        Ok(turn)
    }
}
