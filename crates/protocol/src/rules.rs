use alloc::{sync::Arc, vec::Vec};
use core::num::NonZeroU64;

use serde::Deserialize;

use crate::{
    BigQty, FragmentId, MendingId, PlotIndex, Season, SeasonRules, SpeciesId, SpeciesRule, Ticks,
    Tone, watch::WatchRules,
};

/// The tables that the game is played by, built from `content/`. Each list holds every season in
/// order.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub seasons: Vec<SeasonRules>,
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

    /// None for a season that has not been written.
    pub fn season(&self, season: Season) -> Option<&SeasonRules> {
        self.seasons.iter().find(|rules| rules.season == season)
    }

    pub fn threads_of(&self, season: Season) -> impl Iterator<Item = &Thread> {
        (self.threads.iter()).filter(move |thread| thread.season == season)
    }

    pub fn discoveries_of(&self, season: Season) -> impl Iterator<Item = &Discovery> {
        (self.discoveries.iter()).filter(move |discovery| discovery.season == season)
    }

    pub fn mendings_of(&self, season: Season) -> impl Iterator<Item = &MendingRule> {
        (self.mendings.iter()).filter(move |mending| mending.season == season)
    }

    /// A season's threads in order, then its discoveries.
    pub fn fragments_of(&self, season: Season) -> impl Iterator<Item = &FragmentId> {
        let told = self.threads_of(season).flat_map(|thread| &thread.fragments);
        told.chain(self.discoveries_of(season).map(|found| &found.fragment))
    }

    /// Every fragment, season by season.
    pub fn fragments(&self) -> impl Iterator<Item = &FragmentId> {
        (self.seasons.iter()).flat_map(|rules| self.fragments_of(rules.season))
    }

    /// None for a fragment that these rules do not know, which a save may well hold.
    pub fn season_of(&self, fragment: &FragmentId) -> Option<Season> {
        let mut seasons = self.seasons.iter().map(|rules| rules.season);
        seasons.find(|&season| self.fragments_of(season).any(|id| id == fragment))
    }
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
    /// What a rich plot multiplies a yield by, unless the species has [`Ways`](crate::Ways) of its own.
    pub richness: f64,
    pub most_rich_plots: usize,
    pub tend_at_fragments: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SoilRules {
    pub most_memories: u8,
    pub rises_every_ticks: NonZeroU64,
    pub most_pressed_unread: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LuraRules {
    pub leans_every_ticks: NonZeroU64,
    pub leans_for: Ticks,
}

/// One person's story, drawn in order by harvests of its season's species of its tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub season: Season,
    pub tone: Tone,
    pub fragments: Vec<FragmentId>,
}

/// A fragment earned by doing something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discovery {
    pub season: Season,
    pub fragment: FragmentId,
    pub deed: Deed,
    /// The species that must be harvested, if the deed is a harvest and not just any will do.
    pub species: Option<SpeciesId>,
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
    /// Buy half of the season's mendings.
    Mend,
    /// Tend all sixteen plots at once.
    FullTend,
    /// Harvest a plant.
    Harvest,
    /// Harvest a plant with four other species next to it.
    Crowd,
    /// Tend the bed while a rule keeps a ready plant standing.
    Spare,
    /// Have every species up to the season's in the bed at once.
    EverySpecies,
    /// Do what the season's table of `deeds` says, which is judged by a season's rule.
    Rule,
}

impl Deed {
    /// Whether it may be done by harvesting one plant, so that a discovery can ask for a species.
    pub fn is_a_harvest(self) -> bool {
        use Deed::{Bees, Company, Crowd, Harvest, Rich, Rule, Shade};
        matches!(self, Bees | Company | Crowd | Harvest | Rich | Rule | Shade)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MendingRule {
    pub id: MendingId,
    pub season: Season,
    pub price: BigQty,
    /// What every harvest is multiplied by once it is bought, until its season turns.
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
