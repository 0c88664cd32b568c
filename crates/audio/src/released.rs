//! Names that were released and have since changed.

/// The earlier name of [`MixerControls`](crate::MixerControls).
#[deprecated(note = "renamed to `MixerControls`")]
pub type Desk = crate::MixerControls;
