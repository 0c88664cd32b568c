use std::fmt::Debug;

use glam::Vec2;
use last_garden_protocol::{GameView, PlotIndex};
use last_garden_render::Rect;

use crate::{Book, FrameBuilder, Target};

/// What an interface asks of the picture under it. Lengths are in physical pixels.
pub trait HitTest: Debug {
    /// The ground of a plot. Empty when the bed is not in the picture.
    fn plot_rect(&self, plot: PlotIndex) -> Rect;

    fn pick(&self, point_px: Vec2) -> Option<Target>;

    /// Whether the turn of the season is playing, which an interface stays out of.
    fn is_turning(&self) -> bool;

    /// Where a target is, if it is in the picture.
    fn rect(&self, _target: &Target) -> Option<Rect> {
        None
    }

    /// None for a picture that is only the garden.
    fn book<'a>(&'a self, _game: &'a GameView) -> Option<Book<'a>> {
        None
    }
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

    fn rect(&self, target: &Target) -> Option<Rect> {
        self.layout().rect(target)
    }

    fn book<'a>(&'a self, game: &'a GameView) -> Option<Book<'a>> {
        Some(self.book(game))
    }
}
