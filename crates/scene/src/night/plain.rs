//! The night in flat shapes.

use glam::{Affine2, Vec2};
use last_garden_content::Tint;
use last_garden_render::{Quad, Rect};

use super::art::Chip;
use super::memory::ECHO_LASTS;
use super::{CELL, Tableau, on_sheet};
use crate::drawing::{Amount, Context, Dice};
use crate::watercolour::Clock;

/// How strongly the plain ground shows on the underpainting.
const UNDERDRAWING: f32 = 0.3;

impl Tableau<'_> {
    pub(crate) fn draw_plain(&self, quads: &mut Vec<Quad>) {
        self.draw_ground(1.0, quads);
        for placed in &self.figures {
            let phase = match placed.clock {
                Clock::Held(phase) => phase,
                Clock::Once(age) => age.div_duration_f32(ECHO_LASTS),
                Clock::Looping(_) => 0.0,
            };
            let context = Context {
                growth: placed.growth,
                phase,
                ..Context::grown()
            };
            let px_from_local = self.lens.px_from_sheet() * placed.sheet_from_local;
            let chips = placed.figure.plain.iter();
            quads.extend(
                chips.filter_map(|chip| chip.quad(px_from_local, &context, placed.opacity)),
            );
        }
    }

    /// Enough of the meadow to play on while its wash is being painted.
    pub(super) fn underpaint(&self, quads: &mut Vec<Quad>) {
        let terrain = &self.meadow.terrain;
        let size = Vec2::new(terrain.width().into(), terrain.height().into()) * CELL;
        let rect_px = Rect::new(Vec2::ZERO, size).transformed(self.lens.px_from_sheet());
        let Tint([r, g, b]) = self.art.ground.underpainting;
        quads.push(Quad {
            centre_px: rect_px.centre(),
            half_size_px: rect_px.size() / 2.0,
            colour: [r, g, b, u8::MAX],
            ..Quad::default()
        });
        self.draw_ground(UNDERDRAWING, quads);
    }

    fn draw_ground(&self, opacity: f32, quads: &mut Vec<Quad>) {
        let context = Context {
            growth: self.boldness,
            ..Context::grown()
        };
        for coat in self
            .art
            .ground
            .coats
            .iter()
            .filter(|coat| !coat.plain.is_empty())
        {
            for cell in coat.region(self.meadow).cells() {
                let px_from_local =
                    self.lens.px_from_sheet() * Affine2::from_translation(on_sheet(cell.centre()));
                quads.extend(
                    coat.plain
                        .iter()
                        .filter_map(|chip| chip.quad(px_from_local, &context, opacity)),
                );
            }
        }
    }
}

impl Chip {
    /// None if it would not show.
    fn quad(&self, px_from_local: Affine2, context: &Context, opacity: f32) -> Option<Quad> {
        let mut dice = Dice::new(0);
        let mut value = |amount: &Amount| amount.value(context, &mut dice);
        let at = self
            .at
            .as_ref()
            .map_or(Vec2::ZERO, |at| at.each_ref().map(&mut value).into());
        let size = Vec2::from(self.size.each_ref().map(&mut value));
        let opacity = opacity * self.opacity.as_ref().map_or(1.0, &mut value);
        let colours = &self.colours.value;
        let band = (context.growth * colours.len() as f32) as usize;
        let Tint([r, g, b]) = *colours.get(band).or(colours.last())?;

        // A quad cannot turn, so it lies along the nearer axis.
        let (heading, scale) = px_from_local.x_axis.normalize_and_length();
        let size = if heading.x.abs() < heading.y.abs() {
            Vec2::new(size.y, size.x)
        } else {
            size
        };
        (opacity > 0.0 && size.min_element() > 0.0).then(|| Quad {
            centre_px: px_from_local.transform_point2(at),
            half_size_px: size * scale / 2.0,
            radius_px: self.round.min(size.min_element() / 2.0) * scale,
            outline_px: self.outline.as_ref().map_or(0.0, value) * scale,
            pulse: 0.0,
            colour: [r, g, b, (opacity * 255.0) as u8],
        })
    }
}
