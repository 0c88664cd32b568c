//! Which language is read, and which packs that takes.

use std::{collections::BTreeMap, path::PathBuf};

use last_garden_content::{Faults, Language};
use last_garden_loader::Pack;

use crate::embedded::built_in_files;

/// The translations that are to hand.
#[derive(Debug, Default)]
pub(crate) struct Languages {
    /// Each by the name of a pack or folder that has it.
    names: BTreeMap<Language, String>,
    /// Those that hold a translation, and so are on whenever that is read.
    packs: Vec<Pack>,
}

impl Languages {
    /// Those of `packs`, and of the folders that are being edited. A folder takes the place of any
    /// pack in its language, which is likely an older copy.
    pub(crate) fn among(packs: &[Pack], roots: &[PathBuf]) -> Self {
        let folders = Vec::from_iter(roots.iter().map(|root| Pack::in_folder(root)));
        let is_in_use = |pack: &&Pack| {
            let mut edited = folders.iter().map(Pack::translations);
            !pack.translations().is_empty() && edited.all(|it| it.is_disjoint(pack.translations()))
        };
        let packs = Vec::from_iter(packs.iter().filter(is_in_use).cloned());
        let mut names = BTreeMap::new();
        for pack in packs.iter().chain(&folders) {
            for language in pack.translations() {
                let name = match pack.translations().len() {
                    1 if !pack.name().is_empty() => pack.name().into(),
                    _ => language.to_string(),
                };
                names.insert(language.clone(), name);
            }
        }
        Self { names, packs }
    }

    pub(crate) fn names(&self) -> &BTreeMap<Language, String> {
        &self.names
    }

    pub(crate) fn has(&self, language: &Language) -> bool {
        language.is_english() || !language.choose_from(self.names.keys()).is_empty()
    }

    /// With none `wanted`, the first of the system's languages that there are words in.
    pub(crate) fn to_read(&self, wanted: Option<Language>) -> Language {
        let of_the_system = || {
            let mut tags = sys_locale::get_locales().filter_map(|tag| tag.parse().ok());
            tags.find(|it| self.has(it))
        };
        wanted.or_else(of_the_system).unwrap_or_default()
    }

    pub(crate) fn packs_for(&self, language: &Language) -> Result<Vec<Pack>, Faults> {
        if *language == Language::PSEUDO && !self.names.contains_key(language) {
            return Ok(vec![Pack::of_the_pseudo_language(&built_in_files())?]);
        }
        let chosen = language.choose_from(self.names.keys());
        let suits = |pack: &&Pack| chosen.iter().any(|it| pack.translations().contains(it));
        Ok(self.packs.iter().filter(suits).cloned().collect())
    }
}
