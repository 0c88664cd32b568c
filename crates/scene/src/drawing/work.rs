//! Counts what painting a drawing costs, whether or not anything comes of it.

use std::ops::AddAssign;

use super::node::Shape;
use super::outline::Outline;
use super::spine::Spine;
use super::svg::Svg;

/// About a second's worth.
const MOST_STEPS: usize = 100_000_000;
const STARTING_STEPS: usize = 1_000;
const COPY_STEPS: usize = 20;
const SHAPE_STEPS: usize = 200;
const PAINTED_POINT_STEPS: usize = 10;

/// In steps, of which one is a look at one point of a path.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work(usize);

impl Work {
    pub(super) fn of_starting() -> Self {
        Self(STARTING_STEPS)
    }

    /// For a node that is visited or a copy that is tried, even one that is then left out.
    pub(super) fn add_copy(&mut self) {
        self.0 += COPY_STEPS;
    }

    pub(super) fn add_points(&mut self, points: usize) {
        self.0 += points;
    }

    pub(super) fn add_shape(&mut self, shape: Shape<'_>, spine: &Spine) {
        let points = |outline: &Outline| outline.runs.iter().map(Vec::len).sum::<usize>();
        self.0 += SHAPE_STEPS
            + match shape {
                Shape::Wash(outline) | Shape::Line(outline) => {
                    points(outline) * PAINTED_POINT_STEPS
                }
                Shape::Trace(_) => spine.0.len() * PAINTED_POINT_STEPS,
                Shape::Along(outline) => points(outline),
                Shape::Box(_)
                | Shape::Round(..)
                | Shape::Blade(..)
                | Shape::Stem(_)
                | Shape::Use(_)
                | Shape::Svg(_)
                | Shape::OneOf(_) => 0,
            };
    }

    pub(super) fn add_svg(&mut self, svg: &Svg) {
        self.0 += svg.figures.len() * SHAPE_STEPS + svg.points * PAINTED_POINT_STEPS;
    }

    pub(super) fn is_over(self) -> bool {
        self.0 > MOST_STEPS
    }

    pub(crate) fn complaint(self) -> Option<String> {
        self.is_over().then(|| {
            format!(
                "this takes more than {MOST_STEPS} steps to paint, counting the copies that are \
                 tried and left out: lower a `count`, or shorten a path"
            )
        })
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}
