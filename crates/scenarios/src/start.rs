//! When a garden with no clock begins.

use last_garden_protocol::WallTime;

/// Scenes and scripts have no clock, so a new garden's time starts with 2026.
pub const START: WallTime = WallTime {
    unix_ms: 1_767_225_600_000,
};
