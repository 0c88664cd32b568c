//! Writing a data folder.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::database::{self, Row};
use crate::envelope::{Envelope, Origin};
use crate::failure::Failure;
use crate::folder::{self, Draft, Folder, Lock};
use crate::prune::Stamp;
use crate::survey::{Presence, Survey};
use crate::{Archive, Change, Loaded, Payload, Reason, SCHEMA_VERSION, SaveId, StoreError, copy};

/// The one writer of a data folder, which it holds until it is dropped.
///
/// A write happens whole or not at all, and one that fails can be tried again. A write that meets
/// a damaged database keeps it under another name and carries its intact saves to a new one.
#[derive(Debug)]
pub struct Store {
    archive: Archive,
    _lock: Lock,
}

impl Store {
    /// Creates `folder` if need be, and claims it. No garden is read or written yet.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let archive = Archive::new(folder);
        let lock = archive.folder.lock()?;
        Ok(Self {
            archive,
            _lock: lock,
        })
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
        let folder = &self.archive.folder;
        let survey = Survey::of(folder)?;
        let Some(choice) = survey.choose(now_ms, accept)? else {
            return Ok(None);
        };
        let mut loaded = choice.loaded;
        if survey.database == Presence::Withheld {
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
            rebuild(folder, &survey, &[row]).map(|kept_as| recovery.kept_as = kept_as)
        } else {
            keep_unreadable_copy(folder, &survey);
            Ok(())
        };
        let migrated = tidied.and_then(|()| {
            if choice.schema_version < SCHEMA_VERSION {
                self.replace(Change::Migration, None, &loaded.payload, now_ms)?;
            }
            Ok(())
        });
        if let Err(error) = migrated {
            log::warn!("the garden loaded, but {error}");
        }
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
        let folder = &self.archive.folder;
        let mut envelope = Envelope::seal(payload)?;
        let json = envelope.to_json()?;
        let mut id = SaveId::after(None);
        append(folder, |newest| {
            let before = preceding(newest);
            id = SaveId::after(before.as_ref().or(newest).map(|row| row.stamp.id));
            let stamp = Stamp {
                id,
                saved_at_ms: now_ms,
                reason,
            };
            before
                .into_iter()
                .chain([Row {
                    stamp,
                    envelope: json.clone(),
                }])
                .collect()
        })?;

        // The garden is saved by now, so a failure here mustn't say otherwise.
        envelope.origin = Some(Origin {
            id,
            saved_at: now_ms,
        });
        let line = copy::wrap(&envelope).map(|text| text + "\n");
        match line.map(|line| folder::write(&folder.copy, line.as_bytes())) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => log::warn!("the garden is saved, but {error}"),
            Err(error) => log::warn!("the garden is saved, but has no copy beside it: {error}"),
        }
        Ok(id)
    }
}

/// The newest save again, as the garden that `change` replaced.
fn kept_before(change: Change, newest: &Row) -> Row {
    let stamp = Stamp {
        id: SaveId::after(Some(newest.stamp.id)),
        saved_at_ms: newest.stamp.saved_at_ms,
        reason: Reason::Before(change),
    };
    let envelope = newest.envelope.clone();
    Row { stamp, envelope }
}

/// Adds rows to the database, or to a new one if it is missing or damaged.
fn append(
    folder: &Folder,
    mut following: impl FnMut(Option<&Row>) -> Vec<Row>,
) -> Result<(), StoreError> {
    if folder::exists(&folder.database)? {
        match database::append(&folder.database, &mut following) {
            Err(Failure::Damaged(problem)) => {
                log::warn!(
                    "{} is damaged ({problem}), and will be rebuilt",
                    folder.database.display()
                );
            }
            result => return result.map_err(|failure| failure.at(&folder.database)),
        }
    }
    let survey = Survey::of(folder)?;
    rebuild(
        folder,
        &survey,
        &following(survey.rows.values().next_back()),
    )?;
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
    folder::remove(&path.with_extension("db-journal"))?;
    draft.publish()?;
    // Last, as a folder with neither file passes for one that never had a garden.
    keep_unreadable_copy(folder, survey);
    Ok(kept_as)
}

/// Keeps a copy that can't be read, as the next save will write over it.
fn keep_unreadable_copy(folder: &Folder, survey: &Survey<'_>) {
    if survey.copy_fault.is_some()
        && let Err(error) = folder::set_aside(&folder.copy, "unreadable")
    {
        log::warn!("the unreadable copy was not set aside: {error}");
    }
}
