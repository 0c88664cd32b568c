use alloc::sync::Arc;
use core::iter;

use last_garden_engine::Pathfinder;
use last_garden_protocol::watch::{Cell, Grid, MeadowRule, Route, WatchRefusal};

/// The ways to the lantern. They are found when the planting changes, and only read in a step.
#[derive(Clone, Debug)]
pub(super) struct Maze {
    open: Grid<bool>,
    /// Where to go from each cell that a pest can come to.
    next: Grid<Option<Cell>>,
    pub(super) routes: Arc<[Route]>,
}

impl Maze {
    pub(super) fn unplanted(meadow: &MeadowRule) -> Result<Self, WatchRefusal> {
        Self::find(meadow, meadow.walkable(), iter::empty())
    }

    /// This maze with one cell opened or blocked. `pests` are the cells that walkers go on from.
    pub(super) fn with(
        &self,
        meadow: &MeadowRule,
        (cell, is_open): (Cell, bool),
        pests: impl Iterator<Item = Cell>,
    ) -> Result<Self, WatchRefusal> {
        let mut open = self.open.clone();
        open[cell] = is_open;
        Self::find(meadow, open, pests)
    }

    /// None at the lantern.
    pub(super) fn next(&self, from: Cell) -> Option<Cell> {
        self.next[from]
    }

    fn find(
        meadow: &MeadowRule,
        open: Grid<bool>,
        pests: impl Iterator<Item = Cell>,
    ) -> Result<Self, WatchRefusal> {
        let mut finder = Pathfinder::default();
        let mut next = open.map(|_| None);
        let entrances = meadow
            .entrances
            .iter()
            .map(|&cell| (cell, WatchRefusal::CutsOffEntrance));
        for (start, refusal) in entrances.chain(pests.map(|cell| (cell, WatchRefusal::CutsOffPest)))
        {
            if next[start].is_some() {
                continue;
            }
            let path = finder.find_path(&open, start, meadow.lantern);
            if path.is_empty() {
                return Err(refusal);
            }
            // A shortest path that joins another is still a shortest path.
            for pair in path.windows(2) {
                if next[pair[0]].is_some() {
                    break;
                }
                next[pair[0]] = Some(pair[1]);
            }
        }
        let route = |&entrance| iter::successors(Some(entrance), |&cell| next[cell]).collect();
        let routes = meadow.entrances.iter().map(route).collect();
        Ok(Self { open, next, routes })
    }
}
