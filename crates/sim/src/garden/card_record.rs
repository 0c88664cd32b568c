//! What is stored of the cards. It is part of the save format: once released, a field keeps its name.

use alloc::vec::Vec;

use last_garden_protocol::{CardId, SpeciesId};
use serde::{Deserialize, Serialize};

/// Which cards are open follows from the fragments, so a garden from before there were any finds
/// them waiting. Ids that the rules do not know are carried along.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct CardRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pinned: Option<CardId>,
    pub(super) given: Vec<Given>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Given {
    pub(super) card: CardId,
    pub(super) stems: Vec<SpeciesId>,
}

impl CardRecord {
    /// It is stored among the records of the seasons' rules.
    pub(super) const KEY: &'static str = "cards";

    pub(super) fn has_given(&self, card: &CardId) -> bool {
        self.given.iter().any(|given| given.card == *card)
    }
}
