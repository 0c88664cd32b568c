//! The instance data of a sprite, a card or a curl.

use glam::Affine2;

use crate::{Effect, Item, Rect};

/// The three vectors that its shader reads for each item.
pub(crate) type ItemRecord = [[f32; 4]; 3];

pub(crate) fn record(item: &Item) -> ItemRecord {
    match item {
        Item::Card(card) => {
            let Rect { min, max } = card.rect_px;
            [[min.x, min.y, max.x, max.y], [card.opacity; 4], [0.0; 4]]
        }
        Item::Curl(curl) => {
            let Rect { min, max } = curl.rect_px();
            [
                [min.x, min.y, max.x, max.y],
                [curl.seam_px, curl.size_px.x, 0.0, 0.0],
                [0.0; 4],
            ]
        }
        Item::Sprite(sprite) => {
            let Affine2 {
                matrix2,
                translation,
            } = sprite.px_from_unit;
            let effect = match sprite.effect {
                Effect::Still => [0.0; 4],
                Effect::Bend { root, shift } => [root, shift, 0.0, 0.0],
                Effect::Spread {
                    centre_px,
                    radius_px,
                }
                | Effect::Ebb {
                    centre_px,
                    radius_px,
                } => [centre_px.x, centre_px.y, radius_px, 0.0],
                Effect::Flood {
                    centre_px,
                    radius_px,
                    tint: [r, g, b],
                } => {
                    // A float holds 24 bits exactly.
                    let tint = u32::from_le_bytes([r, g, b, 0]) as f32;
                    [centre_px.x, centre_px.y, radius_px, tint]
                }
            };
            let place = [
                translation.x,
                translation.y,
                sprite.opacity,
                f32::from(sprite.pulses),
            ];
            [matrix2.to_cols_array(), place, effect]
        }
    }
}
