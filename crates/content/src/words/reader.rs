//! Finds the words of a file in the reader's language, and then in English.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    layout,
    ledger::Entry,
    source::{Source, Translated},
};
use crate::{Face, Fault, Faults, Files, face::Glyphs, layers::Layer};

#[derive(Clone, Debug)]
pub(crate) struct Reader {
    pub(crate) files: Files,
    /// Each folder of a translation that suits, such as `content/words/pl`.
    translations: Vec<(Translated, String)>,
    /// A translation beneath this is of some other story.
    lowest_translation: Layer,
    fallback_fonts: Vec<String>,
    /// None unless the texts are being listed.
    ledger: Option<Arc<Mutex<Vec<Entry>>>>,
}

impl Reader {
    pub(crate) fn new(files: Files) -> Self {
        let folders = layout::translation_folders(&files);
        let chosen = (files.language()).choose_from(folders.iter().map(|(language, _)| language));
        let translations = folders.iter().cloned().filter_map(|(language, folder)| {
            let nearness = chosen.iter().rev().position(|it| **it == language)?;
            Some((Translated { nearness, language }, folder.to_owned()))
        });
        let fallback_fonts = Face::fallback_paths(&files).into_iter().map(String::from);
        Self {
            translations: translations.collect(),
            lowest_translation: Layer::default(),
            fallback_fonts: fallback_fonts.collect(),
            ledger: None,
            files: files.clone(),
        }
    }

    /// The same, noting each text that it or a clone of it reads.
    pub(crate) fn keeping_a_ledger(self) -> Self {
        Self {
            ledger: Some(Arc::default()),
            ..self
        }
    }

    pub(crate) fn without_translations_beneath(self, lowest_translation: Layer) -> Self {
        Self {
            lowest_translation,
            ..self
        }
    }

    pub(crate) fn glyphs(&self) -> Result<Glyphs<'_>, Fault> {
        Glyphs::of(&self.files, &self.fallback_fonts)
    }

    /// What `read` finds in each folder of words, given the path there of `file`.
    pub(crate) fn in_each_language(
        &self,
        file: &str,
        mut read: impl FnMut(&str) -> Result<Vec<Source>, Faults>,
    ) -> Result<Vec<Source>, Faults> {
        let mut sources = read(&layout::path(file))?;
        for (translated, folder) in &self.translations {
            let found = read(&format!("{folder}/{file}"))?.into_iter();
            let heeded = found.filter(|source| source.written_in >= self.lowest_translation);
            sources.extend(heeded.map(|source| source.translated(translated.clone())));
        }
        Ok(sources)
    }

    /// Every version of a YAML file, in each language.
    pub(crate) fn sources(&self, file: &str) -> Result<Vec<Source>, Faults> {
        self.in_each_language(file, |path| Source::read_all(&self.files, path))
    }

    pub(super) fn note(&self, entry: impl FnOnce() -> Option<Entry>) {
        if let Some(ledger) = &self.ledger {
            (ledger.lock().unwrap_or_else(PoisonError::into_inner)).extend(entry());
        }
    }

    pub(crate) fn take_ledger(&self) -> Vec<Entry> {
        let ledger = self.ledger.as_ref();
        let locked = ledger.map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        locked
            .map(|mut it| std::mem::take(&mut *it))
            .unwrap_or_default()
    }
}
