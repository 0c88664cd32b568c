//! Placing without a plan: each seedling goes wherever it does most at that moment.
//!
//! Every way of breaking a tie is followed, so a class that this cannot win is not won by luck either.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{
    marks_table::{Hand, Pick},
    search::{BARE, Found, Picks, Puzzle},
};

#[derive(Clone, Copy)]
enum Habit {
    AnySeedling,
    InTheHandsOrder,
}

impl Puzzle<'_> {
    /// The best that either habit comes upon, wherever it stops.
    pub(super) fn greedy(&self) -> Found {
        let mut best = Found {
            marks: self.tally(&BARE, self.hand).marks(self.aim),
            picks: BARE,
            weighed: 0,
        };
        for habit in [Habit::AnySeedling, Habit::InTheHandsOrder] {
            let mut reached = BTreeMap::from([(BARE, self.hand)]);
            while !reached.is_empty() {
                let next = |(picks, hand)| self.most_appealing(picks, hand, habit);
                reached = reached.into_iter().flat_map(next).collect();
                for (picks, hand) in &reached {
                    if let marks = self.tally(picks, *hand).marks(self.aim)
                        && marks > best.marks
                    {
                        (best.marks, best.picks) = (marks, *picks);
                    }
                }
            }
        }
        best
    }

    fn most_appealing(&self, picks: Picks, hand: Hand, habit: Habit) -> Vec<(Picks, Hand)> {
        let kinds = match habit {
            Habit::AnySeedling => usize::MAX,
            Habit::InTheHandsOrder => 1,
        };
        let (mut tied, mut highest) = (Vec::new(), None);
        for pick in hand.picks().filter(|it| *it != Pick::NOTHING).take(kinds) {
            for plot in (self.open.iter()).filter(|plot| picks[plot.index()] == Pick::NOTHING) {
                let (mut picks, hand) = (picks, hand.without(pick));
                picks[plot.index()] = pick;
                let appeal = Some(self.tally(&picks, hand).appeal(self.aim));
                if appeal > highest {
                    tied.clear();
                    highest = appeal;
                }
                tied.extend((appeal == highest).then_some((picks, hand)));
            }
        }
        tied
    }
}
