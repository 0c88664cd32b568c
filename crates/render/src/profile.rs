//! Where the adapter's time went.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::{EffectName, Gpu};

/// A kind of render pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pass {
    /// Marks into the density target, once for each tile.
    Marks,
    /// Density into a layer, once for each tile.
    Paper,
    /// Quads, layers and cards into the target, once for each frame.
    Picture,
    /// Artists' effects into their layers, once for each such layer that is shown.
    Effects,
    /// The post pass, and the cards and plates that lie over it.
    Post,
    /// Words and lines, which a host draws over the picture.
    Ink,
}

impl Pass {
    /// Its label in a graphics debugger.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marks => "marks",
            Self::Paper => "paper",
            Self::Picture => "picture",
            Self::Effects => "effects",
            Self::Post => "post",
            Self::Ink => "ink",
        }
    }
}

/// The adapter's time in each kind of pass that ran.
pub type PassTimes = BTreeMap<Pass, Duration>;

/// How passes are timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PassClock {
    /// By the adapter itself.
    Timestamps,
    /// By waiting for each in turn, so a pass's time includes preparing it.
    Waiting,
}

impl PassClock {
    /// The best that a device has.
    pub fn of(gpu: &Gpu) -> Self {
        match (gpu.device.features()).contains(wgpu::Features::TIMESTAMP_QUERY) {
            true => Self::Timestamps,
            false => Self::Waiting,
        }
    }
}

/// One pass that was run.
#[derive(Clone, Debug)]
pub(crate) struct Lap {
    pub(crate) pass: Pass,
    pub(crate) effect: Option<EffectName>,
    /// Since the first one started.
    pub(crate) start: Duration,
    pub(crate) length: Duration,
}

impl Lap {
    fn name(&self) -> String {
        let pass = self.pass.name();
        (self.effect.as_ref()).map_or_else(|| pass.into(), |effect| format!("{pass}/{effect}"))
    }
}

/// The passes of a frame, with their times.
#[derive(Clone, Debug)]
pub struct Profile {
    pub(crate) clock: PassClock,
    pub(crate) laps: Vec<Lap>,
}

impl Profile {
    /// How the times were taken.
    pub fn clock(&self) -> PassClock {
        self.clock
    }

    /// The whole time under each name: a kind of pass, such as `marks`, or an artist's effect, such
    /// as `effects/ripple`.
    pub fn by_name(&self) -> BTreeMap<String, Duration> {
        self.summed(Lap::name)
    }

    pub(crate) fn summed<K: Ord>(&self, key: impl Fn(&Lap) -> K) -> BTreeMap<K, Duration> {
        let mut sums = BTreeMap::new();
        for lap in &self.laps {
            *sums.entry(key(lap)).or_default() += lap.length;
        }
        sums
    }

    /// The adapter's clock is its own, so the first pass is put where the CPU `began` it.
    pub(crate) fn trace(&self, began: Instant) {
        for lap in &self.laps {
            tracing::debug!(
                target: "last_garden::adapter",
                name = lap.name(),
                started_ago = began.elapsed().as_secs_f64() - lap.start.as_secs_f64(),
                length = lap.length.as_secs_f64(),
            );
        }
    }
}
