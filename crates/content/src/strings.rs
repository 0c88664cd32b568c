//! `interface.yaml`, and each season's `notes.yaml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

use crate::{
    Fault, Faults, Files, Phrase,
    fault::Place,
    folder::SeasonFolder,
    layers::Layer,
    prose::{Plural, placeholder_mistakes},
    released,
    words::{self, Key, Source, Words},
};

/// Every word of the interface and of the rules. Loading proves that each [`Phrase`] of the first
/// release is here. A later one that is missing reads as its key, so that the released files are
/// enough to load, and [`Content::check_note_words`](crate::Content::check_note_words) reports it.
#[derive(Debug)]
pub struct Strings {
    /// The phrases in their order, and then the notes.
    wordings: Vec<Wording>,
    index_by_key: BTreeMap<String, usize>,
    /// The keys of the notes that are not phrases, which only a rule can have a use for.
    notes: BTreeMap<String, Place>,
    /// One for each later phrase that has no words.
    missing_phrases: Vec<Fault>,
}

#[derive(Debug)]
struct Wording {
    forms: Plural,
    /// Of `one` and of `other`.
    places: [Place; 2],
}

impl Wording {
    fn new(key: &Key, forms: Plural) -> Self {
        let places = key.plural_forms(Key::place);
        Self { forms, places }
    }

    fn check(&self, names: &[&str]) -> Vec<Fault> {
        let forms = [&self.forms.one, &self.forms.other];
        let mut faults = Vec::new();
        for (form, place) in forms.into_iter().zip(&self.places) {
            let mistakes = placeholder_mistakes(form, names).into_iter();
            faults.extend(mistakes.map(|mistake| place.fault(mistake)));
        }
        faults.dedup();
        faults
    }
}

impl Strings {
    pub fn get(&self, phrase: Phrase) -> &str {
        &self.forms(phrase).other
    }

    /// The phrase with its named values filled in.
    pub fn fill(&self, phrase: Phrase, values: &[(&str, &dyn Display)]) -> String {
        self.forms(phrase).other.fill(values)
    }

    /// The form of the phrase that suits `count`, with `{count}` filled in.
    pub fn count(&self, phrase: Phrase, count: u64) -> String {
        self.forms(phrase).of(count).fill(&[("count", &count)])
    }

    /// The words of any phrase or note, with its named values filled in. A `count` picks the
    /// plural form, and fills `{count}` unless `values` does.
    pub fn by_key(
        &self,
        key: &str,
        count: Option<u64>,
        values: &[(&str, &dyn Display)],
    ) -> Option<String> {
        let forms = &self.wordings[*self.index_by_key.get(key)?].forms;
        Some(match count {
            Some(count) => forms
                .of(count)
                .fill(&[values, &[("count", &count)]].concat()),
            None => forms.other.fill(values),
        })
    }

    fn forms(&self, phrase: Phrase) -> &Plural {
        &self.wordings[phrase as usize].forms
    }

    pub(crate) fn load(files: &Files, folders: &[SeasonFolder]) -> Result<Self, Faults> {
        let mut sources = Vec::new();
        for folder in folders {
            sources.extend(Source::read_all(files, &folder.words_path("notes.yaml"))?);
        }
        Source::check_unique(&sources, |a, b| a.path != b.path)?;
        let mut notes = BTreeMap::new();
        for source in &sources {
            let keys = source.root.entries();
            notes.extend(keys.map(|(key, at, _)| (key.to_owned(), source.place(at))));
        }
        if let Some(first) = folders.first() {
            sources.extend(released::only_words(files, &first.path("ui-strings.yaml"))?);
        }
        let words = Words::open(files, &words::path("interface.yaml"), sources)?;
        let root = words.root();
        root.check_unique();
        let (mut wordings, mut index_by_key) = (Vec::new(), BTreeMap::new());
        let mut missing_phrases = Vec::new();
        for phrase in Phrase::ALL {
            let name = phrase.key();
            let key = root.get(&name);
            notes.remove(&name);
            let forms = match key.lack().filter(|_| phrase.is_later()) {
                Some(fault) => {
                    missing_phrases.push(fault.clone());
                    let [one, other] = [name.clone().into(), name.clone().into()];
                    Plural { one, other }
                }
                None => key.plural(phrase.values()),
            };
            index_by_key.insert(name, wordings.len());
            wordings.push(Wording::new(&key, forms));
        }
        for name in notes.keys() {
            let key = root.get(name);
            let [one, other] = key.plural_forms(Key::prose);
            index_by_key.insert(name.clone(), wordings.len());
            wordings.push(Wording::new(&key, Plural { one, other }));
        }
        let strings = Self {
            wordings,
            index_by_key,
            notes,
            missing_phrases,
        };
        words.finish(Layer::default(), strings)
    }

    pub(crate) fn check_notes<'a>(
        &self,
        keys: impl Iterator<Item = (&'a str, &'a [&'a str])>,
        missing: impl Fn(&str) -> Fault,
    ) -> Result<(), Faults> {
        let (mut faults, mut given) = (self.missing_phrases.clone(), BTreeSet::new());
        for (key, names) in keys {
            given.insert(key);
            match self.index_by_key.get(key) {
                Some(&index) => faults.extend(self.wordings[index].check(names)),
                None => faults.push(missing(key)),
            }
        }
        let unused = (self.notes.iter()).filter(|(key, _)| !given.contains(key.as_str()));
        faults.extend(
            unused
                .map(|(key, place)| place.fault(format!("no rule has a use for the key `{key}`"))),
        );
        Faults::from_iter(faults).or_ok(())
    }
}
