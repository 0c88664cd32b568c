//! Everything that a data folder holds, intact or not, read without changing it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;

use crate::database;
use crate::envelope::{Envelope, Origin};
use crate::folder::{self, Folder};
use crate::prune::Stamp;
use crate::rows::{Contents, Row};
use crate::{
    Change, Conflict, CopyError, Fault, Loaded, Payload, Reason, Recovery, SaveId, Source,
    StoreError, copy,
};

pub(crate) struct Survey<'a> {
    folder: &'a Folder,
    /// The database's intact saves and, if it is lost or damaged, the copy in its place among them.
    pub(crate) rows: BTreeMap<SaveId, Row>,
    /// Which of `rows` is the copy.
    copy_id: Option<SaveId>,
    /// The copy, if no save in `rows` holds its garden. It has the id that keeping it will give it.
    pub(crate) stray: Option<Row>,
    pub(crate) database: Presence,
    /// What is wrong with the database.
    pub(crate) damage: Vec<Fault>,
    /// Why the copy beside it can't be read.
    pub(crate) copy_fault: Option<Fault>,
    /// Whether that is because a newer game wrote it.
    pub(crate) copy_is_newer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Missing,
    Read,
    /// The system wouldn't let it be read. It may well be whole, and must be left as it is.
    Withheld,
}

/// The newest intact save.
pub(crate) struct Choice<T> {
    pub(crate) loaded: Loaded<T>,
    pub(crate) envelope: Vec<u8>,
    pub(crate) schema_version: u64,
}

/// The copy beside the database, if there is one.
pub(crate) fn read_copy(
    folder: &Folder,
) -> Result<Option<Result<Envelope, CopyError>>, StoreError> {
    Ok(folder::exists(&folder.copy)?.then(|| {
        File::open(&folder.copy)
            .map_err(CopyError::Unreadable)
            .and_then(copy::read_envelope)
    }))
}

impl<'a> Survey<'a> {
    pub(crate) fn of(folder: &'a Folder) -> Result<Self, StoreError> {
        // The copy is read first because it is written last: the other way round, a first save
        // made in between would look like a lost database.
        let beside = read_copy(folder)?;
        let path = &folder.database;
        let mut survey = Self {
            folder,
            rows: BTreeMap::new(),
            copy_id: None,
            stray: None,
            copy_is_newer: false,
            database: Presence::Missing,
            damage: Vec::new(),
            copy_fault: None,
        };
        if folder::exists(path)? {
            match database::read(path).map_err(|failure| failure.at(path)) {
                Ok(contents) => survey.admit_database(contents),
                Err(StoreError::Io { cause, .. }) if matches!(beside, Some(Ok(_))) => {
                    survey.database = Presence::Withheld;
                    let problem = format!("can't be read ({cause})");
                    survey.damage.push(Fault::new(path, problem));
                }
                Err(error) => return Err(error),
            }
        } else {
            folder::check_reachable(path)?;
            match beside {
                Some(_) => survey.damage.push(Fault::new(path, "missing")),
                None => folder::check_reachable(&folder.copy)?,
            }
        }

        let needs_copy = !survey.damage.is_empty();
        match beside {
            Some(Ok(envelope)) => survey.admit_copy(envelope, needs_copy)?,
            Some(Err(CopyError::Newer { version })) if needs_copy => {
                return Err(StoreError::newer(&folder.copy, version));
            }
            Some(Err(error)) => {
                survey.copy_is_newer = matches!(error, CopyError::Newer { .. });
                survey.copy_fault = Some(Fault::new(&folder.copy, error));
            }
            None => {}
        }
        Ok(survey)
    }

    fn admit_database(&mut self, mut contents: Contents) {
        if contents.rows.is_empty() && contents.damage.is_empty() {
            contents.damage.push("it holds no saves".to_owned());
        }
        let fault = |problem| Fault::new(&self.folder.database, format!("damaged ({problem})"));
        self.damage = contents.damage.iter().map(fault).collect();
        self.rows = contents.rows;
        self.database = Presence::Read;
    }

