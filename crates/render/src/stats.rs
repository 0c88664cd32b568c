//! Counts of the work in a frame.

use std::ops::AddAssign;

/// How much was drawn for a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawStats {
    /// Draw calls, including those that painted layers.
    pub draw_calls: usize,
    /// Quads in those calls.
    pub quads: usize,
    /// Those of the quads that were marks, painted into layers.
    pub marks: usize,
}

impl DrawStats {
    pub(crate) const ONE_QUAD: Self = Self {
        draw_calls: 1,
        quads: 1,
        marks: 0,
    };
}

impl AddAssign for DrawStats {
    fn add_assign(&mut self, other: Self) {
        self.draw_calls += other.draw_calls;
        self.quads += other.quads;
        self.marks += other.marks;
    }
}
