//! Times our code and a peer's in turns, so that a change in the machine's speed touches both.

#![expect(clippy::print_stdout, reason = "a benchmark prints its figures")]

use std::time::{Duration, Instant};

const WARM_UP_ROUNDS: usize = 3;
const ROUNDS: usize = 31;

/// Each side's median time. Both give a result in each round, and the two must agree.
pub(crate) fn race<T: PartialEq>(
    mut ours: impl FnMut() -> T,
    mut theirs: impl FnMut() -> T,
) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..WARM_UP_ROUNDS + ROUNDS {
        let [(our_time, our_result), (their_time, their_result)] =
            [timed(&mut ours), timed(&mut theirs)];
        assert!(our_result == their_result, "the results differ");
        times[0].push(our_time);
        times[1].push(their_time);
    }
    times.map(|mut times| {
        times[WARM_UP_ROUNDS..].sort();
        times[WARM_UP_ROUNDS + ROUNDS / 2]
    })
}

fn timed<T>(work: &mut impl FnMut() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

pub(crate) fn report(work: &str, peer: &str, [ours, theirs]: [Duration; 2]) {
    let speed = theirs.div_duration_f64(ours);
    println!("{work:<28}{ours:>10.2?}, {peer} {theirs:>10.2?}: {speed:.2}x its speed");
}
