//! As much of the garden as a rule may see and change.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, Cue, Note, NoteKey, PlotIndex, RuleCue, Rules, SpeciesId, SpeciesRule, Stage,
};

use super::{
    bed_plan::BedPlan,
    state::{GardenState, Growing},
};

#[derive(Clone, Copy)]
pub(super) struct GardenRef<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: &'a GardenState,
    pub(super) perennials: &'a [SpeciesId],
}

pub(super) struct GardenMut<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: &'a mut GardenState,
    perennials: &'a [SpeciesId],
    /// What has happened, for hosts. During an absence nobody hears it.
    pub(super) cues: Vec<Cue>,
}

impl<'a> GardenRef<'a> {
    pub(super) fn growing(self, plot: PlotIndex) -> Option<Growing<'a>> {
        self.state.growing(self.rules, plot)
    }

    pub(super) fn plants(self) -> impl Iterator<Item = Growing<'a>> {
        self.state.all_growing(self.rules)
    }

    /// A perennial is never a sprout.
    pub(super) fn stage_of(self, growing: Growing) -> Stage {
        match growing.stage() {
            Stage::Sprout if self.perennials.contains(&growing.rule.id) => Stage::Mature,
            stage @ (Stage::Sprout | Stage::Mature | Stage::Ready) => stage,
        }
    }

    /// As things stand: sprouts do nothing for their neighbours.
    pub(super) fn bed(self) -> BedPlan<'a> {
        let mut bed = self.bed_when_grown();
        for sprout in self
            .plants()
            .filter(|it| self.stage_of(*it) == Stage::Sprout)
        {
            bed.sprouts[sprout.plot] = bed.plants[sprout.plot].take();
        }
        bed
    }

    /// As it will be once everything sown has grown.
    pub(super) fn bed_when_grown(self) -> BedPlan<'a> {
        BedPlan {
            plants: Bed::from_fn(|plot| Some(self.growing(plot)?.rule)),
            rich: Bed::from_fn(|plot| self.state.rich_plots.contains(&plot)),
            ..BedPlan::default()
        }
    }

    pub(super) fn can_sow(self, species: &SpeciesId) -> bool {
        self.state.unlocked.contains(species)
    }

    /// The species that can be sown, in the order of the rules.
    pub(super) fn sowable(self) -> impl Iterator<Item = &'a SpeciesRule> {
        (self.rules.species.iter()).filter(move |rule| self.can_sow(&rule.id))
    }

    /// Whether it is a perennial that stands in some other plot.
    pub(super) fn stands_elsewhere(self, plot: PlotIndex, species: &SpeciesId) -> bool {
        let is_it = |other: PlotIndex| {
            self.state.plots[other]
                .as_ref()
                .is_some_and(|it| it.species == *species)
        };
        self.perennials.contains(species)
            && PlotIndex::all().any(|other| other != plot && is_it(other))
    }

    /// Whether the season has brought it and it has yet to be harvested, which is when to teach it.
    pub(super) fn is_untried(self, species: &SpeciesId) -> bool {
        self.is_of_the_season(species)
            && self.can_sow(species)
            && self
                .state
                .harvests
                .get(species)
                .is_none_or(|count| *count == 0)
    }

    pub(super) fn is_of_the_season(self, species: &SpeciesId) -> bool {
        (self.rules.species(species)).is_some_and(|rule| rule.season == self.state.season)
    }
}

impl<'a> GardenMut<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        state: &'a mut GardenState,
        perennials: &'a [SpeciesId],
    ) -> Self {
        Self {
            rules,
            state,
            perennials,
            cues: Vec::new(),
        }
    }

    pub(super) fn as_ref(&self) -> GardenRef<'_> {
        GardenRef {
            rules: self.rules,
            state: self.state,
            perennials: self.perennials,
        }
    }

    pub(super) fn cue(&mut self, key: NoteKey, plot: impl Into<Option<PlotIndex>>, line: Note) {
        self.cues
            .push(Cue::Rule(RuleCue::new(key, plot.into(), line)));
    }
}
