//! The game's own workloads, each beside the one that it should beat. The programs under
//! `benches/peers` join in if they are on the `PATH`.

#![expect(clippy::print_stdout, reason = "a benchmark prints its figures")]

use std::{io::ErrorKind, process::Command};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The programs take turns, so that a change in the machine's speed touches them all.
const ROUNDS: usize = 5;

#[derive(Deserialize)]
struct Run {
    p50_ms: f64,
    hash: Option<String>,
    adapter: Option<String>,
    #[serde(default)]
    software: bool,
}

fn main() -> Result<()> {
    for count in ["30000", "100000"] {
        for peer in ["bare-quads", "bevy-quads"] {
            let mut theirs = Command::new(peer);
            match theirs.arg(count).output() {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    println!("{peer} is not on the PATH; see docs/performance.md");
                }
                _ => drop(compare(bench(&format!("quads --count {count}")), theirs)?),
            }
        }
    }
    compare(bench("garden-uncached"), bench("garden"))?;
    compare(bench("page"), bench("garden"))?;
    let [stepped, at_once] = compare(bench("catch-up-stepped"), bench("catch-up"))?;
    ensure!(stepped.hash == at_once.hash, "the two days end differently");
    for season in 3..=7 {
        for workload in ["catch-up", "garden --frames 60", "page --frames 60"] {
            let of = |season| bench(&format!("{workload} --season {season}"));
            compare(of(season), of(2))?;
        }
    }
    for [many, few] in [[1_000, 100], [10_000, 1_000], [100_000, 10_000]] {
        let watch = |pests| bench(&format!("watch --count {pests}"));
        compare(watch(many), watch(few))?;
    }
    Ok(())
}

fn bench(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_last-garden"));
    command.args(["bench", "--json"]).args(arguments.split(' '));
    command
}

/// Prints and returns each side's median run.
fn compare(first: Command, second: Command) -> Result<[Run; 2]> {
    let mut sides = [first, second].map(|command| (command, Vec::new()));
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
    let [(first_name, first), (second_name, second)] = sides.map(|(command, mut runs)| {
        runs.sort_by(|a, b| a.p50_ms.total_cmp(&b.p50_ms));
        (name_of(&command), runs.swap_remove(ROUNDS / 2))
    });
    let kind = if first.software { ", in software" } else { "" };
    let adapter = first
        .adapter
        .as_ref()
        .map(|name| format!(" on {name}{kind}"));
    println!(
        "{first_name} ({:.4} ms) takes {:.2}x the time of {second_name} ({:.4} ms){}",
        first.p50_ms,
        first.p50_ms / second.p50_ms,
        second.p50_ms,
        adapter.unwrap_or_default()
    );
    Ok([first, second])
}

fn name_of(command: &Command) -> String {
    let arguments: Vec<_> = command.get_args().map(|it| it.to_string_lossy()).collect();
    match &arguments[..] {
        [_bench, _json, workload @ ..] => workload.join(" "),
        _ => command.get_program().to_string_lossy().into_owned(),
    }
}
