//! Reading a data folder, whether or not the game is open.

use std::convert::Infallible;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::folder::Folder;
use crate::rows::Row;
use crate::survey::Survey;
use crate::{Conflict, Entry, Fault, Payload, SaveId, StoreError};

/// A data folder, for reading. It takes no lock, creates nothing and repairs nothing.
#[derive(Clone, Debug)]
pub struct Archive {
    pub(crate) folder: Folder,
}

/// The newest intact save.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// What `accept` made of the payload.
    pub garden: T,
    /// The payload, migrated to today's version.
    pub payload: Payload,
    /// When it was saved, in milliseconds since the Unix epoch.
    pub saved_at_ms: i64,
    /// Set if something was wrong, in which case the player should be told.
    pub recovery: Option<Recovery>,
    /// Set if the folder holds another garden too, in which case the player should be told.
    pub conflict: Option<Conflict>,
}

/// How a garden was found despite damage. A later save may have been lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recovery {
    /// Where the garden was found.
    pub source: Source,
    /// How long ago it was saved; 0 if the clock has gone back since.
    pub age_ms: u64,
    /// What was wrong.
    pub faults: Vec<Fault>,
    /// The damaged database's new name. `None` if it was missing, or is still in its place.
    pub kept_as: Option<PathBuf>,
}

/// Where a garden was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// In the database.
    Database,
    /// In the copy beside it.
    Copy,
}

/// What [`Archive::check`] found. With no garden, there are neither saves nor faults.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many saves are intact, and so could be loaded.
    pub sound_saves: usize,
    /// All that is wrong.
    pub faults: Vec<Fault>,
}

impl Archive {
    /// Names the folder, which need not exist.
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: Folder::new(folder),
        }
    }

    /// The garden that [`Store::load`](crate::Store::load) would give.
    pub fn newest<T, E: Display>(
        &self,
        now_ms: i64,
        accept: impl Fn(&Payload) -> Result<T, E>,
    ) -> Result<Option<Loaded<T>>, StoreError> {
        let choice = Survey::of(&self.folder)?.choose(now_ms, accept)?;
        Ok(choice.map(|choice| choice.loaded))
    }

    /// The intact saves, newest first. It is empty only where no garden was ever saved.
    pub fn history(&self, now_ms: i64) -> Result<Vec<Entry>, StoreError> {
        let survey = Survey::of(&self.folder)?;
        // Called only to fail if there was a garden and no save of it is intact.
        survey.choose(now_ms, any)?;
        Ok(entries(&survey, now_ms))
    }

    /// One save of the history. To restore it, check its payload against the rules and hand it
    /// to [`Store::replace`](crate::Store::replace).
    pub fn entry(&self, id: SaveId, now_ms: i64) -> Result<Entry, StoreError> {
        let survey = Survey::of(&self.folder)?;
        let found = (entries(&survey, now_ms).into_iter()).find(|entry| entry.id == id);
        found.ok_or_else(|| StoreError::NoSuchSave {
            path: self.folder.database.clone(),
            id,
        })
    }

    /// Verifies the database, every save in it and the copy beside it.
    pub fn check<T, E: Display>(
        &self,
        now_ms: i64,
        accept: impl Fn(&Payload) -> Result<T, E>,
    ) -> Result<Report, StoreError> {
        let survey = Survey::of(&self.folder)?;
        let mut report = Report {
            sound_saves: 0,
            faults: survey.damage.clone(),
        };
        for row in survey.rows.values().rev() {
            match survey.open(row, now_ms, &accept) {
                Ok(_) => report.sound_saves += 1,
                Err(fault) => report.faults.push(fault),
            }
        }
        report.faults.extend(survey.copy_fault);
        Ok(report)
    }
}

/// The garden in play comes first, even before a copy of another that has yet to be taken in.
fn entries(survey: &Survey<'_>, now_ms: i64) -> Vec<Entry> {
    let mut rows: Vec<&Row> = survey.rows.values().rev().collect();
    if let Some(stray) = &survey.stray {
        rows.insert(rows.len().min(1), stray);
    }
    let furthest = rows.iter().map(|row| (row.progress(), row.stamp.id)).max();
    let entry = |row: &Row| {
        let ((), payload, _) = survey.open(row, now_ms, any).ok()?;
        Some(Entry {
            id: row.stamp.id,
            saved_at_ms: row.stamp.saved_at_ms,
            reason: row.stamp.reason,
            payload,
            is_furthest: furthest.is_some_and(|(_, id)| id == row.stamp.id),
        })
    };
    rows.into_iter().filter_map(entry).collect()
}

fn any(_: &Payload) -> Result<(), Infallible> {
    Ok(())
}
