//! The garden as hosts see it.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, FragmentId, JournalEntry, MendingView, Notes, Place, PlantView, PlotIndex, PlotView,
    Reading, Snapshot, SpeciesRule, SpeciesView, ThreadView, Ticks, watch::WatchView,
};

use serde_json::Value;

use super::{Garden, state::Growing, yields::Yields};

impl Garden {
    pub(crate) fn snapshot(&self, watch: WatchView) -> Snapshot {
        let (state, rules) = (&self.state, &self.rules);
        let (yields, when_grown) = (self.yields(), self.yields_when_grown());
        let species: Vec<_> = self
            .as_ref()
            .sowable()
            .map(|rule| self.species_view(rule))
            .collect();
        let is_known = |id: &&FragmentId| rules.fragments().any(|known| known == *id);
        let mut snapshot = Snapshot {
            tick: state.tick,
            season: state.season,
            plots: Bed::from_fn(|plot| {
                let growing = state.growing(rules, plot);
                let candidates = growing
                    .map(|growing| growing.rule)
                    .into_iter()
                    .chain(self.as_ref().sowable().filter(|_| growing.is_none()));
                PlotView {
                    plant: growing.map(|growing| self.plant_view(growing, &yields, &species)),
                    rich: state.rich_plots.contains(&plot),
                    shaded: yields.bed.is_shaded(plot),
                    cross: None,
                    outlooks: candidates
                        .map(|rule| when_grown.outlook(plot, rule))
                        .collect(),
                }
            }),
            pigment: state.pigment,
            standing_pigment: yields.standing_worth().unwrap_or_default(),
            roothold: state.roothold,
            turn: self.turn_offer(),
            crosses: Vec::new(),
            species,
            can_tend: self.can_tend(),
            soil_memories: state.soil_memories,
            journal: state
                .fragments
                .iter()
                .map(|id| JournalEntry {
                    fragment: id.clone(),
                    reading: match self.reading(id) {
                        unread @ (Reading::Queued | Reading::Pressed) if is_known(&id) => unread,
                        Reading::Queued | Reading::Pressed | Reading::Read => Reading::Read,
                    },
                })
                .collect(),
            reveal: state.reveals.iter().find(is_known).cloned(),
            threads: rules
                .threads_of(state.season)
                .map(|thread| ThreadView {
                    tone: thread.tone,
                    told: self.told(thread),
                    length: thread.fragments.len(),
                })
                .collect(),
            mendings: self.mending_views(),
            comforts: self
                .bought_mendings()
                .filter_map(|rule| rule.comfort)
                .collect(),
            layouts: state.layouts.clone(),
            lura: self.lura_view(),
            letter: state.letter.clone(),
            past_letters: state.past_letters.clone(),
            letters_read: state.letters_read,
            cues: self.cues.recent(),
            watch,
        };
        (self.rule_set.iter())
            .for_each(|rule| rule.fill_released_snapshot(self.as_ref(), &mut snapshot));
        snapshot
    }

    pub(crate) fn notes(&self) -> Notes {
        let (garden, mut notes) = (self.as_ref(), Notes::default());
        (self.rule_set.iter()).for_each(|rule| rule.describe(garden, &mut notes));
        self.reservations().for_each(|it| notes.reserve(it.plot));
        let (now, when_grown) = (self.yields().bed, self.yields_when_grown().bed);
        for plot in PlotIndex::all() {
            if let Some(growing) = garden.growing(plot) {
                let reasons = self.rule_set.reasons(&now, plot, growing.rule);
                (reasons.into_iter()).for_each(|reason| notes.add(Place::Factor(plot), reason));
            }
            for seed in garden.sowable() {
                for reason in self.rule_set.reasons(&when_grown, plot, seed) {
                    notes.add(Place::SowingFactor(plot, seed.id.clone()), reason);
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

    fn species_view(&self, rule: &SpeciesRule) -> SpeciesView {
        SpeciesView {
            id: rule.id.clone(),
            has_more_to_tell: self.has_more_to_tell(rule),
            harvests: self.state.harvests.get(&rule.id).copied().unwrap_or(0),
        }
    }

    fn plant_view(&self, growing: Growing, yields: &Yields, species: &[SpeciesView]) -> PlantView {
        let Growing {
            plot,
            plant,
            rule,
            age,
        } = growing;
        let time = rule.growth_ticks.get();
        // A plant that came up by itself may not be among `species`.
        let has_more_to_tell = (species.iter().find(|view| view.id == rule.id))
            .map_or_else(|| self.has_more_to_tell(rule), |view| view.has_more_to_tell);
        PlantView {
            species: rule.id.clone(),
            planted_at: plant.planted_at,
            stage: growing.stage(),
            growth: age.0.min(time) as f32 / time as f32,
            ready_in: Ticks(time.saturating_sub(age.0)),
            standing_blooms: growing.standing_blooms(),
            bears_memory: has_more_to_tell && self.state.soil_memories > 0,
            factors: yields.bed.factors(plot, rule),
            worth: yields.harvest_worth(growing).unwrap_or_default(),
        }
    }

    fn reading(&self, fragment: &FragmentId) -> Reading {
        if self.state.reveals.contains(fragment) {
            Reading::Queued
        } else if self.state.pressed.contains(fragment) {
            Reading::Pressed
        } else {
            Reading::Read
        }
    }

    fn mending_views(&self) -> Vec<MendingView> {
        let means = self.means().unwrap_or_default();
        let on_sale = (self.rules.mendings.iter()).filter(|rule| rule.season <= self.state.season);
        let views = on_sale.map(|rule| {
            let bought = self.state.mendings.contains(&rule.id);
            MendingView {
                id: rule.id.clone(),
                bought,
                affordable: !bought && means >= rule.price,
            }
        });
        views.collect()
    }
}
