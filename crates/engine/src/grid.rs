use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::Point;

/// A square of a grid, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn centre(self) -> Point {
        Point {
            x: f32::from(self.x) + 0.5,
            y: f32::from(self.y) + 0.5,
        }
    }

    /// The Manhattan distance.
    #[inline]
    pub fn moves_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }
}

/// A value for each cell of a rectangle. Indexing panics outside it; [`Grid::get`] does not.
///
/// ```
/// use last_garden_engine::{Cell, Grid};
///
/// let mut open = Grid::from_fn(3, 2, |cell| cell.x != 1);
/// open[Cell::new(1, 1)] = true;
/// assert_eq!(open.iter().filter(|(_, open)| **open).count(), 5);
/// assert_eq!(open.get(Cell::new(3, 0)), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    width: u16,
    height: u16,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: u16, height: u16, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(usize::from(width) * usize::from(height));
        values.extend(cells(width, height).map(value));
        Self {
            width,
            height,
            values,
        }
    }

    /// A grid of the same size.
    pub fn map<U>(&self, mut value: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_fn(self.width, self.height, |cell| value(&self[cell]))
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.values.get(self.offset(cell))
    }

    /// Row by row from the top.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        cells(self.width, self.height).zip(&self.values)
    }

    /// Row by row from the top.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    /// Past the end of `values` for any cell outside.
    #[inline]
    pub(crate) fn offset(&self, cell: Cell) -> usize {
        if cell.x < self.width {
            usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
        } else {
            usize::MAX
        }
    }
}

fn cells(width: u16, height: u16) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
