//! An earlier run's `--json`, to compare a new one with.

use std::{fmt, fs::File, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Report, Workload};
use crate::text;

/// Room for the most routes that `paths` can print.
const MOST_MIB: u64 = 128;

#[derive(Debug, Default)]
pub(super) struct Baseline(Vec<Earlier>);

#[derive(Debug, Deserialize)]
struct Earlier {
    workload: Workload,
    p50_ms: f64,
    p95_ms: f64,
    p99_ms: f64,
    hash: String,
}

/// The new times over the earlier ones.
#[derive(Debug, Serialize)]
pub(super) struct Comparison {
    p50_ratio: f64,
    p95_ratio: f64,
    p99_ratio: f64,
    same_hash: bool,
}

impl Baseline {
    /// It must have a run of each of `workloads`, so that no time is spent in vain.
    pub(super) fn read(path: &Path, workloads: &[Workload]) -> Result<Self> {
        let text = text::read(File::open(path)?, "a baseline", MOST_MIB)?;
        let runs: Result<Vec<Earlier>, _> = serde_json::Deserializer::from_str(&text)
            .into_iter()
            .collect();
        let baseline = Self(runs.context("this is not the output of `bench --json`")?);
        for &workload in workloads {
            let run = baseline.last_of(workload);
            let run = run.with_context(|| format!("it has no run of `{workload}`"))?;
            let least_ms = run.p50_ms.min(run.p95_ms).min(run.p99_ms);
            ensure!(least_ms > 0.0, "the times of `{workload}` must be above 0");
        }
        Ok(baseline)
    }

    pub(super) fn compare(&self, report: &Report) -> Option<Comparison> {
        self.last_of(report.workload).map(|earlier| Comparison {
            p50_ratio: report.p50_ms / earlier.p50_ms,
            p95_ratio: report.p95_ms / earlier.p95_ms,
            p99_ratio: report.p99_ms / earlier.p99_ms,
            same_hash: report.hash == earlier.hash,
        })
    }

    fn last_of(&self, workload: Workload) -> Option<&Earlier> {
        self.0.iter().rfind(|run| run.workload == workload)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = if self.same_hash {
            "the same result"
        } else {
            "another result, so the work or the adapter differs"
        };
        write!(
            f,
            "p50 {:.2}x, p95 {:.2}x and p99 {:.2}x the baseline's time, with {result}",
            self.p50_ratio, self.p95_ratio, self.p99_ratio
        )
    }
}
