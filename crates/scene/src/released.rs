//! Released names of what has since been renamed.

#[deprecated = "use `FrameBuilder`"]
pub type Stage = crate::FrameBuilder;
