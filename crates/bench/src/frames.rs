//! What the frames of a workload that draws came to.

use std::{cmp::Reverse, collections::BTreeMap, fmt, time::Duration};

use glam::UVec2;
use last_garden_render::{DrawStats, Gpu, PassClock, Renderer};
use serde::Serialize;

use crate::{
    ms::ms,
    run::{median, median_ms},
};

/// Times by the name of a pass.
pub(crate) type PassesMs = BTreeMap<String, f64>;

/// One frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sample {
    pub(crate) time: Duration,
    stats: DrawStats,
    passes: BTreeMap<String, Duration>,
    clock: Option<PassClock>,
    texture_bytes: usize,
}

impl Sample {
    /// Of the one that `renderer` has just drawn.
    pub(crate) fn of(
        time: Duration,
        stats: DrawStats,
        renderer: &Renderer,
    ) -> anyhow::Result<Self> {
        let profile = renderer.profile()?;
        Ok(Self {
            time,
            stats,
            clock: profile.as_ref().map(|it| it.clock()),
            passes: profile.map(|it| it.by_name()).unwrap_or_default(),
            texture_bytes: renderer.texture_bytes(),
        })
    }

    pub(crate) fn passes_ms(&self) -> PassesMs {
        let in_ms = |(name, time): (&String, &Duration)| (name.clone(), ms(*time));
        self.passes.iter().map(in_ms).collect()
    }
}

/// A frame that is worth a line of its own.
#[derive(Debug, Serialize)]
pub(crate) struct Notable {
    /// Since the window opened. None for the first of a scene, which paints it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) at_seconds: Option<f64>,
    pub(crate) ms: f64,
    marks: usize,
    passes: PassesMs,
}

impl Notable {
    pub(crate) fn new(at: Option<Duration>, sample: &Sample) -> Self {
        Self {
            at_seconds: at.map(|it| it.as_secs_f64()),
            ms: ms(sample.time),
            marks: sample.stats.marks,
            passes: sample.passes_ms(),
        }
    }
}

/// Counts are the median frame's.
#[derive(Debug, Serialize)]
pub(crate) struct Drawing {
    pub(crate) adapter: String,
    pub(crate) software: bool,
    #[serde(skip)]
    pub(crate) size_px: UVec2,
    draw_calls: usize,
    marks: usize,
    /// At most.
    texture_bytes: usize,
    /// None if they were not timed.
    passes_timed_by: Option<&'static str>,
    /// Each one's median, over the frames in which it ran.
    pub(crate) passes: PassesMs,
    /// Each one's mean over all the frames, so that a rare pass counts for little.
    #[serde(skip)]
    pub(crate) shares: PassesMs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) notable_frames: Vec<Notable>,
}

impl Drawing {
    pub(crate) fn of(gpu: &Gpu, size_px: UVec2, samples: &[Sample]) -> Self {
        let mut times = BTreeMap::<_, Vec<_>>::new();
        for (name, time) in samples.iter().flat_map(|it| &it.passes) {
            times.entry(name).or_default().push(*time);
        }
        let each = |figure: &dyn Fn(&[Duration]) -> f64| {
            PassesMs::from_iter(
                times
                    .iter()
                    .map(|(&name, times)| (name.clone(), figure(times))),
            )
        };
        let clock = samples.iter().find_map(|it| it.clock);
        Self {
            adapter: gpu.adapter.get_info().name,
            software: gpu.is_software(),
            size_px,
            draw_calls: median(samples.iter().map(|it| it.stats.draw_calls)),
            marks: median(samples.iter().map(|it| it.stats.marks)),
            texture_bytes: samples.iter().map(|it| it.texture_bytes).max().unwrap_or(0),
            passes_timed_by: clock.map(|it| match it == PassClock::Timestamps {
                true => "timestamps",
                false => "waiting",
            }),
            passes: each(&|times| median_ms(times.iter().copied())),
            shares: each(&|times| ms(times.iter().sum()) / samples.len() as f64),
            notable_frames: Vec::new(),
        }
    }

    /// The lines under a report's first.
    pub(crate) fn table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(clock) = self.passes_timed_by {
            write!(
                f,
                "\n  {:<28}{:>10}{:>12}",
                format!("ms, by {clock}"),
                "median",
                "each frame"
            )?;
        }
        for (name, share) in slowest_first(&self.shares) {
            write!(f, "\n  {name:<28}{:>10.3}{share:>12.3}", self.passes[name])?;
        }
        for frame in &self.notable_frames {
            let which = (frame.at_seconds).map_or("the first frame".into(), |at| {
                format!("the frame at {at:.2} s")
            });
            write!(
                f,
                "\n  {which} took {:.1} ms, with {} marks",
                frame.ms, frame.marks
            )?;
            for (name, ms) in slowest_first(&frame.passes).take(3) {
                write!(f, "; {name} {ms:.1}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} draw calls on {}", self.draw_calls, self.adapter)
    }
}

fn slowest_first(passes: &PassesMs) -> impl Iterator<Item = (&String, f64)> {
    let mut all = Vec::from_iter(passes.iter().map(|(name, ms)| (name, *ms)));
    // The bits of positive floats are in the same order as they are.
    all.sort_by_key(|(_, ms)| Reverse(ms.to_bits()));
    all.into_iter()
}
