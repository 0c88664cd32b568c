use std::{
    io::{self, Write},
    num::NonZeroU32,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use glam::UVec2;
use last_garden_bench::{Baseline, Options, ROUNDS_TO_BE_SURE, Workload, measure, measure_against};
use last_garden_scenarios::Scene;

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
    #[arg(long, value_name = "FILE", group = "comparison")]
    baseline: Option<PathBuf>,
    /// Take turns between the files in use and those with DIR over them, and compare the two
    #[arg(long, value_name = "DIR", group = "comparison")]
    against: Option<PathBuf>,
    /// Fail if the time is surely more than this many times that of --against or --baseline
    #[arg(long, value_name = "RATIO", requires = "comparison", value_parser = parse_ratio)]
    pub(crate) fail_above: Option<f64>,
    /// Run each this many times from the start (usually 1, or 6 for --against and --fail-above)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=1_000))]
    rounds: Option<u32>,
    /// What `passes` draws: any scene of `shot`
    #[arg(long, value_name = "NAME", conflicts_with = "season", value_parser = str::parse::<Scene>)]
    scene: Option<Scene>,
    /// The recording that `replay` draws
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Draw as much as there is of one that was cut short
    #[arg(long, requires = "from")]
    unfinished: bool,
    /// Time passes by waiting for each, as on an adapter that has no timestamps
    #[arg(long)]
    no_timestamps: bool,
}

fn parse_ratio(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches(['x', 'X']).parse::<f64>().ok();
    (number.filter(|it| it.is_finite() && *it > 0.0)).ok_or("give a ratio above 0, such as 1.1")
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    for (flag, is_given, workload) in [
        ("--scene", args.scene.is_some(), Workload::Passes),
        ("--from", args.from.is_some(), Workload::Replay),
    ] {
        ensure!(
            !is_given || args.workload == Some(workload),
            "{flag} is for `bench {workload}`"
        );
    }
    let data = places.load()?;
    let changed = args
        .against
        .as_ref()
        .map(|root| places.under(Some(root)).load())
        .transpose()?;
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
    (options.scene, options.recording) = (args.scene, args.from.clone());
    (options.is_unfinished, options.without_timestamps) = (args.unfinished, args.no_timestamps);
    let rounds = args.rounds.or(args.fail_above.map(|_| ROUNDS_TO_BE_SURE));
    options.rounds = rounds.and_then(NonZeroU32::new);
    let mut too_slow = Vec::new();
    for &workload in chosen {
        let mut report = match &changed {
            Some(changed) => measure_against(workload, [&data, changed], &options)?,
            None => measure(workload, &data, &options)?,
        };
        baseline.compare(&mut report);
        if let Some(ratio) = args.fail_above.filter(|it| report.is_surely_above(*it)) {
            too_slow.push(format!(
                "`{workload}` takes more than {ratio} times as long"
            ));
        }
        let line = if args.json {
            serde_json::to_string(&report)?
        } else {
            report.to_string()
        };
        writeln!(io::stdout(), "{line}")?;
    }
    ensure!(too_slow.is_empty(), too_slow.join("; "));
    Ok(())
}
