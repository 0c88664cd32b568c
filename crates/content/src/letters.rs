//! `letters.yaml`, and the writing of a letter from the record of an absence.

use std::collections::BTreeMap;

use last_garden_protocol::{Beat, Letter, Season, SpeciesId};

use crate::{Prose, Rotation, crosses::CrossedLine, plural::Plural, spacing::run_on, words::Key};

#[derive(Debug)]
pub(crate) struct Letters {
    openings: ByAcquaintance,
    blooms: BTreeMap<SpeciesId, Rotation<Plural>>,
    no_blooms: Rotation<Prose>,
    crossed: Option<CrossedLine>,
    pressed: Plural,
    waiting: Waiting,
    asides: Rotation<Prose>,
    closings: ByAcquaintance,
    signature: Prose,
}

#[derive(Debug)]
struct ByAcquaintance {
    /// Only the first season needs these, for the letters before she arrives.
    stranger: Option<Rotation<Prose>>,
    known: Rotation<Prose>,
}

impl ByAcquaintance {
    fn read(words: &Key, season: Season) -> Self {
        let stranger = if season == Season::FIRST {
            Some(words.get("stranger"))
        } else {
            words.optional("stranger")
        };
        Self {
            stranger: stranger.map(|lines| lines.rotation(Key::prose)),
            known: words.get("known").rotation(Key::prose),
        }
    }

    fn suiting(&self, letter: &Letter) -> &Rotation<Prose> {
        let unsigned = self.stranger.as_ref().filter(|_| !letter.signed);
        unsigned.unwrap_or(&self.known)
    }
}

#[derive(Debug)]
struct Waiting {
    arrival: Prose,
    mid: Prose,
    farewell: Prose,
}

impl Letters {
    /// It must speak of the season's `own` species, and may speak of the `earlier` ones.
    pub(crate) fn read(
        words: &Key,
        season: Season,
        own: &[&SpeciesId],
        earlier: &[&SpeciesId],
    ) -> Self {
        let (blooms, waiting) = (words.get("blooms"), words.get("waiting"));
        let own = own.iter().map(|&id| (id, blooms.get(id.as_str())));
        let earlier = (earlier.iter()).filter_map(|&id| Some((id, blooms.optional(id.as_str())?)));
        let blooms = (own.chain(earlier))
            .map(|(id, lines)| (id.clone(), lines.rotation(|line| line.plural(&["count"]))));
        Self {
            openings: ByAcquaintance::read(&words.get("openings"), season),
            blooms: blooms.collect(),
            no_blooms: words.get("no_blooms").rotation(Key::prose),
            crossed: CrossedLine::read(words),
            pressed: words.get("pressed").plural(&["titles"]),
            waiting: Waiting {
                arrival: waiting.get("arrival").prose(),
                mid: waiting.get("mid").prose(),
                farewell: waiting.get("farewell").prose(),
            },
            asides: words.get("asides").rotation(Key::prose),
            closings: ByAcquaintance::read(&words.get("closings"), season),
            signature: words.get("signature").prose(),
        }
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
                let plural = forms.at_turn(turn);
                Some(plural.of(count).fill(&[("count", &count)]))
            });
        let blooms = match letter.bloom_count {
            0 => self.no_blooms.at_turn(turn).to_string(),
            _ => run_on(blooms),
        };
        let crossed = self.crossed.as_ref().and_then(|line| line.write(letter));
        let pressed = (!titles.is_empty()).then(|| {
            self.pressed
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
            .flat_map(Rotation::iter)
            .chain([&self.pressed])
            .chain(self.crossed.iter().map(|line| &line.0));
        rotations
            .into_iter()
            .chain(&openings.stranger)
            .chain(&closings.stranger)
            .flat_map(Rotation::iter)
            .chain(plurals.map(|plural| &plural.general))
            .chain([&waiting.arrival, &waiting.mid, &waiting.farewell])
    }
}
