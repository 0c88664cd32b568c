//! Which side of an outline is the inside.

use glam::Vec2;

use crate::Rect;

/// The upright lines along which an area is measured.
const SOUNDINGS: u8 = 24;

/// What outlines that overlap do to one another, as in SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FillRule {
    /// One inside another is a hole.
    EvenOdd,
    /// It is a hole only if it runs the other way round.
    NonZero,
}

impl FillRule {
    /// Roughly how much the edges enclose. Adding up signed areas would let two outlines cancel.
    pub(crate) fn area(self, edges: impl Iterator<Item = [Vec2; 2]> + Clone) -> f32 {
        let bounds = Rect::around(edges.clone().flatten());
        let spacing = bounds.size().x / f32::from(SOUNDINGS);
        let depth_at = |x: f32| {
            let crossed = edges
                .clone()
                .filter(|[from, to]| (from.x <= x) != (to.x <= x));
            let mut crossings = Vec::from_iter(crossed.map(|[from, to]| {
                let y = from.lerp(to, (x - from.x) / (to.x - from.x)).y;
                (y, if from.x <= x { 1 } else { -1 })
            }));
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut turns = 0_i32;
            let inside = crossings.windows(2).filter(|pair| {
                turns += pair[0].1;
                match self {
                    Self::EvenOdd => turns % 2 != 0,
                    Self::NonZero => turns != 0,
                }
            });
            inside.map(|pair| pair[1].0 - pair[0].0).sum::<f32>()
        };
        let places = (0..SOUNDINGS).map(|line| bounds.min.x + (f32::from(line) + 0.5) * spacing);
        places.map(depth_at).sum::<f32>() * spacing
    }
}
