//! Where things are on screen, for drawing, picking and anchoring alike.

use glam::Vec2;
use last_garden_protocol::{FragmentId, MendingId, PlotIndex};
use last_garden_render::Rect;

/// Something in the picture that can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A plot, or the plant that grows in it.
    Plot(PlotIndex),
    /// Lura, at the gate or leaning on the wall.
    Lura,
    /// The letter under its stone.
    Letter,
    /// The thing that a fragment has painted back.
    Memory(FragmentId),
    /// A mending, in pencil or painted.
    Mending(MendingId),
}

/// The places of everything in the last frame, in physical pixels.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    plots: Vec<Rect>,
}

impl Layout {
    pub(crate) fn new(plots: Vec<Rect>) -> Self {
        Self { plots }
    }

    /// The ground of a plot. Empty before the first frame.
    pub fn plot_rect(&self, plot: PlotIndex) -> Rect {
        self.plots
            .get(plot.index())
            .copied()
            .unwrap_or(Rect::new(Vec2::ZERO, Vec2::ZERO))
    }

    /// Where a target is, if it is in the picture.
    pub fn rect(&self, target: &Target) -> Option<Rect> {
        match target {
            Target::Plot(plot) => self.plots.get(plot.index()).copied(),
            _ => None,
        }
    }

    /// The frontmost thing at a point.
    pub fn pick(&self, point_px: Vec2) -> Option<Target> {
        PlotIndex::all()
            .find(|&plot| self.plot_rect(plot).contains(point_px))
            .map(Target::Plot)
    }
}
