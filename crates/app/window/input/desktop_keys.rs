//! Presses that are the desktop's and not the game's, where egui has no means to tell.

use std::collections::HashSet;

use winit::{event::WindowEvent, keyboard::PhysicalKey};

#[derive(Debug, Default)]
pub(super) struct DesktopKeys {
    is_super_held: bool,
    /// Keys that went down in another window or with Super. They are ignored until they come up.
    ignored: HashSet<PhysicalKey>,
}

impl DesktopKeys {
    /// Whether `event` is such a press. It must be shown every event.
    pub(super) fn claims(&mut self, event: &WindowEvent) -> bool {
        if let WindowEvent::ModifiersChanged(modifiers) = event {
            // On macOS it is Command, which egui knows and text fields use.
            self.is_super_held = modifiers.state().super_key() && !cfg!(target_os = "macos");
        } else if *event == WindowEvent::Focused(false) {
            *self = Self::default();
        }
        let WindowEvent::KeyboardInput {
            event: key,
            is_synthetic,
            ..
        } = event
        else {
            return false;
        };
        if !key.state.is_pressed() {
            self.ignored.remove(&key.physical_key);
        } else if *is_synthetic || self.is_super_held {
            self.ignored.insert(key.physical_key);
        }
        self.ignored.contains(&key.physical_key)
    }
}
