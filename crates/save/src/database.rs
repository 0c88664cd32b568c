//! The saves in SQLite. A connection lasts for one job, so a file that is deleted, replaced or damaged
//! while the game runs is noticed at the next save. The rollback journal is used rather than
//! WAL, so that between saves the database is one file, which a player can carry.

use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior, ffi};

use crate::failure::Failure;
use crate::prune::{self, Stamp};
use crate::rows::{Contents, Row, SELECT, damage_in, insert, intact, scan, stamp};
use crate::{SaveId, journal, layout, salvage};

/// Long enough to outlast a backup or a virus scan, which is no cause to alarm the player.
const BUSY_TIMEOUT: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(25);

/// Reads all that can be read, skipping any damage, and writes nothing.
pub(crate) fn read(path: &Path) -> Result<Contents, Failure> {
    if is_interrupted(path)? {
        return Ok(journal::examine(path)?.contents);
    }
    Contents::read(connect(path), || salvage::image(path))
}

/// Clears away a journal that a crash left: rolls it back, or sets it aside if it is another
/// database's.
pub(crate) fn settle(path: &Path) -> Result<(), Failure> {
    if !is_interrupted(path)? {
        return Ok(());
    }
    let mut found = journal::examine(path)?;
    if let Some(problem) = found.contents.damage.pop() {
        return Err(Failure::Damaged(problem));
    }
    if found.needs_rollback {
        layout::verify(&connect(path)?)
    } else {
        journal::set_aside(path).map_err(|error| Failure::Io(io::Error::other(error)))
    }
}

/// Whether there is a journal that SQLite would act on, were it allowed to write.
fn is_interrupted(path: &Path) -> Result<bool, Failure> {
    if !journal::path_of(path).is_file() {
        return Ok(false);
    }
    // It deletes the journal of an empty file unread.
    if path.metadata().map_err(Failure::Io)?.len() == 0 {
        return Ok(true);
    }
    let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_handler(Some(wait_for_other_program))?;
    match connection.query_row("PRAGMA schema_version", (), |_| Ok(())) {
        Err(rusqlite::Error::SqliteFailure(error, _))
            if error.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK =>
        {
            Ok(true)
        }
        probed => damage_in(probed.map_err(Failure::from)).map(|_| false),
    }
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
    settle(path)?;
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
    let mut surplus = prune::surplus(&stamps);
    let furthest = furthest_among(&transaction, &surplus)?;
    surplus.retain(|&id| Some(id) != furthest);
    for id in surplus {
        transaction.execute("DELETE FROM saves WHERE id = ?1", [id.0])?;
    }
    Ok(transaction.commit()?)
}

/// The furthest of `surplus`, unless an intact save that stays has come as far.
fn furthest_among(connection: &Connection, surplus: &[SaveId]) -> Result<Option<SaveId>, Failure> {
    let mut statement = connection.prepare(&format!("{SELECT} DESC"))?;
    let rows: Vec<_> = statement
        .query_map((), |stored| Ok(intact(stored)))?
        .collect::<Result<_, _>>()?;
    let (going, staying): (Vec<_>, Vec<_>) =
        (rows.iter().flatten()).partition(|row| surplus.contains(&row.stamp.id));
    let furthest = going.iter().map(|row| (row.progress(), row.stamp.id)).max();
    let unmatched = furthest.filter(|(far, _)| staying.iter().all(|row| row.progress() < *far));
    Ok(unmatched.map(|(_, id)| id))
}

/// Opens a file that exists. Readers ask for writing too, as only that shows a header that forbids
/// it; SQLite falls back to read-only if the file is protected.
fn connect(path: &Path) -> Result<Connection, Failure> {
    let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_handler(Some(wait_for_other_program))?;
    connection.pragma_update(None, "cell_size_check", true)?;
    // On macOS a plain `fsync` stops at the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_connection_asks_for_syncs_that_reach_the_disk() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let connection = connect(file.path()).unwrap();
        let is_on = connection.pragma_query_value(None, "fullfsync", |row| row.get::<_, bool>(0));
        assert_eq!(is_on, Ok(true));
    }
}
