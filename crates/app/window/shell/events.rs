//! What the game does when the window is pressed, left, hidden or moved.

use std::{mem, ops::ControlFlow, time::Instant};

use anyhow::Result;
use egui_winit::accesskit_winit;
use last_garden_runtime::Request;
use last_garden_save::Reason;
use winit::event::WindowEvent;

use super::Shell;
use crate::window::news;
use crate::window::{input::Happening, play::Play};

impl Shell {
    /// Breaks if the window should close.
    pub(in crate::window) fn take_event(
        &mut self,
        play: &mut Play,
        event: &WindowEvent,
    ) -> Result<ControlFlow<()>> {
        let taken = self.input.take_event(&self.screen.window, event);
        if taken.wants_frame {
            self.pacing.want_frame_at(Instant::now());
        }
        match taken.happening {
            Some(Happening::CloseRequested) => return Ok(ControlFlow::Break(())),
            Some(Happening::RedrawRequested) => self.redraw(play)?,
            Some(Happening::Pressed) if play.sim.view().begun => play.data.soundtrack.start(),
            None | Some(Happening::Pressed) => {}
            Some(Happening::Focused(focused)) => {
                play.data.soundtrack.set_focused(focused);
                if mem::replace(&mut self.pacing.focused, focused) && !focused {
                    play.step_away(Reason::Unfocused)?;
                }
                self.check_hidden(play)?;
            }
            Some(Happening::Occluded(occluded)) => {
                self.occluded = occluded;
                self.check_hidden(play)?;
            }
            Some(Happening::Moved) => play.placement.note_move(),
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
        self.check_hidden(play)
    }

    fn check_fullscreen(&mut self, play: &mut Play) -> Result<()> {
        if let Some(fullscreen) = self.fullscreen.follow_window(&self.screen.window) {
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
        Ok(())
    }

    pub(in crate::window) fn take_screen_reader_event(
        &mut self,
        event: accesskit_winit::WindowEvent,
    ) {
        self.input.take_screen_reader_event(event);
        self.pacing.want_frame_at(Instant::now());
    }
}
