//! Proves that a player can come by every species, fragment and beat of a season.

use last_garden_protocol::{
    Bees, Deed, Discovery, PlotIndex, Rules, Season, Source, SpeciesId, SpeciesRule, Tone,
};

use crate::{Faults, SeasonWords, crosses};

/// What is open to a player who has every earlier species and this many of a season's fragments.
struct Reach<'a> {
    rules: &'a Rules,
    season: Season,
    fragments: usize,
    species: Vec<&'a SpeciesRule>,
}

impl<'a> Reach<'a> {
    fn furthest(rules: &'a Rules, season: Season) -> Self {
        let mut reach = Self {
            rules,
            season,
            fragments: 0,
            species: Vec::new(),
        };
        loop {
            let species: Vec<_> = rules
                .species
                .iter()
                .filter(|rule| reach.unlocks(rule))
                .collect();
            let threads = rules
                .threads_of(season)
                .filter(|thread| reach.draws(thread.tone));
            let discoveries = rules
                .discoveries_of(season)
                .filter(|found| reach.allows(found));
            let fragments =
                threads.map(|thread| thread.fragments.len()).sum::<usize>() + discoveries.count();
            if (fragments, species.len()) == (reach.fragments, reach.species.len()) {
                return reach;
            }
            (reach.fragments, reach.species) = (fragments, species);
        }
    }

    fn unlocks(&self, rule: &SpeciesRule) -> bool {
        if rule.season != self.season {
            return rule.season < self.season;
        }
        match &rule.source {
            Source::Fragments(count) => *count <= self.fragments,
            Source::Cross { parents, .. } => {
                let has = |id: &SpeciesId| self.species.iter().any(|rule| rule.id == *id);
                crosses::are_in_force(self.rules, self.season) && parents.iter().all(has)
            }
        }
    }

    fn draws(&self, tone: Tone) -> bool {
        (self.species.iter()).any(|rule| (rule.season, rule.tone) == (self.season, tone))
    }

    fn allows(&self, discovery: &Discovery) -> bool {
        let (rules, kinds) = (self.rules, self.species.len());
        let is_wanted =
            |rule: &&&SpeciesRule| discovery.species.as_ref().is_none_or(|id| *id == rule.id);
        let beside = |one: &SpeciesRule, does: fn(&SpeciesRule) -> bool| {
            self.species
                .iter()
                .any(|other| other.id != one.id && does(other))
        };
        let can_tend = self.season > Season::FIRST || rules.bed.tend_at_fragments <= self.fragments;
        let all_kinds = rules
            .species
            .iter()
            .filter(|rule| rule.season <= self.season);
        let all_kinds = all_kinds.count();
        self.species
            .iter()
            .filter(is_wanted)
            .any(|one| match discovery.deed {
                Deed::Bees => beside(one, |other| other.ways.draws_bees != Bees::Nowhere),
                Deed::Shade => {
                    one.ways.in_shade > 1.0
                        && self.species.iter().any(|other| other.ways.casts_shade)
                }
                Deed::Company => kinds >= 3,
                Deed::Crowd => kinds >= 5,
                Deed::Rich => rules.bed.most_rich_plots > 0,
                Deed::Mend => rules.mendings_of(self.season).next().is_some(),
                Deed::FullTend => can_tend,
                Deed::Spare => can_tend && one.parents().is_some(),
                Deed::EverySpecies => kinds == all_kinds && kinds <= PlotIndex::COUNT,
                Deed::Compost | Deed::FullBed | Deed::Harvest | Deed::Rule => true,
                _ => true,
            })
    }
}

pub(crate) fn check(rules: &Rules, words: &SeasonWords) -> Result<(), Faults> {
    let (folder, story) = (&words.folder, &words.story.rules);
    let reach = Reach::furthest(rules, folder.season);
    let too_late = format!(
        "this can't be reached: only {} fragments can be recovered before it",
        reach.fragments
    );

    let mut in_plants = folder.checker("plants.yaml");
    for species in words.plants.species.iter().map(|one| &one.entry) {
        let hint_at = species.cross.as_ref().map(|cross| &cross.hint_at);
        let gate = species.unlocks_at.as_ref().or(hint_at);
        if let Some(gate) = gate.filter(|gate| gate.value > reach.fragments) {
            in_plants.fault(gate, &too_late);
        } else if reach.species.iter().all(|rule| rule.id != species.id.value) {
            in_plants.fault(&species.id, crosses::why_unreachable(rules, folder.season));
        }
    }

    let mut in_rules = folder.checker("rules.yaml");
    let (garden, lura) = (words.rules.garden.iter(), &words.rules.lura);
    let gates = garden
        .map(|garden| &garden.value.bed.tend_at_fragments)
        .chain([&lura.arrival_at_fragments, &lura.mid_at_fragments]);
    for gate in gates.filter(|gate| gate.value > reach.fragments) {
        in_rules.fault(gate, &too_late);
    }

    let mut in_story = folder.checker("story.yaml");
    for thread in story
        .threads
        .iter()
        .filter(|thread| !reach.draws(thread.tone.value))
    {
        in_story.fault(
            &thread.tone,
            "this thread can't be reached: no species of this season that can be sown has its tone",
        );
    }
    let discoveries = story
        .discoveries
        .iter()
        .zip(rules.discoveries_of(folder.season));
    for (entry, _) in discoveries.filter(|(_, discovery)| !reach.allows(discovery)) {
        in_story.fault(
            &entry.deed,
            "this discovery can't be reached: the rules leave no way to do its deed",
        );
    }

    let mut faults = Faults::default();
    for checker in [in_plants, in_rules, in_story] {
        faults.keep(checker.finish(()));
    }
    faults.or_ok(())
}
