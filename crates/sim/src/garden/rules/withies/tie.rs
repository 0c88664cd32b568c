//! The geometry of a tie, in whole numbers, between the middles of two plots.

use last_garden_protocol::PlotIndex;
use serde::{Deserialize, Serialize};

/// Its ends are in order, the left one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[PlotIndex; 2]", into = "[PlotIndex; 2]")]
pub(super) struct Tie([PlotIndex; 2]);

impl From<[PlotIndex; 2]> for Tie {
    fn from([one, other]: [PlotIndex; 2]) -> Self {
        Self::between(one, other)
    }
}

/// The lower number first, as a script would write it.
impl From<Tie> for [PlotIndex; 2] {
    fn from(Tie([one, other]): Tie) -> Self {
        [one.min(other), one.max(other)]
    }
}

impl Tie {
    pub(super) fn between(one: PlotIndex, other: PlotIndex) -> Self {
        let mut ends = [one, other];
        ends.sort_by_key(|plot| (plot.column(), plot.row()));
        Self(ends)
    }

    pub(super) fn ends(self) -> [PlotIndex; 2] {
        self.0
    }

    pub(super) fn other_end(self, plot: PlotIndex) -> PlotIndex {
        self.0[usize::from(self.0[0] == plot)]
    }

    /// In plots, rounded up.
    pub(super) fn length(self) -> u8 {
        let [across, along] = self.0[0].gaps_to(self.0[1]);
        (across * across + along * along)
            .checked_sub(1)
            .map_or(0, |less| less.isqrt() + 1)
    }

    /// Twice the area of the triangle that a plot makes with it. Its sign tells the side.
    fn side_of(self, plot: PlotIndex) -> i16 {
        let [a, b, c] =
            [self.0[0], self.0[1], plot].map(|it| [it.column(), it.row()].map(i16::from));
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    }

    /// How far along this one another passes through it, if each has its ends on both sides of the other.
    pub(super) fn crossing(self, other: Self) -> Option<f32> {
        let [from, to] = self.0.map(|end| other.side_of(end));
        let [one, another] = other.0.map(|end| self.side_of(end));
        (from * to < 0 && one * another < 0).then(|| f32::from(from) / f32::from(from - to))
    }

    /// Whether an end of either lies on the other, between its ends.
    pub(super) fn touches(self, other: Self) -> bool {
        let lies_on = |tie: Self, plot: PlotIndex| {
            let place = |it: PlotIndex| (it.column(), it.row());
            tie.side_of(plot) == 0 && place(tie.0[0]) < place(plot) && place(plot) < place(tie.0[1])
        };
        other.0.iter().any(|&end| lies_on(self, end))
            || self.0.iter().any(|&end| lies_on(other, end))
    }
}
