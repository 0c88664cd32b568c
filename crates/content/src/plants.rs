//! `plants.yaml`, of rules and of words.

use std::num::{NonZeroU8, NonZeroU64};

use last_garden_protocol::{Bees, SpeciesId, Tone};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{
    Faults, Prose, Rotation, Tints,
    checker::Checker,
    crosses::{self, CrossEntry},
    numbers::Multiplier,
    words::Key,
};

#[derive(Debug)]
pub(crate) struct Plants {
    pub(crate) species: Vec<Species>,
    pub(crate) compost: Rotation<Prose>,
}

/// A species as players meet it. Its numbers are in the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Species {
    pub id: Spanned<SpeciesId>,
    pub name: Prose,
    pub latin: Prose,
    pub tints: Tints,
    /// What it does to its neighbours, or wants from them.
    pub habit: Prose,
    /// Its entry in the herbarium.
    pub note: Prose,
    /// Lines for a harvest that draws no fragment.
    pub passing: Rotation<Prose>,
    pub(crate) cross_hint: Option<Prose>,
    pub(crate) entry: SpeciesEntry,
}

impl Species {
    /// The herbarium's riddle at its parents, if it is a cross.
    pub fn cross_hint(&self) -> Option<&Prose> {
        self.cross_hint.as_ref()
    }

    fn read(entry: SpeciesEntry, words: &Key) -> Self {
        Self {
            id: entry.id.clone(),
            name: words.get("name").prose(),
            latin: words.get("latin").prose(),
            tints: entry.tints,
            habit: words.get("habit").prose(),
            note: words.get("note").prose(),
            passing: words.get("passing").rotation(Key::prose),
            cross_hint: (entry.cross.as_ref()).map(|_| words.get("cross_hint").prose()),
            entry,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlantsFile {
    pub(crate) species: Vec<SpeciesEntry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpeciesEntry {
    pub(crate) id: Spanned<SpeciesId>,
    pub(crate) ticks: NonZeroU64,
    pub(crate) tone: Tone,
    pub(crate) r#yield: Multiplier,
    /// A species has this or `cross`.
    pub(crate) unlocks_at: Option<Spanned<usize>>,
    pub(crate) cross: Option<CrossEntry>,
    #[serde(default)]
    pub(crate) ways: WaysEntry,
    pub(crate) tints: Tints,
}

/// Where a species departs from what `bed` in the first season's `rules.yaml` says of all.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WaysEntry {
    pub(crate) casts_shade: bool,
    pub(crate) draws_bees: Bees,
    pub(crate) counts_as: Option<NonZeroU8>,
    pub(crate) company_step: Option<Multiplier>,
    pub(crate) in_shade: Option<Multiplier>,
    pub(crate) with_bees: Option<Multiplier>,
    pub(crate) in_rich: Option<Multiplier>,
}

impl PlantsFile {
    pub(crate) fn check(
        &self,
        mut checker: Checker,
        earlier: &[&SpeciesEntry],
    ) -> Result<(), Faults> {
        let (older, own) = (earlier.iter().copied(), self.species.iter());
        checker.check_new(
            older.clone().map(|one| &one.id),
            own.clone().map(|one| &one.id),
        );
        for species in own.clone() {
            if species.unlocks_at.is_some() == species.cross.is_some() {
                checker.fault(&species.id, "a species has either `unlocks_at` or `cross`");
            }
        }
        crosses::check_parents(
            &mut checker,
            &self.known_ids(earlier),
            older.filter_map(|one| one.cross.as_ref()),
            own.filter_map(|one| one.cross.as_ref()),
        );
        checker.finish(())
    }

    /// The species that this season may name: its own and the `earlier` ones.
    pub(crate) fn known_ids<'a>(&'a self, earlier: &[&'a SpeciesEntry]) -> Vec<&'a SpeciesId> {
        let all = earlier.iter().copied().chain(&self.species);
        all.map(|one| &one.id.value).collect()
    }
}

impl Plants {
    pub(crate) fn read(file: &PlantsFile, words: &Key) -> Self {
        let by_id = words.get("species");
        let species = (file.species.iter())
            .map(|entry| Species::read(entry.clone(), &by_id.get(entry.id.value.as_str())));
        Self {
            species: species.collect(),
            compost: words.get("compost").rotation(Key::prose),
        }
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let notes = self.species.iter().flat_map(|species| {
            species
                .passing
                .iter()
                .chain([&species.note])
                .chain(species.cross_hint())
        });
        notes.chain(self.compost.iter())
    }
}
