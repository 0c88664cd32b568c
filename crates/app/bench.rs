//! `bench`: seeded workloads, timed after a warm-up.

mod absence;
mod baseline;
mod drawing;
mod meadow;
mod paths;
mod watch;

use std::{
    fmt,
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use baseline::{Baseline, Comparison};
use clap::ValueEnum;
use glam::UVec2;
use serde::{Deserialize, Serialize};

use crate::{cli::Places, commands::shot::parse_size, data::GameData};

const WARM_UP_SAMPLES: u32 = 10;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// With none, each in turn
    #[arg(ignore_case = true)]
    workload: Option<Workload>,
    /// How many quads or pests (usually 30,000), or routes (1,000)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
    count: Option<u32>,
    /// How many samples to time, instead of the workload's own number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// The size to draw at, instead of the workload's own
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
    /// The map to find routes on, in the Moving AI format, instead of a seeded one
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Print one JSON object for each workload
    #[arg(long)]
    json: bool,
    /// Compare with an earlier run's --json output
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
}

impl Args {
    fn count(&self) -> u32 {
        self.count.unwrap_or(30_000)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
enum Workload {
    /// Moving, half-transparent quads through the plain look's pipeline
    Quads,
    /// Sixteen ready plants swaying and pulsing, as played
    Garden,
    /// The same, with every plant's marks painted each frame
    GardenUncached,
    /// The view goes out over the wall, and a thing is painted in
    Reveal,
    /// A busy wave of the Night Watch, as played
    Meadow,
    /// A day on a full bed, at once
    CatchUp,
    /// The same day, tick by tick
    CatchUpStepped,
    /// One step of the Night Watch, with a ward for every 20 pests
    Watch,
    /// One route across a map
    Paths,
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().unwrap_or_default().get_name())
    }
}

/// What a workload measured.
#[derive(Debug)]
struct Run {
    times: Vec<Duration>,
    /// Of the result, to show that two runs did the same work.
    hash: String,
    extra: Option<Extra>,
}

/// What some workloads add to their report.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Extra {
    Drawing(Drawing),
    Watch {
        /// The mean number of pests.
        alive: f64,
    },
    Paths {
        routes: Vec<paths::Route>,
    },
}

#[derive(Debug, Serialize)]
struct Drawing {
    adapter: String,
    software: bool,
    /// In the last frame.
    draw_calls: usize,
}

#[derive(Debug, Serialize)]
struct Report {
    workload: Workload,
    p50_ms: f64,
    p95_ms: f64,
    p99_ms: f64,
    samples: usize,
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    baseline: Option<Comparison>,
    #[serde(flatten)]
    extra: Option<Extra>,
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let data = GameData::load(places)?;
    let chosen = args
        .workload
        .as_ref()
        .map_or(Workload::value_variants(), std::slice::from_ref);
    let baseline = match &args.baseline {
        Some(path) => Baseline::read(path, chosen).with_context(|| path.display().to_string())?,
        None => Baseline::default(),
    };
    for &workload in chosen {
        let run = match workload {
            Workload::Quads => drawing::quads(&data, args),
            Workload::Garden => drawing::garden(&data, args),
            Workload::GardenUncached => drawing::garden_uncached(&data, args),
            Workload::Reveal => drawing::reveal(&data, args),
            Workload::Meadow => meadow::busy_wave(&data, args),
            Workload::CatchUp => absence::at_once(&data, args),
            Workload::CatchUpStepped => absence::stepped(&data, args),
            Workload::Watch => watch::step(&data, args),
            Workload::Paths => paths::find(args),
        };
        let mut report = Report::of(workload, run?);
        report.baseline = baseline.compare(&report);
        let line = if args.json {
            serde_json::to_string(&report)?
        } else {
            report.in_words()
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// Times `step` for each of `samples`, after a warm-up. It is told its number, which is 0 all
/// through the warm-up.
fn timed(samples: u32, mut step: impl FnMut(u32) -> Result<()>) -> Result<Vec<Duration>> {
    (0..WARM_UP_SAMPLES).try_for_each(|_| step(0))?;
    let time = |number| {
        let _span = tracing::debug_span!("sample").entered();
        let start = Instant::now();
        step(number).map(|()| start.elapsed())
    };
    (1..=samples).map(time).collect()
}

impl Report {
    fn of(
        workload: Workload,
        Run {
            mut times,
            hash,
            extra,
        }: Run,
    ) -> Self {
        times.sort();
        let percentile =
            |share: usize| times[(times.len() * share).div_ceil(100) - 1].as_secs_f64() * 1e3;
        Self {
            workload,
            p50_ms: percentile(50),
            p95_ms: percentile(95),
            p99_ms: percentile(99),
            samples: times.len(),
            hash,
            baseline: None,
            extra,
        }
    }

    fn in_words(&self) -> String {
        let Self {
            p50_ms,
            p95_ms,
            p99_ms,
            samples,
            hash,
            ..
        } = self;
        let extra = match &self.extra {
            Some(Extra::Drawing(drawing)) => {
                let kind = if drawing.software {
                    ", in software"
                } else {
                    ""
                };
                format!(
                    ", {} draw calls on {}{kind}",
                    drawing.draw_calls, drawing.adapter
                )
            }
            Some(Extra::Watch { alive }) => format!(", {alive:.0} pests"),
            Some(Extra::Paths { .. }) | None => String::new(),
        };
        let comparison = self.baseline.as_ref().map(|it| format!("\n  {it}"));
        format!(
            "{}: p50 {p50_ms:.3} ms, p95 {p95_ms:.3} ms, p99 {p99_ms:.3} ms, {samples} samples, hash {hash}{extra}{}",
            self.workload,
            comparison.unwrap_or_default()
        )
    }
}
