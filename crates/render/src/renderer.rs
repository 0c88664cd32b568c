//! Draws a frame: paints its tiles, runs its effects, then composes its quads and items.

use std::ops::Range;
use std::sync::Arc;

use glam::Affine2;
use tracing::debug_span;

use crate::bindings::Bindings;
use crate::buffer::GrowingBuffer;
use crate::effect_pass::EffectPass;
use crate::globals::Globals;
use crate::guard::NotFinite;
use crate::instruments::Instruments;
use crate::item_record::{ItemRecord, record};
use crate::painter::TilePainter;
use crate::pipelines::{LAYER_FORMAT, Pipelines, Targets};
use crate::surface::Surface;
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
    pub(crate) painter: TilePainter,
    pub(crate) effects: EffectPass,
    /// The picture as the post pass reads it. There is none while there is no post pass.
    pub(crate) before_post: Option<Surface>,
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
        let bindings = Bindings::new(gpu, shaders.tooth());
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
            effects: EffectPass::new(gpu),
            before_post: None,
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
        if shaders.tooth() != self.shaders().tooth() {
            self.bindings.set_tooth(&self.gpu, shaders.tooth());
        }
        self.pipelines = Arc::new(pipelines);
        Ok(())
    }

    /// Frees every layer, so that their ids can be used again.
    pub fn forget_layers(&mut self) {
        self.painter.layers.clear();
        self.effects.forget(|_| true);
        self.instruments
            .iter_mut()
            .for_each(Instruments::forget_layers);
    }

    /// Covers all of `target`, which is the frame's size, and submits the work without waiting.
    pub fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView) -> DrawStats {
        self.bindings.set_game(&self.gpu, frame);
        let mut stats = debug_span!("layers").in_scope(|| self.paint_layers(frame));
        stats += debug_span!("effects").in_scope(|| self.run_effects(frame));
        stats += debug_span!("picture").in_scope(|| self.draw_picture(frame, target));
        tracing::debug!(
            target: "last_garden::counter",
            draws = stats.draw_calls,
            marks = stats.marks,
            texture_bytes = self.texture_bytes(),
        );
        stats
    }

    /// The memory of the layers, and of what they are painted and finished with.
    pub fn texture_bytes(&self) -> usize {
        let all = self.painter.surfaces().chain(self.effects.surfaces());
        all.chain(&self.before_post).map(Surface::size_bytes).sum()
    }

    fn draw_picture(&mut self, frame: &Frame, target: &wgpu::TextureView) -> DrawStats {
        let [r, g, b] = frame.background.map(|channel| f64::from(channel) / 255.0);
        let (pipelines, clear) = (Arc::clone(&self.pipelines), wgpu::Color { r, g, b, a: 1.0 });
        let (all, everywhere) = (frame.items.len(), Rect::EVERYTHING);
        let Some((post, after)) = pipelines.post.as_ref().zip(frame.post_after) else {
            self.before_post = None;
            return self.compose(frame, 0..all, &pipelines, target, clear, everywhere);
        };
        let kept = self
            .before_post
            .take()
            .filter(|it| it.size_px() == frame.size_px);
        let picture = kept.unwrap_or_else(|| {
            let format = pipelines.targets.picture;
            Surface::new(
                &self.gpu,
                &self.bindings,
                "before post",
                frame.size_px,
                format,
            )
        });
        let after = after.min(all);
        let mut stats = self.compose(
            frame,
            0..after,
            &pipelines,
            &picture.view,
            clear,
            everywhere,
        );

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass =
            (self.bindings).begin(&mut encoder, Pass::Post, target, wgpu::LoadOp::Clear(clear));
        post.set(&mut pass);
        pass.set_bind_group(1, &picture.source, &[]);
        pass.draw(0..4, 0..1);
        stats += DrawStats::ONE_QUAD;
        stats += self.draw_items(frame, after..all, &pipelines, everywhere, &mut pass);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        self.before_post = Some(picture);
        stats
    }

    /// For a frame that cannot be shown: paints its layers, on which later frames rely.
    pub fn paint(&mut self, frame: &Frame) {
        self.bindings.set_game(&self.gpu, frame);
        self.paint_layers(frame);
    }

    fn paint_layers(&mut self, frame: &Frame) -> DrawStats {
        let Self {
            gpu,
            bindings,
            pipelines,
            painter,
            effects,
            ..
        } = self;
        if let Some(instruments) = &mut self.instruments {
            instruments.follow(frame);
        }
        for layer in &frame.released {
            painter.layers.remove(layer);
        }
        effects.forget(|layer| frame.released.contains(&layer));
        // A layer may be given up in the very frame that begins it.
        let is_wanted = |layer| {
            !frame.released.contains(&layer) || frame.paintings.iter().any(|it| it.layer == layer)
        };
        effects.add(
            frame
                .effects
                .iter()
                .filter(|area| is_wanted(area.layer))
                .cloned(),
        );
        let (mut stats, globals) = (DrawStats::default(), Globals::of(frame));
        for tile in &frame.paintings {
            stats += painter.paint(gpu, bindings, pipelines, tile, globals);
            stats += effects.follow_tile(gpu, bindings, pipelines, painter, tile, globals);
        }
        stats
    }

    fn run_effects(&mut self, frame: &Frame) -> DrawStats {
        let Self {
            gpu,
            bindings,
            pipelines,
            painter,
            effects,
            ..
        } = self;
        let mut stats = DrawStats::default();
        for id in effects.layers() {
            let shows = |item: &Item| matches!(item, Item::Sprite(sprite) if sprite.layer == id);
            if let Some((spec, layer)) = painter.layers.get(&id)
                && frame.items.iter().any(shows)
            {
                let globals = Globals::of(frame).in_layer(*spec);
                stats += effects.run(gpu, bindings, pipelines, (id, layer), globals);
            }
        }
        stats
    }

    /// Clears the target, and draws the frame's quads and some of its items within `window_px`.
    pub(crate) fn compose(
        &mut self,
        frame: &Frame,
        items: Range<usize>,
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
            pipelines.plain.set(&mut pass);
            pass.set_vertex_buffer(0, self.quads.write(&self.gpu, &frame.quads).slice(..));
            pass.draw(0..4, 0..frame.quads.len() as u32);
            stats += DrawStats {
                quads: frame.quads.len(),
                ..DrawStats::ONE_QUAD
            };
        }
        stats += self.draw_items(frame, items, pipelines, window_px, &mut pass);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        stats
    }

    fn draw_items(
        &mut self,
        frame: &Frame,
        items: Range<usize>,
        pipelines: &Pipelines,
        window_px: Rect,
        pass: &mut wgpu::RenderPass<'_>,
    ) -> DrawStats {
        let items = &frame.items[items];
        let records: Vec<ItemRecord> = items.iter().map(record).collect();
        pass.set_vertex_buffer(0, self.items.write(&self.gpu, &records).slice(..));
        let mut stats = DrawStats::default();
        for (index, item) in (0..).zip(items) {
            let pipeline = match item {
                Item::Card(_) => &pipelines.card,
                Item::Curl(_) => match &pipelines.curl {
                    Some(curl) => curl,
                    None => continue,
                },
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
                pipeline.set(pass);
                pass.draw(0..4, index..index + 1);
                stats += DrawStats::ONE_QUAD;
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
