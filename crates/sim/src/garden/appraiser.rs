//! What a bed is worth, from the bed and the tables alone.

use alloc::vec::Vec;
use core::time::Duration;

use last_garden_protocol::{Note, NoteValue, PlotIndex, Season, SpeciesRule, Ticks};

use super::{bed_plan::BedPlan, rule_set::RuleSet, rulebook::Rulebook};

/// Values beds under one season's rules with no game, by the code that values a harvest in play.
/// Its figures are before mendings and Roothold.
#[derive(Clone, Debug)]
pub struct Appraiser(RuleSet);

impl Appraiser {
    /// With each rule as it is before the player has touched it.
    pub fn new(book: &Rulebook, season: Season) -> Self {
        Self(RuleSet::fresh(book, season))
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
        let mut worth = species.base_yield * bed.factors(plot, species).product();
        for rule in self.iter() {
            rule.factors(bed, plot, species, &mut |_, factor| worth *= factor);
        }
        worth
    }

    pub(super) fn per_minute(&self, bed: &BedPlan) -> f64 {
        let rates = bed.plants.iter().filter_map(|(plot, species)| {
            let species = (*species)?;
            let growing = Ticks(species.growth_ticks.get()).duration();
            Some(
                self.harvest(bed, plot, species) * Duration::from_mins(1).div_duration_f64(growing),
            )
        });
        rates.sum()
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
