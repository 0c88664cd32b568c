//! Everything that a data folder holds, intact or not, read without changing it.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt::Display;
use std::fs::File;

use crate::database::{self, Contents, Row};
use crate::envelope::{Envelope, Origin};
use crate::folder::{self, Folder};
use crate::prune::Stamp;
use crate::{
    CopyError, Fault, Loaded, Payload, Reason, Recovery, SaveId, Source, StoreError, copy,
};

pub(crate) struct Survey<'a> {
    folder: &'a Folder,
    /// The database's intact saves and, if it is lost or damaged, the copy in its place among them.
    pub(crate) rows: BTreeMap<SaveId, Row>,
    /// Which of `rows` is the copy.
    copy_id: Option<SaveId>,
    pub(crate) database: Presence,
    /// What is wrong with the database.
    pub(crate) damage: Vec<Fault>,
    /// Why the copy beside it can't be read.
    pub(crate) copy_fault: Option<Fault>,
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

impl<'a> Survey<'a> {
    pub(crate) fn of(folder: &'a Folder) -> Result<Self, StoreError> {
        // The copy is read first because it is written last: the other way round, a first save
        // made in between would look like a lost database.
        let beside = folder::exists(&folder.copy)?.then(|| {
            File::open(&folder.copy)
                .map_err(CopyError::Unreadable)
                .and_then(copy::read_envelope)
        });
        let path = &folder.database;
        let mut survey = Self {
            folder,
            rows: BTreeMap::new(),
            copy_id: None,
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
        } else if beside.is_some() {
            survey.damage.push(Fault::new(path, "missing"));
        }

        let needs_copy = !survey.damage.is_empty();
        match beside {
            Some(Ok(envelope)) if needs_copy => survey.admit_copy(envelope)?,
            Some(Err(CopyError::Newer { version })) if needs_copy => {
                return Err(StoreError::newer(&folder.copy, version));
            }
            Some(Err(error)) => survey.copy_fault = Some(Fault::new(&folder.copy, error)),
            Some(Ok(_)) | None => {}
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

    fn admit_copy(&mut self, mut envelope: Envelope) -> Result<(), StoreError> {
        // A copy that the player put there has no origin, and goes before every save.
        let Origin { id, saved_at } = envelope.origin.take().unwrap_or(Origin {
            id: SaveId(0),
            saved_at: envelope.last_tick_at(),
        });
        if let Entry::Vacant(place) = self.rows.entry(id) {
            let stamp = Stamp {
                id,
                saved_at_ms: saved_at,
                reason: Reason::Recovery,
            };
            let envelope = envelope.to_json()?;
            place.insert(Row { stamp, envelope });
            self.copy_id = Some(id);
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

    fn source(&self, id: SaveId) -> Source {
        if self.copy_id == Some(id) {
            Source::Copy
        } else {
            Source::Database
        }
    }
}
