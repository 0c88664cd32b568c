use core::{num::NonZeroU32, ops::Add, time::Duration};

use last_garden_engine::Timestep;
use serde::Deserialize;

/// A tick is 200 ms, and one absence earns at most 24 hours.
pub const TIMESTEP: Timestep = Timestep {
    tick_ms: NonZeroU32::new(200).unwrap(),
    most_ticks: 432_000,
};

/// A moment in a garden's life. It is signed because the first rosemary was sown before tick 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tick(pub i64);

/// A length of garden time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Ticks(pub u64);

impl Tick {
    /// The ticks that have passed since `earlier`; none if it is later.
    pub fn since(self, earlier: Self) -> Ticks {
        Ticks(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;

    fn add(self, ticks: Ticks) -> Self {
        Self(self.0.saturating_add_unsigned(ticks.0))
    }
}

impl Ticks {
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.saturating_mul(TIMESTEP.tick_ms.get().into()))
    }
}
