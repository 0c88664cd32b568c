//! egui lays out in points, and the picture is measured in physical pixels.

use egui::{Context, Pos2, Rect, pos2};
use glam::Vec2;
use last_garden_scene as scene;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pixels_per_point: f32,
}

impl Scale {
    pub(crate) fn of(ctx: &Context) -> Self {
        Self {
            pixels_per_point: ctx.pixels_per_point(),
        }
    }

    pub(crate) fn in_pixels(self, point: Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.pixels_per_point
    }

    pub(crate) fn in_points(self, point_px: Vec2) -> Pos2 {
        pos2(point_px.x, point_px.y) / self.pixels_per_point
    }

    pub(crate) fn rect_in_pixels(self, rect: Rect) -> scene::Rect {
        scene::Rect::new(self.in_pixels(rect.min), self.in_pixels(rect.max))
    }

    pub(crate) fn rect_in_points(self, rect_px: scene::Rect) -> Rect {
        Rect::from_min_max(self.in_points(rect_px.min), self.in_points(rect_px.max))
    }
}
