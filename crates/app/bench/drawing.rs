//! The workloads that draw. A frame's time includes making it and waiting for the adapter.

use std::time::Duration;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2};
use last_garden_render::{Frame, Gpu, Offscreen, Quad, Renderer};
use last_garden_scene::{Camera, Pace, Stage, View};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Args, Drawing, Extra, Run, timed};
use crate::{compositor::Staged, data::GameData, scenes::Scene};

pub(super) const GARDEN_PX: UVec2 = UVec2::new(1600, 900);
const QUADS_PX: UVec2 = UVec2::new(1280, 720);
pub(super) const FRAME_TIME: Duration = Duration::from_micros(33_333);

pub(super) struct Rig {
    pub(super) gpu: Gpu,
    renderer: Renderer,
    target: Offscreen,
    size_px: UVec2,
    draw_calls: usize,
}

impl Rig {
    pub(super) fn new(data: &GameData, size_px: UVec2) -> Result<Self> {
        let gpu = Gpu::headless()?;
        Ok(Self {
            target: Offscreen::new(&gpu, size_px)?,
            renderer: Renderer::new(&gpu, &data.shaders, Offscreen::FORMAT)?,
            gpu,
            size_px,
            draw_calls: 0,
        })
    }

    pub(super) fn draw(&mut self, frame: &Frame) -> Result<()> {
        self.draw_calls = self.renderer.draw(frame, self.target.view()).draw_calls;
        Ok(self.gpu.wait()?)
    }

    pub(super) fn finish(self, times: Vec<Duration>) -> Result<Run> {
        Ok(Run {
            times,
            hash: format!("{:08x}", crc32fast::hash(&self.target.read()?)),
            extra: Some(Extra::Drawing(Drawing {
                adapter: self.gpu.adapter.get_info().name,
                software: self.gpu.is_software(),
                draw_calls: self.draw_calls,
            })),
        })
    }
}

pub(super) fn quads(data: &GameData, args: &Args) -> Result<Run> {
    let mut rig = Rig::new(data, args.size.unwrap_or(QUADS_PX))?;
    let (mut frame, size) = (Frame::new(rig.size_px, [0; 3]), rig.size_px.as_vec2());
    let mut random = Pcg32::seed_from_u64(1);
    let mut velocities = Vec::new();
    for _ in 0..args.count() {
        frame.quads.push(Quad {
            centre_px: Vec2::from_array(random.random()) * size,
            half_size_px: Vec2::splat(2.0),
            colour: [random.random(), random.random(), random.random(), 127],
            ..Quad::default()
        });
        velocities.push(Vec2::from_array(random.random()) * 4.0 - 2.0);
    }
    let times = timed(args.frames.unwrap_or(60), |_| {
        for (quad, velocity) in frame.quads.iter_mut().zip(&mut velocities) {
            quad.centre_px += *velocity;
            let outside = quad.centre_px.cmplt(Vec2::ZERO) | quad.centre_px.cmpgt(size);
            *velocity = Vec2::select(outside, -*velocity, *velocity);
        }
        rig.draw(&frame)
    })?;
    rig.finish(times)
}

pub(super) fn garden(data: &GameData, args: &Args) -> Result<Run> {
    full_bed(data, args, Stage::frame, 240)
}

pub(super) fn garden_uncached(data: &GameData, args: &Args) -> Result<Run> {
    full_bed(data, args, Stage::uncached_frame, 20)
}

fn full_bed(data: &GameData, args: &Args, staged: Staged, usual_frames: u32) -> Result<Run> {
    let mut rig = Rig::new(data, args.size.unwrap_or(GARDEN_PX))?;
    let mut stage = Stage::new(data.art.clone(), Pace::of(&rig.gpu));
    let snapshot = Scene::FullBed.garden(&data.content, None)?.snapshot();
    let mut view = View::new(&snapshot, rig.size_px, Duration::ZERO);
    rig.draw(&stage.finished_frame(&view))?;
    let times = timed(args.frames.unwrap_or(usual_frames), |number| {
        view.time = FRAME_TIME * number;
        rig.draw(&staged(&mut stage, &view))
    })?;
    rig.finish(times)
}

/// The costliest thing that happens in play: two close views and a whole sheet are repainted.
pub(super) fn reveal(data: &GameData, args: &Args) -> Result<Run> {
    let mut rig = Rig::new(data, args.size.unwrap_or(GARDEN_PX))?;
    let mut stage = Stage::new(data.art.clone(), Pace::of(&rig.gpu));
    let after = Scene::FullBed.garden(&data.content, None)?.snapshot();
    let mut before = after.clone();
    let entry = before.journal.remove(0);
    let fragment = data
        .content
        .fragment(&entry.fragment)
        .context("there is no fragment to reveal")?;
    let size_px = rig.size_px;
    rig.draw(&stage.finished_frame(&View::new(&before, size_px, Duration::ZERO)))?;
    let times = timed(args.frames.unwrap_or(400), |number| {
        let mut view = View::new(&before, size_px, FRAME_TIME * number);
        if number > 0 {
            (view.snapshot, view.camera) = (&after, Camera::Thing(fragment.paints.value.clone()));
        }
        rig.draw(&stage.frame(&view))
    })?;
    rig.finish(times)
}
