//! `rules.yaml`, and the rule tables that are built from it and its neighbours.

use std::{num::NonZeroU64, sync::Arc};

use last_garden_protocol::{
    BedRules, Discovery, LuraRules, PlotIndex, Rules, Season, SoilRules, SpeciesId, SpeciesRule,
    Starter, Thread, Ticks, watch::WatchRules,
};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Mending, Species, plants::Plants, reader::Reader, story::Story};

/// A positive number, small enough that a product of many stays finite.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Multiplier(f64);

impl Multiplier {
    pub(crate) fn get(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Multiplier {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let in_range = (0.001..=1e6).contains(&number);
        in_range
            .then_some(Self(number))
            .ok_or_else(|| format!("{number} is not between 0.001 and 1,000,000"))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RulesFile {
    starter: StarterEntry,
    pub(crate) bed: BedEntry,
    soil: Spanned<SoilRules>,
    pub(crate) lura: LuraEntry,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StarterEntry {
    plot: PlotIndex,
    species: Spanned<SpeciesId>,
    ready_in_ticks: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BedEntry {
    company_step: Multiplier,
    shade: Shade,
    bees: Bees,
    richness: Richness,
    pub(crate) tend_at_fragments: Spanned<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shade {
    cast_by: Vec<Spanned<SpeciesId>>,
    yields: Vec<ShadedYield>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShadedYield {
    species: Spanned<SpeciesId>,
    times: Multiplier,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bees {
    drawn_by: Vec<Spanned<SpeciesId>>,
    times: Multiplier,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Richness {
    times: Multiplier,
    most_plots: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LuraEntry {
    pub(crate) arrival_at_fragments: Spanned<usize>,
    pub(crate) mid_at_fragments: Spanned<usize>,
    leans_every_ticks: NonZeroU64,
    leans_for_ticks: Ticks,
}

impl RulesFile {
    pub(crate) fn load(mut reader: Reader, plants: &Plants) -> Result<Self, Faults> {
        let file: Self = reader.yaml()?;
        let BedEntry { shade, bees, .. } = &file.bed;
        let shaded = || shade.yields.iter().map(|entry| &entry.species);
        plants.check_known(
            &mut reader,
            shaded()
                .chain(&shade.cast_by)
                .chain(&bees.drawn_by)
                .chain([&file.starter.species]),
        );
        reader.check_unique(shaded());
        if file.soil.value.most_memories == 0 {
            reader.fault(
                &file.soil,
                "no thread can be reached if `most_memories` is 0",
            );
        }
        reader.finish(file)
    }

    pub(crate) fn tables(
        &self,
        season: Season,
        plants: &Plants,
        mendings: &[Mending],
        story: &Story,
        watch: WatchRules,
    ) -> Rules {
        let Self {
            starter,
            bed,
            soil,
            lura,
        } = self;
        Rules {
            season,
            species: plants
                .species
                .iter()
                .map(|species| bed.species_rule(species))
                .collect(),
            starter: Starter {
                plot: starter.plot,
                species: starter.species.value.clone(),
                ready_in: starter.ready_in_ticks,
            },
            bed: BedRules {
                company_step: bed.company_step.get(),
                bees: bed.bees.times.get(),
                richness: bed.richness.times.get(),
                most_rich_plots: bed.richness.most_plots,
                tend_at_fragments: bed.tend_at_fragments.value,
            },
            soil: soil.value.clone(),
            lura: LuraRules {
                arrival_at_fragments: lura.arrival_at_fragments.value,
                mid_at_fragments: lura.mid_at_fragments.value,
                leans_every_ticks: lura.leans_every_ticks,
                leans_for: lura.leans_for_ticks,
            },
            threads: story
                .threads
                .iter()
                .map(|thread| Thread {
                    tone: thread.tone.value,
                    fragments: thread.fragments.iter().map(|id| id.value.clone()).collect(),
                })
                .collect(),
            discoveries: story
                .discoveries
                .iter()
                .map(|entry| Discovery {
                    fragment: entry.fragment.value.clone(),
                    deed: entry.deed.value,
                })
                .collect(),
            mendings: mendings.iter().map(Mending::rule).collect(),
            watch: Arc::new(watch),
        }
    }
}

impl BedEntry {
    fn species_rule(&self, species: &Species) -> SpeciesRule {
        let id = &species.id.value;
        let is_in = |list: &[Spanned<SpeciesId>]| list.iter().any(|entry| entry.value == *id);
        let in_shade = self
            .shade
            .yields
            .iter()
            .find(|entry| entry.species.value == *id);
        SpeciesRule {
            id: id.clone(),
            growth_ticks: species.ticks,
            tone: species.tone,
            base_yield: species.r#yield.get(),
            unlocks_at_fragments: species.unlocks_at.value,
            casts_shade: is_in(&self.shade.cast_by),
            in_shade: in_shade.map_or(1.0, |entry| entry.times.get()),
            draws_bees: is_in(&self.bees.drawn_by),
        }
    }
}
