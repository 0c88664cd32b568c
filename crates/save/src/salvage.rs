//! Recovers the saves from a database whose structure is damaged.
//!
//! One bad byte in the header, the schema or the table's root hides every row, though the rows
//! themselves are whole. They lie in leaf pages, and a leaf is a table by itself. So the file is
//! read into memory behind a new first page, whose schema is pointed at each leaf in turn.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use crate::failure::Failure;
use crate::layout::{self, PAGE_BYTES};

/// Some ten times the history of a garden that has been played for years.
pub(crate) const MOST_BYTES: u64 = 128 << 20;
/// The first byte of a table's leaf, in SQLite's file format.
const LEAF: u8 = 13;
/// Where the header counts the pages. Given 0, SQLite goes by the length of the file.
const PAGE_COUNT: Range<usize> = 28..32;

/// The bytes of a file, up to a limit.
pub(crate) fn image(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut image = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut image))
        .map_err(Failure::Io)?;
    Ok(image)
}

/// Calls `visit` with the table `saves` showing one leaf of `image` at a time.
pub(crate) fn each_leaf(
    mut image: Vec<u8>,
    mut visit: impl FnMut(&Connection) -> Result<(), Failure>,
) -> Result<(), Failure> {
    image.resize(image.len().next_multiple_of(PAGE_BYTES).max(PAGE_BYTES), 0);

    let mut connection = Connection::open_in_memory()?;
    layout::create(&connection)?;
    image[..PAGE_BYTES].copy_from_slice(&connection.serialize(MAIN_DB)?[..PAGE_BYTES]);
    image[PAGE_COUNT].fill(0);
    connection.deserialize_read_exact(MAIN_DB, &image[..], image.len(), false)?;
    connection.pragma_update(None, "cell_size_check", true)?;

    let pages = (1_i64..).zip(image.chunks(PAGE_BYTES));
    for (number, _) in pages.filter(|(_, page)| page[0] == LEAF) {
        connection.pragma_update(None, "writable_schema", "ON")?;
        connection.execute("UPDATE sqlite_schema SET rootpage = ?1", [number])?;
        connection.pragma_update(None, "writable_schema", "RESET")?;
        visit(&connection)?;
    }
    Ok(())
}
