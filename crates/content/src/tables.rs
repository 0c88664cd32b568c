//! The rule tables, built from every season's files.

use std::sync::Arc;

use last_garden_protocol::{
    BedRules, BigQty, Discovery, LuraRules, RootholdRule, Rules, Season, SeasonRules, Source,
    SpeciesRule, Starter, Thread, Ways, watch::WatchRules,
};

use crate::{
    Faults, SeasonWords,
    numbers::Multiplier,
    plants::SpeciesEntry,
    rules::{BedEntry, GardenEntry},
};

/// There is at least one season.
pub(crate) fn build(seasons: &[SeasonWords], watch: WatchRules) -> Result<Rules, Faults> {
    let first = &seasons[0];
    let mut checker = first.folder.checker("rules.yaml");
    let Some(garden) = &first.rules.garden else {
        checker.file_fault("missing field `garden`");
        return Err(checker.into_faults());
    };
    let GardenEntry {
        starter,
        bed,
        soil,
        lura_leans,
    } = &garden.value;
    let species = first.plants.species.iter().map(|one| &one.id.value);
    checker.check_species(&Vec::from_iter(species), [&starter.species]);
    let mut rules = Rules {
        seasons: Vec::new(),
        species: Vec::new(),
        starter: Starter {
            plot: starter.plot,
            species: starter.species.value.clone(),
            ready_in: starter.ready_in_ticks,
        },
        bed: BedRules {
            richness: bed.in_rich.get(),
            most_rich_plots: bed.most_rich_plots,
            tend_at_fragments: bed.tend_at_fragments.value,
        },
        soil: soil.value.clone(),
        lura: LuraRules {
            leans_every_ticks: lura_leans.every_ticks,
            leans_for: lura_leans.for_ticks,
        },
        threads: Vec::new(),
        discoveries: Vec::new(),
        mendings: Vec::new(),
        watch: Arc::new(watch),
    };
    for words in seasons {
        add_season(&mut rules, words, bed);
    }
    checker.finish(rules)
}

fn add_season(rules: &mut Rules, words: &SeasonWords, bed: &BedEntry) {
    let (season, file) = (words.folder.season, &words.rules);
    let crosses_before = rules.seasons.last().and_then(|before| before.crosses);
    rules.seasons.push(SeasonRules {
        season,
        arrival_at_fragments: file.lura.arrival_at_fragments.value,
        mid_at_fragments: file.lura.mid_at_fragments.value,
        roothold: file.roothold.as_ref().map(|entry| RootholdRule {
            most: BigQty::from(entry.value.most.get()),
            levels_off_at: entry.value.levels_off_at.0,
        }),
        crosses: file.crosses.or(crosses_before),
    });
    let species = words.plants.species.iter();
    rules
        .species
        .extend(species.map(|one| species_rule(&one.entry, season, bed)));
    rules
        .threads
        .extend(words.story.rules.threads.iter().map(|thread| Thread {
            season,
            tone: thread.tone.value,
            fragments: thread.fragments.iter().map(|id| id.value.clone()).collect(),
        }));
    rules
        .discoveries
        .extend(words.story.rules.discoveries.iter().map(|entry| Discovery {
            season,
            fragment: entry.fragment.value.clone(),
            deed: entry.deed.value,
            species: entry.species.as_ref().map(|id| id.value.clone()),
        }));
    rules
        .mendings
        .extend(words.mendings.iter().map(|mending| mending.rule(season)));
}

fn species_rule(species: &SpeciesEntry, season: Season, bed: &BedEntry) -> SpeciesRule {
    let ways = &species.ways;
    SpeciesRule {
        id: species.id.value.clone(),
        season,
        growth_ticks: species.ticks,
        tone: species.tone,
        base_yield: species.r#yield.get(),
        source: match &species.cross {
            Some(cross) => cross.source(),
            None => Source::Fragments(species.unlocks_at.as_ref().map_or(0, |at| at.value)),
        },
        ways: Ways {
            casts_shade: ways.casts_shade,
            draws_bees: ways.draws_bees,
            counts_as: ways.counts_as.map_or(1, u8::from),
            company_step: ways.company_step.unwrap_or(bed.company_step).get(),
            in_shade: ways.in_shade.map_or(1.0, Multiplier::get),
            with_bees: ways.with_bees.unwrap_or(bed.with_bees).get(),
            in_rich: ways.in_rich.unwrap_or(bed.in_rich).get(),
        },
    }
}
