//! What the seasons' rules have to show and say.

use alloc::vec::Vec;

use last_garden_protocol::{Choice, Notes, Place, PlotIndex, SpeciesRule};
use serde_json::Value;

use super::Garden;

impl Garden {
    pub(crate) fn notes(&self) -> Notes {
        let (garden, mut notes) = (self.as_ref(), Notes::default());
        let (now, when_grown) = (garden.bed(), garden.bed_when_grown());
        let signs = self.rule_set.signs(&now);
        (signs.iter().cloned()).for_each(|(place, sign)| notes.add(place, sign));
        (self.rule_set.iter()).for_each(|rule| rule.describe(garden, &mut notes));
        self.reservations().for_each(|it| notes.reserve(it.plot));
        self.halves().for_each(|halves| notes.face(halves));
        let casts =
            |species: &SpeciesRule| self.rule_set.iter().any(|rule| rule.casts_signs(species));
        for plot in PlotIndex::all() {
            if let Some(growing) = garden.growing(plot) {
                let reasons = self.rule_set.reasons(&now, plot, growing.rule);
                (reasons.into_iter()).for_each(|reason| notes.add(Place::Factor(plot), reason));
            }
            for seed in garden
                .sowable()
                .filter(|seed| !garden.stands_elsewhere(plot, &seed.id))
            {
                for reason in self.rule_set.reasons(&when_grown, plot, seed) {
                    notes.add(Place::SowingFactor(plot, seed.id.clone()), reason);
                }
                if casts(seed) || now.plants[plot].is_some_and(casts) {
                    let then = self.rule_set.signs(&now.with(plot, seed));
                    notes.foresee(Choice::Sowing(plot, seed.id.clone()), &signs, &then);
                }
            }
        }
        notes
    }

    pub(crate) fn rule_report(&self) -> Vec<(&'static str, Value)> {
        (self.rule_set.iter())
            .flat_map(|rule| rule.report(self.as_ref()))
            .collect()
    }
}
