//! `assets/row.yaml`: the plots side by side, for the companion along the foot of the screen.

use glam::Vec2;
use last_garden_content::Faults;
use last_garden_render::Rect;
use serde::Deserialize;

use super::{Bed, Loader, Motion};
use crate::drawing::Parts;

const PATH: &str = "assets/row.yaml";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RowArt {
    #[serde(default)]
    pub(crate) parts: Parts,
    pub(crate) bed: Bed,
    /// The corners of what is seen.
    view: [Vec2; 2],
    /// A sign that every plot has, as there is no scenery.
    pub(crate) soil: Vec<Motion>,
}

impl RowArt {
    pub(super) fn load(loader: Loader<'_>) -> Result<Option<Self>, Faults> {
        if !loader.files.has(PATH) {
            return Ok(None);
        }
        let mut art: Self = loader.files.yaml(PATH)?;
        art.bed.is_a_row = true;
        art.bed.check(loader.files, PATH)?;
        loader.check(PATH, loader.scope(&art.parts, None), &[], &art.soil)?;
        Ok(Some(art))
    }

    pub(crate) fn view(&self) -> Rect {
        Rect::around(self.view)
    }
}
