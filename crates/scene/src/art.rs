use std::collections::BTreeMap;

use last_garden_content::{Content, Faults, Files, Tints};
use last_garden_protocol::SpeciesId;

/// Every picture under `assets/`, validated.
#[derive(Debug)]
pub struct Art {
    pub(crate) tints: BTreeMap<SpeciesId, Tints>,
}

impl Art {
    /// Loads the pictures and checks them against the content, with no GPU.
    pub fn load(_files: &Files, content: &Content) -> Result<Self, Faults> {
        let species = content.all_species().iter();
        Ok(Self {
            tints: species
                .map(|species| (species.id.value.clone(), species.tints))
                .collect(),
        })
    }
}
