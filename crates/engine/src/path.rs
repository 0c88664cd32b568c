use alloc::vec::Vec;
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
    visits: Grid<Visit>,
    /// Visits from earlier searches have a lower number, so the array is never cleared.
    search: u32,
    /// A move changes the Manhattan heuristic by exactly 1, so an open cell's f is either the
    /// lowest or 2 more. A move that keeps f leads nearer the goal than any other open cell, so
    /// after one sort the first kind stay in order as a stack, and no heap is needed.
    lowest: Vec<Key>,
    later: Vec<Key>,
    path: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    search: u32,
    moves: u32,
    from: Cell,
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
            let back = |&cell: &Cell| (cell != start).then(|| self.visits[cell].from);
            self.path.extend(core::iter::successors(Some(goal), back));
            self.path.reverse();
        }
        &self.path
    }

    fn reach(&mut self, open: &Grid<bool>, start: Cell, goal: Cell) -> bool {
        self.forget(open);
        let search = self.search;
        let mut f = start.moves_to(goal);
        self.visits[start] = Visit {
            search,
            moves: 0,
            from: start,
        };
        self.later.push(Key::new(f, start));
        while !self.later.is_empty() {
            mem::swap(&mut self.lowest, &mut self.later);
            self.lowest.sort_unstable_by_key(|&key| Reverse(key));
            while let Some(key) = self.lowest.pop() {
                let (heuristic, from) = key.unpack();
                if heuristic == 0 {
                    return true;
                }
                let moves = self.visits[from].moves + 1;
                let found_sooner_since = moves + heuristic <= f;
                if found_sooner_since {
                    continue;
                }
                for cell in neighbours(from) {
                    if open.get(cell) != Some(&true) {
                        continue;
                    }
                    let visit = &mut self.visits[cell];
                    if visit.search == search && visit.moves <= moves {
                        continue;
                    }
                    *visit = Visit {
                        search,
                        moves,
                        from,
                    };
                    let left = cell.moves_to(goal);
                    if left < heuristic {
                        self.lowest.push(Key::new(left, cell));
                    } else {
                        self.later.push(Key::new(left, cell));
                    }
                }
            }
            f += 2;
        }
        false
    }

    fn forget(&mut self, open: &Grid<bool>) {
        let fits = (self.visits.width(), self.visits.height()) == (open.width(), open.height());
        if !fits || self.search == u32::MAX {
            self.visits = open.map(|_| Visit::default());
            self.search = 0;
        }
        self.search += 1;
        self.lowest.clear();
        self.later.clear();
    }
}

/// From the last in order to the first. Wrapping gives `u16::MAX`, which is outside every grid.
fn neighbours(Cell { x, y }: Cell) -> [Cell; 4] {
    [
        Cell::new(x, y + 1),
        Cell::new(x + 1, y),
        Cell::new(x.wrapping_sub(1), y),
        Cell::new(x, y.wrapping_sub(1)),
    ]
}
