//! The garden as hosts see it.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, FragmentId, JournalEntry, MendingView, PlantView, PlotView, Reading, Snapshot,
    SpeciesRule, SpeciesView, ThreadView, Ticks, watch::WatchView,
};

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
                let candidates = growing.map(|growing| growing.rule).into_iter().chain(
                    self.as_ref().sowable().filter(|seed| {
                        growing.is_none() && !self.as_ref().stands_elsewhere(plot, &seed.id)
                    }),
                );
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
            stage: self.as_ref().stage_of(growing),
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
