//! The game's own workloads, each beside the one that it should beat. The programs under
//! `benches/peers` join in if they are on the `PATH`.

#![expect(clippy::print_stdout, reason = "a benchmark prints its figures")]

use std::{io::ErrorKind, process::Command};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The programs take turns, so that a change in the machine's speed touches them all.
const ROUNDS: usize = 3;
/// Has glibc keep the memory that is freed, and not ask for it again in each frame.
const NO_TRIMMING: (&str, &str) = (
    "GLIBC_TUNABLES",
    "glibc.malloc.trim_threshold=1073741824:glibc.malloc.mmap_threshold=33554432",
);

#[derive(Deserialize)]
struct Run {
    p50_ms: f64,
    p95_ms: Option<f64>,
    hash: Option<String>,
    adapter: Option<String>,
    #[serde(default)]
    software: bool,
}

fn main() -> Result<()> {
    for (count, trims) in [("30000", true), ("30000", false), ("100000", true)] {
        println!(
            "With the allocator's trimming {}:",
            if trims { "on" } else { "off" }
        );
        let mut all = vec![bench(&format!("quads --frames 31 --count {count}"))];
        all.extend(
            ["bare-quads", "bevy-quads"]
                .into_iter()
                .filter_map(|name| peer(name, count)),
        );
        all.iter_mut()
            .for_each(|it| _ = it.envs((!trims).then_some(NO_TRIMMING)));
        compare(all)?;
    }
    let frames = [
        "garden --frames 60",
        "garden-uncached --frames 3",
        "page --frames 60",
        "page-turn",
        "reveal",
    ];
    compare(frames.map(bench))?;
    for season in 1..=7 {
        let of = |workload| bench(&format!("{workload} --season {season}"));
        let days = compare(["catch-up", "catch-up-stepped --frames 3"].map(of))?;
        ensure!(days[0].hash == days[1].hash, "the two days end differently");
    }
    for workload in ["catch-up --frames 300", "garden --frames 60"] {
        compare((2..=7).map(|season| bench(&format!("{workload} --season {season}"))))?;
    }
    compare([100, 1_000, 10_000, 100_000].map(|pests| bench(&format!("watch --count {pests}"))))?;
    Ok(())
}

fn bench(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_last-garden"));
    command.args(["bench", "--json"]).args(arguments.split(' '));
    command
}

fn peer(name: &str, count: &str) -> Option<Command> {
    let tried = Command::new(name).arg("1").output();
    if tried.is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        println!("{name} is not on the PATH; see docs/performance.md");
        return None;
    }
    let mut command = Command::new(name);
    command.arg(count);
    Some(command)
}

/// Prints each one's median run, with its time over the first's, and returns them.
fn compare(commands: impl IntoIterator<Item = Command>) -> Result<Vec<Run>> {
    let mut sides = Vec::from_iter(commands.into_iter().map(|command| (command, Vec::new())));
    for _ in 0..ROUNDS {
        for (command, runs) in &mut sides {
            let output = command.output()?;
            ensure!(
                output.status.success(),
                "{}",
                String::from_utf8_lossy(&output.stderr)
            );
            runs.push(
                serde_json::from_slice::<Run>(&output.stdout).with_context(|| name_of(command))?,
            );
        }
    }
    let mut medians: Vec<Run> = Vec::new();
    for (command, mut runs) in sides {
        runs.sort_by(|a, b| a.p50_ms.total_cmp(&b.p50_ms));
        let run = runs.swap_remove(ROUNDS / 2);
        let first_ms = medians.first().unwrap_or(&run).p50_ms;
        let tail = run
            .p95_ms
            .map(|ms| format!(", and {:.2}x at p95", ms / first_ms));
        let kind = if run.software { ", in software" } else { "" };
        let adapter = run
            .adapter
            .as_ref()
            .map(|name| format!(", on {name}{kind}"));
        println!(
            "{:<40}{:>10.4} ms{:>10.2}x{}{}",
            name_of(&command),
            run.p50_ms,
            run.p50_ms / first_ms,
            tail.unwrap_or_default(),
            adapter.unwrap_or_default()
        );
        medians.push(run);
    }
    println!();
    Ok(medians)
}

fn name_of(command: &Command) -> String {
    let arguments: Vec<_> = command.get_args().map(|it| it.to_string_lossy()).collect();
    match &arguments[..] {
        [_bench, _json, workload @ ..] => workload.join(" "),
        _ => command.get_program().to_string_lossy().into_owned(),
    }
}
