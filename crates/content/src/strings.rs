//! `interface.yaml`, and each season's `notes.yaml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

use crate::{
    Fault, Faults, Language, Phrase,
    fault::Place,
    folder::SeasonFolder,
    layers::Layer,
    plural::{Form, Plural},
    prose::DecimalMark,
    released,
    words::{Reader, Source, Words},
};

/// Every word of the interface and of the rules. Loading proves that each [`Phrase`] of the first
/// release is here. A later one that is missing reads as its key, so that the released files are
/// enough to load, and [`Content::check_note_words`](crate::Content::check_note_words) reports it.
#[derive(Debug)]
pub struct Strings {
    /// The phrases in their order, and then the notes.
    wordings: Vec<Plural>,
    index_by_key: BTreeMap<String, usize>,
    /// The keys of the notes that are not phrases, which only a rule can have a use for.
    notes: BTreeMap<String, Place>,
    /// One for each later phrase that has no words.
    missing_phrases: Vec<Fault>,
    pub(crate) decimal_mark: DecimalMark,
}

impl Strings {
    pub fn get(&self, phrase: Phrase) -> &str {
        &self.forms(phrase).general
    }

    /// The phrase with its named values filled in. If it has plural forms, they go by `count`, or
    /// else by the first of its values that is a whole number.
    pub fn fill(&self, phrase: Phrase, values: &[(&str, &dyn Display)]) -> String {
        let forms = self.forms(phrase);
        let number = |name: &str| {
            let (_, value) = values.iter().find(|(its, _)| *its == name)?;
            value.to_string().parse().ok()
        };
        let mut names = ["count"].iter().chain(phrase.values());
        let count = forms.has_forms().then(|| names.find_map(|it| number(it)));
        self.write(forms, count.flatten(), values)
    }

    /// The form of the phrase that suits `count`, with `{count}` filled in.
    pub fn count(&self, phrase: Phrase, count: u64) -> String {
        self.write(self.forms(phrase), Some(count), &[("count", &count)])
    }

    /// The words of any phrase or note, with its named values filled in. A `count` picks the
    /// plural form, and fills `{count}` unless `values` does.
    pub fn by_key(
        &self,
        key: &str,
        count: Option<u64>,
        values: &[(&str, &dyn Display)],
    ) -> Option<String> {
        let forms = &self.wordings[*self.index_by_key.get(key)?];
        let counted = count.as_ref().map(|it| ("count", it as &dyn Display));
        let values = Vec::from_iter(values.iter().copied().chain(counted));
        Some(self.write(forms, count, &values))
    }

    fn forms(&self, phrase: Phrase) -> &Plural {
        &self.wordings[phrase as usize]
    }

    fn write(&self, forms: &Plural, count: Option<u64>, values: &[(&str, &dyn Display)]) -> String {
        let form = count.map_or(&forms.general, |count| forms.of(count));
        self.decimal_mark.fill(form, values)
    }

    pub(crate) fn load(reader: &Reader, folders: &[SeasonFolder]) -> Result<Self, Faults> {
        let mut sources = Vec::new();
        for folder in folders {
            sources.extend(folder.reader.sources(&folder.words_file("notes.yaml"))?);
        }
        Source::check_unique(&sources, |a, b| {
            a.path != b.path && a.translated == b.translated
        })?;
        let mut notes = BTreeMap::new();
        for source in &sources {
            let keys = source.root.entries();
            notes.extend(keys.map(|(key, at, _)| (key.to_owned(), source.place(at))));
        }
        if let Some(first) = folders.first() {
            sources.extend(released::only_words(
                &reader.files,
                &first.path("ui-strings.yaml"),
            )?);
        }
        let words = Words::open(reader, "interface.yaml", sources)?;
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
                    Plural::new(
                        Language::ENGLISH,
                        vec![(Form::OTHER, name.clone().into())],
                        Vec::new(),
                    )
                }
                None => key.plural(phrase.values()),
            };
            index_by_key.insert(name, wordings.len());
            wordings.push(forms);
        }
        for name in notes.keys() {
            index_by_key.insert(name.clone(), wordings.len());
            wordings.push(root.get(name).unchecked_plural());
        }
        let mark = root.get(&Phrase::DecimalMark.key());
        let decimal_mark = match mark.lack() {
            Some(_) => DecimalMark::default(),
            None => DecimalMark::new(mark.text()).unwrap_or_else(|| {
                mark.fault("the decimal mark is one character, such as \",\"");
                DecimalMark::default()
            }),
        };
        let strings = Self {
            wordings,
            index_by_key,
            notes,
            missing_phrases,
            decimal_mark,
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
                Some(&index) => faults.extend(self.wordings[index].mistakes(names)),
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
