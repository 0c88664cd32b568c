//! Writing a data folder.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{mem, slice};

use crate::envelope::{Envelope, Origin};
use crate::failure::Failure;
use crate::folder::{self, Draft, Folder};
use crate::lock::Lock;
use crate::progress::Progress;
use crate::prune::Stamp;
use crate::rows::{Fingerprint, Row};
use crate::survey::{self, Presence, Survey};
use crate::{
    Archive, Change, Conflict, Loaded, Payload, Reason, SCHEMA_VERSION, SaveId, StoreError, copy,
    database, journal,
};

/// The one writer of a data folder, which it holds until it is dropped.
///
/// A write happens whole or not at all, and one that fails can be tried again. A write that meets
/// a damaged database keeps it under another name and carries its intact saves to a new one. One
/// that meets a garden that another program has put there keeps it, as a [`Conflict`].
#[derive(Debug)]
pub struct Store {
    archive: Archive,
    lock: Option<Lock>,
    expected: Expected,
    conflicts: Vec<Conflict>,
}

/// The newest save, unless another program has been at the folder.
#[derive(Debug)]
enum Expected {
    /// Nothing has been read or written yet.
    Anything,
    Nothing,
    Save(SaveId, Fingerprint),
}

impl Expected {
    fn newest(row: Option<&Row>) -> Self {
        row.map_or(Self::Nothing, |row| {
            Self::Save(row.stamp.id, row.fingerprint())
        })
    }

    fn is_garden(&self, found: &Fingerprint) -> bool {
        matches!(self, Self::Save(_, fingerprint) if fingerprint == found)
    }

