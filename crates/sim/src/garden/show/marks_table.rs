//! One plant's marks for every filling of the plots that it minds, worked out once.
//!
//! The table is a tree with a level for each of those plots. A node holds the most that the plant
//! can have however the rest are filled, which is what lets the search give up on a branch.

use alloc::{vec, vec::Vec};

use last_garden_protocol::{Bed, Merit, PlotIndex, SpeciesRule};

use super::judge::Judge;
use crate::garden::bed_plan::BedPlan;

pub(super) const MOST_KINDS: usize = 4;
const BRANCHES: usize = MOST_KINDS + 1;

/// What goes in an open plot: a kind, by its place in the hand, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pick(u8);

impl Pick {
    pub(super) const NOTHING: Self = Self(MOST_KINDS as u8);

    pub(super) fn kind(self) -> Option<usize> {
        (self != Self::NOTHING).then_some(self.0.into())
    }
}

/// How many of each kind are in hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand(pub(super) [u8; MOST_KINDS]);

impl Hand {
    pub(super) fn size(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Each kind that there is, and then nothing.
    pub(super) fn picks(self) -> impl Iterator<Item = Pick> {
        let all = (0..BRANCHES as u8).map(Pick);
        all.filter(move |pick| pick.kind().is_none_or(|kind| self.0[kind] > 0))
    }

    pub(super) fn without(mut self, pick: Pick) -> Self {
        pick.kind().into_iter().for_each(|kind| self.0[kind] -= 1);
        self
    }
}

/// A place in a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor(u32);

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    ceiling: Merit,
    first_child: u32,
}

#[derive(Debug)]
pub(super) struct MarksTable {
    minds: Bed<bool>,
    /// The first few are blank and lead to each other, for fillings that the hand cannot make.
    nodes: Vec<Node>,
}

/// The plant that a table is for.
struct Subject<'a> {
    judge: &'a Judge,
    kinds: &'a [&'a SpeciesRule],
    plot: PlotIndex,
    species: &'a SpeciesRule,
}

impl MarksTable {
    pub(super) const ROOT: Cursor = Cursor(BRANCHES as u32);

    /// `bed` has the plant in `plot` and no other seedling, and `hand` is what is left beside it.
    pub(super) fn new<'a>(
        judge: &'a Judge,
        (kinds, hand): (&'a [&'a SpeciesRule], Hand),
        mut bed: BedPlan<'a>,
        (plot, species): (PlotIndex, &'a SpeciesRule),
    ) -> Self {
        let is_minded = |other: &PlotIndex| {
            let mut comers = hand.picks().filter_map(Pick::kind).map(|kind| kinds[kind]);
            *other != plot && comers.any(|it| judge.rule_set.minds((plot, species), (*other, it)))
        };
        let levels = Vec::from_iter(judge.class.tray.open_plots().filter(is_minded));
        let mut table = Self {
            minds: Bed::from_fn(|plot| levels.contains(&plot)),
            nodes: vec![Node::default(); BRANCHES + 1],
        };
        let subject = Subject {
            judge,
            kinds,
            plot,
            species,
        };
        table.nodes[BRANCHES] = table.grow(&subject, &mut bed, &levels, hand);
        table
    }

    fn grow<'a>(
        &mut self,
        subject: &Subject<'a>,
        bed: &mut BedPlan<'a>,
        levels: &[PlotIndex],
        hand: Hand,
    ) -> Node {
        let mut node = Node::default();
        let Some((&next, below)) = levels.split_first() else {
            node.ceiling = subject.judge.marks_of(bed, subject.plot, subject.species);
            return node;
        };
        let first = self.nodes.len();
        self.nodes.extend([Node::default(); BRANCHES]);
        // The last pick leaves the plot empty again.
        for pick in hand.picks() {
            bed.plants[next] = pick.kind().map(|kind| subject.kinds[kind]);
            let child = self.grow(subject, bed, below, hand.without(pick));
            node.ceiling = node.ceiling.max(child.ceiling);
            self.nodes[first + usize::from(pick.0)] = child;
        }
        node.first_child = first as u32;
        node
    }

    /// Open plots are filled in their own order.
    pub(super) fn after(&self, cursor: Cursor, plot: PlotIndex, pick: Pick) -> Cursor {
        match self.minds[plot] {
            true => Cursor(self.nodes[cursor.0 as usize].first_child + u32::from(pick.0)),
            false => cursor,
        }
    }

    /// Once every plot is filled, this is the plant's marks.
    pub(super) fn ceiling(&self, cursor: Cursor) -> Merit {
        self.nodes[cursor.0 as usize].ceiling
    }
}
