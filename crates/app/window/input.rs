//! The one place where the window's events are read.

mod desktop_keys;
mod passes;

use std::mem;

use egui::{Event, PlatformOutput, Rect, ViewportId};
use egui_winit::accesskit_winit;
use glam::UVec2;
use winit::{
    event::{ElementState, KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoopProxy},
    window::Window,
};

use self::{desktop_keys::DesktopKeys, passes::Passes};
use super::{screen::Screen, wake::Wake};

/// What an event means for the window itself. The overlays get keys and clicks through [`Passes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Happening {
    CloseRequested,
    RedrawRequested,
    /// A key, a button or a finger went down.
    Pressed,
    Focused(bool),
    Occluded(bool),
    Moved,
    /// The size or the scale changed.
    Resized,
}

/// What came of one event.
#[derive(Clone, Copy, Debug)]
pub(super) struct Taken {
    pub(super) happening: Option<Happening>,
    pub(super) wants_frame: bool,
}

pub(super) struct Input {
    state: egui_winit::State,
    desktop_keys: DesktopKeys,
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
            desktop_keys: DesktopKeys::default(),
            last_move: None,
            scale: 1.0,
        }
    }

    pub(super) fn take_event(&mut self, window: &Window, event: &WindowEvent) -> Taken {
        let happening = Happening::of(event);
        let is_request = matches!(
            happening,
            Some(Happening::CloseRequested | Happening::RedrawRequested)
        );
        Taken {
            happening,
            wants_frame: !is_request && self.queue(window, event),
        }
    }

    /// Keeps the event for the overlays. Returns whether it calls for a frame.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "winit's other events go to egui as they are"
    )]
    fn queue(&mut self, window: &Window, event: &WindowEvent) -> bool {
        if self.desktop_keys.claims(event) {
            return false;
        }
        let scale = self.follow_scale(window);
        match event {
            WindowEvent::CursorMoved { .. } => self.last_move = Some((event.clone(), scale)),
            // A pointer that has stayed still while the scale changed is now at another point.
            WindowEvent::MouseInput { .. } => {
                if let Some((moved, _)) = self.last_move.take_if(|(_, then)| *then != scale) {
                    self.queue(window, &moved);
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

    /// Keeps events that came from somewhere other than the window.
    pub(super) fn add(&mut self, events: impl IntoIterator<Item = Event>) {
        self.state.egui_input_mut().events.extend(events);
    }

    /// The system keeps the release of a button with which it is moving the window.
    pub(super) fn let_go_of_the_pointer(&mut self) {
        let pos = self
            .state
            .egui_ctx()
            .pointer_latest_pos()
            .unwrap_or_default();
        self.add([Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed: false,
            modifiers: egui::Modifiers::NONE,
        }]);
    }

    /// All that has happened since the last frame, for a picture of this size.
    pub(super) fn passes(&mut self, window: &Window, size_px: UVec2) -> Passes {
        let size = egui::Vec2::from(size_px.as_vec2().to_array()) / self.follow_scale(window);
        let mut common = self.state.take_egui_input(window);
        common.screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, size));
        Passes::new(self.state.egui_ctx().clone(), common)
    }

    /// Sets the cursor, tells the screen reader, and does whatever else egui asked of the system.
    pub(super) fn apply_output(&mut self, window: &Window, output: PlatformOutput) {
        self.state.handle_platform_output(window, output);
    }

    /// For a new device, whose limit may differ.
    pub(super) fn set_longest_side_px(&mut self, side_px: u32) {
        self.state.set_max_texture_side(side_px as usize);
    }

    pub(super) fn clipboard_text(&mut self) -> Option<String> {
        self.state.clipboard_text()
    }

    pub(super) fn set_clipboard_text(&mut self, text: String) {
        self.state.set_clipboard_text(text);
    }
}

impl Happening {
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "winit's other events are only for egui"
    )]
    fn of(event: &WindowEvent) -> Option<Self> {
        Some(match event {
            WindowEvent::CloseRequested => Self::CloseRequested,
            WindowEvent::RedrawRequested => Self::RedrawRequested,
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
            | WindowEvent::Touch(_) => Self::Pressed,
            WindowEvent::Focused(focused) => Self::Focused(*focused),
            WindowEvent::Occluded(occluded) => Self::Occluded(*occluded),
            WindowEvent::Moved(_) => Self::Moved,
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => Self::Resized,
            _ => return None,
        })
    }
}