    /// Whether `newest` is a garden that this store did not leave there.
    fn is_surprised_by(&self, newest: &Row, database: Condition) -> bool {
        match self {
            Self::Anything => false,
            Self::Nothing => true,
            // Damage lays bare the older saves of the same garden.
            Self::Save(id, _) if database == Condition::Damaged && newest.stamp.id < *id => false,
            Self::Save(..) => !self.is_garden(&newest.fingerprint()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Condition {
    Damaged,
    IntactOrMissing,
}

impl Store {
    /// Creates `folder` if need be, and claims it. No garden is read or written yet.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let mut store = Self::unclaimed(folder);
        store.claim()?;
        Ok(store)
    }

    /// For a folder that can't be opened yet. Loading repairs nothing, and each write tries to
    /// claim it.
    pub fn unclaimed(folder: &Path) -> Self {
        Self {
            archive: Archive::new(folder),
            lock: None,
            expected: Expected::Anything,
            conflicts: Vec::new(),
        }
    }

    /// Whether the folder or its lock has been deleted or replaced since it was claimed.
    pub fn has_lost_claim(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| !lock.is_in_place())
    }

    /// Makes the folder and its lock again if they have gone. Every write begins with this.
    pub fn claim(&mut self) -> Result<(), StoreError> {
        if self.lock.is_none() || self.has_lost_claim() {
            // The old lock may be on the same folder, and would keep out the new one.
            self.lock = None;
            self.lock = Some(Lock::take(&self.archive.folder.root)?);
        }
        Ok(())
    }

    /// The other gardens that were met with and kept since the last call, or the last load.
    pub fn take_conflicts(&mut self) -> Vec<Conflict> {
        mem::take(&mut self.conflicts)
    }

    /// The same folder, for reading its history.
    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    /// The newest intact save that `accept` takes, or `None` if no garden was ever saved here.
    ///
    /// Damage is repaired and an older version is migrated. If that can't be saved, the
    /// garden is returned all the same, so that a full disk doesn't stop play. An error changes
    /// nothing, and must not be answered by beginning afresh unless the player asks to.
    pub fn load<T, E: Display>(
        &mut self,
        now_ms: i64,
        accept: impl Fn(&Payload) -> Result<T, E>,
    ) -> Result<Option<Loaded<T>>, StoreError> {
        let folder = &self.archive.folder.clone();
        self.expected = Expected::Nothing;
        let survey = Survey::of(folder)?;
        self.expected = Expected::newest(survey.newest());
        let Some(choice) = survey.choose(now_ms, accept)? else {
            return Ok(None);
        };
        let mut loaded = choice.loaded;
        if survey.database == Presence::Withheld || self.lock.is_none() {
            return Ok(Some(loaded));
        }
        let tidied = if let Some(recovery) = &mut loaded.recovery {
            // As the newest row, so that the next start needn't fall back again.
            let stamp = Stamp {
                id: SaveId::after(survey.rows.keys().next_back().copied()),
                saved_at_ms: loaded.saved_at_ms,
                reason: Reason::Recovery,
            };
            let row = Row {
                stamp,
                envelope: choice.envelope,
            };
            rebuild(folder, &survey, slice::from_ref(&row)).map(|kept_as| {
                recovery.kept_as = kept_as;
                self.expected = Expected::newest(Some(&row));
            })
        } else {
            database::settle(&folder.database).map_err(|failure| failure.at(&folder.database))
        };
        let migrated = tidied.and_then(|()| {
            // Not sooner, as a folder with neither file passes for one that never had a garden.
            self.keep_unreadable_copy(&survey)?;
            if choice.schema_version < SCHEMA_VERSION {
                self.replace(Change::Migration, None, &loaded.payload, now_ms)?;
            } else if survey.stray.is_some() {
                self.save(
                    &loaded.payload,
                    Reason::After(Change::Swap),
                    loaded.saved_at_ms,
                )?;
            }
            Ok(())
        });
        if let Err(error) = migrated {
            log::warn!("the garden loaded, but {error}");
        }
        loaded.conflict = self.take_conflicts().pop().or(loaded.conflict);
        Ok(Some(loaded))
    }

    /// Adds a save to the history, prunes the history and renews the copy beside the database.
    pub fn save(
        &mut self,
        payload: &Payload,
        reason: Reason,
        now_ms: i64,
    ) -> Result<SaveId, StoreError> {
        // A migration that `load` couldn't write down happens here, and keeps its garden too.
        self.write(payload, reason, now_ms, |newest| {
            let old = newest.filter(|row| {
                Envelope::from_json(&row.envelope)
                    .is_ok_and(|envelope| envelope.schema_version < SCHEMA_VERSION)
            })?;
            Some(kept_before(Change::Migration, old))
        })
    }

    /// Puts `after` in the garden's place and keeps the garden before it, in one transaction.
    ///
    /// A running game passes its garden as `before`; with `None`, the newest save is kept.
    pub fn replace(
        &mut self,
        change: Change,
        before: Option<&Payload>,
        after: &Payload,
        now_ms: i64,
    ) -> Result<SaveId, StoreError> {
        let given = before
            .map(|payload| Envelope::seal(payload)?.to_json())
            .transpose()?;
        self.write(after, Reason::After(change), now_ms, |newest| {
            let Some(envelope) = given.clone() else {
                return newest.map(|row| kept_before(change, row));
            };
            let stamp = Stamp {
                id: SaveId::after(newest.map(|row| row.stamp.id)),
                saved_at_ms: now_ms,
                reason: Reason::Before(change),
            };
            Some(Row { stamp, envelope })
        })
    }

    /// Saves `payload`, after the row, if any, that `preceding` makes from the newest one.
    fn write(
        &mut self,
        payload: &Payload,
        reason: Reason,
        now_ms: i64,
        preceding: impl Fn(Option<&Row>) -> Option<Row>,
    ) -> Result<SaveId, StoreError> {
        let mut envelope = Envelope::seal(payload)?;
        let json = envelope.to_json()?;
        self.claim()?;
        let folder = &self.archive.folder.clone();
        let survey = (!self.has_expected_copy()?)
            .then(|| Survey::of(folder))
            .transpose()?;
        let stray = survey.as_ref().and_then(|survey| survey.stray.as_ref());
        let (mut id, mut others) = (SaveId::after(None), Vec::new());
        append(folder, |newest, condition| {
            let swapped = newest.filter(|row| self.expected.is_surprised_by(row, condition));
            others = (stray.into_iter().chain(swapped))
                .map(|row| kept_before(Change::Swap, row))
                .collect();
            let stamp = Stamp {
                id,
                saved_at_ms: now_ms,
                reason,
            };
            let envelope = json.clone();
            let mut rows = others.clone();
            rows.extend(
                preceding(newest)
                    .into_iter()
                    .chain([Row { stamp, envelope }]),
            );
            let mut last = newest.map(|row| row.stamp.id);
            for row in &mut rows {
                id = SaveId::after(last);
                (row.stamp.id, last) = (id, Some(id));
            }
            rows
        })?;
        self.expected = Expected::Save(id, Fingerprint::of(&json));
        self.conflicts
            .extend(others.iter().map(|other| Conflict::InHistory {
                saved_at_ms: other.stamp.saved_at_ms,
                is_further: other.progress() > Progress::of(&json),
            }));

        // The garden is saved by now, so a failure here mustn't say otherwise.
        envelope.origin = Some(Origin {
            id,
            saved_at: now_ms,
        });
        let cleared = survey.map_or(Ok(()), |survey| self.keep_unreadable_copy(&survey));
        let line = copy::wrap(&envelope).map(|text| text + "\n");
        match line.map(|line| cleared.and_then(|()| folder::write(&folder.copy, line.as_bytes()))) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => log::warn!("the garden is saved, but {error}"),
            Err(error) => log::warn!("the garden is saved, but has no copy beside it: {error}"),
        }
        Ok(id)
    }

    /// Whether the copy beside the database can be written over with no closer look.
    fn has_expected_copy(&self) -> Result<bool, StoreError> {
        Ok(match survey::read_copy(&self.archive.folder)? {
            Some(Ok(copy)) => self.expected.is_garden(&Fingerprint::of(&copy.to_json()?)),
            Some(Err(_)) => false,
            None => true,
        })
    }

    /// Keeps a copy that can't be read, as the next save will write over it.
    fn keep_unreadable_copy(&mut self, survey: &Survey<'_>) -> Result<(), StoreError> {
        let path = &self.archive.folder.copy;
        if survey.copy_is_newer {
            let kept_as = folder::set_aside(path, "newer")?;
            self.conflicts.push(Conflict::NewerCopy { kept_as });
        } else if survey.copy_fault.is_some() {
            folder::set_aside(path, "unreadable")?;
        }
        Ok(())
    }
}

/// A save again, as the garden that `change` replaced. Writing it gives it an id of its own.
fn kept_before(change: Change, newest: &Row) -> Row {
    let stamp = Stamp {
        reason: Reason::Before(change),
        ..newest.stamp
    };
    let envelope = newest.envelope.clone();
    Row { stamp, envelope }
}

/// Adds rows to the database, or to a new one if it is missing or damaged.
fn append(
    folder: &Folder,
    mut following: impl FnMut(Option<&Row>, Condition) -> Vec<Row>,
) -> Result<(), StoreError> {
    let mut condition = Condition::IntactOrMissing;
    if folder::exists(&folder.database)? {
        match database::append(&folder.database, |newest| following(newest, condition)) {
            Err(Failure::Damaged(problem)) => {
                condition = Condition::Damaged;
                log::warn!(
                    "{} is damaged ({problem}), and will be rebuilt",
                    folder.database.display()
                );
            }
            result => return result.map_err(|failure| failure.at(&folder.database)),
        }
    }
    let survey = Survey::of(folder)?;
    rebuild(folder, &survey, &following(survey.newest(), condition))?;
    Ok(())
}

/// Puts a new database in place, of the surveyed saves and `added`, and says where the old one is
/// kept. A first database comes this way too, so that an empty one is always a sign of damage.
fn rebuild(
    folder: &Folder,
    survey: &Survey<'_>,
    added: &[Row],
) -> Result<Option<PathBuf>, StoreError> {
    let path = &folder.database;
    let draft = Draft::of(path)?;
    database::create(&draft.path, survey.rows.values().chain(added))
        .map_err(|failure| failure.at(path))?;
    let kept_as = (survey.database != Presence::Missing)
        .then(|| folder::keep(path, "damaged"))
        .transpose()?;
    // SQLite would play the old file's journal into the new one.
    journal::set_aside(path)?;
    draft.publish()?;
    Ok(kept_as)
}
