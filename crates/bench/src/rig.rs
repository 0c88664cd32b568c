//! A device and a target, for the workloads that draw.

use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use last_garden_loader::GameData;
use last_garden_render::{Frame, Gpu, Offscreen, Renderer};

use crate::run::{Drawing, Extra, Run};

pub(crate) const GARDEN_PX: UVec2 = UVec2::new(1600, 900);
pub(crate) const FRAME_TIME: Duration = Duration::from_micros(33_333);

pub(crate) struct Rig {
    pub(crate) gpu: Gpu,
    renderer: Renderer,
    target: Offscreen,
    pub(crate) size_px: UVec2,
    draw_calls: usize,
}

impl Rig {
    pub(crate) fn new(data: &GameData, size_px: UVec2) -> Result<Self> {
        let gpu = Gpu::headless()?;
        Ok(Self {
            target: Offscreen::new(&gpu, size_px)?,
            renderer: Renderer::new(&gpu, &data.shaders, Offscreen::FORMAT)?,
            gpu,
            size_px,
            draw_calls: 0,
        })
    }

    pub(crate) fn draw(&mut self, frame: &Frame) -> Result<()> {
        self.draw_calls = self.renderer.draw(frame, self.target.view()).draw_calls;
        Ok(self.gpu.wait()?)
    }

    pub(crate) fn finish(self, times: Vec<Duration>) -> Result<Run> {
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
