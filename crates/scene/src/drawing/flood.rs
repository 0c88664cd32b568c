//! A wash whose outline comes from the game rather than from a file.

use glam::{Affine2, Vec2};
use last_garden_render::Marks;

use super::node::Shape;
use super::outline::Outline;
use super::shapes::ShapePainter;
use super::spine::Spine;
use super::{Context, Dice, Node, Scope};

/// Fills closed outlines on the sheet with a brush's settings.
pub(crate) fn flood(scope: Scope<'_>, brush: &Node, runs: Vec<Vec<Vec2>>, mut dice: Dice) -> Marks {
    let mut shape_painter = ShapePainter {
        scope,
        within: &[brush],
        sheet_from_local: Affine2::IDENTITY,
        context: Context::grown(),
        dice: &mut dice,
        silhouette: false,
    };
    let (outline, mut marks) = (Outline { runs }, Marks::default());
    shape_painter.paint(brush, Shape::Wash(&outline), &Spine::default(), &mut marks);
    marks
}
