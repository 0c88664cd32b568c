//! `plants.yaml`.

use std::num::{NonZeroU8, NonZeroU64};

use last_garden_protocol::{Bees, SpeciesId, Stage, Tone};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, Rotation, reader::Reader, rules::Multiplier, season::Earlier};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plants {
    pub(crate) species: Vec<Species>,
    pub(crate) compost: Rotation<Prose>,
}

/// A species as players meet it. Its numbers are in the rules.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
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
    pub(crate) ticks: NonZeroU64,
    pub(crate) tone: Tone,
    pub(crate) r#yield: Multiplier,
    /// A species has this or `cross`.
    pub(crate) unlocks_at: Option<Spanned<usize>>,
    pub(crate) cross: Option<CrossEntry>,
    #[serde(default)]
    pub(crate) ways: WaysEntry,
}

impl Species {
    /// The herbarium's riddle at its parents, if it is a cross.
    pub fn cross_hint(&self) -> Option<&Prose> {
        self.cross.as_ref().map(|cross| &cross.hint)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CrossEntry {
    pub(crate) parents: [Spanned<SpeciesId>; 2],
    pub(crate) hint_at: Spanned<usize>,
    hint: Prose,
}

impl CrossEntry {
    fn pair(&self) -> [&SpeciesId; 2] {
        let mut pair = self.parents.each_ref().map(|parent| &parent.value);
        pair.sort();
        pair
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tints {
    sprout: Tint,
    mature: Tint,
    ready: Tint,
}

impl Tints {
    pub fn at(self, stage: Stage) -> Tint {
        match stage {
            Stage::Sprout => self.sprout,
            Stage::Mature => self.mature,
            Stage::Ready => self.ready,
        }
    }
}

/// Red, green and blue in display values, written as six hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Tint(pub [u8; 3]);

impl TryFrom<String> for Tint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, rgb @ ..]) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self(rgb)),
            _ => Err(format!(
                "`{text}` is not a colour: write six hex digits, such as \"8aa17a\""
            )),
        }
    }
}

impl Plants {
    pub(crate) fn load(mut reader: Reader, earlier: Earlier) -> Result<Self, Faults> {
        let plants: Self = reader.yaml()?;
        let older = || earlier.0.iter().flat_map(|season| &season.plants.species);
        reader.check_new(
            older().map(|one| &one.id),
            plants.species.iter().map(|one| &one.id),
        );
        let mut pairs: Vec<_> = older()
            .filter_map(|one| Some(one.cross.as_ref()?.pair()))
            .collect();
        for species in &plants.species {
            if species.unlocks_at.is_some() == species.cross.is_some() {
                reader.fault(&species.id, "a species has either `unlocks_at` or `cross`");
            }
            let Some(cross) = &species.cross else {
                continue;
            };
            plants.check_known(&mut reader, earlier, &cross.parents);
            if pairs.contains(&cross.pair()) {
                reader.fault(&cross.parents[0], "these parents already have a cross");
            }
            pairs.push(cross.pair());
        }
        reader.finish(plants)
    }

    pub(crate) fn get(&self, id: &SpeciesId) -> Option<&Species> {
        self.species.iter().find(|species| species.id.value == *id)
    }

    pub(crate) fn check_known<'a>(
        &self,
        reader: &mut Reader,
        earlier: Earlier,
        ids: impl IntoIterator<Item = &'a Spanned<SpeciesId>>,
    ) {
        for id in ids {
            if self.get(&id.value).or(earlier.species(&id.value)).is_none() {
                reader.fault(
                    id,
                    format!("there is no species `{}` in plants.yaml", id.value),
                );
            }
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
