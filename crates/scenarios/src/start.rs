//! The times of scenes, which have no clock.

use std::time::Duration;

use last_garden_protocol::WallTime;

/// How long the turn of a season takes to play, from when it starts.
pub const TURN_LASTS: Duration = Duration::from_secs(12);

/// Scenes and scripts have no clock, so a new garden's time starts with 2026.
pub const START: WallTime = WallTime {
    unix_ms: 1_767_225_600_000,
};
