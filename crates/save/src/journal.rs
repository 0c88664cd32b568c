//! A rollback journal that a crash left behind.
//!
//! SQLite plays it into whatever file has the database's name, even one that was copied there
//! since, and has no way to try that without writing. So it is played back in memory first.

use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::layout::PAGE_BYTES;
use crate::rows::{Contents, Row};
use crate::{StoreError, folder, salvage};

/// What each of a journal's headers begins with, in SQLite's file format.
const MAGIC: [u8; 8] = [0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7];
/// Where a database's header counts its transactions.
const CHANGE_COUNTER: usize = 24;

pub(crate) struct Finding {
    /// The saves that the database should be taken to hold.
    pub(crate) contents: Contents,
    pub(crate) needs_rollback: bool,
}

/// SQLite keeps the journal beside the file itself, and not beside a link to it.
pub(crate) fn path_of(database: &Path) -> PathBuf {
    let mut name =
        (database.canonicalize()).map_or_else(|_| database.into(), PathBuf::into_os_string);
    name.push("-journal");
    name.into()
}

/// Moves the journal, if there is one, to where SQLite won't find it.
pub(crate) fn set_aside(database: &Path) -> Result<(), StoreError> {
    let path = path_of(database);
    if folder::exists(&path)? {
        folder::set_aside(&path, "unused")?;
    }
    Ok(())
}

/// Compares the database as it lies with what the journal would make of it.
pub(crate) fn examine(database: &Path) -> Result<Finding, Failure> {
    let image = salvage::image(database)?;
    let mut played = image.clone();
    play_back(&salvage::image(&path_of(database))?, &mut played);
    let (as_is, mut rolled_back) = (Contents::of_image(&image)?, Contents::of_image(&played)?);
    if image.is_empty() {
        rolled_back.damage = vec!["it is empty".to_owned()];
    }

    let counters = number_at(&image, CHANGE_COUNTER).zip(number_at(&played, CHANGE_COUNTER));
    let is_in_step = counters.is_some_and(|(now, before)| now.wrapping_sub(before) <= 1);
    let is_shared = |row: &Row| {
        (rolled_back.rows.get(&row.stamp.id)).is_some_and(|other| other.envelope == row.envelope)
    };
    let loses_nothing = as_is.rows.values().all(is_shared);
    let furthest = |contents: &Contents| contents.rows.values().map(Row::progress).max();
    let needs_rollback = if as_is.is_intact() {
        // A file that is half written can look intact, and lack a save that was being moved.
        let is_torn =
            as_is.rows.values().any(is_shared) && furthest(&as_is) < furthest(&rolled_back);
        is_in_step && rolled_back.is_intact() && (loses_nothing || is_torn)
    } else {
        // A transaction adds saves after the newest, and never changes one.
        let newest = rolled_back.rows.keys().next_back();
        let is_foreign = |row: &Row| {
            let id = &row.stamp.id;
            let is_known = rolled_back.is_intact() || rolled_back.rows.contains_key(id);
            is_known && Some(id) <= newest && !is_shared(row)
        };
        loses_nothing || (is_in_step && !as_is.rows.values().any(is_foreign))
    };
    if needs_rollback && !rolled_back.is_intact() {
        // Each may show saves that the other hides.
        rolled_back.rows.extend(as_is.rows.clone());
    }
    Ok(Finding {
        contents: if needs_rollback { rolled_back } else { as_is },
        needs_rollback,
    })
}

/// Like SQLite, it stops at the first thing that is cut short or fails its checksum.
fn play_back(journal: &[u8], image: &mut Vec<u8>) -> Option<()> {
    let field = |at: usize| number_at(journal, at).map(|number| number as usize);
    let (pages, sector_bytes, page_bytes) = (field(16)?, field(20)?, field(24)?);
    let is_valid = journal.starts_with(&MAGIC)
        && page_bytes == PAGE_BYTES
        && (32..=65_536).contains(&sector_bytes)
        && pages <= salvage::MOST_BYTES as usize / PAGE_BYTES;
    if !is_valid {
        return None;
    }
    image.resize(pages * PAGE_BYTES, 0);
    let mut at = 0;
    while journal.get(at..)?.starts_with(&MAGIC) {
        let (records, nonce) = (field(at + 8)?, number_at(journal, at + 12)?);
        at += sector_bytes;
        for _ in 0..records {
            let (index, page) = (
                field(at)?.checked_sub(1)?,
                journal.get(at + 4..at + 4 + PAGE_BYTES)?,
            );
            let sampled = page.iter().rev().skip(199).step_by(200);
            let checksum = sampled.fold(nonce, |sum, &byte| sum.wrapping_add(byte.into()));
            if checksum != number_at(journal, at + 4 + PAGE_BYTES)? {
                return None;
            }
            if let Some(place) = image.chunks_exact_mut(PAGE_BYTES).nth(index) {
                place.copy_from_slice(page);
            }
            at += PAGE_BYTES + 8;
        }
        at = at.next_multiple_of(sector_bytes);
    }
    Some(())
}

fn number_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
