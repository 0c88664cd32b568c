//! What comes to the front, of all that is open or waiting.

use std::mem;

use last_garden_protocol::{Cue, Settings, watch::Phase};

use super::{Front, Overlays, Screen};
use crate::{cards::Thanks, margin::Margin, pass::Pass, saving::Notice, season::Turning};

const FADE_SECONDS: f64 = 0.15;
/// A revealed page waits for the harvest's petals to fly first.
const REVEAL_DELAY_SECONDS: f64 = 0.45;

impl Overlays {
    pub(super) fn follow_cues(&mut self, pass: &Pass) {
        let fresh = self.cues.fresh(&pass.snapshot.cues);
        if fresh.iter().any(|it| matches!(it.cue, Cue::Turned { .. })) {
            (self.opened, self.book) = (None, None);
            self.margin = Margin::default();
            // A line waits until the margin is next in view.
            if let Some(turn) = &pass.content.season(pass.snapshot.season).turn {
                self.margin.say(&*turn.begun);
            }
            self.turning = Some(Turning::begin(pass));
        } else {
            self.margin.follow_cues(pass, fresh);
        }
        // What is dug up from a plot's sheet is read at once.
        if pass.snapshot.reveal.is_some()
            && fresh.iter().any(|it| matches!(it.cue, Cue::Recovered(_)))
        {
            self.opened
                .take_if(|it| matches!(it, Screen::Picker(_) | Screen::Plant(_)));
        }
        for numbered in fresh {
            if let Cue::CardGiven { reward, .. } = numbered.cue {
                self.opened = Some(Screen::Thanks(Thanks {
                    reward: Some(reward),
                }));
            }
        }
    }

    /// Once for each run of failures. The mark in the corner stays for as long as it lasts.
    pub(super) fn warn_if_unsaved(&mut self, pass: &mut Pass) {
        let is_queued = self
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::Unsaved { .. }));
        if let Some(cause) = pass
            .save_failure
            .filter(|_| !pass.settings.told_of_unsaved && !is_queued)
        {
            self.notices.push_back(Notice::Unsaved {
                cause: cause.into(),
            });
        }
        pass.change_settings(Settings {
            told_of_unsaved: pass.save_failure.is_some(),
            ..pass.settings.clone()
        });
    }

    /// Whatever the player opened stays in front; the letter and reveals wait for it, and for a drag.
    pub(super) fn bring_to_front(&mut self, pass: &mut Pass) -> Front {
        let snapshot = pass.snapshot;
        let reveal = snapshot
            .reveal
            .as_ref()
            .filter(|id| pass.content.fragment(id).is_some());
        let phase = snapshot.watch.attended().map(|night| night.phase);
        let front = match (&self.opened, reveal) {
            _ if let Some(companion) = self.companion => Front::Companion(companion),
            _ if self.notices.front().is_some_and(Notice::needs_a_choice) => Front::Notice,
            _ if !pass.begun => Front::Begin,
            _ if self.turning.is_some() => Front::Turning,
            _ if !self.notices.is_empty() => Front::Notice,
            (Some(Screen::Tool(tool)), Some(id)) if tool.gives_way_to_a_page(pass) => {
                Front::Reveal(id.clone())
            }
            (Some(screen), _) => Front::Opened(mem::discriminant(screen)),
            _ if let Some(passage) = pass.ending.and_then(|it| it.passage) => {
                Front::Ending(passage)
            }
            _ if matches!(phase, Some(Phase::Held | Phase::Lost)) => Front::NightsEnd,
            _ if phase.is_some() => Front::Night,
            _ if self.bed.is_dragging() && self.book.is_none() => Front::Picture,
            _ if snapshot.letter.is_some() => Front::Letter,
            (None, Some(id)) => Front::Reveal(id.clone()),
            (None, None) if self.book.is_some() => Front::Book,
            (None, None) => Front::Picture,
        };
        if front != self.front.0 {
            let is_first_reveal =
                matches!((&self.front.0, &front), (Front::Picture, Front::Reveal(_)));
            self.front = (
                front.clone(),
                pass.seconds()
                    + if is_first_reveal {
                        REVEAL_DELAY_SECONDS
                    } else {
                        0.0
                    },
            );
            self.status = None;
            self.pointer_left_at = pass.actions.pointer.at;
            self.fronts_shown += 1;
            self.bed.let_go();
            self.watch.let_go();
            pass.ctx.memory_mut(egui::Memory::stop_text_input);
            if !matches!(
                front,
                Front::Picture | Front::Companion(_) | Front::Night | Front::Begin | Front::Turning
            ) {
                pass.turn_page();
            }
        }
        pass.fade_in(self.front.1, FADE_SECONDS);
        front
    }
}
