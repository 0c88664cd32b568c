//! A scan of real paper, made into the tooth that every mark is painted on.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::noise::SIDE;
use crate::texture::{Digest, Texture};

/// A scan's far edges are blended into its near ones over this many texels, so that it tiles.
const OVERLAP: usize = 24;

/// The height of the paper over one tile of the noise, row by row, about a mean of zero.
#[derive(Clone, Debug)]
pub(crate) struct Tooth {
    pub(crate) digest: Digest,
    pub(crate) heights: Arc<[f32]>,
}

impl PartialEq for Tooth {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Tooth {
    /// From the largest square in the middle of the scan. Light is high.
    pub(crate) fn of(scan: &Texture) -> Self {
        let span = SIDE + OVERLAP;
        let level = scan.level_for(span as u32);
        let side_px = level.size_px.min_element();
        let (corner, step) = ((level.size_px - side_px) / 2, side_px as f32 / span as f32);
        let lightness = |index: usize| {
            let texel = (Vec2::new((index % span) as f32, (index / span) as f32) + 0.5) * step;
            let [r, g, b, a] = level
                .at(corner + UVec2::new(texel.x as u32, texel.y as u32))
                .map(f32::from);
            // As if it lay on white.
            (r + g + b) / 3.0 + 255.0 - a
        };
        let mut square: Vec<f32> = (0..span * span).map(lightness).collect();
        let mean =
            (square.iter().map(|&it| f64::from(it)).sum::<f64>() / square.len() as f64) as f32;
        square.iter_mut().for_each(|height| *height -= mean);

        // Weights whose squares add up to 1 keep the grain as strong in the blend as elsewhere.
        let shares = |at: usize| {
            let own = ((at as f32 + 0.5) / OVERLAP as f32).min(1.0);
            [
                (at, own.sqrt()),
                ((at + SIDE).min(span - 1), (1.0 - own).sqrt()),
            ]
        };
        let height = |index: usize| {
            let rows = shares(index / SIDE).into_iter();
            rows.flat_map(|(y, down)| {
                shares(index % SIDE).map(|(x, across)| square[y * span + x] * down * across)
            })
            .sum::<f32>()
        };
        Self {
            digest: scan.digest(),
            heights: (0..SIDE * SIDE).map(height).collect(),
        }
    }
}
