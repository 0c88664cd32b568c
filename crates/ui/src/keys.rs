//! Which key does what.

use egui::{Context, Event, Key};
use last_garden_content::Phrase;
use last_garden_protocol::{KeyAction, KeyName, Settings};

/// These move about the interface, so they can be given no other use.
const RESERVED: [Key; 10] = [
    Key::Enter,
    Key::Space,
    Key::Tab,
    Key::Escape,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::PageUp,
    Key::PageDown,
];

/// An action's name and its usual key.
fn usual(action: KeyAction) -> (Phrase, Key) {
    match action {
        KeyAction::Tend => (Phrase::Tend, Key::T),
        KeyAction::Compost => (Phrase::Compost, Key::C),
        KeyAction::Journal => (Phrase::Journal, Key::J),
        KeyAction::Mendings => (Phrase::Mendings, Key::B),
        KeyAction::Talk => (Phrase::Talk, Key::G),
        KeyAction::LookOut => (Phrase::LookOut, Key::L),
        KeyAction::Mute => (Phrase::Mute, Key::M),
        _ => (Phrase::Settings, Key::S),
    }
}

pub(crate) fn moves_about(key: Key) -> bool {
    RESERVED.contains(&key) && key != Key::Escape
}

pub(crate) fn name_of(action: KeyAction) -> Phrase {
    usual(action).0
}

pub(crate) fn key_for(settings: &Settings, action: KeyAction) -> Key {
    let chosen = settings
        .keys
        .get(&action)
        .and_then(|name| Key::from_name(&name.0));
    chosen
        .filter(|key| !RESERVED.contains(key))
        .unwrap_or(usual(action).1)
}

/// A key newly pressed in this pass that is free to be given a use.
pub(crate) fn pressed(ctx: &Context) -> Option<Key> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key {
                key,
                pressed: true,
                repeat: false,
                modifiers,
                ..
            } if !modifiers.command && !modifiers.alt => Some(key),
            _ => None,
        })
    })
    .filter(|key| !RESERVED.contains(key))
}

pub(crate) fn action_pressed(ctx: &Context, settings: &Settings) -> Option<KeyAction> {
    let key = pressed(ctx)?;
    KeyAction::ALL
        .into_iter()
        .find(|&action| key_for(settings, action) == key)
}

/// An action that had the key already gets this one's old key, so that none is left without.
pub(crate) fn bind(settings: &mut Settings, action: KeyAction, key: Key) {
    let old = key_for(settings, action);
    let other = KeyAction::ALL
        .into_iter()
        .find(|&other| key_for(settings, other) == key);
    for (action, key) in other
        .map(|other| (other, old))
        .into_iter()
        .chain([(action, key)])
    {
        settings.keys.insert(action, KeyName(key.name().into()));
    }
}
