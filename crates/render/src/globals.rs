//! The uniforms that every shader is given.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::Frame;

/// Shader time starts again after this long, a whole number of pulses, to keep its precision.
const TIME_WRAP: Duration = Duration::from_secs(720);

/// Mirrors `lib/globals.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct Globals {
    pub(crate) target_px: Vec2,
    pub(crate) origin: Vec2,
    pub(crate) field_origin: Vec2,
    pub(crate) field_extent: Vec2,
    pub(crate) shift_px: Vec2,
    pub(crate) px_per_paper: f32,
    pub(crate) paper_per_sheet: f32,
    pub(crate) seconds: f32,
    pub(crate) contrast: f32,
    pub(crate) padding: Vec2,
}

impl Globals {
    pub(crate) fn of(frame: &Frame) -> Self {
        Self {
            target_px: frame.size_px.as_vec2(),
            px_per_paper: frame.px_per_paper,
            seconds: (frame.time.as_secs_f64() % TIME_WRAP.as_secs_f64()) as f32,
            contrast: f32::from(frame.high_contrast),
            ..Self::default()
        }
    }
}
