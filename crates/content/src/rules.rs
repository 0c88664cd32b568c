//! `rules.yaml`.

use std::{
    fmt,
    num::{NonZeroU32, NonZeroU64},
};

use last_garden_protocol::{CrossRules, PlotIndex, Season, SoilRules, SpeciesId, Ticks};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use serde_saphyr::Spanned;

use crate::{
    Faults, crosses,
    folder::SeasonFolder,
    numbers::{Multiplier, Price},
};

#[derive(Debug)]
pub(crate) struct RulesFile {
    /// In the first season only. It holds for all.
    pub(crate) garden: Option<Spanned<GardenEntry>>,
    /// In every season but the first.
    pub(crate) roothold: Option<Spanned<RootholdEntry>>,
    pub(crate) lura: LuraEntry,
    /// This rule holds from the season that brings it.
    pub(crate) crosses: Option<CrossRules>,
    /// Every other key, and `crosses`, as written. Each belongs to the rule of that name.
    pub(crate) tables: Vec<(String, Value)>,
}

// Not derived, as `#[serde(flatten)]` would lose the places of the values.
impl<'de> Deserialize<'de> for RulesFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RulesVisitor)
    }
}

struct RulesVisitor;

impl<'de> de::Visitor<'de> for RulesVisitor {
    type Value = RulesFile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a season's rules")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<RulesFile, A::Error> {
        let (mut garden, mut roothold, mut lura, mut crosses) = (None, None, None, None);
        let mut tables = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "garden" => garden = map.next_value()?,
                "roothold" => roothold = map.next_value()?,
                "lura" => lura = Some(map.next_value()?),
                crosses::TABLE => {
                    crosses = map.next_value()?;
                    tables.extend(crosses.map(|rules| (key, crosses::table(rules))));
                }
                _ => tables.push((key, map.next_value()?)),
            }
        }
        Ok(RulesFile {
            garden,
            roothold,
            lura: lura.ok_or_else(|| de::Error::missing_field("lura"))?,
            crosses,
            tables,
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GardenEntry {
    pub(crate) starter: StarterEntry,
    pub(crate) bed: BedEntry,
    pub(crate) soil: Spanned<SoilRules>,
    pub(crate) lura_leans: LeaningEntry,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StarterEntry {
    pub(crate) plot: PlotIndex,
    pub(crate) species: Spanned<SpeciesId>,
    pub(crate) ready_in_ticks: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BedEntry {
    pub(crate) company_step: Multiplier,
    pub(crate) with_bees: Multiplier,
    pub(crate) in_rich: Multiplier,
    pub(crate) most_rich_plots: usize,
    pub(crate) tend_at_fragments: Spanned<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LeaningEntry {
    pub(crate) every_ticks: NonZeroU64,
    pub(crate) for_ticks: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RootholdEntry {
    pub(crate) most: NonZeroU32,
    pub(crate) levels_off_at: Price,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LuraEntry {
    pub(crate) arrival_at_fragments: Spanned<usize>,
    pub(crate) mid_at_fragments: Spanned<usize>,
}

impl RulesFile {
    pub(crate) fn load(folder: &SeasonFolder) -> Result<Self, Faults> {
        let file: Self = folder.files.yaml(&folder.path("rules.yaml"))?;
        let mut checker = folder.checker("rules.yaml");
        if folder.season == Season::FIRST {
            if let Some(roothold) = &file.roothold {
                checker.fault(
                    roothold,
                    "no turn leads to the first season, so it takes no `roothold`",
                );
            }
        } else if let Some(garden) = &file.garden {
            checker.fault(
                garden,
                "only the first season has `garden`, which holds for all",
            );
        } else if file.roothold.is_none() {
            checker.file_fault("missing field `roothold`");
        }
        let soil = file.garden.as_ref().map(|garden| &garden.value.soil);
        if let Some(soil) = soil.filter(|soil| soil.value.most_memories == 0) {
            checker.fault(soil, "no thread can be reached if `most_memories` is 0");
        }
        checker.finish(file)
    }
}
