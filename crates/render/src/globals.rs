//! The uniforms that every shader is given.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::{Frame, LayerSpec};

/// Shader time starts again after about this long, to keep its precision.
const TIME_WRAP: Duration = Duration::from_secs(720);
/// Stands for no place. A distance from it is large, and can still be squared.
const NOWHERE: Vec2 = Vec2::splat(-1e6);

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
        let round = loop_seconds(frame);
        let wrap = round * (TIME_WRAP.as_secs_f64() / round).ceil();
        Self {
            target_px: frame.size_px.as_vec2(),
            origin: frame.inputs.view_origin,
            px_per_paper: frame.px_per_paper,
            paper_per_sheet: frame.inputs.px_per_sheet / frame.px_per_paper,
            seconds: (frame.time.as_secs_f64() % wrap) as f32,
            contrast: f32::from(frame.high_contrast),
            ..Self::default()
        }
    }

    /// The same moment, for drawing into a layer.
    pub(crate) fn in_layer(self, spec: LayerSpec) -> Self {
        Self {
            target_px: spec.size_px.as_vec2(),
            origin: spec.origin,
            px_per_paper: spec.px_per_paper,
            paper_per_sheet: spec.px_per_sheet / spec.px_per_paper,
            ..self
        }
    }
}

/// Mirrors `lib/game.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Game {
    view_origin: Vec2,
    view_px: Vec2,
    pointer: Vec2,
    plot_at: Vec2,
    wind: Vec2,
    view_scale: f32,
    plot: i32,
    season: u32,
    remembered: f32,
    loop_seconds: f32,
    padding: f32,
}

impl Game {
    pub(crate) fn of(frame: &Frame) -> Self {
        let inputs = frame.inputs;
        let on_sheet = |px: Vec2| inputs.view_origin + px / inputs.px_per_sheet;
        let (plot, plot_at) = (inputs.plot).map_or((-1, NOWHERE), |(plot, at)| (plot.into(), at));
        Self {
            view_origin: inputs.view_origin,
            view_px: frame.size_px.as_vec2(),
            pointer: inputs.pointer_px.map_or(NOWHERE, on_sheet),
            plot_at,
            wind: inputs.wind,
            view_scale: inputs.px_per_sheet,
            plot,
            season: inputs.season.into(),
            remembered: inputs.remembered,
            loop_seconds: loop_seconds(frame) as f32,
            padding: 0.0,
        }
    }
}

/// In play the loop is the wrap, so that nothing which is fitted to it jumps there.
fn loop_seconds(frame: &Frame) -> f64 {
    let asked = frame.inputs.loops_in.filter(|round| !round.is_zero());
    asked.unwrap_or(TIME_WRAP).as_secs_f64()
}
