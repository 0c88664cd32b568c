use core::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// One of the sixteen plots: `row * 4 + column`, with row 0 at the back.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
#[serde(try_from = "usize")]
pub struct PlotIndex(u8);

/// An edge of the bed, and the way towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Back,
    Right,
    Front,
    Left,
}

impl Side {
    /// Clockwise, seen from above.
    pub const ALL: [Self; 4] = [Self::Back, Self::Right, Self::Front, Self::Left];

    /// After so many quarter turns clockwise.
    #[must_use]
    pub const fn turned(self, quarters: u32) -> Self {
        Self::ALL[(self as usize + quarters as usize % 4) % 4]
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }
}

impl PlotIndex {
    pub const SIDE: u8 = 4;
    pub const COUNT: usize = 16;

    /// Every plot, from back to front and left to right.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::SIDE * Self::SIDE).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    pub fn behind(self) -> Option<Self> {
        (self.row() > 0).then(|| Self(self.0 - Self::SIDE))
    }

    pub fn in_front(self) -> Option<Self> {
        (self.row() + 1 < Self::SIDE).then(|| Self(self.0 + Self::SIDE))
    }

    pub fn left(self) -> Option<Self> {
        (self.column() > 0).then(|| Self(self.0 - 1))
    }

    pub fn right(self) -> Option<Self> {
        (self.column() + 1 < Self::SIDE).then(|| Self(self.0 + 1))
    }

    pub fn towards(self, side: Side) -> Option<Self> {
        match side {
            Side::Back => self.behind(),
            Side::Right => self.right(),
            Side::Front => self.in_front(),
            Side::Left => self.left(),
        }
    }

    /// Every plot from here to one edge, the nearest first.
    pub fn line_towards(self, side: Side) -> impl Iterator<Item = Self> {
        core::iter::successors(self.towards(side), move |plot| plot.towards(side))
    }

    /// Where it would be if the bed were turned a quarter clockwise.
    #[must_use]
    pub const fn turned(self) -> Self {
        Self(self.column() * Self::SIDE + Self::SIDE - 1 - self.row())
    }

    /// How many columns, and how many rows, lie between it and another.
    pub const fn gaps_to(self, other: Self) -> [u8; 2] {
        [
            self.column().abs_diff(other.column()),
            self.row().abs_diff(other.row()),
        ]
    }

    /// Whether they share a side or a corner.
    pub const fn touches(self, other: Self) -> bool {
        let [across, along] = self.gaps_to(other);
        across <= 1 && along <= 1 && across + along > 0
    }

    /// The plots that share a side with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        [self.behind(), self.left(), self.right(), self.in_front()]
            .into_iter()
            .flatten()
    }
}

impl TryFrom<usize> for PlotIndex {
    type Error = Refusal;

    fn try_from(index: usize) -> Result<Self, Refusal> {
        Self::all().nth(index).ok_or(Refusal::NoSuchPlot)
    }
}

impl fmt::Display for PlotIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One value for each plot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Bed<T>([T; PlotIndex::COUNT]);

impl<T> Bed<T> {
    pub fn from_fn(mut value_at: impl FnMut(PlotIndex) -> T) -> Self {
        Self(core::array::from_fn(|index| {
            value_at(PlotIndex(index as u8))
        }))
    }

    pub fn iter(&self) -> impl Iterator<Item = (PlotIndex, &T)> {
        PlotIndex::all().zip(&self.0)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Index<PlotIndex> for Bed<T> {
    type Output = T;

    fn index(&self, plot: PlotIndex) -> &T {
        &self.0[plot.index()]
    }
}

impl<T> IndexMut<PlotIndex> for Bed<T> {
    fn index_mut(&mut self, plot: PlotIndex) -> &mut T {
        &mut self.0[plot.index()]
    }
}
