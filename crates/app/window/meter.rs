//! Measures the window's frames, for the gauges that F3 shows.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    mem,
    time::{Duration, Instant},
};

use last_garden_render::{DrawStats, PassClock, Profile};
use last_garden_ui::{Gauges, PassGauges};

/// Long enough for a figure to be read before it changes.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(super) struct Meter {
    since: Instant,
    interval: Interval,
}

/// The frames of about half a second.
#[derive(Debug, Default)]
pub(super) struct Interval {
    length: Duration,
    frames: u32,
    busy: Duration,
    slowest: Duration,
    /// Of the last frame.
    stats: DrawStats,
    /// Summed over the frames.
    passes: BTreeMap<String, Duration>,
    is_by_waiting: bool,
}

impl Meter {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            since: now,
            interval: Interval::default(),
        }
    }

    /// Counts a frame that has just been presented. Gives the interval that it ends, if any.
    pub(super) fn count(
        &mut self,
        begun_at: Instant,
        stats: DrawStats,
        profile: Option<Profile>,
    ) -> Option<Interval> {
        let (now, interval) = (Instant::now(), &mut self.interval);
        interval.length = now - self.since;
        interval.frames += 1;
        interval.busy += now - begun_at;
        interval.slowest = interval.slowest.max(now - begun_at);
        interval.stats = stats;
        if let Some(profile) = profile {
            interval.is_by_waiting = profile.clock() == PassClock::Waiting;
            for (name, time) in profile.by_name() {
                *interval.passes.entry(name).or_default() += time;
            }
        }
        (interval.length >= INTERVAL).then(|| mem::replace(self, Self::new(now)).interval)
    }
}

impl Interval {
    /// The slowest first.
    pub(super) fn passes(self) -> PassGauges {
        let mut gauges = PassGauges::default();
        let means = self
            .passes
            .into_iter()
            .map(|(name, sum)| (name, sum / self.frames));
        (gauges.times, gauges.is_by_waiting) = (means.collect(), self.is_by_waiting);
        gauges.times.sort_by_key(|(_, time)| Reverse(*time));
        gauges
    }

    pub(super) fn gauges(&self, texture_bytes: usize) -> Gauges {
        let mut gauges = Gauges::default();
        gauges.frames_per_second = f64::from(self.frames) / self.length.as_secs_f64();
        gauges.mean_frame = self.busy / self.frames;
        gauges.slowest_frame = self.slowest;
        gauges.draw_calls = self.stats.draw_calls;
        gauges.quads = self.stats.quads;
        (gauges.marks, gauges.texture_bytes) = (self.stats.marks, texture_bytes);
        gauges.resident_bytes = memory_stats::memory_stats().map(|memory| memory.physical_mem);
        gauges
    }
}
