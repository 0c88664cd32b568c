//! Which saves to delete from the history.
//!
//! Hours and days are counted among those that have saves, not back from now. A clock that jumps
//! years ahead, or a month's holiday, then costs one hour and one day of history and not all of it.

use std::collections::{HashMap, HashSet};

use crate::{Change, Reason, SaveId};

const RECENT: usize = 20;
/// A whole day, besides the hour that has only begun.
const HOURS: usize = 24 + 1;
/// The longest month, besides today.
const DAYS: usize = 31 + 1;
/// Changes of one kind that follow within an hour of each other are a run. Of this many runs, the
/// garden from before the whole run is kept, so trying one copy after another can't push it out.
const BEFORE_EACH_CHANGE: usize = 3;
/// So are this many of the gardens that were passed through in those runs.
const WITHIN_RUNS: usize = 10;

const HOUR_MS: i64 = 60 * 60 * 1000;
const DAY_MS: i64 = 24 * HOUR_MS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    pub(crate) id: SaveId,
    pub(crate) saved_at_ms: i64,
    pub(crate) reason: Reason,
}

/// The saves that have had their time. The caller spares the furthest garden among them.
pub(crate) fn surplus(newest_first: &[Stamp]) -> Vec<SaveId> {
    // Going back to look at a garden must leave the others there to be looked at.
    let is_restore = |stamp: &Stamp| stamp.reason == Reason::After(Change::Restore);
    if newest_first.first().is_some_and(is_restore) {
        return Vec::new();
    }
    let kept_before = kept_before_changes(newest_first);
    let mut ordinary = 0;
    let mut hours = HashSet::new();
    let mut days = HashSet::new();
    let mut keep = |stamp: &Stamp| {
        if let Reason::Before(_) = stamp.reason {
            return kept_before.contains(&stamp.id);
        }
        ordinary += 1;
        let ends_hour = hours.len() < HOURS && hours.insert(stamp.saved_at_ms.div_euclid(HOUR_MS));
        let ends_day = days.len() < DAYS && days.insert(stamp.saved_at_ms.div_euclid(DAY_MS));
        ordinary <= RECENT || ends_hour || ends_day
    };
    let dropped = newest_first.iter().filter(|stamp| !keep(stamp));
    dropped.map(|stamp| stamp.id).collect()
}

fn kept_before_changes(newest_first: &[Stamp]) -> HashSet<SaveId> {
    let mut by_change = HashMap::<Change, Vec<Stamp>>::new();
    for stamp in newest_first {
        if let Reason::Before(change) = stamp.reason {
            by_change.entry(change).or_default().push(*stamp);
        }
    }
    let mut kept = HashSet::new();
    for stamps in by_change.values() {
        let runs = stamps
            .chunk_by(|a, b| a.saved_at_ms.abs_diff(b.saved_at_ms) <= HOUR_MS.unsigned_abs())
            .take(BEFORE_EACH_CHANGE);
        let firsts = runs.clone().filter_map(<[Stamp]>::last);
        kept.extend(
            firsts
                .chain(runs.flatten().take(WITHIN_RUNS))
                .map(|stamp| stamp.id),
        );
    }
    kept
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    /// What is left after pruning at each save, newest first.
    fn history(saves: impl IntoIterator<Item = (i64, Reason)>) -> Vec<Stamp> {
        let mut kept = Vec::new();
        for (id, (saved_at_ms, reason)) in (1..).map(SaveId).zip(saves) {
            kept.insert(
                0,
                Stamp {
                    id,
                    saved_at_ms,
                    reason,
                },
            );
            let surplus = surplus(&kept);
            assert!(!surplus.contains(&id));
            kept.retain(|stamp| !surplus.contains(&stamp.id));
        }
        kept
    }

    const STEP_MS: i64 = HOUR_MS / 4;
    const END_MS: i64 = 40 * DAY_MS;

    fn forty_days() -> impl Iterator<Item = (i64, Reason)> {
        (0..END_MS / STEP_MS).map(|step| (step * STEP_MS, Reason::Timer))
    }

    #[test]
    fn keeps_recent_hourly_and_daily_saves_and_no_others() {
        let last_ms = END_MS - STEP_MS;
        let expected: HashSet<i64> = [(20, STEP_MS), (25, HOUR_MS), (32, DAY_MS)]
            .into_iter()
            .flat_map(|(count, period_ms)| (0..count).map(move |n| last_ms - n * period_ms))
            .collect();
        let kept = history(forty_days());
        assert_eq!(
            expected,
            kept.iter().map(|stamp| stamp.saved_at_ms).collect()
        );
    }

    /// Counting only the hours and days with saves must never keep less than the calendar would.
    #[test]
    fn fitful_play_keeps_every_hour_of_the_last_day_and_every_day_of_the_last_month() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(3);
        for longest_gap_ms in [HOUR_MS / 2, 3 * HOUR_MS, 2 * DAY_MS] {
            let mut now_ms = 0;
            let mut times = Vec::new();
            while now_ms < END_MS {
                now_ms += rng.random_range(1..longest_gap_ms);
                times.push(now_ms);
            }
            let kept = history(times.iter().map(|&time| (time, Reason::Timer)));
            for (period_ms, span_ms) in [(HOUR_MS, DAY_MS), (DAY_MS, 31 * DAY_MS)] {
                for time in times.iter().filter(|&time| now_ms - time <= span_ms) {
                    let mut periods = kept.iter().map(|stamp| stamp.saved_at_ms / period_ms);
                    assert!(periods.any(|period| period == time / period_ms), "{time}");
                }
            }
        }
    }

    #[test]
    fn a_clock_set_years_ahead_does_not_empty_the_history() {
        let ahead = (0..50).map(|n| (4000 * DAY_MS + n, Reason::Timer));
        let kept = history(forty_days().chain(ahead));
        assert!(
            kept.iter()
                .any(|stamp| stamp.saved_at_ms < END_MS - 29 * DAY_MS)
        );
    }

    #[test]
    fn stays_bounded_whatever_the_clock_does() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let before_import = Reason::Before(Change::Import);
        let reasons = [Reason::Timer, before_import, Reason::Before(Change::Turn)];
        let kept = history((0..2000).map(|_| (rng.random(), reasons[rng.random_range(0..3)])));
        assert!(kept.len() <= RECENT + HOURS + DAYS + 2 * BEFORE_EACH_CHANGE);
        assert_eq!(
            kept.iter()
                .filter(|stamp| stamp.reason == before_import)
                .count(),
            3
        );
    }
}
