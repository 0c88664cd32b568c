//! The one place where keys and the pointer become actions. No other module names a key.
//!
//! Tab, Enter and a click on a control are left to egui, which turns them into focus and clicks.
//! So repeats, shortcuts and the stray halves of double clicks are taken out before egui runs.

mod clicks;
mod drag;
mod filter;
pub(crate) mod keymap;
mod keys;
pub(crate) mod pad;

use egui::{Context, Event, InputState, Key, PointerButton, Pos2};
use last_garden_protocol::{KeyAction, Settings};

pub(crate) use self::{
    clicks::{Aim, PointedControl},
    drag::Drag,
    filter::InputFilter,
};
use self::{
    keymap::{Binding, KeyboardLayout, Keystroke},
    pad::{PadButton, PadMode},
};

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
    /// Takes up the next ward, or the next seedling.
    NextInHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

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

/// Less than a pixel at any scale.
const STILL_WITHIN: f32 = 0.1;

/// What was last used, which decides whether the focus is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Pointer,
    Keyboard,
    Pad,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub(crate) at: Option<Pos2>,
    /// Where the primary button went down, if it did in this pass.
    pub(crate) pressed_at: Option<Pos2>,
    pub(crate) held: bool,
    pub(crate) secondary_pressed: bool,
    pub(crate) any_pressed: bool,
}

/// All that the player did in one pass.
#[derive(Clone, Debug)]
pub(crate) struct Actions {
    fixed: Vec<Action>,
    /// What the player's own keys ask for.
    pub(crate) bound: Option<KeyAction>,
    /// A key newly pressed that is free to be given a use.
    pub(crate) free_key: Option<Binding>,
    pub(crate) layout: KeyboardLayout,
    pub(crate) pointer: Pointer,
    /// Where the pointer went between the primary button's press and its release, in this pass.
    pub(crate) drag_path: Vec<Pos2>,
    /// [`Action::PageUp`] or [`Action::PageDown`], if the wheel was turned.
    pub(crate) wheel: Option<Action>,
    /// None if nothing was touched.
    pub(crate) device: Option<Device>,
}

/// What reading the input must remember from one pass to the next.
#[derive(Debug, Default)]
pub(crate) struct ActionReader {
    pointer_at: Option<Pos2>,
    layout: KeyboardLayout,
}

impl ActionReader {
    /// While `is_typing`, letters are text and ask for nothing.
    pub(crate) fn read(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        is_typing: bool,
        mode: PadMode,
    ) -> Actions {
        ctx.input(|input| {
            let is_pressed = |key| input.events.iter().any(|it| plain_press(it) == Some(key));
            let fixed = FIXED_KEYS.into_iter().filter(|(key, _)| is_pressed(*key));
            let button = input.events.iter().find_map(PadButton::pressed_in);
            let by_pad = mode.uses().iter().find(|(its, _)| Some(*its) == button);
            let is_next = button == Some(PadButton::West) && by_pad.is_none();
            let keystroke = keystroke(&input.events).filter(|_| button.is_none());
            keystroke.iter().for_each(|it| self.layout.learn(it));
            let free_key = keystroke.map(|it| it.binding(settings));
            let bound = (free_key.as_ref()).and_then(|it| keymap::action_pressed(settings, it));
            let devices = input.events.iter().map(|event| self.device(input, event));
            Actions {
                device: devices.fold(None, |earlier, device| device.or(earlier)),
                fixed: (fixed.map(|(_, action)| action))
                    .chain(is_next.then_some(Action::NextInHand))
                    .collect(),
                bound: (bound.filter(|_| !is_typing)).or(by_pad.map(|(_, action)| *action)),
                free_key,
                layout: self.layout,
                pointer: pointer(input),
                wheel: input.events.iter().find_map(wheel),
                drag_path: drag_path(&input.events),
            }
        })
    }

    fn device(&mut self, input: &InputState, event: &Event) -> Option<Device> {
        if PadButton::pressed_in(event).is_some() {
            return Some(Device::Pad);
        }
        if let Some(key) = plain_press(event) {
            // Letters leave the pointer in charge, so that C composts the plant under it.
            return (keys::is_reserved(key) && key != Key::Escape).then_some(Device::Keyboard);
        }
        if let Event::PointerMoved(to) = *event {
            // A window that gets the focus back is told where the pointer is, wherever that is.
            let from = self.pointer_at.replace(to);
            let has_moved = from.is_none_or(|from| from.distance(to) > STILL_WITHIN);
            return (has_moved && input.content_rect().contains(to)).then_some(Device::Pointer);
        }
        if matches!(event, Event::AccessKitActionRequest(_)) {
            return Some(Device::Keyboard);
        }
        matches!(event, Event::PointerButton { .. }).then_some(Device::Pointer)
    }
}

impl Actions {
    /// For a screen that is shown for the first time, at which no press can have been aimed.
    pub(crate) fn without_presses(&self) -> Self {
        let pointer = Pointer {
            pressed_at: None,
            secondary_pressed: false,
            any_pressed: false,
            ..self.pointer
        };
        Self {
            pointer,
            ..self.clone()
        }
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

fn wheel(event: &Event) -> Option<Action> {
    let Event::MouseWheel {
        delta, modifiers, ..
    } = *event
    else {
        return None;
    };
    let towards_the_start = delta.x + delta.y;
    let action = if towards_the_start > 0.0 {
        Action::PageUp
    } else {
        Action::PageDown
    };
    (towards_the_start != 0.0 && keys::is_plain(modifiers)).then_some(action)
}

fn plain_press(event: &Event) -> Option<Key> {
    let Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = *event
    else {
        return None;
    };
    keys::is_plain(modifiers).then_some(key)
}

/// The first free key that went down. The text that it typed comes straight after it.
fn keystroke(events: &[Event]) -> Option<Keystroke<'_>> {
    events.iter().enumerate().find_map(|(place, event)| {
        let Event::Key {
            physical_key,
            repeat: false,
            modifiers,
            ..
        } = *event
        else {
            return None;
        };
        let text = match events.get(place + 1) {
            Some(Event::Text(text)) => text,
            _ => "",
        };
        Some(Keystroke {
            key: plain_press(event).filter(keys::is_free)?,
            position: physical_key,
            shifted: modifiers.shift,
            text,
        })
    })
}

/// Where the primary button went down, or came up.
fn primary_button(event: &Event, down: bool) -> Option<Pos2> {
    let Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        ..
    } = *event
    else {
        return None;
    };
    (pressed == down).then_some(pos)
}

fn drag_path(events: &[Event]) -> Vec<Pos2> {
    let press = (events.iter()).rposition(|event| primary_button(event, true).is_some());
    let mut path = Vec::new();
    for event in &events[press.unwrap_or(0)..] {
        if let Event::PointerMoved(to) = event {
            path.push(*to);
        } else if let Some(end) = primary_button(event, false) {
            path.push(end);
            break;
        }
    }
    path
}

fn pointer(input: &InputState) -> Pointer {
    let pointer = &input.pointer;
    Pointer {
        at: pointer.interact_pos(),
        pressed_at: (input.events.iter().rev()).find_map(|event| primary_button(event, true)),
        held: pointer.primary_down(),
        secondary_pressed: pointer.button_pressed(PointerButton::Secondary),
        any_pressed: pointer.any_pressed(),
    }
}