    fn admit_copy(&mut self, mut envelope: Envelope, is_needed: bool) -> Result<(), StoreError> {
        // A copy that the player put there has no origin, and goes before every save.
        let Origin { id, saved_at } = envelope.origin.take().unwrap_or(Origin {
            id: SaveId(0),
            saved_at: envelope.last_tick_at(),
        });
        let mut row = Row {
            stamp: Stamp {
                id,
                saved_at_ms: saved_at,
                reason: Reason::Recovery,
            },
            envelope: envelope.to_json()?,
        };
        let fingerprint = row.fingerprint();
        if is_needed && !self.rows.contains_key(&id) {
            self.rows.insert(id, row);
            self.copy_id = Some(id);
        } else if !(self.rows.values().rev()).any(|row| row.fingerprint() == fingerprint) {
            row.stamp.id = SaveId::after(self.newest().map(|row| row.stamp.id));
            row.stamp.reason = Reason::Before(Change::Swap);
            match envelope.open(saved_at) {
                Ok(_) => self.stray = Some(row),
                Err(invalid) => self.copy_fault = Some(Fault::new(&self.folder.copy, invalid)),
            }
        }
        Ok(())
    }

    /// Whether no garden was ever saved here.
    pub(crate) fn is_vacant(&self) -> bool {
        self.database == Presence::Missing && self.damage.is_empty()
    }

    /// A row's garden as the caller accepts it, with the version that it was stored in.
    pub(crate) fn open<T, E: Display>(
        &self,
        row: &Row,
        now_ms: i64,
        accept: impl Fn(&Payload) -> Result<T, E>,
    ) -> Result<(T, Payload, u64), Fault> {
        let id = row.stamp.id;
        let fault = |problem: &dyn Display| match self.source(id) {
            Source::Copy => Fault::new(&self.folder.copy, problem),
            Source::Database => Fault::new(&self.folder.database, format!("save {id}: {problem}")),
        };
        let envelope = Envelope::from_json(&row.envelope).map_err(|error| fault(&error))?;
        let schema_version = envelope.schema_version;
        let payload = envelope.open(now_ms).map_err(|error| fault(&error))?;
        let garden = accept(&payload).map_err(|error| fault(&error))?;
        Ok((garden, payload, schema_version))
    }

    pub(crate) fn choose<T, E: Display>(
        &self,
        now_ms: i64,
        accept: impl Fn(&Payload) -> Result<T, E>,
    ) -> Result<Option<Choice<T>>, StoreError> {
        if self.is_vacant() {
            return Ok(None);
        }
        let mut faults = self.damage.clone();
        for row in self.rows.values().rev() {
            match self.open(row, now_ms, &accept) {
                Err(fault) => faults.push(fault),
                Ok((garden, payload, schema_version)) => {
                    let Stamp {
                        id, saved_at_ms, ..
                    } = row.stamp;
                    let recovery = (!faults.is_empty()).then(|| Recovery {
                        source: self.source(id),
                        age_ms: now_ms.saturating_sub(saved_at_ms).max(0).unsigned_abs(),
                        faults,
                        kept_as: None,
                    });
                    return Ok(Some(Choice {
                        loaded: Loaded {
                            garden,
                            payload,
                            saved_at_ms,
                            recovery,
                            conflict: self.conflict_with(row),
                        },
                        envelope: row.envelope.clone(),
                        schema_version,
                    }));
                }
            }
        }
        faults.extend(self.copy_fault.clone());
        Err(StoreError::NothingSound { faults })
    }

    /// The other garden that the folder holds, if the player has yet to hear of it.
    fn conflict_with(&self, chosen: &Row) -> Option<Conflict> {
        // One that the very last save of a game met with came too late to be shown.
        let mut newest_first = self.rows.values().rev();
        let was_closing = matches!(
            newest_first.next()?.stamp.reason,
            Reason::Closed | Reason::Signal
        );
        let untold = (newest_first.next())
            .filter(|row| was_closing && row.stamp.reason == Reason::Before(Change::Swap));
        let other = self.stray.as_ref().or(untold)?;
        Some(Conflict::InHistory {
            saved_at_ms: other.stamp.saved_at_ms,
            is_further: other.progress() > chosen.progress(),
        })
    }

    pub(crate) fn newest(&self) -> Option<&Row> {
        self.rows.values().next_back()
    }

    fn source(&self, id: SaveId) -> Source {
        if self.copy_id == Some(id) {
            Source::Copy
        } else {
            Source::Database
        }
    }
}
