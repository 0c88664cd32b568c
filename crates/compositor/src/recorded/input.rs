//! egui's events in a form of our own, which does not change when egui does.

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase,
};
use serde::{Deserialize, Serialize};

const BUTTONS: [PointerButton; 3] = [
    PointerButton::Primary,
    PointerButton::Secondary,
    PointerButton::Middle,
];
const UNITS: [MouseWheelUnit; 3] = [
    MouseWheelUnit::Point,
    MouseWheelUnit::Line,
    MouseWheelUnit::Page,
];
/// In points. No screen is as large.
const FURTHEST: f32 = 1e5;

/// Alt, Ctrl, Shift, the Mac's Command, and whichever makes shortcuts.
type Held = [bool; 5];

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Input {
    Key {
        name: String,
        place: Option<String>,
        down: bool,
        held: Held,
    },
    Held(Held),
    Text(String),
    Move([f32; 2]),
    Button {
        at: [f32; 2],
        which: usize,
        down: bool,
    },
    Wheel {
        by: [f32; 2],
        unit: usize,
    },
    Gone,
    Focus(bool),
}

impl Input {
    /// None for what is pasted, which may be private, and for what the overlays can do without.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest are not recorded")]
    pub(super) fn of(event: &Event) -> Option<Self> {
        let held = |it: Modifiers| [it.alt, it.ctrl, it.shift, it.mac_cmd, it.command];
        Some(match *event {
            Event::Key {
                key,
                physical_key,
                pressed,
                modifiers,
                ..
            } => Self::Key {
                name: key.name().into(),
                place: physical_key.map(|it| it.name().into()),
                down: pressed,
                held: held(modifiers),
            },
            Event::ModifiersChanged(modifiers) => Self::Held(held(modifiers)),
            Event::Text(ref text) => Self::Text(text.clone()),
            Event::PointerMoved(to) => Self::Move(to.into()),
            Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => Self::Button {
                at: pos.into(),
                which: BUTTONS.iter().position(|it| *it == button)?,
                down: pressed,
            },
            Event::MouseWheel { unit, delta, .. } => Self::Wheel {
                by: delta.into(),
                unit: UNITS.iter().position(|it| *it == unit)?,
            },
            Event::PointerGone => Self::Gone,
            Event::WindowFocused(focused) => Self::Focus(focused),
            _ => return None,
        })
    }

    pub(super) fn event(self) -> Option<Event> {
        let modifiers = |[alt, ctrl, shift, mac_cmd, command]: Held| Modifiers {
            alt,
            ctrl,
            shift,
            mac_cmd,
            command,
        };
        let point = |it: [f32; 2]| Pos2::from(it.map(|axis| axis.clamp(-FURTHEST, FURTHEST)));
        Some(match self {
            Self::Key {
                name,
                place,
                down,
                held,
            } => Event::Key {
                key: Key::from_name(&name)?,
                physical_key: place.and_then(|it| Key::from_name(&it)),
                pressed: down,
                // egui works this out for itself.
                repeat: false,
                modifiers: modifiers(held),
            },
            Self::Held(held) => Event::ModifiersChanged(modifiers(held)),
            Self::Text(text) => Event::Text(text),
            Self::Move(to) => Event::PointerMoved(point(to)),
            Self::Button { at, which, down } => Event::PointerButton {
                pos: point(at),
                button: *BUTTONS.get(which)?,
                pressed: down,
                modifiers: Modifiers::NONE,
            },
            Self::Wheel { by, unit } => Event::MouseWheel {
                unit: *UNITS.get(unit)?,
                delta: point(by).to_vec2(),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            },
            Self::Gone => Event::PointerGone,
            Self::Focus(focused) => Event::WindowFocused(focused),
        })
    }
}
