//! A device and a target, for the workloads that draw.

use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use last_garden_loader::GameData;
use last_garden_render::{DrawStats, Frame, Gpu, Offscreen, PassClock, Renderer};

use crate::{
    frames::Sample,
    options::Options,
    run::{Run, WARM_UP_SAMPLES},
};

pub(crate) const GARDEN_PX: UVec2 = UVec2::new(1600, 900);
pub(crate) const FRAME_TIME: Duration = Duration::from_micros(33_333);

pub(crate) struct Rig<'a> {
    pub(crate) gpu: Gpu,
    pub(crate) renderer: Renderer,
    target: Offscreen,
    pub(crate) size_px: UVec2,
    options: &'a Options,
}

impl<'a> Rig<'a> {
    pub(crate) fn new(data: &GameData, options: &'a Options, usual_px: UVec2) -> Result<Self> {
        let (gpu, size_px) = (Gpu::headless()?, options.size_px.unwrap_or(usual_px));
        let mut renderer = Renderer::new(&gpu, &data.shaders, Offscreen::FORMAT)?;
        // Waiting for each pass would change the time of the whole.
        renderer.time_passes(Some(options.clock(&gpu)).filter(|it| *it == PassClock::Timestamps));
        Ok(Self {
            target: Offscreen::new(&gpu, size_px)?,
            renderer,
            gpu,
            size_px,
            options,
        })
    }

    pub(crate) fn draw(&mut self, frame: &Frame) -> Result<DrawStats> {
        let stats = self.renderer.draw(frame, self.target.view());
        tracing::debug_span!("wait for the adapter").in_scope(|| self.gpu.wait())?;
        Ok(stats)
    }

    /// As [`Options::timed`], for a step that draws a frame.
    pub(crate) fn timed(
        &mut self,
        frames: u32,
        mut step: impl FnMut(&mut Self, u32) -> Result<DrawStats>,
    ) -> Result<Vec<Sample>> {
        (0..WARM_UP_SAMPLES).try_for_each(|_| step(self, 0).map(drop))?;
        self.renderer.profile()?;
        let sample = |number| {
            let options = self.options;
            let (time, stats) = options.time(|| step(self, number));
            Sample::of(time, stats?, &self.renderer)
        };
        (1..=frames).map(sample).collect()
    }

    /// For something whose frames differ as it goes on. It is always played whole, as often as
    /// need be, and the samples are spread evenly over it, so that their number changes nothing else.
    pub(crate) fn timed_whole(
        mut self,
        mut play: impl FnMut(&mut Self) -> Result<Vec<Sample>>,
    ) -> Result<Run> {
        let mut all = play(&mut self)?;
        let wanted = self.options.samples_or(all.len() as u32) as usize;
        while all.len() < wanted {
            self.renderer.forget_layers();
            all.extend(play(&mut self)?);
        }
        let spread =
            (0..wanted).map(|index| all[(2 * index + 1) * all.len() / (2 * wanted)].clone());
        self.finish(&Vec::from_iter(spread))
    }

    pub(crate) fn finish(self, samples: &[Sample]) -> Result<Run> {
        Ok(Run::of_frames(
            &self.gpu,
            self.size_px,
            samples,
            &self.target.read()?,
        ))
    }
}
