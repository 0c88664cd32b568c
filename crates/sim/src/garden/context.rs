//! As much of the garden as a rule may see and change.

use alloc::vec::Vec;

use last_garden_protocol::{Cue, PlotIndex, Rules, SpeciesId, SpeciesRule};

use super::state::{GardenState, Growing};

#[derive(Clone, Copy)]
pub(super) struct GardenRef<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: &'a GardenState,
}

pub(super) struct GardenMut<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: &'a mut GardenState,
    /// What has happened, for hosts. During an absence nobody hears it.
    pub(super) cues: Vec<Cue>,
}

impl<'a> GardenRef<'a> {
    pub(super) fn growing(self, plot: PlotIndex) -> Option<Growing<'a>> {
        self.state.growing(self.rules, plot)
    }

    pub(super) fn plants(self) -> impl Iterator<Item = Growing<'a>> {
        self.state.all_growing(self.rules)
    }

    pub(super) fn can_sow(self, species: &SpeciesId) -> bool {
        self.state.unlocked.contains(species)
    }

    /// The species that can be sown, in the order of the rules.
    pub(super) fn sowable(self) -> impl Iterator<Item = &'a SpeciesRule> {
        (self.rules.species.iter()).filter(move |rule| self.can_sow(&rule.id))
    }
}

impl<'a> GardenMut<'a> {
    pub(super) fn new(rules: &'a Rules, state: &'a mut GardenState) -> Self {
        Self {
            rules,
            state,
            cues: Vec::new(),
        }
    }

    pub(super) fn as_ref(&self) -> GardenRef<'_> {
        GardenRef {
            rules: self.rules,
            state: self.state,
        }
    }
}
