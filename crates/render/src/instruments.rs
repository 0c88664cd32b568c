//! What the studio and a profiler need of a renderer to show how a frame was made.

mod inspect;
mod inspect_own;
mod xray;

use std::collections::HashMap;

use glam::{Affine2, Vec2};

pub use inspect::PixelSample;
pub use xray::Xray;

use crate::guard::NotFinite;
use crate::painter::TilePainter;
use crate::pipelines::Pipelines;
use crate::stopwatch::Stopwatch;
use crate::{
    Frame, Gpu, LayerId, Painting, Pass, PassClock, PassTimes, Profile, RenderError, Renderer,
    Shaders, Sprite,
};

/// The state that only an instrumented renderer keeps.
#[derive(Debug)]
pub(crate) struct Instruments {
    /// A tile of each layer, which holds all of that layer's marks.
    paintings: HashMap<LayerId, Painting>,
    /// Built at the first inspection, as most edits are never inspected.
    unguarded: Option<Pipelines>,
    painter: TilePainter,
}

impl Instruments {
    pub(crate) fn follow(&mut self, frame: &Frame) {
        for layer in &frame.released {
            self.paintings.remove(layer);
        }
        let paintings = frame.paintings.iter();
        self.paintings
            .extend(paintings.map(|painting| (painting.layer, painting.clone())));
    }

    pub(crate) fn forget_layers(&mut self) {
        self.paintings.clear();
    }

    /// From the unit square to the target's pixels, for each mark of a sprite's layer.
    fn quads_of(&self, sprite: &Sprite) -> impl Iterator<Item = Affine2> {
        let px_from_unit = sprite.px_from_unit;
        self.paintings
            .get(&sprite.layer)
            .into_iter()
            .flat_map(move |painting| {
                let spec = painting.support;
                let whole = spec.sheet_rect(Vec2::ZERO, spec.size_px.as_vec2());
                let px_from_sheet = px_from_unit * whole.stretch().inverse();
                painting.marks.quads().map(move |quad| px_from_sheet * quad)
            })
    }
}

impl Renderer {
    /// A renderer that paints NaN magenta, and that can be asked how it made a frame.
    pub fn instrumented(
        gpu: &Gpu,
        shaders: &Shaders,
        format: wgpu::TextureFormat,
    ) -> Result<Self, RenderError> {
        let mut renderer = Self::with_nan_policy(gpu, shaders, format, NotFinite::Flagged)?;
        renderer.time_passes(Some(PassClock::of(gpu)).filter(|it| *it == PassClock::Timestamps));
        renderer.instruments = Some(Instruments {
            paintings: HashMap::new(),
            unguarded: None,
            painter: TilePainter::new(gpu, &renderer.bindings),
        });
        Ok(renderer)
    }

    /// The adapter's time in the passes since this was last asked. None unless the renderer is
    /// [timing them](Self::time_passes), as an instrumented one is if the adapter has timestamps.
    pub fn pass_times(&self) -> Result<Option<PassTimes>, RenderError> {
        Ok(self.profile()?.map(|it| it.summed(|lap| lap.pass)))
    }

    /// Starts timing each pass afresh, or with None stops.
    pub fn time_passes(&mut self, clock: Option<PassClock>) {
        self.bindings.stopwatch = clock.map(|clock| Stopwatch::new(&self.gpu, clock));
    }

    /// Whether it is [timing passes](Self::time_passes).
    pub fn is_timing(&self) -> bool {
        self.bindings.stopwatch.is_some()
    }

    /// Times a host's own pass with the rest. It must be the next that `encoder` begins.
    pub fn time_ink(
        &self,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        (self.bindings.stopwatch.as_ref()?).time(encoder, Pass::Ink, None)
    }

    /// Waits for the passes since this was last asked, and gives their times, to any trace as well.
    /// None unless it is [timing them](Self::time_passes).
    pub fn profile(&self) -> Result<Option<Profile>, RenderError> {
        let _span = tracing::debug_span!("wait for the adapter").entered();
        let stopwatch = self.bindings.stopwatch.as_ref();
        stopwatch.map(Stopwatch::take).transpose()
    }
}
