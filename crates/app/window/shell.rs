//! An open window: its events in, and its frames out.

use std::{mem, time::Instant};

use anyhow::Result;
use egui::ViewportId;
use egui_winit::accesskit_winit;
use last_garden_content::Phrase;
use last_garden_protocol::watch::{NightView, WatchCommand};
use last_garden_runtime::{Clock, Frame, Request, Runtime, SystemClock};
use last_garden_save::Reason;
use last_garden_scene::Stage;
use last_garden_ui::Intent;
use winit::{
    event::{ElementState, KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
    window::Fullscreen,
};

use super::{
    Wake,
    errands::{Errands, Outcome},
    input::Input,
    pacing::Pacing,
    placement::Bookmark,
    screen::{Acquired, Screen, Sheet},
};
use crate::{
    compositor::{Canvas, Compositor, Moment},
    data::GameData,
    gauges::Meter,
    live::Revision,
    sound::InterfaceSound,
};

/// The running game, which is there before the window opens and after it closes.
pub(super) struct Play {
    pub(super) data: GameData,
    pub(super) runtime: Runtime,
    pub(super) errands: Errands,
    pub(super) bookmark: Bookmark,
}

impl Play {
    /// The player has turned to something else: a wave waits for them, and the garden is saved.
    fn step_away(&mut self, reason: Reason) -> Result<()> {
        if self
            .runtime
            .latest()
            .snapshot
            .watch
            .attended()
            .is_some_and(NightView::is_running)
        {
            self.runtime
                .send(Request::Play(WatchCommand::SetPaused(true).into()))?;
        }
        Ok(self.runtime.send(Request::Save(reason))?)
    }
}

pub(super) struct Shell {
    pub(super) compositor: Compositor,
    input: Input,
    pub(super) screen: Screen,
    pacing: Pacing,
    meter: Meter,
    opened_at: Instant,
    occluded: bool,
    fullscreen: bool,
}

impl Shell {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Wake>,
        play: &Play,
    ) -> Result<Self> {
        let attributes = play
            .bookmark
            .attributes(event_loop)
            .with_title(play.data.content.strings().get(Phrase::Title))
            .with_visible(false);
        let screen = Screen::open(event_loop, attributes)?;
        let compositor = Compositor::new(&screen.gpu, &play.data, screen.format)?;
        let input = Input::new(event_loop, proxy, &compositor.egui, &screen);
        screen.window.set_visible(true);
        play.bookmark.maximise_if_it_was(&screen.window);
        let opened_at = Instant::now();
        let mut pacing = Pacing::new(screen.gpu.is_software(), opened_at);
        // A window that opens behind another is never told that it lacks the focus.
        pacing.focused = screen.window.has_focus();
        Ok(Self {
            compositor,
            input,
            screen,
            pacing,
            meter: Meter::new(opened_at),
            opened_at,
            occluded: false,
            fullscreen: false,
        })
    }

    pub(super) fn plan(&mut self) -> ControlFlow {
        match self.pacing.next_frame_at() {
            Some(due) if due > Instant::now() => return ControlFlow::WaitUntil(due),
            Some(_) => self.screen.window.request_redraw(),
            None => {}
        }
        ControlFlow::Wait
    }

    pub(super) fn take_event(&mut self, play: &mut Play, event: &WindowEvent) -> Result<()> {
        match event {
            WindowEvent::KeyboardInput {
                event:
                    KeyEvent {
                        state: ElementState::Pressed,
                        ..
                    },
                is_synthetic: false,
                ..
            }
            | WindowEvent::MouseInput {
                state: ElementState::Pressed,
                ..
            }
            | WindowEvent::Touch(_)
                if play.runtime.latest().begun =>
            {
                play.data.sound.start()
            }
            WindowEvent::Focused(focused) => {
                play.data.sound.set_focused(*focused);
                if mem::replace(&mut self.pacing.focused, *focused) && !focused {
                    play.step_away(Reason::Unfocused)?;
                }
                self.check_hidden(play)?;
            }
            WindowEvent::Occluded(occluded) => {
                self.occluded = *occluded;
                self.check_hidden(play)?;
            }
            WindowEvent::Moved(_) => play.bookmark.note_move(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                play.bookmark.note_move();
                self.check_hidden(play)?;
            }
            _ => {}
        }
        if self.input.take_event(&self.screen.window, event) {
            self.pacing.want_frame_at(Instant::now());
        }
        Ok(())
    }

    pub(super) fn take_publication(&mut self, play: &mut Play) -> Result<()> {
        self.pacing.want_frame_at(Instant::now());
        play.bookmark.write_if_settled(&self.screen.window);
        self.check_hidden(play)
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

    pub(super) fn take_screen_reader_event(&mut self, event: accesskit_winit::WindowEvent) {
        self.input.take_screen_reader_event(event);
        self.pacing.want_frame_at(Instant::now());
    }

    pub(super) fn take_outcome(&mut self, play: &mut Play, outcome: Outcome) -> Result<()> {
        let overlays = &mut self.compositor.overlays;
        match outcome {
            Outcome::Status(status) => overlays.report(status),
            Outcome::History(gardens) => {
                overlays.list_earlier_gardens(play.errands.remember(gardens))
            }
            Outcome::Replace {
                change,
                session,
                status,
            } => {
                play.runtime.send(Request::Replace(change, session))?;
                overlays.garden_replaced();
                status
                    .into_iter()
                    .for_each(|status| overlays.report(status));
            }
        }
        self.pacing.want_frame_at(Instant::now());
        Ok(())
    }

    pub(super) fn take_revision(&mut self, play: &mut Play, revision: Revision) -> Result<()> {
        let apply = || revision.apply(&mut play.data, &mut play.runtime, &mut self.compositor);
        self.screen.unless_lost(apply).transpose()?;
        play.errands.use_data(play.data.clone());
        self.pacing.attend(Instant::now());
        Ok(())
    }

    pub(super) fn redraw(&mut self, play: &mut Play) -> Result<()> {
        let now = Instant::now();
        let _span = tracing::debug_span!("frame").entered();
        self.pacing.begin_frame(now);
        let was_blind = self.screen.is_recovering();
        // First, so that a skipped frame loses none of egui's textures.
        match self.screen.acquire()? {
            Acquired::Sheet(sheet) => return self.draw(play, sheet, now),
            Acquired::Nothing => {}
            Acquired::NewDevice => self.move_to_new_device(&play.data)?,
        }
        if !was_blind && self.screen.is_recovering() {
            play.step_away(Reason::Hidden)?;
        }
        self.pacing.want_frame_at(now);
        Ok(())
    }

    fn move_to_new_device(&mut self, data: &GameData) -> Result<()> {
        let Screen { gpu, format, .. } = &self.screen;
        self.input
            .state
            .set_max_texture_side(gpu.longest_side_px() as usize);
        self.pacing.is_software = gpu.is_software();
        self.screen
            .unless_lost(|| self.compositor.move_to(gpu, data, *format))
            .unwrap_or(Ok(()))
    }

    fn draw(&mut self, play: &mut Play, sheet: Sheet, now: Instant) -> Result<()> {
        let (window, size_px) = (self.screen.window.clone(), sheet.size_px);
        self.compositor.fit(
            size_px,
            window.scale_factor() as f32,
            play.runtime.latest().session.settings(),
        );
        for input in self.input.passes(&window, size_px) {
            let frame = play.runtime.latest();
            for intent in self.compositor.interface(input, moment_of(&frame)) {
                self.act(play, &frame, intent)?;
            }
        }

        let frame = play.runtime.latest();
        let canvas = Canvas {
            target: &sheet.view,
            size_px,
            time: now - self.opened_at,
        };
        let draw = || {
            self.compositor
                .draw(canvas, moment_of(&frame), Stage::frame)
        };
        let output = self.screen.unless_lost(draw).unwrap_or_default();
        self.screen.present(sheet);
        if let Some(spell) = self.meter.count(now, self.compositor.stats)
            && self.compositor.wants_gauges()
        {
            self.compositor.overlays.set_gauges(spell.gauges());
        }

        let delay = output
            .viewport_output
            .get(&ViewportId::ROOT)
            .map(|viewport| viewport.repaint_delay);
        let next = if self.compositor.is_moving() {
            Some(now)
        } else {
            delay.and_then(|delay| now.checked_add(delay))
        };
        next.into_iter()
            .for_each(|next| self.pacing.want_frame_at(next));
        self.input
            .state
            .handle_platform_output(&window, output.platform_output);
        let settings = frame.session.settings();
        self.pacing.cap = settings.frame_cap;
        if mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        Ok(())
    }

    fn act(&mut self, play: &mut Play, frame: &Frame, intent: Intent) -> Result<()> {
        match intent {
            Intent::Begin => {
                play.data.sound.start();
                play.data.sound.play(InterfaceSound::Begin);
                play.runtime.send(Request::Begin)?;
            }
            Intent::Play(command) => {
                play.data.sound.acknowledge(&command);
                play.runtime.send(Request::Play(command))?
            }
            Intent::ChangeSettings(settings) => {
                play.runtime.send(Request::ChangeSettings(settings))?
            }
            Intent::TurnPage => play.data.sound.play(InterfaceSound::Page),
            Intent::Errand(errand) => {
                play.data.sound.play(InterfaceSound::Button);
                if let Some(outcome) =
                    play.errands
                        .run(errand, &frame.session, &mut self.input.state)
                {
                    self.take_outcome(play, outcome)?;
                }
            }
        }
        Ok(())
    }
}

fn moment_of(frame: &Frame) -> Moment<'_> {
    Moment {
        snapshot: &frame.snapshot,
        settings: frame.session.settings(),
        begun: frame.begun,
        now: SystemClock.now(),
        save_failure: frame.save_failure.as_deref(),
    }
}
