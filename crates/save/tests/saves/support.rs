use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use last_garden_save::{Loaded, Payload, Reason, Store, StoreError};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const NOW_MS: i64 = 1_798_300_000_000;
pub(crate) const DATABASE: &str = "garden.db";
pub(crate) const COPY: &str = "garden-copy.txt";
pub(crate) const FULL: &str = include_str!("../fixtures/v1-full.txt");

/// A garden that is known by its tick.
pub(crate) fn garden(tick_count: u64) -> Payload {
    Payload {
        tick_count,
        ..Payload::empty(NOW_MS)
    }
}

/// Stands for the rules: takes a garden whose pigment is a whole number, and gives its tick.
pub(crate) fn accept(payload: &Payload) -> Result<u64, String> {
    match payload.pigment.parse::<u64>() {
        Ok(_) => Ok(payload.tick_count),
        Err(_) => Err(format!("pigment: {} is not a number", payload.pigment)),
    }
}

pub(crate) fn payload_json(copy: &str) -> Value {
    let envelope: Value =
        serde_json::from_slice(&BASE64_STANDARD.decode(copy.trim()).unwrap()).unwrap();
    envelope["payload"].clone()
}

/// An envelope with a good checksum, whatever it holds.
pub(crate) fn envelope(version: u64, payload: &Value) -> String {
    let crc = crc32fast::hash(&serde_json_canonicalizer::to_vec(payload).unwrap());
    json!({"schemaVersion": version, "checksum": format!("{crc:08x}"), "payload": payload})
        .to_string()
}

pub(crate) fn copy_of(version: u64, payload: &Value) -> String {
    BASE64_STANDARD.encode(envelope(version, payload))
}

/// A data folder.
pub(crate) struct Home(TempDir);

impl Home {
    /// With gardens 1 to `saves` saved a second apart, the last a second before `NOW_MS`.
    pub(crate) fn with_saves(saves: u64) -> Self {
        let home = Self(
            tempfile::Builder::new()
                .prefix("mon jardin 庭 ?#%")
                .tempdir()
                .unwrap(),
        );
        for tick in 1..=saves {
            let saved_at_ms = NOW_MS - 1000 * (saves + 1 - tick) as i64;
            home.store()
                .save(&garden(tick), Reason::Timer, saved_at_ms)
                .unwrap();
        }
        home
    }

    pub(crate) fn with_file(name: &str, bytes: &[u8]) -> Self {
        let home = Self::with_saves(0);
        fs::write(home.file(name), bytes).unwrap();
        home
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub(crate) fn store(&self) -> Store {
        Store::open(self.path()).unwrap()
    }

    pub(crate) fn load(&self) -> Result<Option<Loaded<u64>>, StoreError> {
        self.store().load(NOW_MS, accept)
    }

    pub(crate) fn loaded(&self) -> Loaded<u64> {
        self.load().unwrap().unwrap()
    }

    /// Each save's reason and tick, newest first.
    pub(crate) fn history(&self) -> Vec<(Reason, u64)> {
        let entries = last_garden_save::Archive::new(self.path())
            .history(NOW_MS)
            .unwrap();
        entries
            .iter()
            .map(|entry| (entry.reason, entry.payload.tick_count))
            .collect()
    }

    pub(crate) fn sql(&self, statements: &str) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.file(DATABASE)).unwrap();
        connection.execute_batch(statements).unwrap();
        connection
    }

    /// Every file but the lock.
    pub(crate) fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fs::read_dir(self.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| !path.ends_with("garden.lock"))
            .map(|path| (path.clone(), fs::read(path).unwrap()))
            .collect()
    }
}
