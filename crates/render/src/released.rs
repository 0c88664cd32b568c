//! Names that were released and have since changed.

/// The earlier name of [`PixelSample`](crate::PixelSample).
#[deprecated(note = "renamed to `PixelSample`")]
pub type Reading = crate::PixelSample;

/// The earlier name of [`LayerSpec`](crate::LayerSpec).
#[deprecated(note = "renamed to `LayerSpec`")]
pub type Support = crate::LayerSpec;
