//! Whether a database is a garden's, whole, and of the layout that this game writes.

use std::ops::RangeInclusive;

use rusqlite::{Connection, MAIN_DB};

use crate::error::printable;
use crate::failure::Failure;

/// The version of the table, in `PRAGMA user_version`. Payloads have their own.
const VERSION: i64 = 1;
const LATER_VERSIONS: RangeInclusive<i64> = VERSION + 1..=9_999;
pub(crate) const PAGE_BYTES: usize = 4096;
const TABLE: &str = "CREATE TABLE saves (id INTEGER PRIMARY KEY, saved_at INTEGER NOT NULL, \
                     reason TEXT NOT NULL, crc INTEGER NOT NULL, envelope TEXT NOT NULL)";

pub(crate) fn create(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_update(None, "page_size", PAGE_BYTES as i64)?;
    connection.pragma_update(None, "user_version", VERSION)?;
    connection.execute_batch(TABLE)
}

pub(crate) fn verify(connection: &Connection) -> Result<(), Failure> {
    let damaged = |problem: &str| Err(Failure::Damaged(printable(problem)));
    let protected = connection.is_readonly(MAIN_DB)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    // No checksum covers the version, so one that a flipped bit could explain needs other evidence.
    let is_one_bit_off = (version ^ VERSION).count_ones() == 1;
    if LATER_VERSIONS.contains(&version) && !(is_one_bit_off && has_our_schema(connection)?) {
        return Err(Failure::Newer(version.unsigned_abs()));
    }
    // One bad byte in the header makes SQLite refuse every write, once it has read it.
    if connection.is_readonly(MAIN_DB)? != protected {
        return damaged("its header forbids writing");
    }
    let has_table = connection
        .prepare("SELECT 1 FROM sqlite_schema WHERE sql = ?1")?
        .exists([TABLE])?;
    if !has_table {
        return damaged("it is empty, or not a garden's database");
    }
    if version != VERSION {
        return damaged("its header has a wrong version");
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", (), |row| row.get(0))?;
    match verdict.lines().next_back() {
        Some("ok") => Ok(()),
        last => damaged(last.unwrap_or_default()),
    }
}

fn has_our_schema(connection: &Connection) -> rusqlite::Result<bool> {
    let query = "SELECT group_concat(sql) IS ?1 FROM sqlite_schema";
    connection.query_row(query, [TABLE], |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::StoreError;

    #[test]
    fn a_database_that_stays_busy_is_not_taken_for_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("garden.db");
        let [holder, impatient] = [(); 2].map(|()| Connection::open(&path).unwrap());
        create(&holder).unwrap();
        holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
        impatient.busy_timeout(Duration::ZERO).unwrap();
        let error = verify(&impatient).unwrap_err().at(&path);
        assert!(matches!(error, StoreError::Busy { .. }), "{error}");
        drop(holder);
        verify(&impatient).unwrap();
    }
}
