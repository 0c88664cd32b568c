//! Which key does what, among those that the player may change.
//!
//! A letter or a sign is the key that types it, and a digit is its place on the number row.

use egui::Key;
use last_garden_content::Phrase;
use last_garden_protocol::{KeyAction, KeyName, Settings};

use super::keys::is_free;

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
        KeyAction::Cards => (Phrase::Cards, Key::K),
        KeyAction::Tool => (Phrase::UseTool, Key::R),
        KeyAction::Show => (Phrase::Show, Key::H),
        KeyAction::Undo => (Phrase::Undo, Key::U),
        KeyAction::Companion => (Phrase::Companion, Key::P),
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

/// A key that can be given a use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    key: Key,
    /// What the key types, if egui has no name for that and so calls it by its place on a US
    /// keyboard. It is stored after the name, as in `Semicolon Ö`.
    letter: Option<String>,
}

impl Binding {
    fn of(key: Key) -> Self {
        Self { key, letter: None }
    }

    fn parse(name: &KeyName) -> Option<Self> {
        let parts = name.0.split_once(' ');
        let (key, letter) = parts.map_or((&*name.0, None), |(key, letter)| (key, Some(letter)));
        Some(Self {
            key: Key::from_name(key).filter(is_free)?,
            letter: letter.map(String::from),
        })
    }

    fn name(&self) -> KeyName {
        let key = self.key.name();
        KeyName((self.letter.as_ref()).map_or(key.into(), |letter| format!("{key} {letter}")))
    }

    /// What is printed on it.
    pub(crate) fn label(&self) -> &str {
        self.letter.as_deref().unwrap_or(self.key.symbol_or_name())
    }
}

/// A press of a free key.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keystroke<'a> {
    pub(super) key: Key,
    /// The key that a US keyboard has there.
    pub(super) position: Option<Key>,
    pub(super) shifted: bool,
    pub(super) text: &'a str,
}

impl Keystroke<'_> {
    fn digit(&self) -> Option<Key> {
        (self.position).filter(|key| (Key::Num0..=Key::Num9).contains(key))
    }

    /// The key that it counts as. One on the number row may be its digit or the sign that it typed:
    /// whichever the player chose comes first, and then whichever has a use.
    pub(super) fn binding(&self, settings: &Settings) -> Binding {
        let Some(digit) = self.digit() else {
            return Binding {
                key: self.key,
                letter: self.letter(),
            };
        };
        let meanings = if self.shifted {
            [self.key, digit].map(Binding::of)
        } else {
            [digit, self.key].map(Binding::of)
        };
        let is_chosen = |it: &&Binding| chosen(settings).any(|(_, chosen)| chosen == **it);
        let has_a_use = |it: &&Binding| action_pressed(settings, it).is_some();
        let found = (meanings.iter().find(is_chosen)).or_else(|| meanings.iter().find(has_a_use));
        found.cloned().unwrap_or(Binding::of(digit))
    }

    fn letter(&self) -> Option<String> {
        let mut chars = self.text.chars();
        let typed = chars.next().filter(|it| !it.is_whitespace())?;
        if chars.next().is_some() || Key::from_name(self.text).is_some() {
            return None;
        }
        // The capital of ß is SS.
        let capital = typed.to_uppercase();
        Some(if capital.len() == 1 {
            capital.collect()
        } else {
            typed.into()
        })
    }
}

/// What presses have shown of the keyboard's layout, which the window system does not tell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeyboardLayout {
    /// The digit whose key types + without Shift, as 1 does in Czech.
    plus_digit: Option<Key>,
}

impl KeyboardLayout {
    pub(super) fn learn(&mut self, keystroke: &Keystroke) {
        let digit = keystroke.digit().filter(|_| !keystroke.shifted);
        if digit.is_some() && (keystroke.key == Key::Plus || digit == self.plus_digit) {
            self.plus_digit = digit.filter(|_| keystroke.key == Key::Plus);
        }
    }
}

fn chosen(settings: &Settings) -> impl Iterator<Item = (KeyAction, Binding)> {
    (settings.keys.iter()).filter_map(|(&action, name)| Some((action, Binding::parse(name)?)))
}

/// A key of its own for every action. The player's choices come first, then the usual keys, and
/// then any letter: a save may have given away the usual key of an action that is newer than it.
fn keymap(settings: &Settings) -> Vec<(KeyAction, Binding)> {
    let usual = KeyAction::ALL
        .iter()
        .map(|&action| (action, Binding::of(usual(action).1)));
    let letters = || (Key::ALL.iter().copied()).filter(|key| (Key::A..=Key::Z).contains(key));
    let spare = KeyAction::ALL
        .iter()
        .flat_map(|&action| letters().map(move |key| (action, Binding::of(key))));
    let mut map: Vec<(KeyAction, Binding)> = Vec::new();
    for (action, binding) in chosen(settings).chain(usual).chain(spare) {
        if map.len() == KeyAction::ALL.len() {
            break;
        }
        if (map.iter()).all(|given| given.0 != action && given.1.key != binding.key) {
            map.push((action, binding));
        }
    }
    map
}

fn binding_for(settings: &Settings, action: KeyAction) -> Binding {
    let given = keymap(settings).into_iter().find(|given| given.0 == action);
    given.map_or(Binding::of(usual(action).1), |(_, binding)| binding)
}

fn action_for(settings: &Settings, key: Key) -> Option<KeyAction> {
    let mut map = keymap(settings).into_iter();
    map.find(|given| given.1.key == key).map(|given| given.0)
}

/// What is printed on the action's key.
pub(crate) fn key_name(settings: &Settings, layout: KeyboardLayout, action: KeyAction) -> String {
    let binding = binding_for(settings, action);
    let has_a_use = |key| action_for(settings, key).is_some();
    let is_plus_taken = || layout.plus_digit.is_some_and(has_a_use) && !has_a_use(Key::Equals);
    if binding.key == Key::Plus && !settings.keys.contains_key(&action) && is_plus_taken() {
        return Key::Equals.symbol_or_name().into();
    }
    binding.label().into()
}

pub(super) fn action_pressed(settings: &Settings, binding: &Binding) -> Option<KeyAction> {
    // On many keyboards + is Shift and =, and nobody means the Shift.
    let unshifted = || action_for(settings, Key::Plus).filter(|_| binding.key == Key::Equals);
    action_for(settings, binding.key).or_else(unshifted)
}

/// An action that had the key already gets this one's old key, so that none is left without.
pub(crate) fn bind(settings: &mut Settings, action: KeyAction, binding: &Binding) {
    let other = action_for(settings, binding.key);
    let swap = other.map(|other| (other, binding_for(settings, action).name()));
    (settings.keys).extend(swap.into_iter().chain([(action, binding.name())]));
}
