//! What a still or a clip may ask for, beyond what play would show.

use std::time::Duration;

use glam::Vec2;
use last_garden_protocol::{PlotIndex, Season};
use last_garden_render::Inputs;
use last_garden_scene::{Layout, Target, View};

/// The default asks for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Direction {
    /// Fits whatever goes round to a loop of this length.
    pub loops_in: Option<Duration>,
    /// Leaves out the interface's paper, plates and ink, and keeps the view that it asked for.
    pub hides_interface: bool,
    pub pointer_px: Option<Vec2>,
    /// Hovered, wherever the pointer is.
    pub plot: Option<PlotIndex>,
    /// This and the rest are only told to shaders, and change nothing else in the picture.
    pub season: Option<Season>,
    pub wind: Option<Vec2>,
    pub remembered: Option<f32>,
}

impl Direction {
    pub(crate) fn change_view(&self, view: &mut View<'_>, layout: &Layout) {
        view.loops_in = self.loops_in;
        if self.hides_interface {
            (view.panels, view.plates, view.focus, view.camera_room_px) = Default::default();
        }
        view.pointer_px = self.pointer_px.or(view.pointer_px);
        view.hover = (self.plot.map(Target::Plot)).or_else(|| layout.pick(view.pointer_px?));
    }

    /// Puts its own values in place of the game's.
    pub fn change_inputs(&self, inputs: &mut Inputs) {
        inputs.loops_in = self.loops_in;
        inputs.pointer_px = self.pointer_px.or(inputs.pointer_px);
        inputs.season = self.season.map_or(inputs.season, Season::number);
        inputs.wind = self.wind.unwrap_or(inputs.wind);
        inputs.remembered = self.remembered.unwrap_or(inputs.remembered);
    }
}
