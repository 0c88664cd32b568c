use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, mem};

use crate::{Cell, Grid};

/// A* on a 4-connected grid. It keeps its scratch arrays, so repeated searches allocate nothing.
///
/// ```
/// use last_garden_engine::{Cell, Grid, Pathfinder};
///
/// let wall = Cell::new(1, 0);
/// let open = Grid::from_fn(3, 2, |cell| cell != wall);
/// let mut finder = Pathfinder::default();
///
/// let path = finder.find_path(&open, Cell::new(0, 0), Cell::new(2, 0));
/// assert_eq!(path, [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)].map(|(x, y)| Cell::new(x, y)));
/// assert!(finder.find_path(&open, Cell::new(0, 0), wall).is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pathfinder {
    /// One for each cell, row by row.
    visits: Vec<Visit>,
    /// It counts down, so any visit of this search is less than all before, and none is ever cleared.
    search: u32,
    /// A move changes the Manhattan heuristic by exactly 1, so an open cell's f is either the
    /// lowest or 2 more. A move that keeps f leads nearer the goal than any other open cell, so
    /// after one sort the first kind stay in order as a stack, and no heap is needed.
    lowest: Vec<Key>,
    later: Vec<Key>,
    path: Vec<Cell>,
}

/// Down, right, left and up, which is from the last cell in order to the first.
const MOVES: [(i16, i16); 4] = [(0, 1), (1, 0), (-1, 0), (0, -1)];
const FIRST_SEARCH: u32 = (1 << 30) - 2;

/// The search, the moves so far and the last of them, packed so that the better is the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Visit(u64);

impl Visit {
    const NEVER: Self = Self(u64::MAX);

    fn new(search: u32, moves: u32, last_move: usize) -> Self {
        Self(u64::from(search) << 34 | u64::from(moves) << 2 | last_move as u64)
    }

    fn last_move(self) -> (i16, i16) {
        MOVES[self.0 as usize % MOVES.len()]
    }
}

/// The heuristic, then y, then x, packed so that one comparison breaks every tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    fn new(heuristic: u32, cell: Cell) -> Self {
        Self(u64::from(heuristic) << 32 | u64::from(cell.y) << 16 | u64::from(cell.x))
    }

    fn unpack(self) -> (u32, Cell) {
        (
            (self.0 >> 32) as u32,
            Cell::new(self.0 as u16, (self.0 >> 16) as u16),
        )
    }
}

impl Pathfinder {
    /// A shortest path over the `open` cells, with both its ends.
    ///
    /// It is empty if there is none, or an end is blocked or outside. Cells are expanded in order
    /// of f, then h, then y, then x, so equal routes are always chosen between in the same way.
    pub fn find_path(&mut self, open: &Grid<bool>, start: Cell, goal: Cell) -> &[Cell] {
        self.path.clear();
        let is_open = |cell| open.get(cell) == Some(&true);
        if is_open(start) && is_open(goal) && self.reach(open, start, goal) {
            let back = |&cell: &Cell| {
                let (x, y) = self.visits[open.offset(cell)].last_move();
                (cell != start).then(|| moved(cell, (-x, -y)))
            };
            self.path.extend(core::iter::successors(Some(goal), back));
            self.path.reverse();
        }
        &self.path
    }

    fn reach(&mut self, open: &Grid<bool>, start: Cell, goal: Cell) -> bool {
        self.forget(open);
        let (search, is_open) = (self.search, open.values());
        let visits = &mut self.visits[..is_open.len()];
        let mut f = start.moves_to(goal);
        visits[open.offset(start)] = Visit::new(search, 0, 0);
        let (mut lowest, mut later) = (&mut self.lowest, &mut self.later);
        let width = usize::from(open.width());
        later.push(Key::new(f, start));
        while !later.is_empty() {
            mem::swap(&mut lowest, &mut later);
            // Some have since been found by a shorter way.
            lowest.retain(|key| {
                let (heuristic, cell) = key.unpack();
                visits[open.offset(cell)] >= Visit::new(search, f - heuristic, 0)
            });
            lowest.sort_unstable_by_key(|&key| Reverse(key));
            // The top of the stack is kept in hand, as it is nearly always taken straight off again.
            let mut top = None;
            while let Some(key) = top.take().or_else(|| lowest.pop()) {
                let (heuristic, from) = key.unpack();
                if heuristic == 0 {
                    return true;
                }
                let (moves, here) = (
                    f - heuristic,
                    usize::from(from.y) * width + usize::from(from.x),
                );
                let as_good = Visit::new(search, moves + 1, MOVES.len() - 1);
                let [right, left] = [from.x + 1 < open.width(), from.x > 0].map(usize::from);
                // At a side the move goes nowhere, and so is no better.
                let onward = [
                    (here + width, from.y < goal.y),
                    (here + right, from.x < goal.x),
                    (here - left, from.x > goal.x),
                    (here.wrapping_sub(width), from.y > goal.y),
                ];
                for (way, (at, leads_nearer)) in onward.into_iter().enumerate() {
                    if at < is_open.len() && is_open[at] && visits[at] > as_good {
                        visits[at] = Visit::new(search, moves + 1, way);
                        let cell = moved(from, MOVES[way]);
                        match leads_nearer {
                            true => {
                                if let Some(under) = top.replace(Key::new(heuristic - 1, cell)) {
                                    lowest.push(under);
                                }
                            }
                            false => later.push(Key::new(heuristic + 1, cell)),
                        }
                    }
                }
            }
            f += 2;
        }
        false
    }

    fn forget(&mut self, open: &Grid<bool>) {
        let cells = open.values().len();
        if self.visits.len() < cells || self.search == 0 {
            (self.visits, self.search) = (vec![Visit::NEVER; cells], FIRST_SEARCH);
        }
        self.search -= 1;
        self.lowest.clear();
        self.later.clear();
    }
}

fn moved(cell: Cell, (x, y): (i16, i16)) -> Cell {
    Cell::new(cell.x.wrapping_add_signed(x), cell.y.wrapping_add_signed(y))
}
