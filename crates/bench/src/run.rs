//! Timing, and what a workload gives back.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

pub(crate) const WARM_UP_SAMPLES: u32 = 10;

/// What a workload measured.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) times: Vec<Duration>,
    /// Of the result, to show that two runs did the same work.
    pub(crate) hash: String,
    pub(crate) extra: Option<Extra>,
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
pub(crate) struct Drawing {
    pub(crate) adapter: String,
    pub(crate) software: bool,
    /// In the last frame.
    pub(crate) draw_calls: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Route {
    pub(crate) from: [u16; 2],
    pub(crate) to: [u16; 2],
    /// With both ends, and 0 if there is no route.
    pub(crate) cells: usize,
}

/// Times `step` for each of `samples`, after a warm-up. It is told its number, which is 0 all
/// through the warm-up.
pub(crate) fn timed(
    samples: u32,
    mut step: impl FnMut(u32) -> Result<()>,
) -> Result<Vec<Duration>> {
    (0..WARM_UP_SAMPLES).try_for_each(|_| step(0))?;
    let time = |number| {
        let _span = tracing::debug_span!("sample").entered();
        let start = Instant::now();
        step(number).map(|()| start.elapsed())
    };
    (1..=samples).map(time).collect()
}
