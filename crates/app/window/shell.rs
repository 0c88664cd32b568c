//! An open window: its events in, and its frames out.

use std::{collections::VecDeque, mem, sync::Arc, time::Instant};

use anyhow::Result;
use egui::{Event, RawInput, ViewportId};
use egui_winit::accesskit_winit;
use last_garden_content::Phrase;
use last_garden_protocol::watch::{NightView, WatchCommand};
use last_garden_runtime::{Clock, Frame, Request, Runtime, SystemClock};
use last_garden_save::Reason;
use last_garden_scene::Stage;
use last_garden_ui::Intent;
use winit::{
    dpi::LogicalSize,
    event::{ElementState, KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
    keyboard::{Key, NamedKey},
    window::{Fullscreen, Window},
};

use super::{
    Wake,
    errands::{Errands, Outcome},
    pacing::Pacing,
    screen::{Acquired, Screen},
};
use crate::{
    compositor::{Canvas, Compositor, Moment},
    data::GameData,
    sound::InterfaceSound,
};

/// After a click or a key, a new sheet takes one pass to be measured and one to take the focus.
const SETTLING_PASSES: usize = 2;

/// The running game, which is there before the window opens and after it closes.
pub(super) struct Play {
    pub(super) data: GameData,
    pub(super) runtime: Runtime,
    pub(super) errands: Errands,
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
    input: egui_winit::State,
    screen: Screen,
    window: Arc<Window>,
    pacing: Pacing,
    opened_at: Instant,
    occluded: bool,
    fullscreen: bool,
}

impl Shell {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Wake>,
        data: &GameData,
    ) -> Result<Self> {
        // AccessKit must be attached before the window is first shown.
        let attributes = Window::default_attributes()
            .with_title(data.content.strings().get(Phrase::Title))
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_visible(false);
        let screen = Screen::open(event_loop, attributes)?;
        let window = screen.window.clone();
        let compositor = Compositor::new(&screen.gpu, data, screen.format)?;
        let longest_side = Some(screen.gpu.longest_side_px() as usize);
        let mut input = egui_winit::State::new(
            compositor.egui.clone(),
            ViewportId::ROOT,
            &*window,
            None,
            None,
            longest_side,
        );
        input.init_accesskit(event_loop, &window, proxy.clone());
        window.set_visible(true);
        let opened_at = Instant::now();
        let pacing = Pacing::new(screen.gpu.is_software(), opened_at);
        Ok(Self {
            compositor,
            input,
            screen,
            window,
            pacing,
            opened_at,
            occluded: false,
            fullscreen: false,
        })
    }

    pub(super) fn plan(&mut self) -> ControlFlow {
        match self.pacing.next_frame_at() {
            Some(due) if due > Instant::now() => return ControlFlow::WaitUntil(due),
            Some(_) => self.window.request_redraw(),
            None => {}
        }
        ControlFlow::Wait
    }

    pub(super) fn take_event(&mut self, play: &mut Play, event: &WindowEvent) -> Result<()> {
        match event {
            // A held key must not dismiss a page that has only just appeared.
            WindowEvent::KeyboardInput {
                event:
                    KeyEvent {
                        repeat: true,
                        logical_key: Key::Named(NamedKey::Enter | NamedKey::Escape),
                        ..
                    },
                ..
            } => {
                return Ok(());
            }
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
            }
            WindowEvent::Occluded(occluded) => {
                self.occluded = *occluded;
                self.check_hidden(play)?;
            }
            _ => {}
        }
        if self.input.on_window_event(&self.window, event).repaint {
            self.pacing.want_frame_at(Instant::now());
        }
        Ok(())
    }

    pub(super) fn take_publication(&mut self, play: &mut Play) -> Result<()> {
        self.pacing.want_frame_at(Instant::now());
        self.check_hidden(play)
    }

    /// No one event says so on every system: X11 must be asked, and Windows reports no size.
    fn check_hidden(&mut self, play: &mut Play) -> Result<()> {
        let hidden = self.occluded
            || self.window.is_minimized() == Some(true)
            || self.window.inner_size().width == 0;
        if !mem::replace(&mut self.pacing.hidden, hidden) && hidden {
            play.step_away(Reason::Hidden)?;
        }
        Ok(())
    }

    pub(super) fn take_screen_reader_event(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => {
                self.compositor.egui.enable_accesskit()
            }
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.input.on_accesskit_action_request(request)
            }
            accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                self.compositor.egui.disable_accesskit()
            }
        }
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

    pub(super) fn redraw(&mut self, play: &mut Play) -> Result<()> {
        let now = Instant::now();
        self.pacing.begin_frame(now);
        // First, so that a skipped frame loses none of egui's textures.
        let sheet = match self.screen.acquire()? {
            Acquired::Sheet(sheet) => sheet,
            Acquired::Nothing => {
                self.pacing.want_frame_at(now);
                return Ok(());
            }
            Acquired::NewDevice => anyhow::bail!(
                "the graphics device was lost; the garden is saved, so start the game again"
            ),
        };
        let size_px = sheet.size_px;
        self.compositor.fit(
            size_px,
            self.window.scale_factor() as f32,
            play.runtime.latest().session.settings(),
        );
        self.run_interface(play)?;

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
            .handle_platform_output(&self.window, output.platform_output);
        let settings = frame.session.settings();
        self.pacing.cap = settings.frame_cap;
        if mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen {
            self.window
                .set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        Ok(())
    }

    /// Gives each key and click a pass of its own, so that a slow frame changes nothing about
    /// what quick hands do.
    fn run_interface(&mut self, play: &mut Play) -> Result<()> {
        let mut input = self.input.take_egui_input(&self.window);
        let mut events = VecDeque::from(mem::take(&mut input.events));
        loop {
            let dragging = self
                .compositor
                .egui
                .input(|input| input.pointer.primary_down());
            let is_decisive = |event: &Event| {
                matches!(
                    event,
                    Event::Key { pressed: true, .. } | Event::PointerButton { .. }
                )
            };
            let last = events.iter().position(|event| {
                is_decisive(event) || (dragging && matches!(event, Event::PointerMoved(_)))
            });
            let mut batch: Vec<_> = events
                .drain(..last.map_or(events.len(), |last| last + 1))
                .collect();
            // The text that a key types belongs with that key.
            batch.extend(events.pop_front_if(|event| matches!(event, Event::Text(_))));
            let settling = if batch.iter().any(is_decisive) {
                SETTLING_PASSES
            } else {
                0
            };
            for events in std::iter::once(batch).chain(vec![Vec::new(); settling]) {
                let frame = play.runtime.latest();
                for intent in self.compositor.interface(
                    RawInput {
                        events,
                        ..input.clone()
                    },
                    moment_of(&frame),
                ) {
                    self.act(play, &frame, intent)?;
                }
            }
            if events.is_empty() {
                return Ok(());
            }
        }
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
                if let Some(outcome) = play.errands.run(errand, &frame.session, &mut self.input) {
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
