use core::{num::NonZeroU32, time::Duration};

/// A time from the wall clock, which may jump either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallTime {
    /// Milliseconds since 1970 began, in UTC.
    pub unix_ms: i64,
}

impl WallTime {
    /// This time moved on, or back if `offset_ms` is negative.
    #[must_use]
    pub const fn plus_ms(self, offset_ms: i64) -> Self {
        Self {
            unix_ms: self.unix_ms.saturating_add(offset_ms),
        }
    }

    /// The time since `earlier`, or none if the clock has gone back.
    pub fn since(self, earlier: Self) -> Option<Duration> {
        (self >= earlier).then(|| Duration::from_millis(self.unix_ms.abs_diff(earlier.unix_ms)))
    }
}

/// A fixed tick length, and the most ticks that one gap in time can earn.
///
/// ```
/// use last_garden_engine::{Timestep, WallTime};
///
/// let step = Timestep { tick_ms: 200.try_into()?, most_ticks: 432_000 };
/// let due = step.catch_up(WallTime { unix_ms: 0 }, WallTime { unix_ms: 1_100 });
/// assert_eq!((due.ticks, due.resume_at.unix_ms), (5, 1_000));
/// # Ok::<(), core::num::TryFromIntError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timestep {
    pub tick_ms: NonZeroU32,
    pub most_ticks: u32,
}

/// The ticks that a gap in wall time earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CatchUp {
    /// Zero if the clock went back.
    pub elapsed: Duration,
    /// The part of `elapsed` that became ticks.
    pub credited: Duration,
    pub ticks: u32,
    /// Whether time past the limit was discarded.
    pub capped: bool,
    /// The wall time that the state corresponds to once the ticks have run.
    pub resume_at: WallTime,
}

impl CatchUp {
    pub fn is_due(&self) -> bool {
        self.ticks > 0
    }
}

impl Timestep {
    /// The ticks due at `now` to a state that corresponds to `last_tick_at`.
    ///
    /// Part of a tick is kept for next time. Negative time earns nothing and leaves no debt.
    pub fn catch_up(self, last_tick_at: WallTime, now: WallTime) -> CatchUp {
        let tick = Duration::from_millis(self.tick_ms.get().into());
        let forward = now.since(last_tick_at);
        let elapsed = forward.unwrap_or_default();
        let limit = tick * self.most_ticks;
        let ticks = (elapsed.min(limit).as_millis() / tick.as_millis()) as u32;
        let credited = tick * ticks;
        let capped = elapsed > limit;
        let resume_at = if capped || forward.is_none() {
            now
        } else {
            last_tick_at.plus_ms(credited.as_millis() as i64)
        };
        CatchUp {
            elapsed,
            credited,
            ticks,
            capped,
            resume_at,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY_MS: i64 = 86_400_000;

    #[test]
    fn a_gap_earns_whole_ticks_up_to_the_limit() {
        let step = Timestep {
            tick_ms: NonZeroU32::new(200).unwrap(),
            most_ticks: 432_000,
        };
        for (from, to, ticks, capped, resume_at) in [
            (0, 199, 0, false, 0),
            (0, 1_100, 5, false, 1_000),
            (0, DAY_MS, 432_000, false, DAY_MS),
            (0, 3_650 * DAY_MS, 432_000, true, 3_650 * DAY_MS),
            (5_000, 1_000, 0, false, 1_000),
            (i64::MIN, i64::MAX, 432_000, true, i64::MAX),
            (i64::MAX, i64::MIN, 0, false, i64::MIN),
        ] {
            let due = step.catch_up(WallTime { unix_ms: from }, WallTime { unix_ms: to });
            assert_eq!(
                (due.ticks, due.capped, due.resume_at.unix_ms),
                (ticks, capped, resume_at)
            );
            assert_eq!(due.is_due(), ticks > 0);
            assert_eq!(due.credited.as_millis(), u128::from(ticks) * 200);
        }
    }
}
