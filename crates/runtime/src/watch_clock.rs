//! Wall time as steps of the watch, which is played live and never catches up.

use std::time::Duration;

use last_garden_engine::{FixedStep, WallTime};
use last_garden_protocol::watch::{STEPS_PER_SECOND, Speed, Steps};

/// One update runs at most a quarter of a second's steps. After a longer stall, play is late.
const BUDGET_AT_NORMAL_SPEED: u32 = STEPS_PER_SECOND / 4;
/// Rounded up, because wall time comes in whole milliseconds.
const FRAME: Duration = Duration::from_millis(1_000_u64.div_ceil(STEPS_PER_SECOND as u64));

#[derive(Clone, Copy, Debug)]
pub(crate) struct WatchClock {
    read_at: WallTime,
    steps: FixedStep,
}

impl WatchClock {
    pub(crate) fn new(now: WallTime) -> Self {
        Self {
            read_at: now,
            steps: FixedStep::default(),
        }
    }

    /// The steps due at `now`. `speed` is none unless a wave is running.
    pub(crate) fn advance_to(&mut self, now: WallTime, speed: Option<Speed>) -> Steps {
        let elapsed = now.since(self.read_at).unwrap_or_default();
        self.read_at = now;
        Steps(speed.map_or(0, |speed| {
            self.steps
                .advance(elapsed, rate(speed), BUDGET_AT_NORMAL_SPEED * speed.times())
        }))
    }

    /// Lets time go by that has been stepped through in some other way.
    pub(crate) fn skip(&mut self, length: Duration) {
        self.read_at = self.read_at.plus_ms(length.as_millis() as i64);
    }

    pub(crate) fn stepped_at(&self, speed: Speed) -> WallTime {
        self.read_at
            .plus_ms(-(self.steps.since_step(rate(speed)).as_millis() as i64))
    }

    /// Frames come 60 times a second at any speed, with more steps between them.
    pub(crate) fn until_next_frame(&self, now: WallTime, speed: Speed) -> Duration {
        FRAME.saturating_sub(now.since(self.stepped_at(speed)).unwrap_or_default())
    }
}

pub(crate) fn rate(speed: Speed) -> u32 {
    STEPS_PER_SECOND * speed.times()
}
