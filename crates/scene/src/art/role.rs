//! What brings a piece of scenery into the picture.

use last_garden_protocol::{MendingId, SenderId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Painted from the start.
    Always,
    /// Painted as far as colour has spread, and in pencil a little further.
    Ground,
    /// In pencil, once this many fragments are back. It belongs to a later season.
    Sketch {
        after: usize,
    },
    /// Painted once this many fragments are back.
    Later {
        after: usize,
    },
    /// Painted once this many of the watch's meadows have been held.
    Held {
        after: usize,
    },
    /// A person, who comes back with the first card that is given to them.
    Sender(SenderId),
    /// The last thing to be painted, after the credits.
    Ending,
    /// Painted back by a fragment.
    Memory,
    Mending(MendingId),
}

impl Role {
    pub(crate) fn is_earned(&self) -> bool {
        matches!(self, Self::Memory | Self::Mending(_))
    }
}
