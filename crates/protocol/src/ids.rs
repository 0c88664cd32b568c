use alloc::{string::String, sync::Arc};
use core::fmt;

use serde::{Deserialize, Serialize, Serializer};

macro_rules! text_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
        #[serde(from = "String")]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self(id.into())
            }
        }

        impl From<String> for $name {
            fn from(id: String) -> Self {
                Self(id.into())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

text_id! {
    /// A kind of plant, such as `rosemary`.
    SpeciesId
}

text_id! {
    /// A written memory, such as `season1.soil.low-shelf`. Saves hold these, so they never change.
    FragmentId
}

text_id! {
    /// Something that pigment buys, such as `rain-barrel`.
    MendingId
}

text_id! {
    /// Something that the player can say to Lura.
    AnswerId
}

text_id! {
    /// A place where the Night Watch is kept, such as `cart-track`.
    MeadowId
}

text_id! {
    /// A request for flowers, such as `for-the-counter`. Saves hold these, so they never change.
    CardId
}

text_id! {
    /// Someone who sends cards, such as `odile`.
    SenderId
}

text_id! {
    /// One of the Show's classes, such as `mixed-border`. Saves hold these, so they never change.
    ClassId
}

/// A season of the story, from 0 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "u8")]
pub struct Season(u8);

impl Season {
    /// Where a new garden starts.
    pub const FIRST: Self = Self(1);

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl Default for Season {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Season {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (number <= 7)
            .then_some(Self(number))
            .ok_or("a season is a number from 0 to 7")
    }
}
