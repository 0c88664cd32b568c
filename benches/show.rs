//! How long the Show's classes take to make and prove, against the fifth of a second that they may.

#![expect(clippy::print_stdout, reason = "a benchmark prints its figures")]

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use last_garden_content::Content;
use last_garden_loader::load_rulebook;
use last_garden_protocol::{ClassId, Grade, OpenClass};
use last_garden_runtime::Rulebook;

const ALLOWED: Duration = Duration::from_millis(200);
const NUMBERS: u64 = 2000;

fn main() -> Result<()> {
    let book = load_rulebook(&Content::load(&last_garden::built_in_files())?)?;
    report("written", &book, book.classes().map(|(_, id)| id.clone()))?;
    for grade in Grade::ALL {
        let ids = (0..NUMBERS).map(|number| OpenClass { number, grade }.id());
        report(&format!("open, grade {}", grade.number()), &book, ids)?;
    }
    Ok(())
}

fn report(name: &str, book: &Rulebook, ids: impl Iterator<Item = ClassId>) -> Result<()> {
    let (mut times, mut weighed, mut ways) = (Vec::new(), 0, 0);
    for id in ids {
        let start = Instant::now();
        let proof = book
            .prove(&id)
            .with_context(|| format!("{id} was not made"))?;
        times.push((start.elapsed(), id));
        (weighed, ways) = (weighed + proof.weighed, ways + proof.ways);
    }
    times.sort();
    let (slowest, id) = times.last().context("there are no classes")?;
    println!(
        "{name}: {} classes, median {:.2?}, slowest {slowest:.2?} ({id}), which is {:.2}x the time allowed; \
         1 entry in {} is weighed",
        times.len(),
        times[times.len() / 2].0,
        slowest.div_duration_f64(ALLOWED),
        ways / weighed.max(1),
    );
    Ok(())
}
