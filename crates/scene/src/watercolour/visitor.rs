//! Lura on her way up, at the gate and on the wall, and the letter under its stone.

use std::time::Duration;

use glam::Affine2;
use last_garden_protocol::Presence;
use last_garden_render::Rect;

use super::cache::Repaint;
use super::callers::Callers;
use super::canvas::{Canvas, Clock, Playing};
use super::easing::ramp;
use crate::art::Motion;
use crate::layout::Zone;

use crate::{Layout, Subject, Target};

/// How long a pose, or the letter, takes to come or go.
const FADE_SECONDS: f32 = 0.6;
/// The share of the road over which she comes into sight.
const APPEARING: f32 = 0.15;

/// Each of these runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct State {
    along_road: f32,
    waiting: f32,
    leaning: f32,
    letter: f32,
}

#[derive(Debug, Default)]
pub(super) struct Visitor {
    last: Option<(State, Duration)>,
    others: Callers,
}

impl Visitor {
    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_>, layout: &mut Layout) {
        let (art, view) = (canvas.art, canvas.view);
        let (cast, presence) = (&art.cast, view.snapshot.lura.presence);
        let goal = State {
            along_road: f32::from(presence != Presence::Away),
            waiting: f32::from(matches!(presence, Presence::Waiting(_))),
            leaning: f32::from(matches!(presence, Presence::Leaning { .. })),
            letter: f32::from(view.snapshot.letter.is_some()),
        };
        let state = match self.last.filter(|_| canvas.repaint == Repaint::Gradual) {
            Some((state, then)) => {
                // A window that was resting has not drawn for a while; she sets out from where she was.
                let seconds = view.time.saturating_sub(then).as_secs_f32().min(0.25);
                state.towards(goal, seconds, cast.walk_seconds.get())
            }
            None => goal,
        };
        self.last = Some((state, view.time));
        canvas.moving |= state != goal;

        layout.add(Target::Gate, art.picture.gate(), Zone::Whole);
        self.others.draw(canvas, layout);
        let mut play = |motions: &[Motion], sheet_from_local: Affine2, opacity: f32| {
            let (scope, clock) = (art.scope(&cast.parts), Clock::Looping(view.ambient_time()));
            let playing = Playing {
                opacity,
                ..Playing::new(scope, sheet_from_local, clock)
            };
            if opacity > 0.0 {
                canvas.play(motions, &playing)
            } else {
                Rect::NOTHING
            }
        };
        // She is not in two places at once.
        let is_beside_words = view
            .plates
            .iter()
            .any(|it| matches!(it.subject, Subject::Pose(_)));
        let solid = |share: f32| (2.0 * share).min(f32::from(!is_beside_words));
        let walking = solid(1.0 - state.waiting - state.leaning)
            * ramp(0.0, APPEARING, state.along_road)
            * goal.along_road;
        let lives_here = view.ending.is_some_and(|it| it.is_over) && !cast.at_home.is_empty();
        let settled = if lives_here {
            &cast.at_home
        } else {
            &cast.leaning
        };
        let lura = play(
            &cast.walking,
            cast.sheet_from_lura(state.along_road),
            walking,
        )
        .union(play(
            &cast.waiting,
            cast.sheet_from_lura(1.0),
            solid(state.waiting),
        ))
        .union(play(settled, Affine2::IDENTITY, solid(state.leaning)));
        let letter = play(&cast.letter, Affine2::IDENTITY, state.letter);
        for (target, rect, there) in [
            (Target::Lura, lura, goal.along_road),
            (Target::Letter, letter, goal.letter),
        ] {
            if there > 0.0 && rect.area() > 0.0 {
                layout.add(target, rect, Zone::Whole);
            }
        }
    }
}

impl State {
    /// She walks all the way up before she settles, and fades where she stands when she goes.
    fn towards(self, goal: Self, seconds: f32, walk_seconds: f32) -> Self {
        let nearer = |from: f32, to: f32, takes: f32| {
            to + (from - to).signum() * ((from - to).abs() - seconds / takes).max(0.0)
        };
        let along_road = if goal.along_road > 0.0 {
            nearer(self.along_road, 1.0, walk_seconds)
        } else {
            0.0
        };
        let arrived = f32::from(along_road >= 1.0);
        Self {
            along_road,
            waiting: nearer(self.waiting, goal.waiting * arrived, FADE_SECONDS),
            leaning: nearer(self.leaning, goal.leaning * arrived, FADE_SECONDS),
            letter: nearer(self.letter, goal.letter, FADE_SECONDS),
        }
    }
}
