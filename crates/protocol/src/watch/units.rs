use core::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign},
};

use serde::{Deserialize, Serialize};

/// At [`Speed::Normal`](super::Speed::Normal).
pub const STEPS_PER_SECOND: u32 = 60;

/// A length of the watch's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Steps(pub u32);

impl Steps {
    pub fn seconds(self) -> f32 {
        self.0 as f32 / STEPS_PER_SECOND as f32
    }
}

/// The watch's money. Sums stop at the largest amount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Oil(pub u32);

impl Oil {
    /// What is left after paying `price`, if there is enough.
    pub fn less(self, price: Self) -> Option<Self> {
        self.0.checked_sub(price.0).map(Self)
    }
}

impl Add for Oil {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Oil {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Oil {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self(0), Add::add)
    }
}

impl fmt::Display for Oil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
