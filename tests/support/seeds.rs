//! Seeded trials, of which the suite runs a short slice.

use std::{
    collections::BTreeMap,
    env,
    panic::{self, AssertUnwindSafe},
};

use rand::SeedableRng;
use rand_pcg::Pcg64;

/// How many times over to run each trial. The suite runs them once.
pub(crate) fn scaled(count: usize) -> usize {
    count * env::var("LAST_GARDEN_TORTURE").map_or(1, |times| times.parse().unwrap())
}

/// Runs `trial` for each of `count` seeds, and prints how often it gave each verdict.
pub(crate) fn for_each_seed(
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

pub(crate) type Tally = BTreeMap<&'static str, usize>;
