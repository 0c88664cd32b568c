//! How far apart frames are: a whole number of the display's refreshes, or motion would judder.

use std::time::{Duration, Instant};

/// A display that is this much over a cap, such as 60.05 Hz, is taken to be at it.
const NEAR_ENOUGH: f64 = 0.02;

/// How many frames are wanted in a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rate {
    AtMost(f64),
    About(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cadence {
    period: Duration,
    /// Whether there is a frame for each refresh, so that waiting for the display keeps the time.
    follows_display: bool,
}

impl Cadence {
    pub(super) fn new(rate: Rate, display_hz: Option<f64>) -> Self {
        let (Rate::AtMost(wanted) | Rate::About(wanted)) = rate;
        let hz = display_hz.filter(|hz| *hz >= wanted.min(24.0));
        let refreshes = hz.map(|hz| match rate {
            Rate::AtMost(_) => (hz / wanted * (1.0 - NEAR_ENOUGH)).ceil(),
            Rate::About(_) => (hz / wanted).round().max(1.0),
        });
        let follows_display = refreshes == Some(1.0);
        let seconds = match hz.zip(refreshes) {
            // The timer is only there for a driver that does not wait, and must never be the slower.
            Some((hz, _)) if follows_display => (1.0 - NEAR_ENOUGH) / hz,
            Some((hz, refreshes)) => refreshes / hz,
            None => 1.0 / wanted,
        };
        Self {
            period: Duration::from_secs_f64(seconds),
            follows_display,
        }
    }

    pub(super) fn after(self, last: Instant) -> Instant {
        last + self.period
    }

    /// The beat of a frame begun `now`, and the time that it is to show. One that is a little late keeps
    /// its place, so that lateness neither adds up nor shows in what moves.
    pub(super) fn beat(self, last: Instant, now: Instant) -> [Instant; 2] {
        let due = self.after(last);
        let beat = if (due..due + self.period / 2).contains(&now) {
            due
        } else {
            now
        };
        [beat, if self.follows_display { now } else { beat }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The refreshes between 600 frames, and the steps in their times, where a timer is up to 2 ms late
    /// and a frame is shown at the next refresh that no earlier one has taken.
    fn shown(rate: Rate, hz: f64) -> Vec<(u64, Duration)> {
        let (cadence, start) = (Cadence::new(rate, Some(hz)), Instant::now());
        let refresh = |count: u64| start + Duration::from_secs_f64(count as f64 / hz);
        let (mut beat, mut last_refresh, mut steps) =
            (start + Duration::from_millis(1), 1, Vec::new());
        let mut last_time = beat;
        for frame in 0..600_u64 {
            let woken = cadence.after(beat) + Duration::from_micros(frame * 7919 % 2000);
            // `Fifo` has a frame wait until the one before it is on the screen.
            let now = woken.max(refresh(last_refresh));
            let [next, time] = cadence.beat(beat, now);
            let at = ((now - start).as_secs_f64() * hz) as u64 + 1;
            let at = at.max(last_refresh + 1);
            steps.push((at - last_refresh, time - last_time));
            (beat, last_refresh, last_time) = (next, at, time);
        }
        steps
    }

    #[test]
    fn motion_is_even_at_each_common_rate() {
        for (hz, refreshes) in [
            (60.0, [1, 1, 2]),
            (75.0, [1, 2, 3]),
            (120.0, [2, 2, 4]),
            (144.0, [2, 3, 5]),
        ] {
            let rates = [Rate::About(60.0), Rate::AtMost(60.0), Rate::AtMost(30.0)];
            for (rate, each) in rates.into_iter().zip(refreshes) {
                for (taken, step) in shown(rate, hz) {
                    assert_eq!(taken, each, "{rate:?} at {hz}");
                    let error = step.as_secs_f64() * hz / each as f64 - 1.0;
                    assert!(
                        error.abs() < if each == 1 { 0.2 } else { 1e-6 },
                        "{rate:?} at {hz}: {error}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_display_just_over_the_cap_is_not_halved() {
        assert!(Cadence::new(Rate::AtMost(60.0), Some(60.05)).follows_display);
        assert_eq!(
            Cadence::new(Rate::AtMost(50.0), None).period,
            Duration::from_millis(20)
        );
    }
}
