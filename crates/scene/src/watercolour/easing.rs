//! The shapes of change over time.

/// How far `value` is from `from` to `to`, between 0 and 1.
pub(super) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Starts and ends gently.
pub(super) fn eased(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
