//! Measures the window's frames, for the gauges that F3 shows.

use std::{
    mem,
    time::{Duration, Instant},
};

use last_garden_render::DrawStats;
use last_garden_ui::Gauges;

/// Long enough for a figure to be read before it changes.
const SPELL: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(crate) struct Meter {
    since: Instant,
    spell: Spell,
}

/// The frames of about half a second.
#[derive(Debug, Default)]
pub(crate) struct Spell {
    length: Duration,
    frames: u32,
    busy: Duration,
    slowest: Duration,
    /// Of the last frame.
    stats: DrawStats,
}

impl Meter {
    pub(crate) fn new(now: Instant) -> Self {
        Self {
            since: now,
            spell: Spell::default(),
        }
    }

    /// Counts a frame that has just been presented. Gives the spell that it ends, if any.
    pub(crate) fn count(&mut self, begun_at: Instant, stats: DrawStats) -> Option<Spell> {
        let (now, spell) = (Instant::now(), &mut self.spell);
        spell.length = now - self.since;
        spell.frames += 1;
        spell.busy += now - begun_at;
        spell.slowest = spell.slowest.max(now - begun_at);
        spell.stats = stats;
        (spell.length >= SPELL).then(|| mem::replace(self, Self::new(now)).spell)
    }
}

impl Spell {
    pub(crate) fn gauges(&self) -> Gauges {
        let mut gauges = Gauges::default();
        gauges.frames_per_second = f64::from(self.frames) / self.length.as_secs_f64();
        gauges.mean_frame = self.busy / self.frames;
        gauges.slowest_frame = self.slowest;
        gauges.draw_calls = self.stats.draw_calls;
        gauges.quads = self.stats.quads;
        gauges.resident_bytes = memory_stats::memory_stats().map(|memory| memory.physical_mem);
        gauges
    }
}
