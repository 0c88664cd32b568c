use std::fmt::Debug;

use glam::Vec2;
use last_garden_protocol::PlotIndex;
use last_garden_render::Rect;

use crate::{FrameBuilder, Target};

/// What an interface asks of the picture under it. Lengths are in physical pixels.
pub trait HitTest: Debug {
    /// The ground of a plot. Empty when the bed is not in the picture.
    fn plot_rect(&self, plot: PlotIndex) -> Rect;

    fn pick(&self, point_px: Vec2) -> Option<Target>;

    /// Whether the turn of the season is playing, which an interface stays out of.
    fn is_turning(&self) -> bool;
}

/// As things were in its last frame.
impl HitTest for FrameBuilder {
    fn plot_rect(&self, plot: PlotIndex) -> Rect {
        self.layout().plot_rect(plot)
    }

    fn pick(&self, point_px: Vec2) -> Option<Target> {
        self.layout().pick(point_px)
    }

    fn is_turning(&self) -> bool {
        self.is_turning()
    }
}
