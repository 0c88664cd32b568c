//! A card in the gate, and whoever has come up to lean on the wall.

use std::time::Duration;

use glam::Affine2;
use last_garden_protocol::SenderId;

use super::cache::Repaint;
use super::canvas::{Canvas, Clock, Playing};
use crate::art::Motion;
use crate::layout::Zone;
use crate::{Layout, Target};

const FADING: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub(super) struct Callers {
    card: Fading<()>,
    caller: Fading<SenderId>,
    drawn_at: Duration,
}

/// Something that comes and goes, and how much of it is there. One is gone before the next comes.
#[derive(Debug)]
struct Fading<T>(Option<(T, f32)>);

impl<T> Default for Fading<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> Fading<T> {
    /// Moves on by `step`, where 1 is a whole fade. Returns whether there is more to do.
    fn follow(&mut self, wanted: Option<&T>, step: f32) -> bool {
        self.0 = match self.0.take() {
            Some((it, share)) if Some(&it) == wanted => Some((it, (share + step).min(1.0))),
            Some((it, share)) if share > step => Some((it, share - step)),
            Some(_) | None => wanted.map(|it| (it.clone(), step)),
        };
        self.0
            .as_ref()
            .is_some_and(|(it, share)| *share < 1.0 || Some(it) != wanted)
    }
}

impl Callers {
    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_>, layout: &mut Layout) {
        let (art, view) = (canvas.art, canvas.view);
        let passed = view
            .time
            .saturating_sub(std::mem::replace(&mut self.drawn_at, view.time));
        let step = match canvas.repaint {
            // A window that was resting has not drawn for a while.
            Repaint::Gradual => passed.div_duration_f32(FADING).min(0.3),
            Repaint::Cut | Repaint::Finish => 1.0,
        };
        let cards = view.cards;
        let is_waiting = !cards.open.is_empty() && cards.pinned().is_none();
        canvas.moving |= self.card.follow(is_waiting.then_some(&()), step);
        canvas.moving |= self
            .caller
            .follow(cards.caller.as_ref().map(|it| &it.who), step);

        let mut play = |motions: &[Motion], target, opacity| {
            let (scope, clock) = (
                art.scope(&art.cards.parts),
                Clock::Looping(view.ambient_time()),
            );
            let playing = Playing {
                opacity,
                ..Playing::new(scope, Affine2::IDENTITY, clock)
            };
            let covered = canvas.play(motions, &playing);
            if covered.area() > 0.0 {
                layout.add(target, covered, Zone::Whole);
            }
        };
        if let Some(((), share)) = self.card.0 {
            play(&art.cards.at_the_gate, Target::Card, share);
        }
        if let Some((who, share)) = &self.caller.0 {
            play(art.cards.calling(who), Target::Person(who.clone()), *share);
        }
    }
}
