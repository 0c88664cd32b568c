//! What the search has shown of a class.

use last_garden_protocol::{Entry, Merit};

use super::{judge::Judge, search::Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// No entry has more.
    pub best: Merit,
    /// One that has as many.
    pub best_entry: Entry,
    /// The most that placing without a plan can come to.
    pub greedy: Merit,
    /// Mr Oakes's marks, and his entry.
    pub rival: Merit,
    pub rival_entry: Entry,
    /// How many entries there are.
    pub ways: u64,
    /// How many of them had to be marked. The rest were shown to be no better.
    pub weighed: u64,
}

impl Proof {
    pub(super) fn of(judge: &Judge) -> Self {
        let puzzle = Puzzle::new(judge);
        let greedy = puzzle.greedy();
        let best = puzzle.best(greedy);
        let rival_entry =
            (judge.class.written_rival()).unwrap_or_else(|| puzzle.entry(&greedy.picks));
        Self {
            best: best.marks,
            best_entry: puzzle.entry(&best.picks),
            greedy: greedy.marks,
            rival: judge.marking(&rival_entry).marks,
            rival_entry,
            ways: judge.class.ways(),
            weighed: best.weighed,
        }
    }
}
