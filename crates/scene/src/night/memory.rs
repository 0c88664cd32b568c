//! What a snapshot does not say: which way each pest faces, and what has just happened.

use std::collections::HashMap;
use std::time::Duration;

use glam::Vec2;
use last_garden_protocol::CueCursor;
use last_garden_protocol::watch::{NightView, PestId, WatchCue};

use super::on_sheet;
use crate::View;
use crate::watercolour::Repaint;

/// Nothing that plays once lasts longer.
pub(super) const ECHO_LASTS: Duration = Duration::from_secs(2);
/// At eight times the speed there are more than anyone could follow, so the oldest give way.
const MOST_ECHOES: usize = 40;
const TURN_RADIANS_PER_SECOND: f32 = 9.0;

/// A cue that is still being drawn.
#[derive(Debug)]
pub(super) struct Echo {
    pub(super) cue: WatchCue,
    pub(super) since: Duration,
    /// Which way its pest was facing, if it has one.
    pub(super) heading: Vec2,
}

#[derive(Debug, Default)]
pub(crate) struct Memory {
    cues: CueCursor,
    pub(super) echoes: Vec<Echo>,
    headings: HashMap<PestId, Vec2>,
    /// The wave's time at the last frame.
    seconds: f32,
}

impl Memory {
    /// Call this for every frame, in the garden too, so that old cues are never taken for new.
    pub(crate) fn follow(&mut self, view: &View<'_>, repaint: Repaint) {
        let fresh = self.cues.fresh(&view.snapshot.watch.cues);
        let Some((night, _)) = view.night() else {
            self.echoes.clear();
            return;
        };
        for numbered in fresh {
            let heading = if let WatchCue::Painted { id, .. } = numbered.cue {
                self.heading(id)
            } else {
                Vec2::X
            };
            self.echoes.push(Echo {
                cue: numbered.cue,
                since: view.time,
                heading,
            });
        }
        let gradual = repaint == Repaint::Gradual;
        self.echoes
            .retain(|echo| gradual && view.time.saturating_sub(echo.since) < ECHO_LASTS);
        self.echoes
            .drain(..self.echoes.len().saturating_sub(MOST_ECHOES));
        self.turn(night, gradual);
    }

    pub(super) fn heading(&self, pest: PestId) -> Vec2 {
        self.headings.get(&pest).copied().unwrap_or(Vec2::X)
    }

    fn turn(&mut self, night: &NightView, gradual: bool) {
        let seconds = night.elapsed.seconds();
        let most_radians = (seconds - self.seconds).abs() * TURN_RADIANS_PER_SECOND;
        let headings = night.pests.iter().map(|pest| {
            let step = on_sheet(pest.motion.current) - on_sheet(pest.motion.previous);
            let going = step.normalize_or(self.heading(pest.id));
            let last = self.headings.get(&pest.id).filter(|_| gradual);
            (
                pest.id,
                last.map_or(going, |last| last.rotate_towards(going, most_radians)),
            )
        });
        (self.headings, self.seconds) = (headings.collect(), seconds);
    }
}
