//! Finds the best entry for a class, by branch and bound over its open plots.

use alloc::vec::Vec;
use core::cmp::Reverse;

use last_garden_protocol::{Aim, Bed, Entry, Merit, PlotIndex, SpeciesRule};

use super::{
    judge::Judge,
    marks_table::{Cursor, Hand, MOST_KINDS, MarksTable, Pick},
    tally::{Tally, is_named},
};

/// A pick for each plot, by its index.
pub(super) type Picks = [Pick; PlotIndex::COUNT];
pub(super) const BARE: Picks = [Pick::NOTHING; PlotIndex::COUNT];

/// One for each plant.
type Cursors = [Cursor; PlotIndex::COUNT * MOST_KINDS];

/// A plant that stands in the tray, or could.
#[derive(Debug)]
struct Plant {
    plot: PlotIndex,
    /// Nothing, for one of the Society's.
    pick: Pick,
    is_named: bool,
    table: MarksTable,
}

/// A class as tables, in which an entry is marked without asking the rules again.
#[derive(Debug)]
pub(super) struct Puzzle<'a> {
    pub(super) aim: &'a Aim,
    pub(super) open: Vec<PlotIndex>,
    pub(super) hand: Hand,
    kinds: Vec<&'a SpeciesRule>,
    plants: Vec<Plant>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub(super) marks: Merit,
    pub(super) picks: Picks,
    /// How many entries were marked on the way.
    pub(super) weighed: u64,
}

impl<'a> Puzzle<'a> {
    pub(super) fn new(judge: &'a Judge) -> Self {
        let (kinds, counts): (Vec<_>, Vec<_>) = judge.hand().into_iter().unzip();
        let hand = Hand(core::array::from_fn(|kind| {
            counts.get(kind).copied().unwrap_or(0)
        }));
        let (bare, aim) = (judge.bed(&Entry::default()), &judge.class.judged);
        let open = Vec::from_iter(judge.class.tray.open_plots());
        let planted =
            (bare.plants.iter()).filter_map(|(plot, it)| Some((plot, Pick::NOTHING, (*it)?)));
        let placed = open.iter().flat_map(|&plot| {
            let kinds = &kinds;
            (hand.picks()).filter_map(move |pick| Some((plot, pick, kinds[pick.kind()?])))
        });
        let plants = planted.chain(placed).map(|(plot, pick, species)| {
            let (rest, bed) = ((&kinds[..], hand.without(pick)), bare.with(plot, species));
            Plant {
                plot,
                pick,
                is_named: is_named(aim, &species.id),
                table: MarksTable::new(judge, rest, bed, (plot, species)),
            }
        });
        Self {
            plants: plants.collect(),
            aim,
            open,
            hand,
            kinds,
        }
    }

    pub(super) fn entry(&self, picks: &Picks) -> Entry {
        Bed::from_fn(|plot| Some(self.kinds[picks[plot.index()].kind()?].id.clone()))
    }

    pub(super) fn tally(&self, picks: &Picks, hand: Hand) -> Tally {
        let mut tally = Tally::with_left(hand.size());
        for plant in (self.plants.iter()).filter(|it| it.pick == picks[it.plot.index()]) {
            let step =
                |cursor, &plot: &PlotIndex| plant.table.after(cursor, plot, picks[plot.index()]);
            let leaf = self.open.iter().fold(MarksTable::ROOT, step);
            tally.add(plant.table.ceiling(leaf), plant.is_named);
        }
        tally
    }

    /// The best of all entries. It passes over whatever cannot beat the one `so_far`.
    pub(super) fn best(&self, so_far: Found) -> Found {
        let mut best = Found {
            weighed: 0,
            ..so_far
        };
        let roots = [MarksTable::ROOT; _];
        self.fill(&self.open, BARE, self.hand, &roots, &mut best);
        best
    }

    fn fill(
        &self,
        rest: &[PlotIndex],
        mut picks: Picks,
        hand: Hand,
        at: &Cursors,
        best: &mut Found,
    ) {
        let tally = self.at_best(rest, &picks, hand, at);
        let Some((&plot, later)) = rest.split_first() else {
            best.weighed += 1;
            if let marks = tally.marks(self.aim)
                && marks > best.marks
            {
                (best.marks, best.picks) = (marks, picks);
            }
            return;
        };
        if tally.ceiling(self.aim, rest.len()) <= best.marks {
            return;
        }
        for pick in hand.picks() {
            let mut next = *at;
            for (plant, cursor) in self.plants.iter().zip(&mut next) {
                *cursor = plant.table.after(*cursor, plot, pick);
            }
            picks[plot.index()] = pick;
            self.fill(later, picks, hand.without(pick), &next, best);
        }
    }

    /// With each plant at its ceiling, and each seedling in hand given the best of the plots that are
    /// left, as if no other wanted it.
    fn at_best(&self, rest: &[PlotIndex], picks: &Picks, hand: Hand, at: &Cursors) -> Tally {
        let mut tally = Tally::with_left(hand.size());
        let mut hopes = [[(Merit(0), false); PlotIndex::COUNT]; MOST_KINDS];
        for (plant, &cursor) in self.plants.iter().zip(at) {
            let ceiling = plant.table.ceiling(cursor);
            let place = rest.iter().position(|plot| *plot == plant.plot);
            match place.zip(plant.pick.kind()) {
                Some((place, kind)) => hopes[kind][place] = (ceiling, plant.is_named),
                None if plant.pick == picks[plant.plot.index()] => {
                    tally.add(ceiling, plant.is_named)
                }
                None => {}
            }
        }
        for (hopes, count) in hopes.iter_mut().zip(hand.0).filter(|(_, count)| *count > 0) {
            let hopes = &mut hopes[..rest.len()];
            hopes.sort_unstable_by_key(|&hope| Reverse(hope));
            for &(ceiling, is_named) in hopes.iter().take(count.into()) {
                tally.hope_for(ceiling, is_named);
            }
        }
        tally
    }
}
