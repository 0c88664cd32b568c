//! `assets/picture.yaml`: the composition.

use glam::Vec2;
use last_garden_content::Faults;
use last_garden_render::Rect;
use serde::Deserialize;

use super::Bed;
use super::loader::Loader;

const PATH: &str = "assets/picture.yaml";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Picture {
    pub(crate) bed: Bed,
    /// The corners of the gate, for pointing at.
    gate: [Vec2; 2],
    /// The corners of what is seen when the view goes down to the ground under the bed.
    section: Option<[Vec2; 2]>,
}

/// An oval of the sheet in which the ground takes colour.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pool {
    pub(crate) at: Vec2,
    pub(crate) radii: Vec2,
    /// How many of its season's fragments it waits for.
    #[serde(default)]
    pub(crate) after: usize,
    /// Whether it brings only the drawing, and no colour.
    #[serde(default)]
    pub(crate) pencil: bool,
}

impl Picture {
    /// The size of the first season's sheet, in the units that everything is placed in.
    pub(crate) const SHEET: Vec2 = Vec2::new(1600.0, 900.0);

    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        let picture: Self = loader.files.yaml(PATH)?;
        picture.bed.check(loader.files, PATH)?;
        Ok(picture)
    }

    pub(crate) fn section(&self) -> Rect {
        self.section
            .map_or_else(|| self.bed.section(), Rect::around)
    }

    pub(crate) fn gate(&self) -> Rect {
        Rect::around(self.gate)
    }
}
