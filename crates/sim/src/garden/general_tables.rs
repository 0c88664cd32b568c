//! The tables of a season's `rules.yaml` that belong to no one rule, and hold for that season alone.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::num::NonZeroU64;

use last_garden_protocol::{Deed, FragmentId, Medium, NoteKey, Rules, Season};
use serde::Deserialize;
use serde_json::Value;

use super::{registration::typed, rules::ALL, seam::Flaw};

pub(super) const SOIL: &str = "soil";
pub(super) const DEEDS: &str = "deeds";

/// How a season's memories come, where that is not as usual.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Soil {
    pub(super) rises_every_ticks: Option<NonZeroU64>,
    /// Whether its warm and heavy threads are two halves of one story, which partners draw at once.
    pub(super) told_in_halves: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct GeneralTables {
    pub(super) soils: BTreeMap<Season, Soil>,
    /// The way or the feat that each discovery of a rule asks for.
    pub(super) deeds: BTreeMap<FragmentId, NoteKey>,
}

impl GeneralTables {
    /// None if `name` is not one of these.
    pub(super) fn add(
        &mut self,
        season: Season,
        name: &str,
        table: &Value,
        rules: &Rules,
    ) -> Option<Vec<Flaw>> {
        let added = match name {
            SOIL => typed(table).map(|soil| {
                self.soils.insert(season, soil);
                Vec::new()
            }),
            DEEDS => typed(table).map(|deeds| self.add_deeds(deeds, rules)),
            _ => return None,
        };
        Some(added.unwrap_or_else(|flaw| [flaw].into()))
    }

    fn add_deeds(&mut self, deeds: BTreeMap<FragmentId, String>, rules: &Rules) -> Vec<Flaw> {
        let keys = ALL.iter().flat_map(|rule| (rule.outline)().keys);
        let keys =
            Vec::from_iter(keys.filter(|key| matches!(key.medium(), Medium::Way | Medium::Feat)));
        let mut flaws = Vec::new();
        for (fragment, name) in deeds {
            let key = keys
                .iter()
                .find(|key| key.name().eq_ignore_ascii_case(name.trim()));
            let is_wanted = (rules.discoveries.iter())
                .any(|it| it.fragment == fragment && it.deed == Deed::Rule);
            let message = match key {
                Some(&&key) if is_wanted => {
                    self.deeds.insert(fragment, key);
                    continue;
                }
                Some(_) => {
                    format!("`{fragment}` is not a discovery with `deed: rule` in story.yaml")
                }
                None => {
                    let known = Vec::from_iter(keys.iter().map(|key| key.name())).join(", ");
                    format!("no rule has a deed `{name}`; there are {known}")
                }
            };
            flaws.push(Flaw::at([fragment], message));
        }
        flaws
    }

    /// One for each discovery of a rule that nothing would ever earn.
    pub(super) fn missing_deeds(&self, rules: &Rules) -> impl Iterator<Item = (Season, Flaw)> {
        let missing = (rules.discoveries.iter())
            .filter(|it| it.deed == Deed::Rule && !self.deeds.contains_key(&it.fragment));
        missing.map(|it| {
            let message = format!(
                "`{}` has `deed: rule` in story.yaml, so `{DEEDS}` must say which",
                it.fragment
            );
            (it.season, Flaw::at([&it.fragment], message))
        })
    }
}
