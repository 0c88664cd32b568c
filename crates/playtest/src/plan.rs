//! The bed that a keen player is working towards.

use last_garden_protocol::{Bed, PlotIndex, SpeciesId};
use serde_json::Value;

use crate::projects::Use;

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// She thinks again only when this changes.
    pub(crate) grounds: Grounds,
    pub(crate) plants: Bed<Option<SpeciesId>>,
    pub(crate) ties: Vec<[PlotIndex; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Grounds {
    pub(crate) set_aside: Bed<Option<Use>>,
    pub(crate) rich: Bed<bool>,
    /// Of species, mendings and wishes.
    pub(crate) counts: [usize; 3],
    /// What the rules show that bears on where things go.
    pub(crate) shown: [Value; 3],
}
