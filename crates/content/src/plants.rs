//! `plants.yaml`.

use std::num::NonZeroU64;

use last_garden_protocol::{SpeciesId, Stage, Tone};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, Rotation, reader::Reader, rules::Multiplier};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plants {
    pub(crate) species: Vec<Species>,
    pub(crate) compost: Rotation<Prose>,
}

/// A species as players meet it. Its numbers are in the rules.
#[derive(Debug, Deserialize)]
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
    pub(crate) unlocks_at: Spanned<usize>,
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
    pub(crate) fn load(mut reader: Reader) -> Result<Self, Faults> {
        let plants: Self = reader.yaml()?;
        reader.check_unique(plants.species.iter().map(|species| &species.id));
        reader.finish(plants)
    }

    pub(crate) fn get(&self, id: &SpeciesId) -> Option<&Species> {
        self.species.iter().find(|species| species.id.value == *id)
    }

    pub(crate) fn check_known<'a>(
        &self,
        reader: &mut Reader,
        ids: impl IntoIterator<Item = &'a Spanned<SpeciesId>>,
    ) {
        for id in ids.into_iter().filter(|id| self.get(&id.value).is_none()) {
            reader.fault(
                id,
                format!("there is no species `{}` in plants.yaml", id.value),
            );
        }
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let notes = self
            .species
            .iter()
            .flat_map(|species| species.passing.iter().chain([&species.note]));
        notes.chain(self.compost.iter())
    }
}
