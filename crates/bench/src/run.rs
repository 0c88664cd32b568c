//! Timing, and what a workload gives back.

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;
use last_garden_render::Gpu;
use serde::Serialize;

use crate::{
    frames::{Drawing, Notable, Sample},
    ms::ms,
    options::Options,
};

pub(crate) const WARM_UP_SAMPLES: u32 = 10;

/// What a workload measured.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) times: Vec<Duration>,
    /// Of the result, to show that two runs did the same work.
    pub(crate) hash: String,
    pub(crate) extra: Option<Extra>,
}

impl Run {
    /// `pixels` are the last frame's.
    pub(crate) fn of_frames(gpu: &Gpu, size_px: UVec2, samples: &[Sample], pixels: &[u8]) -> Self {
        Self {
            times: samples.iter().map(|it| it.time).collect(),
            hash: format!("{:08x}", crc32fast::hash(pixels)),
            extra: Some(Extra::Drawing(Drawing::of(gpu, size_px, samples))),
        }
    }

    pub(crate) fn drawing(&self) -> Option<&Drawing> {
        let Some(Extra::Drawing(drawing)) = &self.extra else {
            return None;
        };
        Some(drawing)
    }

    pub(crate) fn noting(mut self, frames: Vec<Notable>) -> Self {
        if let Some(Extra::Drawing(drawing)) = &mut self.extra {
            drawing.notable_frames = frames;
        }
        self
    }

    pub(crate) fn median_ms(&self) -> f64 {
        median_ms(self.times.iter().copied())
    }
}

/// What some workloads add to their report.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Extra {
    Drawing(Drawing),
    Watch {
        /// The mean number of pests.
        alive: f64,
    },
    Paths {
        routes: Vec<Route>,
    },
    Reload {
        adapter: String,
        software: bool,
        kinds: Vec<Reloaded>,
    },
}

/// The median times after a save of one kind of file.
#[derive(Debug, Serialize)]
pub(crate) struct Reloaded {
    pub(crate) kind: &'static str,
    /// Until the files were loaded and known to be valid.
    pub(crate) loaded_ms: f64,
    /// Until the picture was finished.
    pub(crate) shown_ms: f64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Route {
    pub(crate) from: [u16; 2],
    pub(crate) to: [u16; 2],
    /// With both ends, and 0 if there is no route.
    pub(crate) cells: usize,
}

impl Options {
    /// Times `step` for each of `samples`, after a warm-up. It is told its number, which is 0 all
    /// through the warm-up.
    pub(crate) fn timed(
        &self,
        samples: u32,
        mut step: impl FnMut(u32) -> Result<()>,
    ) -> Result<Vec<Duration>> {
        (0..WARM_UP_SAMPLES).try_for_each(|_| step(0))?;
        let sample = |number| {
            let (time, outcome) = self.time(|| step(number));
            outcome.map(|()| time)
        };
        (1..=samples).map(sample).collect()
    }

    /// One sample, once any other side has had its turn.
    pub(crate) fn time<T>(&self, work: impl FnOnce() -> T) -> (Duration, T) {
        self.turns.iter().for_each(|turns| turns.give_way());
        let _span = tracing::debug_span!("sample").entered();
        let start = Instant::now();
        let outcome = work();
        (start.elapsed(), outcome)
    }
}

/// The lower of two that are in the middle, and the default of none.
pub(crate) fn median<T: Ord + Default>(values: impl IntoIterator<Item = T>) -> T {
    let mut values = Vec::from_iter(values);
    values.sort();
    let middle = values.len().saturating_sub(1) / 2;
    values.into_iter().nth(middle).unwrap_or_default()
}

pub(crate) fn median_ms(times: impl IntoIterator<Item = Duration>) -> f64 {
    ms(median(times))
}
