use std::ops::AddAssign;
use std::time::Duration;

use glam::{Affine2, Vec2};

use crate::buffer::GrowingBuffer;
use crate::easel::Easel;
use crate::pipelines::{Bindings, Globals, ItemRecord, Pipelines};
use crate::{Effect, Frame, Gpu, Item, Rect, RenderError, Shaders, Sprite, Support};

/// Shader time starts again after this long, a whole number of pulses, to keep its precision.
const TIME_WRAP: Duration = Duration::from_secs(720);

/// What a frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawStats {
    /// Draw calls, including those that painted layers.
    pub draw_calls: usize,
    /// Quads in those calls.
    pub quads: usize,
}

impl AddAssign for DrawStats {
    fn add_assign(&mut self, other: Self) {
        self.draw_calls += other.draw_calls;
        self.quads += other.quads;
    }
}

/// Draws frames, and keeps the layers that they paint.
#[derive(Debug)]
pub struct Renderer {
    gpu: Gpu,
    bindings: Bindings,
    pipelines: Pipelines,
    easel: Easel,
    quads: GrowingBuffer,
    items: GrowingBuffer,
}

impl Renderer {
    /// For targets of `format`, which should be `Rgba8Unorm` or `Bgra8Unorm`: colours are
    /// written as display values.
    pub fn new(
        gpu: &Gpu,
        shaders: &Shaders,
        format: wgpu::TextureFormat,
    ) -> Result<Self, RenderError> {
        let bindings = Bindings::new(gpu);
        let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let pipelines = Pipelines::new(gpu, &bindings, shaders, format);
        if let Some(error) = pollster::block_on(scope.pop()) {
            return Err(RenderError::Pipelines(error.to_string()));
        }
        Ok(Self {
            gpu: gpu.clone(),
            easel: Easel::new(gpu, &bindings),
            quads: GrowingBuffer::new(gpu, "quads", wgpu::BufferUsages::VERTEX),
            items: GrowingBuffer::new(gpu, "items", wgpu::BufferUsages::VERTEX),
            bindings,
            pipelines,
        })
    }

    /// Covers all of `target`, which is the frame's size, and submits the work without waiting.
    pub fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView) -> DrawStats {
        let globals = Globals {
            target_px: frame.size_px.as_vec2(),
            px_per_paper: frame.px_per_paper,
            seconds: (frame.time.as_secs_f64() % TIME_WRAP.as_secs_f64()) as f32,
            contrast: f32::from(frame.high_contrast),
            ..Globals::default()
        };
        for layer in &frame.released {
            self.easel.layers.remove(layer);
        }
        let mut stats = DrawStats::default();
        for painting in &frame.paintings {
            stats += self.easel.paint(
                &self.gpu,
                &self.bindings,
                &self.pipelines,
                painting,
                globals,
            );
        }

        self.bindings.set_globals(&self.gpu, &globals);
        let [r, g, b] = frame.background.map(|channel| f64::from(channel) / 255.0);
        let clear = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = self.bindings.begin(&mut encoder, "picture", target, clear);
        if !frame.quads.is_empty() {
            pass.set_pipeline(&self.pipelines.plain);
            pass.set_vertex_buffer(0, self.quads.write(&self.gpu, &frame.quads).slice(..));
            pass.draw(0..4, 0..frame.quads.len() as u32);
            stats += DrawStats {
                draw_calls: 1,
                quads: frame.quads.len(),
            };
        }
        stats += self.draw_items(frame, &mut pass);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        stats
    }

    fn draw_items(&mut self, frame: &Frame, pass: &mut wgpu::RenderPass<'_>) -> DrawStats {
        let records: Vec<ItemRecord> = frame.items.iter().map(record).collect();
        pass.set_vertex_buffer(0, self.items.write(&self.gpu, &records).slice(..));
        let whole = Rect::new(Vec2::ZERO, frame.size_px.as_vec2());
        let mut stats = DrawStats::default();
        for (index, item) in (0..).zip(&frame.items) {
            let (pipeline, clip) = match item {
                Item::Card(_) => (&self.pipelines.card, whole),
                Item::Sprite(sprite) => {
                    let Some((support, layer)) = self.easel.layers.get(&sprite.layer) else {
                        continue;
                    };
                    pass.set_bind_group(1, &layer.source, &[]);
                    let pipeline = match sprite.effect {
                        Effect::Spread { .. } => &self.pipelines.spreading,
                        Effect::Ebb { .. } => &self.pipelines.ebbing,
                        Effect::Flood { .. } => &self.pipelines.flooding,
                        Effect::Still if is_a_copy(sprite, support) => &self.pipelines.copied,
                        Effect::Still | Effect::Bend { .. } => &self.pipelines.bent,
                    };
                    (pipeline, showing_px(sprite).intersection(whole))
                }
            };
            let (corner, size) = (clip.min.as_uvec2(), clip.size().as_uvec2());
            if size.min_element() > 0 {
                pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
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

/// The sprite shows nothing outside this, so no pixel there need be shaded.
fn showing_px(sprite: &Sprite) -> Rect {
    match sprite.effect {
        Effect::Spread {
            centre_px,
            radius_px,
        }
        | Effect::Flood {
            centre_px,
            radius_px,
            ..
        } => Rect::centred(centre_px, 2.0 * radius_px / Effect::SPREAD_METRIC)
            .intersection(sprite.clip_px),
        Effect::Still | Effect::Bend { .. } | Effect::Ebb { .. } => sprite.clip_px,
    }
}

/// Whether the sprite only puts an opaque layer's pixels in the same places of the target.
fn is_a_copy(sprite: &Sprite, support: &Support) -> bool {
    let in_place = Affine2::from_scale(support.size_px.as_vec2());
    support.opaque
        && sprite.opacity >= 1.0
        && !sprite.pulses
        && sprite.px_from_unit.abs_diff_eq(in_place, 0.05)
}

fn record(item: &Item) -> ItemRecord {
    match item {
        Item::Card(card) => {
            let Rect { min, max } = card.rect_px;
            [[min.x, min.y, max.x, max.y], [card.opacity; 4], [0.0; 4]]
        }
        Item::Sprite(sprite) => {
            let Affine2 {
                matrix2,
                translation,
            } = sprite.px_from_unit;
            let effect = match sprite.effect {
                Effect::Still => [0.0; 4],
                Effect::Bend { root, shift } => [root, shift, 0.0, 0.0],
                Effect::Spread {
                    centre_px,
                    radius_px,
                }
                | Effect::Ebb {
                    centre_px,
                    radius_px,
                } => [centre_px.x, centre_px.y, radius_px, 0.0],
                Effect::Flood {
                    centre_px,
                    radius_px,
                    tint: [r, g, b],
                } => {
                    // A float holds 24 bits exactly.
                    let tint = u32::from_le_bytes([r, g, b, 0]) as f32;
                    [centre_px.x, centre_px.y, radius_px, tint]
                }
            };
            let place = [
                translation.x,
                translation.y,
                sprite.opacity,
                f32::from(sprite.pulses),
            ];
            [matrix2.to_cols_array(), place, effect]
        }
    }
}
