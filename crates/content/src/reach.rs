//! Proves that a player can come by every species, fragment and beat of a season.

use last_garden_protocol::{Deed, Rules, SpeciesRule, Tone};

use crate::{Faults, content::SeasonFolder, plants::Plants, rules::RulesFile, story::Story};

/// What is open to a player who has this many fragments.
struct Reach<'a> {
    rules: &'a Rules,
    fragments: usize,
}

impl<'a> Reach<'a> {
    fn furthest(rules: &'a Rules) -> Self {
        let mut reach = Self {
            rules,
            fragments: 0,
        };
        loop {
            let threads = rules
                .threads
                .iter()
                .filter(|thread| reach.draws(thread.tone));
            let discoveries = rules
                .discoveries
                .iter()
                .filter(|discovery| reach.allows(discovery.deed));
            let fragments =
                threads.map(|thread| thread.fragments.len()).sum::<usize>() + discoveries.count();
            if fragments == reach.fragments {
                return reach;
            }
            reach.fragments = fragments;
        }
    }

    fn species(&self) -> impl Iterator<Item = &SpeciesRule> {
        self.rules
            .species
            .iter()
            .filter(|rule| rule.unlocks_at_fragments <= self.fragments)
    }

    fn draws(&self, tone: Tone) -> bool {
        self.species().any(|rule| rule.tone == tone)
    }

    fn allows(&self, deed: Deed) -> bool {
        let kinds = self.species().count();
        match deed {
            Deed::Bees => kinds >= 2 && self.species().any(|rule| rule.draws_bees),
            Deed::Shade => {
                self.species().any(|rule| rule.casts_shade)
                    && self.species().any(|rule| rule.in_shade > 1.0)
            }
            Deed::Company => kinds >= 3,
            Deed::Rich => kinds >= 1 && self.rules.bed.most_rich_plots > 0,
            Deed::Mend => kinds >= 1 && !self.rules.mendings.is_empty(),
            Deed::FullTend => kinds >= 1 && self.rules.bed.tend_at_fragments <= self.fragments,
            _ => kinds >= 1,
        }
    }
}

pub(crate) fn check(
    folder: &SeasonFolder,
    rules: &Rules,
    file: &RulesFile,
    plants: &Plants,
    story: &Story,
) -> Result<(), Faults> {
    let reach = Reach::furthest(rules);
    let too_late = format!(
        "this can't be reached: only {} fragments can be recovered before it",
        reach.fragments
    );

    let mut in_plants = folder.reader("plants.yaml");
    for species in plants
        .species
        .iter()
        .filter(|species| species.unlocks_at.value > reach.fragments)
    {
        in_plants.fault(&species.unlocks_at, &too_late);
    }

    let mut in_rules = folder.reader("rules.yaml");
    let gates = [
        &file.bed.tend_at_fragments,
        &file.lura.arrival_at_fragments,
        &file.lura.mid_at_fragments,
    ];
    for gate in gates
        .into_iter()
        .filter(|gate| gate.value > reach.fragments)
    {
        in_rules.fault(gate, &too_late);
    }

    let mut in_story = folder.reader("story.yaml");
    for thread in story
        .threads
        .iter()
        .filter(|thread| !reach.draws(thread.tone.value))
    {
        in_story.fault(
            &thread.tone,
            "this thread can't be reached: no species that can be sown has its tone",
        );
    }
    for entry in story
        .discoveries
        .iter()
        .filter(|entry| !reach.allows(entry.deed.value))
    {
        in_story.fault(
            &entry.deed,
            "this discovery can't be reached: the rules leave no way to do its deed",
        );
    }

    let mut faults = Faults::default();
    for reader in [in_plants, in_rules, in_story] {
        faults.keep(reader.finish(()));
    }
    faults.or_ok(())
}
