//! Seeded random numbers, for choices and for noise.

use rand::{Rng, RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::amount::{Count, Several, Span, ease, lerp};
use crate::block::Rate;

#[derive(Debug)]
pub(crate) struct Chance(Pcg32);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A stream of its own, so that what one player draws never changes what another plays.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// From 0 up to 1.
    pub(crate) fn share(&mut self) -> f32 {
        self.0.random()
    }

    /// From -1 up to 1.
    pub(crate) fn noise(&mut self) -> f32 {
        2.0 * self.share() - 1.0
    }

    pub(crate) fn happens(&mut self, likelihood: f32) -> bool {
        self.share() < likelihood
    }

    pub(crate) fn between(&mut self, least: f32, most: f32) -> f32 {
        lerp(least, most, self.share())
    }

    pub(crate) fn within<T: Into<f32> + Copy>(&mut self, span: Span<T>) -> f32 {
        span.at(self.share())
    }

    pub(crate) fn count(&mut self, span: Span<Count>) -> usize {
        self.0.random_range(span.least.0..=span.most.0).into()
    }

    /// An index into a list of `length`, or 0 if it is empty.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.0.random_range(0..length.max(1))
    }

    pub(crate) fn pick<'a, T>(&mut self, choices: &'a Several<T>) -> &'a T {
        &choices[self.index(choices.len())]
    }
}

/// A value that wanders smoothly between 0 and 1, and never the same way twice.
#[derive(Debug)]
pub(crate) struct Drift {
    chance: Chance,
    turn_s: [f32; 2],
    from: f32,
    to: f32,
    progress: f32,
    leg_s: f32,
}

impl Drift {
    /// A drift that picks a new target after a time between the two in `turn_s`.
    pub(crate) fn new(turn_s: [f32; 2], chance: &mut Chance) -> Self {
        let (from, to) = (chance.share(), chance.share());
        Self {
            chance: chance.fork(),
            turn_s,
            from,
            to,
            progress: 0.0,
            leg_s: turn_s[0],
        }
    }

    /// The value one block later.
    pub(crate) fn advance(&mut self, rate: Rate) -> f32 {
        self.progress += rate.block_s / self.leg_s.max(rate.block_s);
        if self.progress >= 1.0 {
            (self.from, self.to) = (self.to, self.chance.share());
            self.progress = 0.0;
            self.leg_s = self.chance.between(self.turn_s[0], self.turn_s[1]);
        }
        lerp(self.from, self.to, ease(self.progress))
    }
}
