//! Collecting the mistakes in one file of rules.

use std::{collections::BTreeSet, fmt::Display};

use last_garden_protocol::SpeciesId;
use serde_saphyr::Spanned;

use crate::{Faults, Files};

/// A file being checked, and the mistakes found in it so far.
pub(crate) struct Checker<'a> {
    files: &'a Files,
    path: String,
    faults: Faults,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(files: &'a Files, path: impl Into<String>) -> Self {
        Self {
            files,
            path: path.into(),
            faults: Faults::default(),
        }
    }

    pub(crate) fn fault<T>(&mut self, at: &Spanned<T>, message: impl Into<String>) {
        self.faults
            .push(self.files.fault_at(&self.path, at, message));
    }

    pub(crate) fn file_fault(&mut self, message: impl Into<String>) {
        self.faults.push(self.files.fault(&self.path, message));
    }

    /// Finds fault with any of `ids` that is repeated, or is one of those in `earlier` files.
    pub(crate) fn check_new<'v, T: Ord + Display + 'v>(
        &mut self,
        earlier: impl IntoIterator<Item = &'v Spanned<T>>,
        ids: impl IntoIterator<Item = &'v Spanned<T>>,
    ) {
        let mut seen: BTreeSet<_> = earlier.into_iter().map(|id| &id.value).collect();
        for id in ids.into_iter().filter(|id| !seen.insert(&id.value)) {
            self.fault(id, format!("`{}` is used twice", id.value));
        }
    }

    /// Finds fault with any of `ids` that is not one of the `known` species.
    pub(crate) fn check_species<'v>(
        &mut self,
        known: &[&SpeciesId],
        ids: impl IntoIterator<Item = &'v Spanned<SpeciesId>>,
    ) {
        for id in ids.into_iter().filter(|id| !known.contains(&&id.value)) {
            self.fault(
                id,
                format!("there is no species `{}` in plants.yaml", id.value),
            );
        }
    }

    pub(crate) fn into_faults(self) -> Faults {
        self.faults
    }

    pub(crate) fn finish<T>(self, value: T) -> Result<T, Faults> {
        self.faults.or_ok(value)
    }
}
