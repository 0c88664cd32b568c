//! Stills for the studio, which asks how each was drawn.

use glam::UVec2;
use last_garden_loader::GameData;
use last_garden_render::{
    DrawStats, Frame, Gpu, Offscreen, PassTimes, PixelSample, RenderError, Renderer, Xray,
};
use last_garden_scene::LayerKind;

use super::StillRenderer;
use crate::{compositor::Compositor, error::CompositorError};

/// A picture, and what it took to draw.
#[derive(Debug)]
#[non_exhaustive]
pub struct Examined {
    /// RGBA8, row by row from the top.
    pub pixels: Vec<u8>,
    /// The layers that it has, whether shown or not.
    pub layers: Vec<LayerKind>,
    pub stats: DrawStats,
    /// None if the adapter cannot time its passes.
    pub pass_times: Option<PassTimes>,
}

impl StillRenderer {
    /// One that can time its passes and look into a pixel. [`Self::reset`] gives it a size.
    pub fn instrumented(gpu: &Gpu, data: &GameData) -> Result<Self, CompositorError> {
        let renderer = Renderer::instrumented(gpu, &data.shaders, Offscreen::FORMAT)?;
        let compositor = Compositor::with_renderer(renderer, gpu, data, Offscreen::FORMAT)?;
        Self::with(compositor, gpu, UVec2::ONE)
    }

    /// Draws `frame` and its ink. If one kind of layer is to be `alone`, `frame` loses the others.
    pub fn examine(
        &mut self,
        frame: &mut Frame,
        alone: Option<LayerKind>,
        xray: Option<Xray>,
    ) -> Result<Examined, RenderError> {
        let (compositor, target) = (&mut self.compositor, self.target.view());
        let mut layers = compositor.scene.layers_in(frame);
        layers.extend(compositor.has_ink().then_some(LayerKind::Ink));
        let shows = |kind| alone.is_none_or(|alone| alone == kind);
        frame
            .items
            .retain(|item| shows(compositor.scene.layer_of(item)));
        frame
            .post_after
            .take_if(|_| alone.is_some() || xray == Some(Xray::Overdraw));
        frame.quads.retain(|_| shows(LayerKind::Shapes));
        let stats = compositor.renderer.draw(frame, target);
        let pass_times = compositor.renderer.pass_times()?;
        if let Some(xray) = xray {
            compositor.renderer.xray(frame, xray, target);
        }
        if !shows(LayerKind::Ink) || xray == Some(Xray::Overdraw) {
            compositor.discard_ink();
        }
        compositor.draw_ink(target);
        Ok(Examined {
            pixels: self.target.read()?,
            layers,
            stats,
            pass_times,
        })
    }

    /// What each effect and the post pass drew at a pixel of the frame that was drawn last, by file.
    pub fn inspect_effects(
        &mut self,
        frame: &Frame,
        at_px: UVec2,
    ) -> Result<Vec<(String, [f32; 4])>, RenderError> {
        self.compositor.renderer.inspect_effects(frame, at_px)
    }

    /// What lies at a pixel of the frame that was drawn last, from back to front.
    pub fn inspect(
        &mut self,
        frame: &Frame,
        at_px: UVec2,
    ) -> Result<Vec<(LayerKind, PixelSample)>, RenderError> {
        let Compositor {
            renderer, scene, ..
        } = &mut self.compositor;
        let named = |found: PixelSample| {
            let kind = found
                .item
                .map_or(LayerKind::Shapes, |item| scene.layer_of(&item));
            (kind, found)
        };
        Ok(renderer
            .inspect(frame, at_px)?
            .into_iter()
            .map(named)
            .collect())
    }
}
