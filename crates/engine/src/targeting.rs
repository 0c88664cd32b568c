use alloc::vec::Vec;
use core::iter;

use crate::{Cell, Grid, Point};

/// The candidate nearest to `origin` and no further than `range`. Ties go to the lower id.
///
/// ```
/// use last_garden_engine::{Point, nearest_in_range};
///
/// let at = |x| Point { x, y: 0.0 };
/// let candidates = [(7, at(2.0)), (4, at(-2.0)), (1, at(5.0))];
/// assert_eq!(nearest_in_range(at(0.0), 2.0, candidates), Some(4));
/// assert_eq!(nearest_in_range(at(0.0), 1.9, candidates), None);
/// ```
pub fn nearest_in_range<Id: Ord>(
    origin: Point,
    range: f32,
    candidates: impl IntoIterator<Item = (Id, Point)>,
) -> Option<Id> {
    let measured = candidates
        .into_iter()
        .map(|(id, at)| ((at - origin).length_squared(), id));
    let in_range = measured.filter(|(squared, _)| *squared <= range * range && range >= 0.0);
    let nearest = in_range.min_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)));
    nearest.map(|(_, id)| id)
}

/// Whether something that moves from `from` to `to` touches a circle, and if so how far along,
/// from 0 to 1, it comes closest. However long the move, it cannot jump over.
///
/// ```
/// use last_garden_engine::{Point, sweep};
///
/// let at = |x, y| Point { x, y };
/// assert_eq!(sweep(at(0.0, 0.0), at(100.0, 0.0), at(25.0, 0.1), 0.2), Some(0.25));
/// assert_eq!(sweep(at(0.0, 0.0), at(100.0, 0.0), at(25.0, 0.3), 0.2), None);
/// ```
#[inline]
pub fn sweep(from: Point, to: Point, centre: Point, radius: f32) -> Option<f32> {
    let way = to - from;
    let along = (centre - from).dot(way) / way.length_squared().max(f32::MIN_POSITIVE);
    let along = along.clamp(0.0, 1.0);
    ((from.lerp(to, along) - centre).length_squared() <= radius * radius).then_some(along)
}

/// Things sorted by the cell that they are in, so that a search costs only what is near.
///
/// ```
/// use last_garden_engine::{Buckets, Cell};
///
/// let mut pests = Buckets::new(100, 100, 2);
/// pests.insert("snail", Cell::new(3, 4).centre());
/// pests.insert("moth", Cell::new(90, 4).centre());
/// let near: Vec<_> = pests.within(Cell::new(1, 4).centre(), 2.0).map(|(id, _)| *id).collect();
/// assert_eq!(near, ["snail"]);
/// ```
#[derive(Clone, Debug)]
pub struct Buckets<T> {
    /// Each cell's newest entry, which starts a list through `entries`.
    newest: Grid<u32>,
    entries: Vec<Entry<T>>,
}

#[derive(Clone, Debug)]
struct Entry<T> {
    thing: T,
    at: Point,
    older: u32,
}

/// Past the end of the entries.
const NONE: u32 = u32::MAX;

impl<T> Buckets<T> {
    /// Up to `capacity` things can be inserted without allocating.
    pub fn new(width: u16, height: u16, capacity: usize) -> Self {
        Self {
            newest: Grid::from_fn(width.max(1), height.max(1), |_| NONE),
            entries: Vec::with_capacity(capacity),
        }
    }

    /// Something outside the grid is kept in the nearest cell, and is still found.
    pub fn insert(&mut self, thing: T, at: Point) {
        let cell = self.cell_of(at);
        let older = core::mem::replace(&mut self.newest[cell], self.entries.len() as u32);
        self.entries.push(Entry { thing, at, older });
    }

    /// Costs as much as there are things, however large the grid.
    pub fn clear(&mut self) {
        for entry in &self.entries {
            let cell = self.cell_of(entry.at);
            self.newest[cell] = NONE;
        }
        self.entries.clear();
    }

    /// All that is no further than `radius` from `centre`.
    pub fn within(&self, centre: Point, radius: f32) -> impl Iterator<Item = (&T, Point)> {
        let reach = Point {
            x: radius,
            y: radius,
        };
        let (first, last) = (self.cell_of(centre - reach), self.cell_of(centre + reach));
        (first.y..last.y + 1)
            .flat_map(move |y| (first.x..last.x + 1).map(move |x| Cell { x, y }))
            .flat_map(|cell| {
                let entry = |place: u32| self.entries.get(place as usize);
                iter::successors(entry(self.newest[cell]), move |newer| entry(newer.older))
            })
            .filter(move |entry| (entry.at - centre).length_squared() <= radius * radius)
            .map(|entry| (&entry.thing, entry.at))
    }

    fn cell_of(&self, at: Point) -> Cell {
        let Cell { x, y } = at.cell();
        Cell::new(
            x.min(self.newest.width() - 1),
            y.min(self.newest.height() - 1),
        )
    }
}
