use alloc::{collections::BTreeMap, string::String};
use core::ops::RangeInclusive;

/// The player's preferences. They are saved with the garden, and the rules never read them.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub music: Volume,
    pub ambience: Volume,
    pub effects: Volume,
    pub muted: bool,
    pub silent_when_unfocused: bool,
    pub look: Look,
    pub text_scale: TextScale,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub fullscreen: bool,
    /// None lets the game choose for the adapter.
    pub frame_cap: Option<FrameCap>,
    /// Only the keys that the player has changed.
    pub keys: BTreeMap<KeyAction, KeyName>,
    /// Whether the player has been told that saving is failing, which is said only once.
    pub told_of_unsaved: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: Volume(0.7),
            ambience: Volume(0.5),
            effects: Volume(0.8),
            muted: false,
            silent_when_unfocused: false,
            look: Look::default(),
            text_scale: TextScale(1.0),
            reduced_motion: false,
            high_contrast: false,
            fullscreen: false,
            frame_cap: None,
            keys: BTreeMap::new(),
            told_of_unsaved: false,
        }
    }
}

macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident($number:ty), $range:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name($number);

        impl $name {
            pub const RANGE: RangeInclusive<$number> = $range;

            /// The nearest value in range.
            pub fn clamped(value: $number) -> Self {
                Self(value.max(*Self::RANGE.start()).min(*Self::RANGE.end()))
            }

            pub const fn get(self) -> $number {
                self.0
            }
        }
    };
}

bounded! {
    /// A slider's position, from silent to full.
    Volume(f64), 0.0..=1.0
}

bounded! {
    /// The size of text, where 1 is normal.
    TextScale(f64), 0.75..=2.0
}

bounded! {
    /// The most frames drawn in a second.
    FrameCap(u16), 10..=240
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Look {
    #[default]
    Watercolour,
    /// Dark, cheap and made of primitives.
    Plain,
}

/// Something that a key can be set to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum KeyAction {
    Tend,
    Compost,
    Journal,
    Mendings,
    Talk,
    LookOut,
    Mute,
    Settings,
    Turn,
    Ward1,
    Ward2,
    Ward3,
    Ward4,
    Faster,
    Slower,
    FrameRate,
    Describe,
    Wave,
    Gauges,
    Cards,
    Tool,
    Show,
    Undo,
    Companion,
}

impl KeyAction {
    pub const ALL: &[Self] = &[
        Self::Tend,
        Self::Compost,
        Self::Journal,
        Self::Mendings,
        Self::Talk,
        Self::LookOut,
        Self::Mute,
        Self::Settings,
        Self::Turn,
        Self::Ward1,
        Self::Ward2,
        Self::Ward3,
        Self::Ward4,
        Self::Faster,
        Self::Slower,
        Self::FrameRate,
        Self::Describe,
        Self::Wave,
        Self::Gauges,
        Self::Cards,
        Self::Tool,
        Self::Show,
        Self::Undo,
        Self::Companion,
    ];

    /// The name under which its key is saved.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Tend => "tend",
            Self::Compost => "compost",
            Self::Journal => "journal",
            Self::Mendings => "mendings",
            Self::Talk => "talk",
            Self::LookOut => "look-out",
            Self::Mute => "mute",
            Self::Settings => "settings",
            Self::Turn => "turn",
            Self::Ward1 => "ward-1",
            Self::Ward2 => "ward-2",
            Self::Ward3 => "ward-3",
            Self::Ward4 => "ward-4",
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::FrameRate => "frame-rate",
            Self::Describe => "describe",
            Self::Wave => "wave",
            Self::Gauges => "gauges",
            Self::Cards => "cards",
            Self::Tool => "tool",
            Self::Show => "show",
            Self::Undo => "undo",
            Self::Companion => "companion",
        }
    }
}

/// A key as the host names it, such as `T` or `F5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyName(pub String);
