//! An earlier run's `--json`, to compare a new one with.

use std::{fs::File, path::Path};

use anyhow::{Context, Result, ensure};
use last_garden_loader::read_text;
use serde::Deserialize;

use crate::{
    conditions::Conditions,
    interval::Interval,
    report::{Comparison, Report},
    workload::Workload,
};

/// Room for the most routes that `paths` can print.
const MOST_MIB: u64 = 128;

/// The reports of an earlier run. The default has none, and compares nothing.
#[derive(Debug, Default)]
pub struct Baseline(Vec<Earlier>);

#[derive(Debug, Deserialize)]
struct Earlier {
    workload: Workload,
    p50_ms: f64,
    p95_ms: f64,
    p99_ms: f64,
    hash: String,
    /// The first release kept neither of these.
    #[serde(default)]
    rounds_ms: Vec<f64>,
    conditions: Option<Conditions>,
}

impl Baseline {
    /// It must have a run of each of `workloads`, so that no time is spent in vain.
    pub fn read(path: &Path, workloads: &[Workload]) -> Result<Self> {
        let text = read_text(File::open(path)?, "a baseline", MOST_MIB)?;
        let runs: Result<Vec<Earlier>, _> = serde_json::Deserializer::from_str(&text)
            .into_iter()
            .collect();
        let baseline = Self(runs.context("this is not the output of `bench --json`")?);
        for &workload in workloads {
            let run = baseline.last_of(workload);
            let run = run.with_context(|| format!("it has no run of `{workload}`"))?;
            let times = run
                .rounds_ms
                .iter()
                .chain([&run.p50_ms, &run.p95_ms, &run.p99_ms]);
            let least_ms = times.copied().fold(f64::INFINITY, f64::min);
            ensure!(least_ms > 0.0, "the times of `{workload}` must be above 0");
        }
        Ok(baseline)
    }

    /// Adds to `report` how it compares with the last run of the same workload.
    pub fn compare(&self, report: &mut Report) {
        report.baseline = self.last_of(report.workload).map(|earlier| Comparison {
            p50_ratio: report.p50_ms / earlier.p50_ms,
            p95_ratio: report.p95_ms / earlier.p95_ms,
            p99_ratio: report.p99_ms / earlier.p99_ms,
            same_hash: report.hash == earlier.hash,
            interval: earlier.interval_to(report),
            mismatches: match &earlier.conditions {
                Some(conditions) => report.conditions.changes_since(conditions),
                None => vec!["the baseline does not say what it ran on".into()],
            },
        });
    }

    fn last_of(&self, workload: Workload) -> Option<&Earlier> {
        self.0.iter().rfind(|run| run.workload == workload)
    }
}

impl Earlier {
    fn interval_to(&self, report: &Report) -> Option<[f64; 2]> {
        let whole = [self.p50_ms];
        let rounds = if self.rounds_ms.is_empty() {
            &whole
        } else {
            &self.rounds_ms[..]
        };
        let logarithms = |times: &[f64]| Vec::from_iter(times.iter().map(|it| it.ln()));
        let ratio = Interval::between(&logarithms(&report.rounds_ms), &logarithms(rounds))?.exp();
        Some([ratio.low, ratio.high])
    }
}
