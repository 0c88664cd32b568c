use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};

use last_garden_protocol::{
    AnswerId, Beat, Bed, BigQty, FragmentId, LayoutSlot, Letter, MendingId, PlotIndex, Rules,
    Season, SpeciesId, SpeciesRule, Stage, Tick, Ticks,
};

const MATURE_AT_PERCENT: u64 = 33;

/// All that a garden remembers, but for its [`RuleRecords`](crate::RuleRecords).
/// Ids that the rules do not know are carried along untouched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GardenState {
    pub tick: Tick,
    pub season: Season,
    pub plots: Bed<Option<Plant>>,
    /// When each empty plot became so. Tick 0 for the others.
    pub emptied_at: Bed<Tick>,
    /// Oldest first.
    pub rich_plots: Vec<PlotIndex>,
    pub pigment: BigQty,
    /// What this season's pigment has bought, which still counts towards Roothold.
    pub pigment_spent: BigQty,
    pub roothold: BigQty,
    /// The crosses whose parents the player has asked for.
    pub answered_crosses: Vec<SpeciesId>,
    pub unlocked: Vec<SpeciesId>,
    pub harvests: BTreeMap<SpeciesId, u64>,
    pub soil_memories: u8,
    /// Every fragment recovered, oldest first.
    pub fragments: Vec<FragmentId>,
    /// Those pressed into the journal and not yet read.
    pub pressed: Vec<FragmentId>,
    /// Those waiting to be revealed, in order.
    pub reveals: Vec<FragmentId>,
    pub mendings: Vec<MendingId>,
    pub layouts: [Option<Bed<Option<SpeciesId>>>; LayoutSlot::COUNT],
    pub lura: LuraState,
    pub letter: Option<Letter>,
    pub past_letters: Arc<Vec<Letter>>,
    pub letters_read: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plant {
    pub species: SpeciesId,
    pub planted_at: Tick,
    /// Standing blooms that a mending has already collected.
    pub blooms_collected: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LuraState {
    /// In this season.
    pub heard: Vec<Beat>,
    pub waiting: Option<Beat>,
    pub answers: Vec<AnswerId>,
}

/// Why a stored garden cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossibleState {
    #[error("plot {plot} holds `{species}`, a species that this game's content does not have")]
    UnknownSpecies { plot: PlotIndex, species: SpeciesId },
    #[error("pigment is {0}, and cannot be less than 0")]
    NegativePigment(BigQty),
    #[error("the pigment spent is {0}, and cannot be less than 0")]
    NegativeSpending(BigQty),
    #[error("Roothold is {0}, and cannot be less than 1")]
    WeakRoothold(BigQty),
    #[error("it is in season {}, which this game's content does not have", .0.number())]
    UnknownSeason(Season),
    #[error("rules.{field}: {problem}")]
    RuleRecord { field: String, problem: String },
}

impl GardenState {
    pub(super) fn new(rules: &Rules) -> Self {
        let starter = &rules.starter;
        let mut state = Self {
            soil_memories: rules.soil.most_memories,
            roothold: BigQty::ONE,
            ..Self::default()
        };
        state.plots[starter.plot] = rules.species(&starter.species).map(|rule| {
            let age = rule.growth_ticks.get().saturating_sub(starter.ready_in.0);
            Plant::sown(rule.id.clone(), Tick(0_i64.saturating_sub_unsigned(age)))
        });
        state
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), ImpossibleState> {
        if self.pigment < BigQty::ZERO {
            return Err(ImpossibleState::NegativePigment(self.pigment));
        }
        if self.pigment_spent < BigQty::ZERO {
            return Err(ImpossibleState::NegativeSpending(self.pigment_spent));
        }
        if self.roothold < BigQty::ONE {
            return Err(ImpossibleState::WeakRoothold(self.roothold));
        }
        if rules.season(self.season).is_none() {
            return Err(ImpossibleState::UnknownSeason(self.season));
        }
        for (plot, plant) in self.plots.iter() {
            if let Some(plant) = plant
                .as_ref()
                .filter(|plant| rules.species(&plant.species).is_none())
            {
                return Err(ImpossibleState::UnknownSpecies {
                    plot,
                    species: plant.species.clone(),
                });
            }
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, plot: PlotIndex, species: &SpeciesId) {
        self.plots[plot] = Some(Plant::sown(species.clone(), self.tick));
        self.emptied_at[plot] = Tick(0);
    }

    pub(super) fn clear(&mut self, plot: PlotIndex) {
        self.plots[plot] = None;
        self.emptied_at[plot] = self.tick;
    }

    pub(super) fn has(&self, fragment: &FragmentId) -> bool {
        // Nearly all that are asked about are this season's, which are at the end.
        self.fragments.iter().rev().any(|it| it == fragment)
    }

    /// This season's fragments of every kind, read or not.
    pub(super) fn fragment_count(&self, rules: &Rules) -> usize {
        let all = rules.fragments_of(self.season);
        all.filter(|id| self.has(id)).count()
    }

    /// Whether `season` is over, or has given this many fragments.
    pub(super) fn has_reached(&self, rules: &Rules, season: Season, fragments: usize) -> bool {
        season < self.season || (season == self.season && self.fragment_count(rules) >= fragments)
    }

    pub(super) fn has_turned(&self) -> bool {
        self.season > Season::FIRST
    }

    pub(super) fn growing<'a>(&'a self, rules: &'a Rules, plot: PlotIndex) -> Option<Growing<'a>> {
        let plant = self.plots[plot].as_ref()?;
        let rule = rules.species(&plant.species)?;
        Some(Growing {
            plot,
            plant,
            rule,
            age: self.tick.since(plant.planted_at),
        })
    }

    pub(super) fn all_growing<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = Growing<'a>> {
        PlotIndex::all().filter_map(|plot| self.growing(rules, plot))
    }
}

impl Plant {
    fn sown(species: SpeciesId, planted_at: Tick) -> Self {
        Self {
            species,
            planted_at,
            blooms_collected: 0,
        }
    }
}

/// A plant in its plot at this tick. All of its growth follows from its age.
#[derive(Clone, Copy)]
pub(super) struct Growing<'a> {
    pub(super) plot: PlotIndex,
    pub(super) plant: &'a Plant,
    pub(super) rule: &'a SpeciesRule,
    pub(super) age: Ticks,
}

impl Growing<'_> {
    pub(super) fn stage(self) -> Stage {
        let [age, time] = [self.age.0, self.rule.growth_ticks.get()].map(u128::from);
        if age >= time {
            Stage::Ready
        } else if age * 100 >= time * u128::from(MATURE_AT_PERCENT) {
            Stage::Mature
        } else {
            Stage::Sprout
        }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.stage() == Stage::Ready
    }

    pub(super) fn ready_at(self) -> Tick {
        self.plant.planted_at + Ticks(self.rule.growth_ticks.get())
    }

    /// How often it has come into bloom, counting the first time.
    pub(super) fn times_bloomed(self) -> u64 {
        self.age.0 / self.rule.growth_ticks
    }

    pub(super) fn standing_blooms(self) -> u64 {
        self.times_bloomed()
            .saturating_sub(1)
            .saturating_sub(self.plant.blooms_collected)
    }
}
