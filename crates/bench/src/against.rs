//! Two sets of files, timed in turns.

use std::{collections::BTreeSet, fmt, panic, sync::Arc, thread};

use anyhow::{Context, Result};
use last_garden_loader::{GameData, loader_thread};
use serde::Serialize;

use crate::{
    interval::Interval,
    options::Options,
    report::Report,
    run::{Run, median_ms},
    turns::Turns,
    workload::Workload,
};

/// Enough for an interval of a few per cent on a quiet machine.
pub const ROUNDS_TO_BE_SURE: u32 = 6;

/// The changed files' median time over that of the others.
#[derive(Debug, Serialize)]
pub(crate) struct Against {
    p50_ms: f64,
    ratio: f64,
    /// With 99% confidence.
    pub(crate) interval: [f64; 2],
    same_hash: bool,
    /// The one whose time changed most, if any surely did.
    pass: Option<ChangedPass>,
}

#[derive(Debug, Serialize)]
struct ChangedPass {
    name: String,
    /// In each frame.
    change_ms: f64,
}

/// Reports on `changed`, with how it compares. Each round makes both sides anew, since two that are
/// the same can differ for as long as they last.
pub fn measure_against(
    workload: Workload,
    [in_use, changed]: [&GameData; 2],
    options: &Options,
) -> Result<Report> {
    let (mut olds, mut news) = (Vec::new(), Vec::new());
    for round in 0..options.rounds_or(ROUNDS_TO_BE_SURE) {
        let mut turns = Turns::pair();
        turns.rotate_left(round as usize % 2);
        let [first, second] = turns;
        let side = |data, turns: Turns| {
            turns.wait();
            let mut options = options.clone();
            options.turns = Some(Arc::new(turns));
            workload.run(data, &options)
        };
        let [old, new] = thread::scope(|scope| {
            let threads = [(in_use, first), (changed, second)].map(|(data, turns)| {
                (loader_thread().name("bench".into()))
                    .spawn_scoped(scope, move || side(data, turns))
            });
            threads.map(|thread| {
                thread?
                    .join()
                    .unwrap_or_else(|why| panic::resume_unwind(why))
            })
        });
        olds.push(old?);
        news.push(new?);
    }
    let against = Against::of(&olds, &news).context("a comparison needs at least two rounds")?;
    let mut report = Report::of(workload, options, news)?;
    report.against = Some(against);
    Ok(report)
}

impl Against {
    fn of(olds: &[Run], news: &[Run]) -> Option<Self> {
        let change = |figure: &dyn Fn(&Run) -> f64| {
            let changes = olds
                .iter()
                .zip(news)
                .map(|(old, new)| figure(new) - figure(old));
            Interval::of(&Vec::from_iter(changes))
        };
        let ratio = change(&|run| run.median_ms().max(f64::MIN_POSITIVE).ln())?.exp();
        let drawings = olds.iter().chain(news).filter_map(Run::drawing);
        let names = BTreeSet::from_iter(drawings.flat_map(|it| it.shares.keys()));
        let passes = names.into_iter().filter_map(|name| {
            let share = |run: &Run| run.drawing().and_then(|it| it.shares.get(name).copied());
            let change = change(&|run| share(run).unwrap_or(0.0))?;
            (change.low > 0.0 || change.high < 0.0).then(|| ChangedPass {
                name: name.clone(),
                change_ms: change.mean,
            })
        });
        let has_changed = !(ratio.low..=ratio.high).contains(&1.0);
        Some(Self {
            p50_ms: median_ms(olds.iter().flat_map(|it| &it.times).copied()),
            ratio: ratio.mean,
            interval: [ratio.low, ratio.high],
            same_hash: olds.last()?.hash == news.last()?.hash,
            pass: (passes.filter(|_| has_changed))
                .max_by(|a, b| a.change_ms.abs().total_cmp(&b.change_ms.abs())),
        })
    }
}

impl fmt::Display for Against {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { p50_ms, ratio, .. }, [low, high]) = (self, self.interval);
        let verdict = match (low > 1.0, high < 1.0) {
            (true, _) => "slower",
            (_, true) => "faster",
            (false, false) => "no sure difference",
        };
        let result = if self.same_hash {
            "the same"
        } else {
            "another"
        };
        write!(
            f,
            "{verdict}: {ratio:.3}x the time of the files in use ({p50_ms:.3} ms), and from {low:.3}x to \
             {high:.3}x with 99% confidence, with {result} result"
        )?;
        (self.pass.iter()).try_for_each(|ChangedPass { name, change_ms }| {
            write!(
                f,
                "\n  the pass that changed most is {name}, by {change_ms:+.3} ms a frame"
            )
        })
    }
}
