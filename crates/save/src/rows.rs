//! The rows of the table of saves, each checked as it is read.

use std::collections::BTreeMap;

use rusqlite::{Connection, MAIN_DB};
use serde::Deserialize;

use crate::envelope::Envelope;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::prune::Stamp;
use crate::{CopyError, Reason, SaveId, layout, salvage};

pub(crate) const SELECT: &str = "SELECT id, saved_at, reason, crc, envelope FROM saves ORDER BY id";

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) stamp: Stamp,
    pub(crate) envelope: Vec<u8>,
}

/// What could be read from a database.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// The rows that are as they were written.
    pub(crate) rows: BTreeMap<SaveId, Row>,
    pub(crate) damage: Vec<String>,
}

/// A payload's checksum, which tells whether two saves hold the same garden.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct Fingerprint {
    checksum: String,
}

impl Fingerprint {
    pub(crate) fn of(envelope: &[u8]) -> Self {
        serde_json::from_slice(envelope).unwrap_or_default()
    }
}

impl Row {
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.envelope)
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress::of(&self.envelope)
    }
}

impl Contents {
    /// Reads all that can be read, skipping any damage. Only then is the file's `image` needed.
    pub(crate) fn read(
        connection: Result<Connection, Failure>,
        image: impl FnOnce() -> Result<Vec<u8>, Failure>,
    ) -> Result<Self, Failure> {
        let mut contents = Self::default();
        let whole = connection.and_then(|connection| {
            layout::verify(&connection)?;
            scan(&connection, "DESC", &mut contents)
        });
        let Some(problem) = damage_in(whole)? else {
            return Ok(contents);
        };
        contents.damage = vec![problem];
        salvage::each_leaf(image()?, |connection| {
            let mut found = Self::default();
            damage_in(scan(connection, "DESC", &mut found))?;
            for (id, row) in found.rows {
                contents.rows.entry(id).or_insert(row);
            }
            Ok(())
        })?;
        Ok(contents)
    }

    /// Reads a database that is in memory.
    pub(crate) fn of_image(image: &[u8]) -> Result<Self, Failure> {
        let open = || -> rusqlite::Result<Connection> {
            let mut connection = Connection::open_in_memory()?;
            connection.deserialize_read_exact(MAIN_DB, image, image.len(), false)?;
            connection.pragma_update(None, "cell_size_check", true)?;
            connection.query_row("PRAGMA schema_version", (), |_| Ok(()))?;
            Ok(connection)
        };
        // No disk is involved, so whatever goes wrong is the image's fault.
        let connection = open().map_err(|error| Failure::Damaged(error.to_string()));
        Self::read(connection, || Ok(image.to_vec()))
    }

    pub(crate) fn is_intact(&self) -> bool {
        self.damage.is_empty()
    }
}

pub(crate) fn scan(
    connection: &Connection,
    order: &str,
    contents: &mut Contents,
) -> Result<(), Failure> {
    let mut statement = connection.prepare(&format!("{SELECT} {order}"))?;
    let mut rows = statement.query(())?;
    while let Some(stored) = rows.next()? {
        let id = SaveId(stored.get(0)?);
        let Some(row) = intact(stored) else {
            contents
                .damage
                .push(format!("save {id} doesn't match its checksum"));
            continue;
        };
        // Only the newest need be looked at: an older game never writes after a newer one.
        if contents.rows.is_empty()
            && let Err(CopyError::Newer { version }) = Envelope::from_json(&row.envelope)
        {
            return Err(Failure::Newer(version));
        }
        contents.rows.insert(id, row);
    }
    Ok(())
}

pub(crate) fn intact(stored: &rusqlite::Row<'_>) -> Option<Row> {
    let bytes = |column: usize| stored.get_ref(column).ok()?.as_bytes().ok();
    let row = Row {
        stamp: stamp(stored).ok()?,
        envelope: bytes(4)?.to_vec(),
    };
    (stored.get(3).ok() == Some(crc(&row, bytes(2)?))).then_some(row)
}

pub(crate) fn stamp(stored: &rusqlite::Row<'_>) -> rusqlite::Result<Stamp> {
    Ok(Stamp {
        id: SaveId(stored.get(0)?),
        saved_at_ms: stored.get(1)?,
        reason: Reason::from_name(stored.get_ref(2)?.as_bytes().unwrap_or_default()),
    })
}

pub(crate) fn insert(connection: &Connection, row: &Row) -> rusqlite::Result<usize> {
    let Stamp {
        id,
        saved_at_ms,
        reason,
    } = row.stamp;
    let crc = crc(row, reason.name().as_bytes());
    connection.execute(
        "INSERT INTO saves VALUES (?1, ?2, ?3, ?4, CAST(?5 AS TEXT))",
        (id.0, saved_at_ms, reason.name(), crc, &row.envelope),
    )
}

/// Covers what the envelope's checksum doesn't, so that a flipped bit can't reorder the history
/// or pass a save off as a newer version's.
fn crc(row: &Row, reason: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{} {} ", row.stamp.id, row.stamp.saved_at_ms).as_bytes());
    hasher.update(reason);
    hasher.update(b" ");
    hasher.update(&row.envelope);
    hasher.finalize()
}

/// Separates damage, which reading skips, from failures that must stop it.
pub(crate) fn damage_in(result: Result<(), Failure>) -> Result<Option<String>, Failure> {
    match result {
        Ok(()) => Ok(None),
        Err(Failure::Damaged(problem)) => Ok(Some(problem)),
        Err(other) => Err(other),
    }
}
