//! What shaders are told of the game.

use std::time::Duration;

use glam::Vec2;

/// The values of `lib/game.wgsl`. The renderer only passes them on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inputs {
    /// The sheet position of the target's top left corner.
    pub view_origin: Vec2,
    /// The view's scale.
    pub px_per_sheet: f32,
    /// None when it is not on the picture.
    pub pointer_px: Option<Vec2>,
    /// The number of the hovered plot, and its middle on the sheet.
    pub plot: Option<(u8, Vec2)>,
    /// From 1.
    pub season: u8,
    /// Where the air is going, with a length of at most 1.
    pub wind: Vec2,
    /// From 0 to 1.
    pub remembered: f32,
    /// The length of the clip that is being made, if it is to loop.
    pub loops_in: Option<Duration>,
}

impl Default for Inputs {
    fn default() -> Self {
        Self {
            view_origin: Vec2::ZERO,
            px_per_sheet: 1.0,
            pointer_px: None,
            plot: None,
            season: 1,
            wind: Vec2::ZERO,
            remembered: 0.0,
            loops_in: None,
        }
    }
}
