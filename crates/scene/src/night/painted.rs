//! The night in watercolour: one cached wash, and small sprites over it.

use std::time::Duration;

use last_garden_render::{Frame, Item, LayerSpec};

use super::Tableau;
use crate::drawing::Dice;
use crate::watercolour::{Canvas, Handover, Key, Order, Playing, Slot};

const DUSK_FALLS: Duration = Duration::from_millis(600);

impl Tableau<'_> {
    /// Puts the ground in the frame, and the figures on the canvas.
    pub(crate) fn paint(&self, canvas: &mut Canvas<'_>, frame: &mut Frame) {
        (canvas.lens, canvas.goal) = (self.lens, self.lens);
        for placed in &self.figures {
            let playing = Playing {
                scope: canvas.art.scope(placed.parts),
                sheet_from_local: placed.sheet_from_local,
                painted_scale: 1.0,
                growth: placed.growth,
                clock: placed.clock,
                opacity: placed.opacity,
                dice: Dice::new(placed.seed),
            };
            canvas.play(&placed.figure.painted, &playing);
        }
        self.paint_ground(canvas, frame);
        // Looking keeps the garden's backdrop from being released, so coming home is instant.
        canvas.cache.peek(Slot::WholeSheet);
    }

    fn paint_ground(&self, canvas: &mut Canvas<'_>, frame: &mut Frame) {
        let (ground, lens) = (&self.art.ground, self.lens);
        let place = (
            canvas.view.size_px,
            lens.origin.to_array().map(f32::to_bits),
        );
        let key = canvas.key(lens.px_per_sheet, place);
        let spec = LayerSpec {
            px_per_paper: canvas.px_per_paper().min(lens.px_per_sheet),
            ..canvas.whole_spec(lens)
        };
        let scope = canvas.art.scope(&ground.parts);
        let order = || Order {
            marks: ground.marks(scope, self.meadow, self.boldness).into(),
            spec,
            field: None,
        };
        let slot = Slot::Meadow(Key::of(&self.meadow.id));
        let shown = canvas
            .cache
            .show(slot, key, Handover::taking(DUSK_FALLS), order);
        if shown.previous.is_none() && (shown.current.is_none() || shown.blend < 1.0) {
            self.underpaint(&mut frame.quads);
        }
        for (layer, opacity) in [(&shown.previous, 1.0), (&shown.current, shown.blend)] {
            frame.items.extend(
                layer
                    .iter()
                    .map(|layer| Item::Sprite(canvas.sprite(layer, opacity))),
            );
        }
    }
}
