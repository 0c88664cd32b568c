//! `letters.yaml`, and the writing of a letter from the record of an absence.

use std::collections::BTreeMap;

use last_garden_protocol::{Beat, Letter, SpeciesId};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{
    Faults, Prose, Rotation, plants::Plants, prose::Plural, reader::Reader, season::Earlier,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Letters {
    openings: ByAcquaintance,
    blooms: BTreeMap<SpeciesId, Spanned<Rotation<Plural>>>,
    no_blooms: Rotation<Prose>,
    /// For the seasons that have crosses.
    crossed: Option<Spanned<Plural>>,
    pressed: Spanned<Plural>,
    waiting: Waiting,
    asides: Rotation<Prose>,
    closings: ByAcquaintance,
    signature: Prose,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ByAcquaintance {
    /// Only the first season needs these, for the letters before she arrives.
    stranger: Option<Rotation<Prose>>,
    known: Rotation<Prose>,
}

impl ByAcquaintance {
    fn suiting(&self, letter: &Letter) -> &Rotation<Prose> {
        let unsigned = self.stranger.as_ref().filter(|_| !letter.signed);
        unsigned.unwrap_or(&self.known)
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
    pub(crate) fn load(
        mut reader: Reader,
        plants: &Plants,
        earlier: Earlier,
    ) -> Result<Self, Faults> {
        let letters: Self = reader.yaml()?;
        if earlier.0.is_empty()
            && (letters.openings.stranger.is_none() || letters.closings.stranger.is_none())
        {
            reader.file_fault("the first season's `openings` and `closings` each need `stranger`");
        }
        if let Some(plural) = &letters.crossed {
            for form in [&plural.value.one, &plural.value.other] {
                reader.check_values(plural, form, &["count"]);
            }
        }
        for (species, forms) in &letters.blooms {
            if plants.get(species).or(earlier.species(species)).is_none() {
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

    /// The paragraphs of a garden's letter number `turn`. `titles` names the pressed fragments,
    /// and the `others` seasons speak of any species that this one does not.
    pub(crate) fn write<'a>(
        &'a self,
        letter: &Letter,
        turn: u64,
        titles: &str,
        others: impl Iterator<Item = &'a Self> + Clone,
    ) -> Vec<String> {
        let blooms = letter
            .blooms
            .iter()
            .zip(turn..)
            .filter_map(|((species, &count), turn)| {
                let mut seasons = std::iter::once(self).chain(others.clone());
                let forms = seasons.find_map(|letters| letters.blooms.get(species))?;
                let plural = forms.value.at_turn(turn);
                Some(plural.of(count).fill(&[("count", &count)]))
            });
        let blooms = match letter.bloom_count {
            0 => self.no_blooms.at_turn(turn).to_string(),
            _ => blooms.collect::<Vec<_>>().join(" "),
        };
        let crossed = self.crossed.as_ref().filter(|_| letter.crossed > 0);
        let crossed = crossed.map(|plural| {
            plural
                .value
                .of(letter.crossed)
                .fill(&[("count", &letter.crossed)])
        });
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
            crossed,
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
            &openings.known,
            &closings.known,
            &self.no_blooms,
            &self.asides,
        ];
        let plurals = self
            .blooms
            .values()
            .flat_map(|forms| forms.value.iter())
            .chain([&self.pressed.value])
            .chain(self.crossed.iter().map(|plural| &plural.value));
        rotations
            .into_iter()
            .chain(&openings.stranger)
            .chain(&closings.stranger)
            .flat_map(Rotation::iter)
            .chain(plurals.map(|plural| &plural.other))
            .chain([&waiting.arrival, &waiting.mid, &waiting.farewell])
    }
}
