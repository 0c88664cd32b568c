//! What the seeded trials share.

use std::{
    collections::BTreeMap,
    env, fs,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

use base64::prelude::*;
use last_garden_runtime::{Clock, Opened, Session, SystemClock};
use last_garden_save::{Payload, SCHEMA_VERSION};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::support::{CONTENT, Home};

pub(super) const DATABASE: &str = "garden.db";
pub(super) const COPY: &str = "garden-copy.txt";

/// How many times over to run each trial. The suite runs them once.
pub(super) fn scaled(count: usize) -> usize {
    count * env::var("LAST_GARDEN_TORTURE").map_or(1, |times| times.parse().unwrap())
}

/// Runs `trial` for each of `count` seeds, and prints how often it gave each verdict.
pub(super) fn for_each_seed(
    count: usize,
    mut trial: impl FnMut(&mut Pcg64) -> &'static str,
) -> Tally {
    let (mut tally, mut failed) = (Tally::new(), Vec::new());
    for seed in 0..scaled(count) as u64 {
        match panic::catch_unwind(AssertUnwindSafe(|| trial(&mut Pcg64::seed_from_u64(seed)))) {
            Ok(verdict) => *tally.entry(verdict).or_default() += 1,
            Err(_) => failed.push(seed),
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    println!("{tally:#?}");
    tally
}

pub(super) type Tally = BTreeMap<&'static str, usize>;

/// A new garden that is known by its pigment.
pub(super) fn numbered(number: usize) -> Payload {
    Payload {
        pigment: number.to_string(),
        ..Session::new(CONTENT.rules(), SystemClock.now()).payload()
    }
}

pub(super) fn number_of(payload: &Payload) -> usize {
    payload.pigment.parse().unwrap()
}

/// Opens the folder as the game does when it starts.
pub(super) fn start(home: &Home) -> Opened {
    Opened::open(&home.data_dir(), CONTENT.rules(), SystemClock.now()).unwrap()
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

/// A copy with a good checksum, whatever it holds.
pub(super) fn sealed(payload: &Value) -> String {
    sealed_as(SCHEMA_VERSION, payload)
}

pub(super) fn sealed_as(version: u64, payload: &Value) -> String {
    let crc = crc32fast::hash(&serde_json_canonicalizer::to_vec(payload).unwrap());
    let envelope =
        json!({"schemaVersion": version, "checksum": format!("{crc:08x}"), "payload": payload});
    BASE64_STANDARD.encode(envelope.to_string())
}

pub(super) fn unsealed(copy: &str) -> Value {
    let json = BASE64_STANDARD.decode(copy.trim()).unwrap();
    serde_json::from_slice::<Value>(&json).unwrap()["payload"].take()
}
