//! The saves in SQLite. A connection lasts for one job, so a file that is deleted, replaced or damaged
//! while the game runs is noticed at the next save. The rollback journal is used rather than
//! WAL, so that between saves the database is one file, which a player can carry.

use std::collections::BTreeMap;
use std::path::Path;
use std::thread;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::envelope::Envelope;
use crate::failure::Failure;
use crate::prune::{self, Stamp};
use crate::{CopyError, Reason, SaveId, layout, salvage};

const SELECT: &str = "SELECT id, saved_at, reason, crc, envelope FROM saves ORDER BY id";

/// Long enough to outlast a backup or a virus scan, which is no cause to alarm the player.
const BUSY_TIMEOUT: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(25);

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

/// Reads all that can be read, skipping any damage.
pub(crate) fn read(path: &Path) -> Result<Contents, Failure> {
    let mut contents = Contents::default();
    let whole = connect(path).and_then(|connection| {
        layout::verify(&connection)?;
        scan(&connection, "DESC", &mut contents)
    });
    let Some(problem) = damage_in(whole)? else {
        return Ok(contents);
    };
    contents.damage = vec![problem];
    salvage::each_leaf(path, |connection| {
        let mut found = Contents::default();
        damage_in(scan(connection, "DESC", &mut found))?;
        for (id, row) in found.rows {
            contents.rows.entry(id).or_insert(row);
        }
        Ok(())
    })?;
    Ok(contents)
}

/// Writes a new database that holds `rows`.
pub(crate) fn create<'a>(path: &Path, rows: impl Iterator<Item = &'a Row>) -> Result<(), Failure> {
    let mut connection = Connection::open(path)?;
    // Nobody reads the file unless this succeeds, so there is nothing for a journal to protect.
    connection.pragma_update(None, "journal_mode", "MEMORY")?;
    // A rollback does not restore free pages, so salvage would find a killed save in them and take
    // it for the newest. This way there are none.
    connection.pragma_update(None, "auto_vacuum", "FULL")?;
    let transaction = connection.transaction()?;
    layout::create(&transaction)?;
    for row in rows {
        insert(&transaction, row)?;
    }
    Ok(transaction.commit()?)
}

/// Adds the rows that `following` makes from the newest one, and prunes, in one transaction.
pub(crate) fn append(
    path: &Path,
    following: impl FnOnce(Option<&Row>) -> Vec<Row>,
) -> Result<(), Failure> {
    let mut connection = connect(path)?;
    layout::verify(&connection)?;
    // The journal's removal is what commits, and only this level waits for it to reach the disk.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut newest = Contents::default();
    scan(&transaction, "DESC LIMIT 1", &mut newest)?;
    if let Some(problem) = newest.damage.pop() {
        return Err(Failure::Damaged(problem));
    }
    for row in following(newest.rows.values().next()) {
        insert(&transaction, &row)?;
    }
    let stamps: Vec<Stamp> = transaction
        .prepare("SELECT id, saved_at, reason FROM saves ORDER BY id DESC")?
        .query_map((), stamp)?
        .collect::<Result<_, _>>()?;
    for id in prune::surplus(&stamps) {
        transaction.execute("DELETE FROM saves WHERE id = ?1", [id.0])?;
    }
    Ok(transaction.commit()?)
}

/// Opens a file that exists. Readers ask for writing too, as only then can SQLite roll back what
/// a killed game left half done; SQLite falls back to read-only if the file is protected.
fn connect(path: &Path) -> Result<Connection, Failure> {
    let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_handler(Some(wait_for_other_program))?;
    connection.pragma_update(None, "cell_size_check", true)?;
    Ok(connection)
}

/// Pauses, and says whether to try again.
fn wait_for_other_program(tries: i32) -> bool {
    let waited = PAUSE * tries.unsigned_abs();
    if waited == Duration::from_secs(1) {
        log::info!("another program holds the database; waiting for it");
    }
    thread::sleep(PAUSE);
    waited < BUSY_TIMEOUT
}

fn scan(connection: &Connection, order: &str, contents: &mut Contents) -> Result<(), Failure> {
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

fn intact(stored: &rusqlite::Row<'_>) -> Option<Row> {
    let bytes = |column: usize| stored.get_ref(column).ok()?.as_bytes().ok();
    let row = Row {
        stamp: stamp(stored).ok()?,
        envelope: bytes(4)?.to_vec(),
    };
    (stored.get(3).ok() == Some(crc(&row, bytes(2)?))).then_some(row)
}

fn stamp(stored: &rusqlite::Row<'_>) -> rusqlite::Result<Stamp> {
    Ok(Stamp {
        id: SaveId(stored.get(0)?),
        saved_at_ms: stored.get(1)?,
        reason: Reason::from_name(stored.get_ref(2)?.as_bytes().unwrap_or_default()),
    })
}

fn insert(connection: &Connection, row: &Row) -> rusqlite::Result<usize> {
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
fn damage_in(result: Result<(), Failure>) -> Result<Option<String>, Failure> {
    match result {
        Ok(()) => Ok(None),
        Err(Failure::Damaged(problem)) => Ok(Some(problem)),
        Err(other) => Err(other),
    }
}
