//! What a bed is worth, from the bed and the tables alone.

use alloc::vec::Vec;
use core::time::Duration;

use last_garden_protocol::{
    Bed, Note, NoteValue, Place, PlotIndex, Refusal, RuleCommand, Season, SpeciesId, SpeciesRule,
    Ticks,
};

use super::{
    bed_plan::BedPlan,
    rule_set::{Occasion, RuleRecords, RuleSet},
    rulebook::Rulebook,
    seam::Standing,
    state::ImpossibleState,
};

/// Values beds under one season's rules with no game, by the code that values a harvest in play.
/// Its figures are before mendings and Roothold.
#[derive(Clone, Debug)]
pub struct Appraiser(RuleSet);

impl Appraiser {
    /// With each rule as it is before the player has touched it.
    pub fn new(book: &Rulebook, season: Season) -> Self {
        Self(RuleSet::fresh(book, Occasion::bare(season)))
    }

    /// With each rule as a keen player has it by the end of the season, but for what `records` say.
    pub fn late_in(
        book: &Rulebook,
        season: Season,
        records: RuleRecords,
    ) -> Result<Self, ImpossibleState> {
        let mut late = RuleSet::fresh(book, Occasion::bare(season));
        late.skip_ahead(book, season, 1.0);
        let mut all = late.records();
        all.extend(records);
        RuleSet::new(book, Occasion::bare(season), all).map(Self)
    }

    /// Takes a rule's command that needs no more than a bed, such as a tie.
    pub fn arrange(&mut self, bed: &BedPlan, command: &RuleCommand) -> Result<(), Refusal> {
        self.0
            .answering(command.verb)
            .ok_or(Refusal::Locked)?
            .arrange(bed, command)
    }

    /// The species that a bed can have only one of.
    pub fn perennials(&self) -> Vec<SpeciesId> {
        self.0.perennials()
    }

    /// Whether the plant in `plot` is grown in the way that some rule has this name for.
    pub fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex) -> bool {
        bed.plants[plot].is_some_and(|species| self.0.is_grown(way, bed, plot, species))
    }

    pub(super) fn of(rules: RuleSet) -> Self {
        Self(rules)
    }

    /// One harvest of `species` in `plot`, whatever `bed` has there.
    pub fn harvest(&self, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> f64 {
        self.0.harvest(bed, plot, species)
    }

    /// The whole bed, if each plant is harvested as soon as it is ready.
    pub fn per_minute(&self, bed: &BedPlan) -> f64 {
        self.0.per_minute(bed)
    }
}

impl RuleSet {
    pub(super) fn harvest(&self, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> f64 {
        self.multiplied(species.base_yield, bed, plot, species)
    }

    /// `amount` times every factor of a plant's place.
    pub(super) fn multiplied(
        &self,
        amount: f64,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
    ) -> f64 {
        let mut worth = amount * bed.factors(plot, species).product();
        for rule in self.iter() {
            rule.factors(bed, plot, species, &mut |_, factor| worth *= factor);
        }
        worth
    }

    /// Whether `other` can ever change that, for `plant`. The general rules reach no further than a side.
    pub(super) fn minds(&self, plant: Standing, other: Standing) -> bool {
        plant.0.neighbours().any(|next| next == other.0)
            || self.iter().any(|rule| rule.minds(plant, other))
    }

    pub(super) fn signs(&self, bed: &BedPlan) -> Vec<(Place, Note)> {
        let mut signs = Vec::new();
        self.iter().for_each(|rule| rule.signs(bed, &mut signs));
        signs
    }

    pub(super) fn per_minute(&self, bed: &BedPlan) -> f64 {
        self.rates(bed).values().sum()
    }

    /// What each plot gives in a minute.
    pub(super) fn rates(&self, bed: &BedPlan) -> Bed<f64> {
        Bed::from_fn(|plot| {
            bed.plants[plot].map_or(0.0, |species| {
                let growing = Ticks(species.growth_ticks.get()).duration();
                self.harvest(bed, plot, species) * Duration::from_mins(1).div_duration_f64(growing)
            })
        })
    }

    pub(super) fn is_grown(
        &self,
        way: &str,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
    ) -> bool {
        self.iter()
            .any(|rule| rule.is_grown(way, bed, plot, species))
    }

    /// The rules' part of a harvest, as reasons to show.
    pub(super) fn reasons(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
    ) -> Vec<Note> {
        let mut reasons = Vec::new();
        for rule in self.iter() {
            rule.factors(bed, plot, species, &mut |key, factor| {
                let felt =
                    (factor != 1.0).then(|| key.note().with("factor", NoteValue::Factor(factor)));
                reasons.extend(felt);
            });
        }
        reasons
    }
}
