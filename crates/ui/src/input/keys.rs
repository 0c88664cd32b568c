//! The keys with a fixed use, and which presses count at all.

use egui::{Event, Key, Modifiers};

/// These move the focus or the page, and so go on doing it while they are held.
const MOVING: [Key; 9] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Tab,
];

const ACTING: [Key; 3] = [Key::Enter, Key::Escape, Key::Space];

/// These are held on the way to another key.
const MODIFIERS: [Key; 8] = [
    Key::ShiftLeft,
    Key::ShiftRight,
    Key::ControlLeft,
    Key::ControlRight,
    Key::AltLeft,
    Key::AltRight,
    Key::SuperLeft,
    Key::SuperRight,
];

/// Whether it cannot be given another use.
pub(super) fn is_reserved(key: Key) -> bool {
    MOVING.contains(&key) || ACTING.contains(&key)
}

pub(super) fn is_free(key: &Key) -> bool {
    !is_reserved(*key) && !MODIFIERS.contains(key)
}

/// Shift only chooses among the signs on a key.
pub(super) fn is_plain(modifiers: Modifiers) -> bool {
    !(modifiers.ctrl || modifiers.alt || modifiers.command || modifiers.mac_cmd)
}

/// Tells presses from repeats, and plain keys from the desktop's shortcuts.
#[derive(Debug, Default)]
pub(super) struct KeyFilter {
    held: Vec<Held>,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    position: Key,
    /// What it meant when it went down.
    key: Key,
    began_plain: bool,
}

impl KeyFilter {
    /// Whether egui and the overlays should see `event`.
    pub(super) fn admits(&mut self, event: &mut Event, is_editing_text: bool) -> bool {
        if *event == Event::WindowFocused(false) {
            self.held.clear();
        }
        let Event::Key {
            key,
            physical_key,
            pressed,
            modifiers,
            ..
        } = event
        else {
            return true;
        };
        let position = physical_key.unwrap_or(*key);
        let held = (self.held.iter().copied()).find(|held| held.position == position);
        // Shift may have changed since, and egui would take the first key to be down for ever.
        *key = held.map_or(*key, |held| held.key);
        if !*pressed {
            self.held.retain(|held| held.position != position);
            return true;
        }
        if held.is_none() {
            self.held.push(Held {
                position,
                key: *key,
                began_plain: is_plain(*modifiers),
            });
        }
        // A text field has uses of its own for repeats and shortcuts.
        let edits = is_editing_text && !matches!(key, Key::Enter | Key::Escape | Key::Tab);
        let may_act = held.is_none_or(|held| held.began_plain && MOVING.contains(key));
        edits || (may_act && is_plain(*modifiers))
    }
}
