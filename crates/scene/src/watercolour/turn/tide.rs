//! The two backdrops of a turn: the old one ebbing, and the new one flooding over it.

use glam::Vec2;
use last_garden_render::{Effect, Rect, Sprite};

use super::super::cache::Slot;
use super::super::canvas::Canvas;
use super::super::lens::Framing;
use super::moment::{Span, Turning};
use crate::{Art, View};

const EBBING: Span = Span(0.0, 4.2);
const FLOODING: Span = Span(5.1, 11.9);
/// The flood is slow in the bed, and gathers pace.
const GATHERING: f32 = 1.45;
/// A ragged front falls short of its radius: by this factor on average, and by this at the most.
const USUAL_SHORTFALL: f32 = 1.15;
const MOST_SHORTFALL: f32 = 1.3;
/// The flood goes this much further, for the last of it to dry.
const DRYING: f32 = 400.0;

/// How far the furthest corner of a rectangle is from the heart, as the effects measure.
fn furthest(art: &Art, rect: Rect) -> f32 {
    let away = |corner: Vec2| ((corner - art.turn.heart) * Effect::SPREAD_METRIC).length();
    rect.corners().map(away).into_iter().fold(0.0, f32::max)
}

/// The radius at which the flood has covered the window and dried.
fn high_water(art: &Art, view: &View<'_>) -> f32 {
    let lens = Framing::whole(art.seasons.of(view.snapshot.season)).lens(view.size_px);
    MOST_SHORTFALL * furthest(art, lens.visible(view.size_px)) + DRYING
}

/// The second at which the flood comes to a radius.
pub(super) fn floods_to(radius: f32, art: &Art, view: &View<'_>) -> f32 {
    let share = (radius / high_water(art, view))
        .min(1.0)
        .powf(GATHERING.recip());
    FLOODING.0 + (FLOODING.1 - FLOODING.0) * share
}

pub(super) struct Tide {
    centre_px: Vec2,
    ebb_px: f32,
    flood_px: f32,
    tint: [u8; 3],
}

impl Tide {
    pub(super) fn new(canvas: &Canvas<'_>, turning: &Turning<'_>) -> Self {
        let (art, lens) = (canvas.art, canvas.lens);
        let left = 1.0 - EBBING.at(turning.seconds);
        let ebb = USUAL_SHORTFALL * furthest(art, turning.old.sheet) * left;
        let flood =
            high_water(art, canvas.view) * FLOODING.at(turning.wash_seconds).powf(GATHERING);
        Self {
            centre_px: lens.px_from_sheet().transform_point2(art.turn.heart),
            ebb_px: ebb * lens.px_per_sheet,
            flood_px: flood * lens.px_per_sheet,
            tint: turning.new.light.0,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self {
            centre_px, tint, ..
        } = *self;
        if let Some(old) = canvas.cache.peek(Slot::Passing).current {
            let effect = Effect::Ebb {
                centre_px,
                radius_px: self.ebb_px,
            };
            canvas.push(Sprite {
                effect,
                ..canvas.sprite(&old, 1.0)
            });
        }
        let shown = canvas.cache.peek(Slot::WholeSheet);
        if let Some(new) = shown
            .current
            .or(shown.coming)
            .filter(|_| self.flood_px > 0.0)
        {
            let radius_px = self.flood_px.min(new.reach * canvas.lens.px_per_sheet);
            let effect = Effect::Flood {
                centre_px,
                radius_px,
                tint,
            };
            canvas.push(Sprite {
                effect,
                ..canvas.sprite(&new, 1.0)
            });
        }
    }

    /// Takes the colour from something that lies on the backdrop, while the tide is out there.
    pub(super) fn drain(&self, sprite: &mut Sprite) {
        let at_px = sprite.px_from_unit.transform_point2(Vec2::splat(0.5));
        let away_px = ((at_px - self.centre_px) * Effect::SPREAD_METRIC).length() * USUAL_SHORTFALL;
        if away_px > self.flood_px && away_px > self.ebb_px * 0.7 {
            sprite.effect = Effect::Ebb {
                centre_px: self.centre_px,
                radius_px: self.ebb_px,
            };
        }
    }
}
