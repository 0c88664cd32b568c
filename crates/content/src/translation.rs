//! For translators: how far a translation has come, and the files to begin one from.

mod pseudo;
mod starter;

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Content, Fault, Faults, Files, Language,
    plural::{Form, Grammar, examples},
    prose::placeholders,
    words::{self, ENGLISH_MARK, Entry, Text},
};

/// Every text of the game in English, beside its translation if it has one.
#[derive(Debug)]
pub struct Translation {
    language: Language,
    /// In the order that the English is written in.
    pairs: Vec<Pair>,
}

#[derive(Debug)]
struct Pair {
    english: Entry,
    own: Option<Entry>,
    /// False where the translation has a shorter list in the place of the English one.
    is_shown: bool,
}

/// How many texts have words of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    pub translated: usize,
    pub texts: usize,
}

impl Translation {
    /// What `files` have in their language, which may be nothing yet.
    pub fn of(files: &Files) -> Result<Self, Faults> {
        let mut english = Content::list_texts(&files.clone().in_language(Language::ENGLISH))?;
        let shown = Content::list_texts(files)?;
        let shown = BTreeMap::from_iter(shown.iter().map(|entry| (entry.id(), entry)));
        english.sort_by_cached_key(|entry| {
            let at = entry.place.fault("");
            (at.path.ends_with(".md"), at.path, at.line, at.column)
        });
        english.dedup_by(|one, other| one.id() == other.id());
        let pairs = english.into_iter().map(|english| {
            let shown = shown.get(&english.id()).copied();
            // A copy of the English that was never touched has no note of what it came from.
            let is_own = |it: &&Entry| {
                it.language != Language::ENGLISH
                    && (it.text != english.text || !it.original().is_empty())
            };
            Pair {
                own: shown.filter(is_own).cloned(),
                is_shown: shown.is_some(),
                english,
            }
        });
        Ok(Self {
            pairs: pairs.collect(),
            language: files.language().clone(),
        })
    }

    /// [`Language::PSEUDO`], made from the English of `files`.
    pub fn pseudo(files: &Files) -> Result<Self, Faults> {
        let mut translation = Self::of(&files.clone().in_language(Language::ENGLISH))?;
        translation.language = Language::PSEUDO;
        for Pair { english, own, .. } in &mut translation.pairs {
            *own = Some(Entry {
                text: pseudo::of(&english.text),
                comment: Vec::new(),
                ..english.clone()
            });
        }
        Ok(translation)
    }

    pub fn coverage(&self) -> Coverage {
        let by_file = self.coverage_by_file().into_values();
        by_file.fold(Coverage::default(), |sum, it| Coverage {
            translated: sum.translated + it.translated,
            texts: sum.texts + it.texts,
        })
    }

    /// By each file's path from the language's folder.
    pub fn coverage_by_file(&self) -> BTreeMap<&str, Coverage> {
        let mut by_file = BTreeMap::<_, Coverage>::new();
        for pair in self.pairs.iter().filter(|pair| pair.is_shown) {
            let coverage = by_file.entry(&*pair.english.file).or_default();
            coverage.texts += 1;
            coverage.translated += usize::from(pair.own.is_some());
        }
        by_file
    }

    /// A warning for each text whose English is no longer what it was translated from.
    pub fn stale(&self) -> Faults {
        let stale = self
            .translated()
            .filter(|(english, own)| is_stale(english, own));
        let warn = |(english, own): (&Entry, &Entry)| {
            let (key, now) = (own.key.join("."), english.text.quoted().join(" "));
            own.place.fault(format!(
                "warning: `{key}` is stale. Once it says this, put this after the \
                 `# {ENGLISH_MARK}` above it: {now}"
            ))
        };
        stale.map(warn).collect()
    }

    /// Whatever else will load, but may not read as it should.
    pub fn warnings(&self) -> Faults {
        let needed = Grammar::of(&self.language).needed_forms();
        let omissions =
            (self.translated()).flat_map(|(english, own)| omissions(english, own, &needed));
        omissions.chain(self.lack_of_a_font()).collect()
    }

    /// Its files, by their paths in a pack. Each has every key, under its English.
    pub fn files(&self) -> BTreeMap<String, String> {
        let mut by_file = BTreeMap::<_, Vec<_>>::new();
        for Pair { english, own, .. } in &self.pairs {
            (by_file.entry(&*english.file).or_default()).push((english, own.as_ref()));
        }
        let write = |(file, texts): (&str, Vec<_>)| {
            let path = words::path_in(&self.language, file);
            (path, starter::write(&self.language, &texts))
        };
        by_file.into_iter().map(write).collect()
    }

    fn translated(&self) -> impl Iterator<Item = (&Entry, &Entry)> {
        (self.pairs.iter()).filter_map(|pair| Some((&pair.english, pair.own.as_ref()?)))
    }

    fn lack_of_a_font(&self) -> Option<Fault> {
        let mut lacking = (self.translated()).filter_map(|(_, own)| Some((own, own.unprintable?)));
        let (own, c) = lacking.next()?;
        Some(own.place.fault(format!(
            "warning: no font here has {c:?} (U+{:04X}), so a player needs one on their system; \
             put one in assets/fonts. Texts like this: {}",
            u32::from(c),
            lacking.count() + 1,
        )))
    }
}

/// However the comment has been wrapped since.
fn is_stale(english: &Entry, own: &Entry) -> bool {
    let (then, now) = (own.original().join(" "), english.text.quoted().join(" "));
    !then.is_empty() && !then.split_whitespace().eq(now.split_whitespace())
}

/// Each value that all of the English gives and a text leaves out. Only a form for a single count
/// may do without that count.
fn omissions(english: &Entry, own: &Entry, needed: &BTreeMap<Form, Vec<u64>>) -> Vec<Fault> {
    let general = english.text.parts().pop();
    let names = BTreeSet::from_iter(general.iter().flat_map(|(_, text)| placeholders(text)));
    let mut faults = Vec::new();
    for (form, text) in own.text.parts() {
        let counts = form.and_then(|form| needed.get(&form));
        let is_for_one_count =
            form == Some(Form::ExactlyOne) || counts.is_some_and(|it| it.len() == 1);
        let is_spared = |name: &str| match (&english.text, is_for_one_count) {
            (_, false) => false,
            (Text::Plain(_), true) => true,
            (Text::Forms(forms), true) => {
                name == "count"
                    || forms
                        .iter()
                        .any(|(_, it)| placeholders(it).all(|its| its != name))
            }
        };
        for name in &names {
            if !is_spared(name) && placeholders(text).all(|its| its != *name) {
                let key = own.key.join(".");
                let which = form.map(|form| format!(".{form}")).unwrap_or_default();
                let used_for = counts.map(|it| format!(", and is used for {}", examples(it)));
                faults.push(own.place.fault(format!(
                    "warning: `{key}{which}` leaves out {{{name}}}{}",
                    used_for.unwrap_or_default()
                )));
            }
        }
    }
    faults
}
