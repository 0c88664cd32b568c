//! What is printed for a workload.

use std::fmt;

use serde::Serialize;

use crate::{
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
}

impl Report {
    pub(crate) fn of(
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
            Some(Extra::Drawing(drawing)) => {
                let kind = label(drawing.software);
                format!(
                    ", {} draw calls on {}{kind}",
                    drawing.draw_calls, drawing.adapter
                )
            }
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
        let comparison = self.baseline.as_ref().map(|it| format!("\n  {it}"));
        write!(
            f,
            "{}: p50 {p50_ms:.3} ms, p95 {p95_ms:.3} ms, p99 {p99_ms:.3} ms, {samples} samples, hash {hash}{extra}{}",
            self.workload,
            comparison.unwrap_or_default()
        )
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
        )
    }
}
