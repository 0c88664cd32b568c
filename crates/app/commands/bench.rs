use std::{
    io::{self, Write},
    num::NonZeroU32,
    path::PathBuf,
};

use anyhow::{Context, Result};
use glam::UVec2;
use last_garden_bench::{Baseline, Options, Workload, measure};

use super::shot::parse_size;
use crate::places::Places;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// With none, each in turn
    #[arg(ignore_case = true)]
    workload: Option<Workload>,
    /// How many quads or pests (usually 30,000), or routes (1,000)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
    count: Option<u32>,
    /// Use a late garden of this season, and its page, instead of Season 1's full bed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=7))]
    season: Option<u8>,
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

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let data = places.load()?;
    let chosen = &args.workload.map_or_else(Workload::usual, |one| vec![one]);
    let baseline = match &args.baseline {
        Some(path) => Baseline::read(path, chosen).with_context(|| path.display().to_string())?,
        None => Baseline::default(),
    };
    let mut options = Options::default();
    options.count = args.count.and_then(NonZeroU32::new);
    options.season = args.season.and_then(|number| number.try_into().ok());
    options.samples = args.frames.and_then(NonZeroU32::new);
    (options.size_px, options.map) = (args.size, args.map.clone());
    for &workload in chosen {
        let mut report = measure(workload, &data, &options)?;
        baseline.compare(&mut report);
        let line = if args.json {
            serde_json::to_string(&report)?
        } else {
            report.to_string()
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}
