//! The window's events, as passes through the overlays.

use std::{collections::VecDeque, mem};

use egui::{Event, RawInput, Rect, ViewportId};
use egui_winit::accesskit_winit;
use glam::UVec2;
use winit::{
    event::{KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoopProxy},
    keyboard::{Key, NamedKey},
    window::Window,
};

use super::{Wake, screen::Screen};

/// After a click or a key, a new sheet takes one pass to be measured and one to take the focus.
const SETTLING_PASSES: usize = 2;

pub(super) struct Input {
    pub(super) state: egui_winit::State,
    /// The pointer's last move, and the scale at which it was turned into points.
    last_move: Option<(WindowEvent, f32)>,
    /// The scale of the points in the events that wait for a frame.
    scale: f32,
}

impl Input {
    /// The window must not have been shown yet, or no screen reader can be attached.
    pub(super) fn new(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Wake>,
        egui: &egui::Context,
        screen: &Screen,
    ) -> Self {
        let longest_side = Some(screen.gpu.longest_side_px() as usize);
        let mut state = egui_winit::State::new(
            egui.clone(),
            ViewportId::ROOT,
            &*screen.window,
            None,
            None,
            longest_side,
        );
        state.init_accesskit(event_loop, &screen.window, proxy.clone());
        Self {
            state,
            last_move: None,
            scale: 1.0,
        }
    }

    /// Returns whether the event calls for a frame.
    pub(super) fn take_event(&mut self, window: &Window, event: &WindowEvent) -> bool {
        let scale = self.follow_scale(window);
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
            } => return false,
            WindowEvent::CursorMoved { .. } => self.last_move = Some((event.clone(), scale)),
            // A pointer that has stayed still while the scale changed is now at another point.
            WindowEvent::MouseInput { .. } => {
                if let Some((moved, _)) = self.last_move.take_if(|(_, then)| *then != scale) {
                    self.take_event(window, &moved);
                }
            }
            _ => {}
        }
        self.state.on_window_event(window, event).repaint
    }

    /// Keeps waiting clicks on their pixels when a resize has changed the scale.
    fn follow_scale(&mut self, window: &Window) -> f32 {
        let scale = egui_winit::pixels_per_point(self.state.egui_ctx(), window);
        let ratio = mem::replace(&mut self.scale, scale) / scale;
        for event in &mut self.state.egui_input_mut().events {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
                *pos *= ratio;
            }
        }
        scale
    }

    pub(super) fn take_screen_reader_event(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => {
                self.state.egui_ctx().enable_accesskit()
            }
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.state.on_accesskit_action_request(request)
            }
            accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                self.state.egui_ctx().disable_accesskit()
            }
        }
    }

    /// All that has happened since the last frame, for a picture of this size.
    pub(super) fn passes(&mut self, window: &Window, size_px: UVec2) -> Passes {
        let size = egui::Vec2::from(size_px.as_vec2().to_array()) / self.follow_scale(window);
        let mut common = self.state.take_egui_input(window);
        common.screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, size));
        Passes {
            egui: self.state.egui_ctx().clone(),
            events: mem::take(&mut common.events).into(),
            common,
            settling: 0,
            has_run: false,
        }
    }
}

/// Gives each key and click a pass of its own, so that a slow frame changes nothing about what
/// quick hands do. Run each pass before asking for the next.
pub(super) struct Passes {
    egui: egui::Context,
    common: RawInput,
    events: VecDeque<Event>,
    settling: usize,
    has_run: bool,
}

impl Iterator for Passes {
    type Item = RawInput;

    fn next(&mut self) -> Option<RawInput> {
        if self.settling > 0 {
            self.settling -= 1;
            return Some(self.common.clone());
        }
        if mem::replace(&mut self.has_run, true) && self.events.is_empty() {
            return None;
        }
        let dragging = self.egui.input(|input| input.pointer.primary_down());
        let last = self.events.iter().position(|event| {
            is_decisive(event) || (dragging && matches!(event, Event::PointerMoved(_)))
        });
        let count = last.map_or(self.events.len(), |last| last + 1);
        let mut events: Vec<_> = self.events.drain(..count).collect();
        // The text that a key types belongs with that key.
        events.extend(
            self.events
                .pop_front_if(|event| matches!(event, Event::Text(_))),
        );
        if events.iter().any(is_decisive) {
            self.settling = SETTLING_PASSES;
        }
        Some(RawInput {
            events,
            ..self.common.clone()
        })
    }
}

fn is_decisive(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerButton { .. }
            | Event::AccessKitActionRequest(_)
    )
}
