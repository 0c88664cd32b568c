//! Where the sixteen plots lie on the sheet.

use glam::{Affine2, FloatExt, Vec2};
use last_garden_content::{Fault, Files};
use last_garden_protocol::PlotIndex;
use last_garden_render::Rect;
use serde::Deserialize;

/// A plot is drawn in a rectangle of this size about its centre, whatever its shape on the sheet.
const PLOT_SIZE: Vec2 = Vec2::new(200.0, 100.0);
/// Where in its plot a plant stands: in the middle, and a little forward.
const ROOT: Vec2 = Vec2::new(0.5, 0.64);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bed {
    /// Clockwise from the back left.
    corners: [Vec2; 4],
    /// The size of a plant at the front edge. Further back it shrinks as the bed narrows.
    plant_scale: f32,
    /// Whether all the plots lie side by side, in their order.
    #[serde(skip)]
    pub(super) is_a_row: bool,
}

impl Bed {
    /// The width of the back edge over that of the front.
    fn narrowing(&self) -> f32 {
        let [back_left, back_right, front_right, front_left] = self.corners;
        back_left.distance(back_right) / front_left.distance(front_right)
    }

    pub(super) fn check(&self, files: &Files, path: &str) -> Result<(), Fault> {
        let message = "the bed's back edge must be from 0.1 to 10 times its front edge, and `plant_scale` from 0.1 to 10";
        match [self.narrowing(), self.plant_scale]
            .iter()
            .all(|it| (0.1..=10.0).contains(it))
        {
            true => Ok(()),
            false => Err(files.fault(path, message)),
        }
    }

    /// A point of a plot, from (0, 0) at its back left to (1, 1), and the size of things there.
    fn point(&self, plot: PlotIndex, within: Vec2) -> (Vec2, f32) {
        let (cell, cells) = match self.is_a_row {
            true => (
                Vec2::X * plot.index() as f32,
                Vec2::new(PlotIndex::COUNT as f32, 1.0),
            ),
            false => (
                Vec2::new(plot.column().into(), plot.row().into()),
                Vec2::splat(PlotIndex::SIDE.into()),
            ),
        };
        let Vec2 {
            x: across,
            y: forward,
        } = (cell + within) / cells;
        let size = 1.0 / self.narrowing().recip().lerp(1.0, forward);
        let [back_left, back_right, front_right, front_left] = self.corners;
        let (back, front) = (
            back_left.lerp(back_right, across),
            front_left.lerp(front_right, across),
        );
        (back.lerp(front, forward * size), size)
    }

    pub(crate) fn corners_of(&self, plot: PlotIndex) -> [Vec2; 4] {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| self.point(plot, corner).0)
    }

    /// For drawing on a plot's soil.
    pub(crate) fn sheet_from_soil(&self, plot: PlotIndex) -> Affine2 {
        let [a, b, c, d] = self.corners_of(plot);
        let (across, forward) = ((b - a).midpoint(c - d), (d - a).midpoint(c - b));
        Affine2::from_cols(
            across / PLOT_SIZE.x,
            forward / PLOT_SIZE.y,
            (a + b + c + d) / 4.0,
        )
    }

    /// The bed, with room for what grows at the back.
    pub(crate) fn with_headroom(&self) -> Rect {
        let bed = Rect::around(self.corners);
        Rect::new(
            bed.min - bed.size() * Vec2::new(0.01, 0.42),
            bed.max + bed.size() * Vec2::new(0.01, 0.06),
        )
    }

    /// The bed, and as much again below it.
    pub(super) fn section(&self) -> Rect {
        let bed = Rect::around(self.corners);
        Rect::new(bed.min, bed.max + Vec2::Y * bed.size().y)
    }

    /// For drawing on the cut face under the front edge, from the middle of that edge.
    pub(crate) fn sheet_from_section(&self) -> Affine2 {
        Affine2::from_translation(self.corners[2].midpoint(self.corners[3]))
    }

    /// The same from the top of a plot's strip. A column's four lie side by side, the front one first.
    pub(crate) fn sheet_from_strip(&self, plot: PlotIndex) -> Affine2 {
        let strip = plot.column() * PlotIndex::SIDE + PlotIndex::SIDE - 1 - plot.row();
        let across = (f32::from(strip) + 0.5) / PlotIndex::COUNT as f32;
        Affine2::from_translation(self.corners[3].lerp(self.corners[2], across))
    }

    /// For drawing what stands in a plot, with its root at the origin.
    pub(crate) fn sheet_from_root(&self, plot: PlotIndex) -> Affine2 {
        let (root, size) = self.point(plot, ROOT);
        Affine2::from_scale_angle_translation(Vec2::splat(size * self.plant_scale), 0.0, root)
    }
}
