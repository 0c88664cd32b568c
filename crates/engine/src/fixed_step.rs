use core::time::Duration;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Turns real time into whole steps of a game that is played live.
///
/// The accumulator is an integer, so any split of a second gives exactly a second's steps.
///
/// ```
/// use core::time::Duration;
/// use last_garden_engine::FixedStep;
///
/// let mut clock = FixedStep::default();
/// let steps: u32 = (0..1_000).map(|_| clock.advance(Duration::from_millis(1), 60, 15)).sum();
/// assert_eq!(steps, 60);
/// assert_eq!(clock.advance(Duration::from_secs(3_600), 60, 15), 15);
/// assert_eq!(clock.advance(Duration::ZERO, 60, 15), 0, "the rest of the hour is discarded");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FixedStep {
    /// Part of a step, in billionths, so the rate can change between calls.
    carried: u32,
}

impl FixedStep {
    /// The steps that `elapsed` brings due. Any beyond `budget` are dropped, and never owed.
    pub fn advance(&mut self, elapsed: Duration, per_second: u32, budget: u32) -> u32 {
        let total = elapsed.as_nanos() * u128::from(per_second) + u128::from(self.carried);
        self.carried = (total % NANOS_PER_SECOND) as u32;
        (total / NANOS_PER_SECOND).min(budget.into()) as u32
    }

    /// How long ago the latest step fell due, from which a drawing is interpolated.
    pub fn since_step(self, per_second: u32) -> Duration {
        Duration::from_nanos((self.carried / per_second.max(1)).into())
    }
}
