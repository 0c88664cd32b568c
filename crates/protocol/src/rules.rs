use alloc::{sync::Arc, vec::Vec};
use core::num::NonZeroU64;

use serde::Deserialize;

use crate::{
    BigQty, FragmentId, MendingId, PlotIndex, Season, SpeciesId, Ticks, Tone, watch::WatchRules,
};

/// The tables that a season is played by, built from `content/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub season: Season,
    pub species: Vec<SpeciesRule>,
    pub starter: Starter,
    pub bed: BedRules,
    pub soil: SoilRules,
    pub lura: LuraRules,
    pub threads: Vec<Thread>,
    pub discoveries: Vec<Discovery>,
    pub mendings: Vec<MendingRule>,
    pub watch: Arc<WatchRules>,
}

impl Rules {
    pub fn species(&self, id: &SpeciesId) -> Option<&SpeciesRule> {
        self.species.iter().find(|rule| rule.id == *id)
    }

    pub fn mending(&self, id: &MendingId) -> Option<&MendingRule> {
        self.mendings.iter().find(|rule| rule.id == *id)
    }

    /// Every fragment of the season: the threads in order, then the discoveries.
    pub fn fragments(&self) -> impl Iterator<Item = &FragmentId> {
        let told = self.threads.iter().flat_map(|thread| &thread.fragments);
        told.chain(self.discoveries.iter().map(|discovery| &discovery.fragment))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpeciesRule {
    pub id: SpeciesId,
    pub growth_ticks: NonZeroU64,
    pub tone: Tone,
    pub base_yield: f64,
    pub unlocks_at_fragments: usize,
    pub casts_shade: bool,
    /// What its yield is multiplied by in shade.
    pub in_shade: f64,
    pub draws_bees: bool,
}

/// The one plant that a new garden has.
#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    pub plot: PlotIndex,
    pub species: SpeciesId,
    pub ready_in: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BedRules {
    /// Added to a multiplier of 1 for each other species next to a plant.
    pub company_step: f64,
    pub bees: f64,
    pub richness: f64,
    pub most_rich_plots: usize,
    pub tend_at_fragments: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoilRules {
    pub most_memories: u8,
    pub rises_every_ticks: NonZeroU64,
    pub most_pressed_unread: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LuraRules {
    pub arrival_at_fragments: usize,
    pub mid_at_fragments: usize,
    pub leans_every_ticks: NonZeroU64,
    pub leans_for: Ticks,
}

/// One person's story, drawn in order by harvests of its tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub tone: Tone,
    pub fragments: Vec<FragmentId>,
}

/// A fragment earned by doing something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discovery {
    pub fragment: FragmentId,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deed {
    /// Compost any plant.
    Compost,
    /// Have something growing in every plot.
    FullBed,
    /// Harvest a plant that bees visit.
    Bees,
    /// Harvest a plant that likes shade, in shade.
    Shade,
    /// Harvest a plant with two other species next to it.
    Company,
    /// Harvest from a rich plot.
    Rich,
    /// Buy half of the mendings.
    Mend,
    /// Tend all sixteen plots at once.
    FullTend,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MendingRule {
    pub id: MendingId,
    pub price: BigQty,
    /// What every harvest is multiplied by once it is bought.
    pub yields: f64,
    pub comfort: Option<Comfort>,
}

/// A convenience that a mending brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Comfort {
    SowAll,
    Layouts,
}
