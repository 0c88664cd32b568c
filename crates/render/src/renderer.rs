//! Draws a frame: paints its tiles, then composes its quads and items.

use std::sync::Arc;

use glam::Affine2;

use crate::bindings::Bindings;
use crate::buffer::GrowingBuffer;
use crate::globals::Globals;
use crate::guard::NotFinite;
use crate::instruments::Instruments;
use crate::item_record::{ItemRecord, record};
use crate::painter::TilePainter;
use crate::pipelines::{LAYER_FORMAT, Pipelines, Targets};
use crate::{
    DrawStats, Effect, Frame, Gpu, Item, LayerSpec, Pass, Rect, RenderError, ShaderFault, Shaders,
    Sprite,
};

/// Draws frames, and keeps the layers that they paint.
#[derive(Debug)]
pub struct Renderer {
    pub(crate) gpu: Gpu,
    pub(crate) bindings: Bindings,
    pub(crate) pipelines: Arc<Pipelines>,
    pub(crate) instruments: Option<Instruments>,
    pub(crate) items: GrowingBuffer,
    quads: GrowingBuffer,
    painter: TilePainter,
}

impl Renderer {
    /// For targets of `format`, which should be `Rgba8Unorm` or `Bgra8Unorm`: colours are
    /// written as display values.
    pub fn new(
        gpu: &Gpu,
        shaders: &Shaders,
        format: wgpu::TextureFormat,
    ) -> Result<Self, RenderError> {
        Self::with_nan_policy(gpu, shaders, format, NotFinite::Erased)
    }

    pub(crate) fn with_nan_policy(
        gpu: &Gpu,
        shaders: &Shaders,
        picture: wgpu::TextureFormat,
        not_finite: NotFinite,
    ) -> Result<Self, RenderError> {
        let bindings = Bindings::new(gpu);
        let targets = Targets {
            picture,
            layers: LAYER_FORMAT,
            not_finite,
        };
        let pipelines = Pipelines::new(gpu, &bindings, shaders, targets, None)
            .map_err(|fault| RenderError::Pipelines(fault.to_string()))?;
        Ok(Self {
            gpu: gpu.clone(),
            painter: TilePainter::new(gpu, &bindings),
            quads: GrowingBuffer::new(gpu, "quads", wgpu::BufferUsages::VERTEX),
            items: GrowingBuffer::new(gpu, "items", wgpu::BufferUsages::VERTEX),
            bindings,
            pipelines: Arc::new(pipelines),
            instruments: None,
        })
    }

    /// The shaders in use.
    pub fn shaders(&self) -> &Shaders {
        &self.pipelines.shaders
    }

    /// Compiles those that have changed. If the adapter refuses one, all stay as they were.
    /// Layers are not repainted: see [`Shaders::paint_like`].
    pub fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        let (targets, earlier) = (self.pipelines.targets, Some(&*self.pipelines));
        let pipelines = Pipelines::new(&self.gpu, &self.bindings, shaders, targets, earlier)?;
        self.pipelines = Arc::new(pipelines);
        Ok(())
    }

    /// Frees every layer, so that their ids can be used again.
    pub fn forget_layers(&mut self) {
        self.painter.layers.clear();
        self.instruments
            .iter_mut()
            .for_each(Instruments::forget_layers);
    }

    /// Covers all of `target`, which is the frame's size, and submits the work without waiting.
    pub fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView) -> DrawStats {
        let globals = Globals::of(frame);
        if let Some(instruments) = &mut self.instruments {
            instruments.follow(frame);
        }
        for layer in &frame.released {
            self.painter.layers.remove(layer);
        }
        let mut stats = DrawStats::default();
        for painting in &frame.paintings {
            stats += self.painter.paint(
                &self.gpu,
                &self.bindings,
                &self.pipelines,
                painting,
                globals,
            );
        }

        let [r, g, b] = frame.background.map(|channel| f64::from(channel) / 255.0);
        let (pipelines, clear) = (Arc::clone(&self.pipelines), wgpu::Color { r, g, b, a: 1.0 });
        stats += self.compose(frame, &pipelines, target, clear, Rect::EVERYTHING);
        stats
    }

    /// Clears the target, and draws the frame's quads and items on the part within `window_px`.
    pub(crate) fn compose(
        &mut self,
        frame: &Frame,
        pipelines: &Pipelines,
        target: &wgpu::TextureView,
        clear: wgpu::Color,
        window_px: Rect,
    ) -> DrawStats {
        self.bindings.set_globals(&self.gpu, &Globals::of(frame));
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let clear = wgpu::LoadOp::Clear(clear);
        let mut pass = self
            .bindings
            .begin(&mut encoder, Pass::Picture, target, clear);
        let mut stats = DrawStats::default();
        if !frame.quads.is_empty() && frame.confine(&mut pass, window_px) {
            pass.set_pipeline(&pipelines.plain);
            pass.set_vertex_buffer(0, self.quads.write(&self.gpu, &frame.quads).slice(..));
            pass.draw(0..4, 0..frame.quads.len() as u32);
            stats += DrawStats {
                draw_calls: 1,
                quads: frame.quads.len(),
            };
        }
        stats += self.draw_items(frame, pipelines, window_px, &mut pass);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        stats
    }

    fn draw_items(
        &mut self,
        frame: &Frame,
        pipelines: &Pipelines,
        window_px: Rect,
        pass: &mut wgpu::RenderPass<'_>,
    ) -> DrawStats {
        let records: Vec<ItemRecord> = frame.items.iter().map(record).collect();
        pass.set_vertex_buffer(0, self.items.write(&self.gpu, &records).slice(..));
        let mut stats = DrawStats::default();
        for (index, item) in (0..).zip(&frame.items) {
            let pipeline = match item {
                Item::Card(_) => &pipelines.card,
                Item::Sprite(sprite) => {
                    let Some((spec, layer)) = self.painter.layers.get(&sprite.layer) else {
                        continue;
                    };
                    pass.set_bind_group(1, &layer.source, &[]);
                    match sprite.effect {
                        Effect::Spread { .. } => &pipelines.spreading,
                        Effect::Ebb { .. } => &pipelines.ebbing,
                        Effect::Flood { .. } => &pipelines.flooding,
                        Effect::Still if is_a_copy(sprite, spec) => &pipelines.copied,
                        Effect::Still | Effect::Bend { .. } => &pipelines.bent,
                    }
                }
            };
            if frame.confine(pass, item.showing_px().intersection(window_px)) {
                pass.set_pipeline(pipeline);
                pass.draw(0..4, index..index + 1);
                stats += DrawStats {
                    draw_calls: 1,
                    quads: 1,
                };
            }
        }
        stats
    }
}

/// Whether the sprite only puts an opaque layer's pixels in the same places of the target.
fn is_a_copy(sprite: &Sprite, spec: &LayerSpec) -> bool {
    let in_place = Affine2::from_scale(spec.size_px.as_vec2());
    spec.opaque
        && sprite.opacity >= 1.0
        && !sprite.pulses
        && sprite.px_from_unit.abs_diff_eq(in_place, 0.05)
}
