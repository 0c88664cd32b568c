//! The turn of the season. The wind takes the petals, the colour ebbs into the bed and down its
//! roots, and a wet wash wells up there and carries the new season to the sheet's new borders.

mod dieback;
mod moment;
mod petals;
mod tide;

use std::time::Duration;

use last_garden_protocol::Cue;
use last_garden_render::Sprite;

use super::cache::{Cache, Slot};
use super::canvas::{Canvas, Clock, Playing};
use super::easing::eased;
use super::lens::Journey;
use super::scenery::Scenery;
use crate::{Art, Layout, View};
use moment::{Garden, Span, Turning};
use tide::Tide;

const DRAWING_BACK: Span = Span(5.4, 11.4);
const HERALDS_FROM: f32 = 7.4;
const NEWCOMERS: Span = Span(10.0, 11.5);
const OVER: f32 = 12.0;
/// Under reduced motion the old picture fades to paper, and the new one from it.
const FADING_OUT: Span = Span(0.0, 0.9);
const FADING_IN: Span = Span(0.9, 2.0);

#[derive(Debug)]
struct Performance {
    before: Garden,
    started: Duration,
    /// How many seconds the wash has spent waiting for the new picture to be painted.
    waited: f32,
}

/// Watches for the season to turn, and keeps the turn's time.
#[derive(Debug, Default)]
pub(super) struct Turn {
    last: Option<Garden>,
    performance: Option<Performance>,
}

impl Turn {
    pub(super) fn is_playing(&self) -> bool {
        self.performance.is_some()
    }

    /// A turn plays only while the garden is in the picture.
    pub(super) fn follow<'a>(
        &'a mut self,
        art: &'a Art,
        view: &View<'_>,
        in_garden: bool,
        cache: &mut Cache,
    ) -> Option<Turning<'a>> {
        let snapshot = view.snapshot;
        let last = self.last.replace(Garden::of(snapshot));
        if let Some(before) = last.filter(|last| last.season != snapshot.season) {
            // Restoring a copy can change the season too.
            let mut cues = snapshot.cues.iter();
            let turned = in_garden
                && cues.any(|numbered| matches!(numbered.cue, Cue::Turned { from, to } if (from, to) == (before.season, snapshot.season)));
            if turned {
                cache.set_aside(Slot::WholeSheet, Slot::Passing);
                // Whatever stands through the turn does not lie down.
                for (plot, _) in before
                    .plants
                    .iter()
                    .filter(|(plot, _)| snapshot.plots[*plot].plant.is_none())
                {
                    cache.set_aside(Slot::Plant(plot), Slot::Fallen(plot));
                }
            }
            self.performance = turned.then_some(Performance {
                before,
                started: view.time,
                waited: 0.0,
            });
        }
        let performance = self.performance.as_mut()?;
        let seconds = view.time.saturating_sub(performance.started).as_secs_f32();
        let (new, reduced) = (art.seasons.of(snapshot.season), view.reduced_motion);
        let shown = cache.peek(Slot::WholeSheet);
        let reach = shown
            .current
            .or(shown.coming)
            .map_or(0.0, |layer| layer.reach);
        let latest = match (reach.is_finite(), reduced) {
            (false, _) => f32::INFINITY,
            (true, false) => tide::floods_to(reach, art, view),
            (true, true) => 0.0,
        };
        // A frame that paints all that it shows has nothing to wait for.
        if !cache.finishes() {
            performance.waited = performance.waited.max(seconds - latest);
        }
        let wash_seconds = seconds - performance.waited;
        if !in_garden || wash_seconds >= if reduced { FADING_IN.1 } else { OVER } {
            cache.forget(|slot| matches!(slot, Slot::Passing | Slot::Fallen(_)));
            self.performance = None;
        }
        self.performance
            .as_ref()
            .map(|Performance { before, .. }| Turning {
                old: art.seasons.of(before.season),
                new,
                before,
                seconds,
                wash_seconds,
                reduced,
            })
    }
}

impl Turning<'_> {
    /// How far the view has come from the old sheet to the new, from 0 to 1.
    pub(super) fn drawn_back(&self) -> f32 {
        if self.reduced {
            f32::from(self.wash_seconds >= FADING_OUT.1)
        } else {
            eased(DRAWING_BACK.at(self.wash_seconds))
        }
    }

    /// Draws the garden. `untouched` draws what keeps its colour: Lura, and the new season's bed.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &mut Layout,
        scenery: &mut Scenery,
        untouched: impl FnOnce(&mut Canvas<'_>, &mut Layout),
    ) {
        canvas.moving = true;
        scenery.follow_season(canvas);
        canvas.cache.attention = Some(canvas.art.turn.heart);
        // This only has the new picture painted; the turn shows it in its own way.
        scenery.backdrop(canvas, &Journey::at(canvas.whole));
        canvas.cache.attention = None;
        if self.reduced {
            return self.dissolve(canvas, layout, scenery, untouched);
        }

        let tide = Tide::new(canvas, self);
        tide.draw(canvas);
        dieback::draw_soil(canvas, self);
        let newcomers = NEWCOMERS.at(self.wash_seconds);
        canvas.altering(
            |canvas| scenery.draw_life(canvas, layout, newcomers),
            |sprite| tide.drain(sprite),
        );
        untouched(canvas, layout);
        dieback::draw_plants(canvas, self);
        petals::draw(canvas, self);
        if let Ok(time) = Duration::try_from_secs_f32(self.wash_seconds - HERALDS_FROM) {
            let scope = canvas.art.scope(&self.new.changes.parts);
            let playing = Playing::new(scope, glam::Affine2::IDENTITY, Clock::Once(time));
            canvas.play(&self.new.heralds, &playing);
        }
    }

    /// Nothing moves: one picture fades and the other comes.
    fn dissolve(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &mut Layout,
        scenery: &mut Scenery,
        untouched: impl FnOnce(&mut Canvas<'_>, &mut Layout),
    ) {
        let is_new = self.wash_seconds >= FADING_OUT.1;
        let opacity =
            eased(1.0 - FADING_OUT.at(self.wash_seconds) + FADING_IN.at(self.wash_seconds));
        let lay = |canvas: &mut Canvas<'_>, slot| {
            if let Some(layer) = canvas.cache.peek(slot).current {
                canvas.push(canvas.sprite(&layer, 1.0));
            }
        };
        let draw = |canvas: &mut Canvas<'_>| {
            lay(
                canvas,
                if is_new {
                    Slot::WholeSheet
                } else {
                    Slot::Passing
                },
            );
            if !is_new {
                dieback::draw_glows(canvas, self.before, |_| 1.0);
            }
            scenery.draw_life(canvas, layout, f32::from(is_new));
            untouched(canvas, layout);
            for (plot, _) in self
                .before
                .plants
                .iter()
                .filter(|(_, plant)| plant.is_some() && !is_new)
            {
                lay(canvas, Slot::Fallen(plot));
            }
        };
        canvas.altering(draw, |sprite: &mut Sprite| sprite.opacity *= opacity);
    }
}
