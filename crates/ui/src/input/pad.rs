//! A gamepad, as presses of keys. So it reaches whatever the keyboard does, by the same actions.
//!
//! Each button goes down in the place of a function key that no keyboard has, which is how the rest
//! of the input knows it, and its own uses do not follow the player's choice of keys.

use std::time::Duration;

use egui::{Event, Key, Modifiers, Vec2};
use last_garden_content::Phrase;
use last_garden_protocol::KeyAction;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(120);
/// A stick presses past the first of these and lets go within the second, so that it does not chatter.
const STICK_PRESSES: f32 = 0.6;
const STICK_LETS_GO: f32 = 0.35;

/// By where it is, as pads differ in what is printed on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadButton {
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    /// Where the left stick is, from -1 to 1, with y up.
    Stick(Vec2),
    /// It was unplugged, or the window has lost the focus.
    Gone,
}

/// What is in front, which decides what the spare buttons do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PadMode {
    #[default]
    Bed,
    Watch,
    Show,
    Dialog,
}

/// Each with its place, and the key that it stands for if that is the same everywhere.
const BUTTONS: [(PadButton, Key, Option<Key>); 16] = [
    (PadButton::South, Key::F20, Some(Key::Enter)),
    (PadButton::East, Key::F21, Some(Key::Escape)),
    (PadButton::West, Key::F22, None),
    (PadButton::North, Key::F23, None),
    (PadButton::Up, Key::F24, Some(Key::ArrowUp)),
    (PadButton::Down, Key::F25, Some(Key::ArrowDown)),
    (PadButton::Left, Key::F26, Some(Key::ArrowLeft)),
    (PadButton::Right, Key::F27, Some(Key::ArrowRight)),
    (PadButton::LeftShoulder, Key::F28, Some(Key::Tab)),
    (PadButton::RightShoulder, Key::F29, Some(Key::Tab)),
    (PadButton::LeftTrigger, Key::F30, Some(Key::PageUp)),
    (PadButton::RightTrigger, Key::F31, Some(Key::PageDown)),
    (PadButton::Select, Key::F32, None),
    (PadButton::Start, Key::F33, None),
    (PadButton::LeftStick, Key::F34, None),
    (PadButton::RightStick, Key::F35, None),
];

impl PadMode {
    pub(crate) fn uses(self) -> &'static [(PadButton, KeyAction)] {
        use {KeyAction as Does, PadButton::*};
        match self {
            Self::Bed => &[
                (West, Does::Tend),
                (North, Does::Tool),
                (LeftTrigger, Does::Cards),
                (RightTrigger, Does::Mendings),
                (Select, Does::Journal),
                (Start, Does::Settings),
                (LeftStick, Does::Compost),
                (RightStick, Does::Describe),
            ],
            Self::Watch => &[
                (North, Does::Wave),
                (LeftTrigger, Does::Slower),
                (RightTrigger, Does::Faster),
                (Start, Does::Settings),
                (LeftStick, Does::Compost),
                (RightStick, Does::Describe),
            ],
            Self::Show => &[(North, Does::Undo)],
            Self::Dialog => &[
                (North, Does::Tool),
                (Select, Does::Journal),
                (Start, Does::Settings),
            ],
        }
    }
}

impl PadButton {
    /// The one that has gone down, if this is the press of one.
    pub(super) fn pressed_in(event: &Event) -> Option<Self> {
        let Event::Key {
            physical_key,
            pressed: true,
            ..
        } = *event
        else {
            return None;
        };
        (BUTTONS.into_iter())
            .find_map(|(button, place, _)| (physical_key == Some(place)).then_some(button))
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::South => Phrase::PadSouth,
            Self::East => Phrase::PadEast,
            Self::West => Phrase::PadWest,
            Self::North => Phrase::PadNorth,
            Self::Up | Self::Down | Self::Left | Self::Right => Phrase::PadDirections,
            Self::LeftShoulder | Self::RightShoulder => Phrase::PadShoulders,
            Self::LeftTrigger => Phrase::PadLeftTrigger,
            Self::RightTrigger => Phrase::PadRightTrigger,
            Self::Select => Phrase::PadSelect,
            Self::Start => Phrase::PadStart,
            Self::LeftStick => Phrase::PadLeftStick,
            Self::RightStick => Phrase::PadRightStick,
        }
    }

    fn repeats(self) -> bool {
        use PadButton::*;
        matches!(
            self,
            Up | Down | Left | Right | LeftShoulder | RightShoulder
        )
    }

    fn event(self, pressed: bool) -> Event {
        let (_, place, key) = BUTTONS[self as usize];
        Event::Key {
            key: key.unwrap_or(place),
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers: if self == Self::LeftShoulder {
                Modifiers::SHIFT
            } else {
                Modifiers::NONE
            },
        }
    }
}

/// Turns what the pads do into events for egui. Times are on any clock that never goes back.
#[derive(Debug, Default)]
pub struct Gamepad {
    held: Vec<PadButton>,
    /// The direction that the stick is holding down.
    leaning: Option<PadButton>,
    repeating: Option<(PadButton, Duration)>,
}

impl Gamepad {
    pub fn take(&mut self, event: PadEvent, now: Duration) -> Vec<Event> {
        match event {
            PadEvent::Pressed(button) if self.held.contains(&button) => Vec::new(),
            PadEvent::Pressed(button) => {
                self.held.push(button);
                self.repeating = button.repeats().then_some((button, now + FIRST_REPEAT));
                vec![button.event(true)]
            }
            PadEvent::Released(button) => self.let_go(|held| held == button),
            PadEvent::Stick(at) => self.lean(at, now),
            PadEvent::Gone => {
                self.leaning = None;
                self.let_go(|_| true)
            }
        }
    }

    /// When a button that is held will next count again.
    pub fn repeats_at(&self) -> Option<Duration> {
        Some(self.repeating?.1)
    }

    /// That, if its time has come.
    pub fn repeat(&mut self, now: Duration) -> Option<Event> {
        let (button, at) = self.repeating.as_mut().filter(|(_, at)| *at <= now)?;
        *at = now + NEXT_REPEAT;
        Some(button.event(true))
    }

    fn let_go(&mut self, which: impl Fn(PadButton) -> bool) -> Vec<Event> {
        self.repeating.take_if(|(button, _)| which(*button));
        let released = self.held.extract_if(.., |button| which(*button));
        released.map(|button| button.event(false)).collect()
    }

    fn lean(&mut self, at: Vec2, now: Duration) -> Vec<Event> {
        use PadButton::{Down, Left, Right, Up};
        let ways = [(Right, at.x), (Left, -at.x), (Up, at.y), (Down, -at.y)];
        if (ways.iter()).any(|&(way, push)| self.leaning == Some(way) && push > STICK_LETS_GO) {
            return Vec::new();
        }
        let pushed = ways.into_iter().filter(|(_, push)| *push > STICK_PRESSES);
        let way = pushed
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(way, _)| way);
        let was = std::mem::replace(&mut self.leaning, way);
        let changes = (was.map(PadEvent::Released).into_iter()).chain(way.map(PadEvent::Pressed));
        changes.flat_map(|change| self.take(change, now)).collect()
    }
}
