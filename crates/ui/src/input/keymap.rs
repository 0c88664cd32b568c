//! Which key does what, among those that the player may change.

use egui::Key;
use last_garden_content::Phrase;
use last_garden_protocol::{KeyAction, KeyName, Settings};

use super::is_free;

/// In the order of a meadow's offers.
pub(crate) const WARDS: [KeyAction; 4] = [
    KeyAction::Ward1,
    KeyAction::Ward2,
    KeyAction::Ward3,
    KeyAction::Ward4,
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
        KeyAction::Turn => (Phrase::TurnSeason, Key::N),
        KeyAction::Describe => (Phrase::Describe, Key::D),
        KeyAction::Mute => (Phrase::Mute, Key::M),
        KeyAction::Ward1 => (Phrase::FirstWard, Key::Num1),
        KeyAction::Ward2 => (Phrase::SecondWard, Key::Num2),
        KeyAction::Ward3 => (Phrase::ThirdWard, Key::Num3),
        KeyAction::Ward4 => (Phrase::FourthWard, Key::Num4),
        KeyAction::Wave => (Phrase::WaveOrPause, Key::W),
        KeyAction::Faster => (Phrase::Faster, Key::Plus),
        KeyAction::Slower => (Phrase::Slower, Key::Minus),
        KeyAction::FrameRate => (Phrase::ShowFrameRate, Key::F),
        KeyAction::Gauges => (Phrase::ShowGauges, Key::F3),
        KeyAction::Settings => (Phrase::Settings, Key::S),
        _ => (Phrase::Settings, Key::S),
    }
}

pub(crate) fn is_for_the_watch(action: KeyAction) -> bool {
    use KeyAction::{Faster, FrameRate, Slower, Wave};
    WARDS.contains(&action) || matches!(action, Wave | Faster | Slower | FrameRate)
}

pub(crate) fn name_of(action: KeyAction) -> Phrase {
    usual(action).0
}

/// A key of its own for every action. The player's choices come first, then the usual keys, and
/// then any letter: a save may have given away the usual key of an action that is newer than it.
fn keymap(settings: &Settings) -> Vec<(KeyAction, Key)> {
    let chosen = settings
        .keys
        .iter()
        .filter_map(|(&action, name)| Some((action, Key::from_name(&name.0).filter(is_free)?)));
    let usual = KeyAction::ALL
        .iter()
        .map(|&action| (action, usual(action).1));
    let letters = || (Key::ALL.iter().copied()).filter(|key| (Key::A..=Key::Z).contains(key));
    let spare = KeyAction::ALL
        .iter()
        .flat_map(|&action| letters().map(move |key| (action, key)));
    let mut map: Vec<(KeyAction, Key)> = Vec::new();
    for (action, key) in chosen.chain(usual).chain(spare) {
        if map.len() == KeyAction::ALL.len() {
            break;
        }
        if map.iter().all(|given| given.0 != action && given.1 != key) {
            map.push((action, key));
        }
    }
    map
}

fn key_for(settings: &Settings, action: KeyAction) -> Key {
    let given = keymap(settings).into_iter().find(|given| given.0 == action);
    given.map_or(usual(action).1, |(_, key)| key)
}

fn action_for(settings: &Settings, key: Key) -> Option<KeyAction> {
    let given = keymap(settings).into_iter().find(|given| given.1 == key);
    given.map(|(action, _)| action)
}

/// What is printed on the action's key.
pub(crate) fn key_name(settings: &Settings, action: KeyAction) -> &'static str {
    key_for(settings, action).symbol_or_name()
}

pub(super) fn action_pressed(settings: &Settings, key: Key) -> Option<KeyAction> {
    // On many keyboards + is Shift and =, and nobody means the Shift.
    let unshifted = || action_for(settings, Key::Plus).filter(|_| key == Key::Equals);
    action_for(settings, key).or_else(unshifted)
}

/// An action that had the key already gets this one's old key, so that none is left without.
pub(crate) fn bind(settings: &mut Settings, action: KeyAction, key: Key) {
    let swap = action_for(settings, key).map(|other| (other, key_for(settings, action)));
    for (action, key) in swap.into_iter().chain([(action, key)]) {
        settings.keys.insert(action, KeyName(key.name().into()));
    }
}
