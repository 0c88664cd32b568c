//! The figures that a player plans a bed by.

use alloc::vec::Vec;

use crate::{Bed, BigQty, LayoutSlot, Outlook, PlotIndex, SpeciesId, Ticks};

/// Each rate is the pigment of an hour, once all has grown and if each plant is taken when it is ready.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Prospects {
    pub per_hour: BigQty,
    /// Of each species that can be sown, in place of whatever the plot has.
    pub sowings: Bed<Vec<Sowing>>,
    pub layouts_per_hour: [BigQty; LayoutSlot::COUNT],
    pub next_memory_in: Ticks,
}

impl Prospects {
    pub fn sowing(&self, plot: PlotIndex, species: &SpeciesId) -> Option<&Sowing> {
        self.sowings[plot]
            .iter()
            .find(|it| it.outlook.species == *species)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sowing {
    pub outlook: Outlook,
    /// What the plot will say once it is sown, while the sprouts beside it do nothing.
    pub worth_at_first: BigQty,
    /// The whole bed's rate with it.
    pub per_hour: BigQty,
    /// How many of the pinned card's stems would then be in place.
    pub stems_in_place: usize,
    /// What it multiplies each other plant by, near or far, where that is not 1.
    pub changes: Vec<(PlotIndex, f64)>,
}

impl Sowing {
    pub const fn new(outlook: Outlook) -> Self {
        Self {
            worth_at_first: outlook.worth,
            outlook,
            per_hour: BigQty::ZERO,
            stems_in_place: 0,
            changes: Vec::new(),
        }
    }
}
