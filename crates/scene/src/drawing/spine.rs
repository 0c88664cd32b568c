//! The line of a stem or outline, which other nodes are placed on or inside.

use glam::Vec2;
use last_garden_render::Rect;

use super::Dice;

const STEM_STEPS: usize = 10;
/// A point is looked for this many times before an outline is taken to have no inside.
const TRIES_INSIDE: usize = 40;

/// Points in the coordinates of the node that made them.
#[derive(Clone, Debug, Default)]
pub(super) struct Spine(pub(super) Vec<Vec2>);

impl Spine {
    /// Rises from the origin at `lean` from upright, and turns through `curl` on its way.
    /// An `ease` above 1 saves the turning for the tip.
    pub(super) fn stem(length: f32, lean_degrees: f32, curl_degrees: f32, ease: f32) -> Self {
        // Steps shorten where the stem turns fastest.
        let bias = 1.0 / ease.clamp(1.0, 2.5);
        let fraction = |step: usize| (step as f32 / STEM_STEPS as f32).powf(bias);
        let mut points = vec![Vec2::ZERO];
        for step in 0..STEM_STEPS {
            let (from, to) = (fraction(step), fraction(step + 1));
            let heading = lean_degrees + curl_degrees * from.midpoint(to).powf(ease.max(0.1));
            let direction = Vec2::from_angle(heading.to_radians()).rotate(Vec2::NEG_Y);
            points.push(points[step] + direction * length * (to - from));
        }
        Self(points)
    }

    pub(super) fn length(&self) -> f32 {
        self.0
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .sum()
    }

    /// The position and the direction at a fraction of the length.
    pub(super) fn at(&self, fraction: f32) -> (Vec2, Vec2) {
        let mut left = self.length() * fraction.clamp(0.0, 1.0);
        let mut found = (Vec2::ZERO, Vec2::NEG_Y);
        for pair in self.0.windows(2) {
            let (direction, length) = (pair[1] - pair[0]).normalize_and_length();
            found = (pair[0] + direction * left.min(length), direction);
            left -= length;
            if left <= 0.0 {
                break;
            }
        }
        found
    }

    /// Each try calls `visited` with the number of points that it looks at.
    pub(super) fn point_inside(
        &self,
        dice: &mut Dice,
        mut visited: impl FnMut(usize),
    ) -> Option<Vec2> {
        let bounds = Rect::around(self.0.iter().copied());
        let tries = std::iter::repeat_with(|| {
            visited(self.0.len() + 1);
            bounds.min + bounds.size() * Vec2::new(dice.roll(), dice.roll())
        });
        tries
            .take(TRIES_INSIDE)
            .find(|&point| encloses(&self.0, point))
    }
}

/// Whether a point is inside the polygon with these corners.
pub(crate) fn encloses(corners: &[Vec2], point: Vec2) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|&(&from, &to)| {
        let straddles = (from.x <= point.x) != (to.x <= point.x);
        straddles && (to - from).perp_dot(point - from) * (to.x - from.x) > 0.0
    });
    crossed.count() % 2 == 1
}
