//! What the seeded trials share.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use last_garden_runtime::{Clock, Opened, Session, SystemClock};
use last_garden_save::{Archive, Payload};

pub(super) use crate::support::seeds::*;
use crate::support::{BOOK, Home};

pub(super) const DATABASE: &str = "garden.db";
pub(super) const JOURNAL: &str = "garden.db-journal";
pub(super) const COPY: &str = "garden-copy.txt";

/// A new garden that is known by its pigment.
pub(super) fn numbered(number: usize) -> Payload {
    Payload {
        pigment: number.to_string(),
        ..Session::start(&BOOK, SystemClock.now()).payload()
    }
}

pub(super) fn number_of(payload: &Payload) -> usize {
    payload.pigment.parse().unwrap()
}

/// Opens the folder as the game does when it starts.
pub(super) fn start(home: &Home) -> Opened {
    Opened::load(&home.data_dir(), &BOOK, SystemClock.now()).unwrap()
}

pub(super) fn opened_number(opened: &Opened) -> Option<usize> {
    opened.garden().map(|garden| number_of(&garden.payload()))
}

/// The files that hold saves, or did.
pub(super) fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("garden"))
        .filter(|entry| entry.file_name() != "garden.lock")
        .map(|entry| (entry.path(), fs::read(entry.path()).unwrap()))
        .collect()
}

/// The gardens in the history, newest first.
pub(super) fn numbers_in_history(home: &Home) -> Vec<usize> {
    let history = Archive::new(&home.data_dir()).history(0).unwrap();
    (history.iter().map(|entry| number_of(&entry.payload))).collect()
}

/// Leaves the database half written and its journal beside it, as a kill inside a save does.
pub(super) fn crash_in_a_save(folder: &Path) {
    let connection = rusqlite::Connection::open(folder.join(DATABASE)).unwrap();
    let change = "BEGIN; DELETE FROM saves; INSERT INTO saves VALUES (0, 0, '', 0, zeroblob(9000))";
    connection.execute_batch(change).unwrap();
    connection.cache_flush().unwrap();
    let left = [DATABASE, JOURNAL].map(|name| (name, fs::read(folder.join(name)).unwrap()));
    drop(connection);
    for (name, bytes) in left {
        fs::write(folder.join(name), bytes).unwrap();
    }
}
