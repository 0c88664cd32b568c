//! What the game does when the window is pressed, left, hidden or moved.

use std::{mem, ops::ControlFlow, time::Instant};

use anyhow::Result;
use egui_winit::accesskit_winit;
use last_garden_runtime::Request;
use last_garden_save::Reason;
use last_garden_ui::PadEvent;
use winit::event::WindowEvent;

use super::Shell;
use crate::window::news;
use crate::window::{input::Happening, pacing::Alertness, play::Play};

impl Shell {
    /// Breaks if the window should close.
    pub(in crate::window) fn take_event(
        &mut self,
        play: &mut Play,
        event: &WindowEvent,
    ) -> Result<ControlFlow<()>> {
        let taken = self.input.take_event(&self.screen.window, event);
        if taken.wants_frame {
            self.pacing.attend(Instant::now());
            self.doze_if_unwatched(play)?;
        }
        match taken.happening {
            Some(Happening::CloseRequested) => return Ok(ControlFlow::Break(())),
            Some(Happening::RedrawRequested) => self.redraw(play)?,
            Some(Happening::Pressed) => self.note_press(play),
            None => {}
            Some(Happening::Focused(focused)) => {
                play.data.soundtrack.set_focused(focused);
                self.input
                    .add(self.gamepad.take(PadEvent::Gone, self.opened_at.elapsed()));
                self.stay_at_its_level();
                if mem::replace(&mut self.pacing.focused, focused) && !focused {
                    play.step_away(Reason::Unfocused)?;
                }
                self.check_hidden(play)?;
            }
            Some(Happening::Occluded(occluded)) => {
                self.occluded = occluded;
                self.was_uncovered |= !occluded;
                self.pacing.want_frame_at(Instant::now());
                self.check_hidden(play)?;
            }
            Some(Happening::Moved) => {
                play.placement.note_move();
                self.pacing.display_hz = self.screen.display_hz();
            }
            Some(Happening::Resized) => {
                play.placement.note_move();
                self.check_fullscreen(play)?;
                self.check_hidden(play)?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    pub(in crate::window) fn take_publication(&mut self, play: &mut Play) -> Result<()> {
        self.pacing.want_frame_at(Instant::now());
        // The window manager may say so only after it has resized the window.
        self.check_fullscreen(play)?;
        if let Some(conflict) = play.sim.next_conflict()
            && let Some(news) = news::of_conflict(&conflict, &play.data.content)
        {
            self.compositor.tell_of_save(news);
        }
        play.placement.write_if_settled(&self.screen.window);
        self.check_hidden(play)?;
        // While a title bar is dragged, Windows runs a loop of its own in which only these arrive.
        self.plan();
        Ok(())
    }

    /// A pad is the whole desktop's, so it counts only while the window has the focus.
    pub(in crate::window) fn take_pad_event(&mut self, play: &mut Play, event: PadEvent) {
        let event = if self.pacing.focused {
            event
        } else {
            PadEvent::Gone
        };
        let events = self.gamepad.take(event, self.opened_at.elapsed());
        if !events.is_empty() {
            self.input.add(events);
            self.pacing.attend(Instant::now());
            self.note_press(play);
        }
    }

    /// Sound waits for the first, and a trace follows each to the pass that answers it.
    fn note_press(&mut self, play: &mut Play) {
        let (_span, id) = (
            tracing::debug_span!("input").entered(),
            self.untraced_presses.end,
        );
        tracing::debug!(target: "last_garden::flow", name = "press", stage = "starts", id);
        self.untraced_presses.end += 1;
        if play.sim.view().begun {
            play.data.soundtrack.start();
        }
    }

    /// The simulation keeps time only as finely as anyone can see.
    fn doze_if_unwatched(&mut self, play: &mut Play) -> Result<()> {
        let is_dozing =
            self.pacing.hidden || self.pacing.alertness(Instant::now()) != Alertness::Awake;
        if mem::replace(&mut self.is_dozing, is_dozing) != is_dozing {
            play.sim.send(Request::Doze(is_dozing))?;
        }
        Ok(())
    }

    fn check_fullscreen(&mut self, play: &mut Play) -> Result<()> {
        let change = self.fullscreen.follow_window(&self.screen.window);
        if let Some(fullscreen) = change.filter(|_| self.compositor.companion().is_none()) {
            let mut settings = play.sim.view().settings.clone();
            settings.fullscreen = fullscreen;
            play.sim.send(Request::ChangeSettings(settings))?;
        }
        Ok(())
    }

    /// No one event says so on every system: X11 must be asked, and Windows reports no size.
    /// Wayland says nothing, but answers no request for a frame.
    fn check_hidden(&mut self, play: &mut Play) -> Result<()> {
        let hidden = self.occluded
            || self.screen.window.is_minimized() == Some(true)
            || self.screen.size_px().min_element() == 0;
        if !mem::replace(&mut self.pacing.hidden, hidden) && hidden {
            play.step_away(Reason::Hidden)?;
        }
        self.doze_if_unwatched(play)
    }

    pub(in crate::window) fn take_screen_reader_event(
        &mut self,
        event: accesskit_winit::WindowEvent,
    ) {
        self.input.take_screen_reader_event(event);
        self.pacing.attend(Instant::now());
    }
}
