//! The one place where keys and the pointer become actions. No other file names a key.
//!
//! Tab, Enter and a click on a control are left to egui, which turns them into focus and clicks.

pub(crate) mod keymap;

use egui::{Context, Event, InputState, Key, PointerButton, Pos2};
use last_garden_protocol::{KeyAction, Settings};

/// Something that the player asks for, whatever they asked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Direction),
    First,
    Last,
    PageUp,
    PageDown,
    Back,
    /// Starts or pauses what is running.
    PlayOrPause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// These cannot be given another use. A held one repeats.
const FIXED_KEYS: [(Key, Action); 10] = [
    (Key::ArrowUp, Action::Move(Direction::Up)),
    (Key::ArrowDown, Action::Move(Direction::Down)),
    (Key::ArrowLeft, Action::Move(Direction::Left)),
    (Key::ArrowRight, Action::Move(Direction::Right)),
    (Key::Home, Action::First),
    (Key::End, Action::Last),
    (Key::PageUp, Action::PageUp),
    (Key::PageDown, Action::PageDown),
    (Key::Escape, Action::Back),
    (Key::Space, Action::PlayOrPause),
];

const EGUI_KEYS: [Key; 2] = [Key::Enter, Key::Tab];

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

/// What was last used, which decides whether the focus is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Pointer,
    Keyboard,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub(crate) at: Option<Pos2>,
    /// The primary button went down in this pass.
    pub(crate) pressed: bool,
    pub(crate) held: bool,
    pub(crate) secondary_pressed: bool,
    pub(crate) any_pressed: bool,
}

/// All that the player did in one pass.
#[derive(Debug)]
pub(crate) struct Actions {
    fixed: Vec<Action>,
    /// What the player's own keys ask for.
    pub(crate) bound: Option<KeyAction>,
    /// A key newly pressed that is free to be given a use.
    pub(crate) free_key: Option<Key>,
    pub(crate) pointer: Pointer,
    /// None if nothing was touched.
    pub(crate) device: Option<Device>,
}

impl Actions {
    /// While `is_typing`, letters are text and ask for nothing.
    pub(crate) fn read(ctx: &Context, settings: &Settings, is_typing: bool) -> Self {
        ctx.input(|input| {
            let fixed = FIXED_KEYS
                .into_iter()
                .filter(|(key, _)| input.key_pressed(*key));
            let free_key = input.events.iter().find_map(free_key);
            let bound = free_key.and_then(|key| keymap::action_pressed(settings, key));
            Self {
                fixed: fixed.map(|(_, action)| action).collect(),
                bound: bound.filter(|_| !is_typing),
                free_key,
                pointer: pointer(input),
                device: input.events.iter().rev().find_map(device),
            }
        })
    }

    pub(crate) fn has(&self, action: Action) -> bool {
        self.fixed.contains(&action)
    }

    pub(crate) fn direction(&self) -> Option<Direction> {
        self.fixed.iter().find_map(|action| {
            let Action::Move(direction) = action else {
                return None;
            };
            Some(*direction)
        })
    }

    /// 1 for `plus`, -1 for `minus`, and 0 for both or neither.
    pub(crate) fn axis(&self, plus: Action, minus: Action) -> f32 {
        f32::from(self.has(plus)) - f32::from(self.has(minus))
    }
}

fn is_reserved(key: Key) -> bool {
    EGUI_KEYS.contains(&key) || FIXED_KEYS.iter().any(|(fixed, _)| *fixed == key)
}

fn is_free(key: &Key) -> bool {
    !is_reserved(*key) && !MODIFIERS.contains(key)
}

fn free_key(event: &Event) -> Option<Key> {
    let Event::Key {
        key,
        pressed: true,
        repeat: false,
        modifiers,
        ..
    } = *event
    else {
        return None;
    };
    Some(key).filter(|key| !modifiers.command && !modifiers.alt && is_free(key))
}

fn device(event: &Event) -> Option<Device> {
    if let Event::Key {
        key, pressed: true, ..
    } = *event
    {
        // Letters leave the pointer in charge, so that C composts the plant under it.
        return (is_reserved(key) && key != Key::Escape).then_some(Device::Keyboard);
    }
    if matches!(event, Event::AccessKitActionRequest(_)) {
        return Some(Device::Keyboard);
    }
    matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. }).then_some(Device::Pointer)
}

fn pointer(input: &InputState) -> Pointer {
    let pointer = &input.pointer;
    Pointer {
        at: pointer.interact_pos(),
        pressed: pointer.primary_pressed(),
        held: pointer.primary_down(),
        secondary_pressed: pointer.button_pressed(PointerButton::Secondary),
        any_pressed: pointer.any_pressed(),
    }
}
