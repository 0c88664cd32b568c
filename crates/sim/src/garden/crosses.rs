//! Crosses: an empty plot between two ready parents sprouts a third species.
//!
//! When it does follows from three ticks: when the plot was emptied and when each parent was
//! ready. So nothing is counted up, and catch-up can go straight there.

use alloc::vec::Vec;

use last_garden_protocol::{
    CrossView, FormingCross, Knowledge, PlotIndex, Refusal, Source, SpeciesId, SpeciesRule, Tick,
    Ticks,
};

use super::Garden;

type Side = fn(PlotIndex) -> Option<PlotIndex>;

/// In order of precedence.
const OPPOSITES: [[Side; 2]; 2] = [
    [PlotIndex::left, PlotIndex::right],
    [PlotIndex::behind, PlotIndex::in_front],
];

/// A cross that will sprout unless the player changes one of its three plots.
#[derive(Clone, Copy)]
pub(super) struct Crossing<'a> {
    pub(super) plot: PlotIndex,
    pub(super) parents: [PlotIndex; 2],
    species: &'a SpeciesId,
    forms_from: Tick,
    sprouts_at: Tick,
}

impl Garden {
    /// Every cross on its way, even if a parent is still growing. Parents ripen at different
    /// speeds, so Tend would otherwise keep taking the quicker one.
    pub(super) fn crossings(&self) -> impl Iterator<Item = Crossing<'_>> {
        PlotIndex::all().filter_map(|plot| self.crossing(plot))
    }

    /// How soon a cross sprouts. One that a stored garden has overdue does at the next tick.
    pub(super) fn until_next_cross(&self) -> Option<Ticks> {
        let next = self.crossings().map(|cross| cross.sprouts_at).min()?;
        Some(next.since(self.state.tick).max(Ticks(1)))
    }

    /// Returns the plots that have sprouted, and with what.
    pub(super) fn sprout_crosses(&mut self) -> Vec<(PlotIndex, SpeciesId)> {
        let due = (self.crossings()).filter(|cross| cross.sprouts_at <= self.state.tick);
        let due: Vec<_> = due
            .map(|cross| (cross.plot, cross.species.clone()))
            .collect();
        for (plot, species) in &due {
            self.state.fill(*plot, species);
        }
        due
    }

    pub(super) fn ask_cross(&mut self, species: &SpeciesId) -> Result<(), Refusal> {
        let rule = self.rules.species(species).ok_or(Refusal::UnknownSpecies)?;
        match self.knowledge(rule) {
            Some(Knowledge::Hinted) => self.state.answered_crosses.push(species.clone()),
            Some(Knowledge::Silhouette) => return Err(Refusal::Locked),
            _ => return Err(Refusal::NothingWaiting),
        }
        Ok(())
    }

    pub(super) fn cross_views(&self) -> Vec<CrossView> {
        let views = self.rules.species.iter().filter_map(|rule| {
            Some(CrossView {
                knowledge: self.knowledge(rule)?,
                species: rule.id.clone(),
            })
        });
        views.collect()
    }

    pub(super) fn cross_view(&self, plot: PlotIndex) -> Option<FormingCross> {
        let (cross, now) = (self.crossing(plot)?, self.state.tick);
        let whole = cross.sprouts_at.since(cross.forms_from);
        Some(FormingCross {
            species: cross.species.clone(),
            parents: cross.parents,
            parents_ready: cross.forms_from <= now,
            progress: now.since(cross.forms_from).min(whole).0 as f32 / whole.0.max(1) as f32,
            sprouts_in: cross.sprouts_at.since(now),
        })
    }

    /// The cross that `species` in `plot` would make with the plant beyond an empty neighbour.
    pub(super) fn cross_made_by(&self, plot: PlotIndex, species: &SpeciesId) -> Option<SpeciesId> {
        self.season()?.crosses?;
        OPPOSITES.iter().flatten().find_map(|side| {
            let gap = side(plot).filter(|&gap| self.state.plots[gap].is_none())?;
            let partner = self.state.plots[side(gap)?].as_ref()?;
            self.cross_of(species, &partner.species).cloned()
        })
    }

    /// With parents both ways, the pair that is due first wins, and left and right win a tie.
    fn crossing(&self, plot: PlotIndex) -> Option<Crossing<'_>> {
        if self.state.plots[plot].is_some() {
            return None;
        }
        let form_in = Ticks(self.season()?.crosses?.form_in_ticks.get());
        let pairs = OPPOSITES.iter().filter_map(|sides| {
            let [one, other] = sides.map(|side| self.state.growing(&self.rules, side(plot)?));
            let (one, other) = one.zip(other)?;
            let forms_from = self.state.emptied_at[plot]
                .max(one.ready_at())
                .max(other.ready_at());
            Some(Crossing {
                plot,
                parents: [one.plot, other.plot],
                species: self.cross_of(&one.rule.id, &other.rule.id)?,
                forms_from,
                sprouts_at: forms_from + form_in,
            })
        });
        pairs.min_by_key(|cross| cross.sprouts_at)
    }

    fn cross_of(&self, one: &SpeciesId, other: &SpeciesId) -> Option<&SpeciesId> {
        let is_theirs = |[a, b]: &[SpeciesId; 2]| (a, b) == (one, other) || (b, a) == (one, other);
        let mut species = self.rules.species.iter();
        let cross = species
            .find(|rule| rule.season <= self.state.season && rule.parents().is_some_and(is_theirs));
        cross.map(|rule| &rule.id)
    }

    /// None for a species that is no cross, or whose season has not come.
    fn knowledge(&self, rule: &SpeciesRule) -> Option<Knowledge> {
        let Source::Cross {
            hint_at_fragments, ..
        } = rule.source
        else {
            return None;
        };
        (rule.season <= self.state.season).then(|| {
            if self.state.unlocked.contains(&rule.id) {
                Knowledge::Found
            } else if self.state.answered_crosses.contains(&rule.id) {
                Knowledge::Answered
            } else if self.has_reached(rule.season, hint_at_fragments) {
                Knowledge::Hinted
            } else {
                Knowledge::Silhouette
            }
        })
    }
}
