//! `letters.yaml`, and the writing of a letter from the record of an absence.

use std::collections::BTreeMap;

use last_garden_protocol::{Beat, Letter, SpeciesId};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, Rotation, plants::Plants, prose::Plural, reader::Reader};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Letters {
    openings: ByAcquaintance,
    blooms: BTreeMap<SpeciesId, Spanned<Rotation<Plural>>>,
    no_blooms: Rotation<Prose>,
    pressed: Spanned<Plural>,
    waiting: Waiting,
    asides: Rotation<Prose>,
    closings: ByAcquaintance,
    signature: Prose,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ByAcquaintance {
    stranger: Rotation<Prose>,
    known: Rotation<Prose>,
}

impl ByAcquaintance {
    fn suiting(&self, letter: &Letter) -> &Rotation<Prose> {
        if letter.signed {
            &self.known
        } else {
            &self.stranger
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Waiting {
    arrival: Prose,
    mid: Prose,
    farewell: Prose,
}

impl Letters {
    pub(crate) fn load(mut reader: Reader, plants: &Plants) -> Result<Self, Faults> {
        let letters: Self = reader.yaml()?;
        for (species, forms) in &letters.blooms {
            if plants.get(species).is_none() {
                reader.fault(
                    forms,
                    format!("there is no species `{species}` in plants.yaml"),
                );
            }
            for form in forms
                .value
                .iter()
                .flat_map(|plural| [&plural.one, &plural.other])
            {
                reader.check_values(forms, form, &["count"]);
            }
        }
        for species in plants
            .species
            .iter()
            .map(|species| &species.id.value)
            .filter(|id| !letters.blooms.contains_key(id))
        {
            reader.file_fault(format!("`blooms` has nothing to say about `{species}`"));
        }
        for form in [&letters.pressed.value.one, &letters.pressed.value.other] {
            reader.check_values(&letters.pressed, form, &["titles"]);
        }
        reader.finish(letters)
    }

    /// The paragraphs of a garden's letter number `turn`. `titles` names the pressed fragments.
    pub(crate) fn write(&self, letter: &Letter, turn: u64, titles: &str) -> Vec<String> {
        let blooms = letter
            .blooms
            .iter()
            .zip(turn..)
            .filter_map(|((species, &count), turn)| {
                let plural = self.blooms.get(species)?.value.at_turn(turn);
                Some(plural.of(count).fill(&[("count", &count)]))
            });
        let blooms = match letter.bloom_count {
            0 => self.no_blooms.at_turn(turn).to_string(),
            _ => blooms.collect::<Vec<_>>().join(" "),
        };
        let pressed = (!titles.is_empty()).then(|| {
            self.pressed
                .value
                .of(letter.pressed.len() as u64)
                .fill(&[("titles", &titles)])
        });
        let waiting = letter.waiting.map(|beat| match beat {
            Beat::Arrival => &self.waiting.arrival,
            Beat::Mid => &self.waiting.mid,
            Beat::Farewell => &self.waiting.farewell,
        });
        [
            Some(self.openings.suiting(letter).at_turn(turn).to_string()),
            Some(blooms).filter(|text| !text.is_empty()),
            pressed,
            Some(self.asides.at_turn(turn).to_string()),
            waiting.map(Prose::to_string),
            Some(self.closings.suiting(letter).at_turn(turn).to_string()),
            letter.signed.then(|| self.signature.to_string()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let Self {
            openings,
            closings,
            waiting,
            ..
        } = self;
        let rotations = [
            &openings.stranger,
            &openings.known,
            &closings.stranger,
            &closings.known,
            &self.no_blooms,
            &self.asides,
        ];
        let plurals = self
            .blooms
            .values()
            .flat_map(|forms| forms.value.iter())
            .chain([&self.pressed.value]);
        rotations
            .into_iter()
            .flat_map(Rotation::iter)
            .chain(plurals.map(|plural| &plural.other))
            .chain([&waiting.arrival, &waiting.mid, &waiting.farewell])
    }
}
