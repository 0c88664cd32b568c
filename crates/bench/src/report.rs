//! What is printed for a workload.

use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::{
    against::Against,
    conditions::Conditions,
    ms::ms,
    options::Options,
    run::{Extra, Reloaded, Run},
    workload::Workload,
};

/// A workload's times. It displays as a line of words, and serialises as `bench --json` prints it.
#[derive(Debug, Serialize)]
pub struct Report {
    pub(crate) workload: Workload,
    pub(crate) p50_ms: f64,
    pub(crate) p95_ms: f64,
    pub(crate) p99_ms: f64,
    samples: usize,
    pub(crate) hash: String,
    /// The median of each.
    pub(crate) rounds_ms: Vec<f64>,
    pub(crate) conditions: Conditions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) against: Option<Against>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) baseline: Option<Comparison>,
    #[serde(flatten)]
    extra: Option<Extra>,
}

/// The new times over the earlier ones.
#[derive(Debug, Serialize)]
pub(crate) struct Comparison {
    pub(crate) p50_ratio: f64,
    pub(crate) p95_ratio: f64,
    pub(crate) p99_ratio: f64,
    pub(crate) same_hash: bool,
    /// Of the ratio of the medians, with 99% confidence. None if each side has only one round.
    pub(crate) interval: Option<[f64; 2]>,
    /// How the two runs' conditions differ.
    pub(crate) mismatches: Vec<String>,
}

impl Report {
    /// The times are those of all the rounds, and the rest is the last one's.
    pub(crate) fn of(workload: Workload, options: &Options, mut rounds: Vec<Run>) -> Result<Self> {
        let rounds_ms = rounds.iter().map(Run::median_ms).collect();
        let mut times = Vec::from_iter(rounds.iter().flat_map(|it| &it.times).copied());
        let last = rounds.pop().context("no round was run")?;
        times.sort();
        let percentile = |share: usize| ms(times[(times.len() * share).div_ceil(100) - 1]);
        Ok(Self {
            workload,
            p50_ms: percentile(50),
            p95_ms: percentile(95),
            p99_ms: percentile(99),
            samples: times.len(),
            rounds_ms,
            conditions: Conditions::of(options, &last),
            hash: last.hash,
            baseline: None,
            against: None,
            extra: last.extra,
        })
    }

    /// Whether the whole confidence interval of a comparison is above `ratio`.
    pub fn is_surely_above(&self, ratio: f64) -> bool {
        let baseline = self.baseline.as_ref().and_then(|it| it.interval);
        let mut intervals = baseline
            .into_iter()
            .chain(self.against.as_ref().map(|it| it.interval));
        intervals.any(|[low, _]| low > ratio)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            p50_ms,
            p95_ms,
            p99_ms,
            samples,
            hash,
            ..
        } = self;
        let extra = match &self.extra {
            Some(Extra::Drawing(drawing)) => format!(", {drawing}{}", label(drawing.software)),
            Some(Extra::Reload {
                adapter,
                software,
                kinds,
            }) => {
                let row = |it: &Reloaded| {
                    format!(
                        "\n  {:<9}{:>6.0}{:>7.0}",
                        it.kind, it.loaded_ms, it.shown_ms
                    )
                };
                let rows = String::from_iter(kinds.iter().map(row));
                format!(
                    ", on {adapter}{}\n  ms until loaded  shown{rows}",
                    label(*software)
                )
            }
            Some(Extra::Watch { alive }) => format!(", {alive:.0} pests"),
            Some(Extra::Paths { .. }) | None => String::new(),
        };
        write!(
            f,
            "{}: p50 {p50_ms:.3} ms, p95 {p95_ms:.3} ms, p99 {p99_ms:.3} ms, {samples} samples, hash {hash}{extra}",
            self.workload,
        )?;
        self.baseline
            .iter()
            .try_for_each(|it| write!(f, "\n  {it}"))?;
        self.against
            .iter()
            .try_for_each(|it| write!(f, "\n  {it}"))?;
        match &self.extra {
            // The others have always been a line each.
            Some(Extra::Drawing(drawing)) if !drawing.notable_frames.is_empty() => drawing.table(f),
            Some(_) | None => Ok(()),
        }
    }
}

fn label(is_software: bool) -> &'static str {
    if is_software { ", in software" } else { "" }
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
        )?;
        if let Some([low, high]) = self.interval {
            write!(
                f,
                "\n  p50 is from {low:.2}x to {high:.2}x, with 99% confidence"
            )?;
        }
        (self.mismatches.iter()).try_for_each(|it| write!(f, "\n  not like for like: {it}"))
    }
}
