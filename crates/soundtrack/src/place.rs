//! What chooses the score.

use last_garden_protocol::Season;

/// Where the player is, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Garden(Season),
    Meadow,
}

impl Default for Place {
    fn default() -> Self {
        Self::Garden(Season::default())
    }
}
