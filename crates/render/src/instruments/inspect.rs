//! Finds what each shader returned at one pixel.

use glam::{Affine2, UVec2, Vec2};
use half::f16;
use wgpu::TextureUsages;

use super::Instruments;
use crate::buffer::ReadBack;
use crate::globals::Globals;
use crate::guard::NotFinite;
use crate::pipelines::{DENSITY_FORMAT, Pipelines, Targets};
use crate::program::Program;
use crate::stopwatch::Stopwatch;
use crate::{
    Effect, Frame, Gpu, Item, LayerId, LayerSpec, Painting, Rect, RenderError, Renderer, Sprite,
};

/// Float targets and no guards, so that what a shader returned can be read as it was.
pub(super) const UNGUARDED: Targets = Targets {
    picture: DENSITY_FORMAT,
    layers: DENSITY_FORMAT,
    not_finite: NotFinite::Kept,
};
/// Some backends can copy a texel only to a multiple of this.
const TEXEL_STRIDE: usize = 512;

/// What one part of a frame put at a pixel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PixelSample {
    /// None for the frame's plain quads.
    pub item: Option<Item>,
    /// How many marks' quads cover the pixel.
    pub marks: usize,
    /// Each shader's file and what it returned there, in the order that they ran.
    pub outputs: Vec<(&'static str, [f32; 4])>,
}

impl Renderer {
    /// Runs the shaders again for one pixel of the frame that was drawn last, and tells what
    /// each returned, from back to front. Nothing, unless instrumented.
    pub fn inspect(
        &mut self,
        frame: &Frame,
        at_px: UVec2,
    ) -> Result<Vec<PixelSample>, RenderError> {
        if at_px.cmpge(frame.size_px).any() {
            return Ok(Vec::new());
        }
        let Some(mut instruments) = self.instruments.take() else {
            return Ok(Vec::new());
        };
        let samples = self.sample(&mut instruments, frame, at_px);
        self.instruments = Some(instruments);
        self.bindings.stopwatch.iter().for_each(Stopwatch::reset);
        samples
    }

    fn sample(
        &mut self,
        instruments: &mut Instruments,
        frame: &Frame,
        at_px: UVec2,
    ) -> Result<Vec<PixelSample>, RenderError> {
        let (gpu, shaders) = (self.gpu.clone(), &self.pipelines.shaders);
        let earlier = instruments.unguarded.as_ref();
        let pipelines = Pipelines::new(&gpu, &self.bindings, shaders, UNGUARDED, earlier)
            .map_err(|fault| RenderError::Pipelines(fault.to_string()))?;
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target = gpu.texture("inspected", frame.size_px, DENSITY_FORMAT, usage);
        let view = target.create_view(&Default::default());

        let point = at_px.as_vec2() + 0.5;
        let covers = |quad: Affine2| Rect::UNIT.contains(quad.inverse().transform_point2(point));
        let items = frame.items.iter().copied();
        let items =
            items.filter(|item| covers(item.px_from_unit()) && item.showing_px().contains(point));
        let quads = (!frame.quads.is_empty()).then_some(None);
        let parts: Vec<_> = quads.into_iter().chain(items.map(Some)).collect();
        let mut texels = Texels::new(&gpu, 3 * parts.len());
        let mut samples = Vec::new();
        for item in parts {
            let (mut programs, mut marks) = (Vec::new(), 0);
            if let Some(Item::Sprite(sprite)) = &item
                && let Some(painting) = instruments.paintings.get(&sprite.layer)
            {
                marks = instruments
                    .quads_of(sprite)
                    .filter(|&quad| covers(quad))
                    .count();
                let (dot, painter) = (one_pixel(painting, sprite, point), &mut instruments.painter);
                painter.paint(&gpu, &self.bindings, &pipelines, &dot, Globals::of(frame));
                for (texture, texel) in painter.first_texels(&dot) {
                    texels.take(&gpu, texture, texel);
                }
                programs.extend([Program::Mark, Program::Finish]);
            }
            let alone = Frame {
                quads: item.map_or_else(|| frame.quads.clone(), |_| Vec::new()),
                items: item.into_iter().collect(),
                paintings: Vec::new(),
                effects: Vec::new(),
                released: Vec::new(),
                ..*frame
            };
            let dot = Rect::centred(point, Vec2::ONE);
            self.compose(
                &alone,
                0..alone.items.len(),
                &pipelines,
                &view,
                wgpu::Color::TRANSPARENT,
                dot,
            );
            texels.take(&gpu, &target, at_px);
            programs.push(item.map_or(Program::Plain, Program::of));
            samples.push((item, marks, programs));
        }
        instruments.unguarded = Some(pipelines);

        let mut values = texels.read(&gpu)?.into_iter();
        let sample = |(item, marks, programs): (_, _, Vec<Program>)| PixelSample {
            item,
            marks,
            outputs: (programs.into_iter().map(Program::file).zip(&mut values)).collect(),
        };
        Ok(samples.into_iter().map(sample).collect())
    }
}

/// A layer of just the pixel that a sprite shows at a point.
fn one_pixel(painting: &Painting, sprite: &Sprite, point_px: Vec2) -> Painting {
    let mut unit = sprite.px_from_unit.inverse().transform_point2(point_px);
    if let Effect::Bend { root, shift } = sprite.effect {
        unit.x -= shift * ((root - unit.y) / root.max(1.0 - root)).powi(2);
    }
    let spec = painting.support;
    let corner_px = (unit * spec.size_px.as_vec2()).floor();
    Painting {
        layer: LayerId(0),
        support: LayerSpec {
            size_px: UVec2::ONE,
            origin: spec.sheet_rect(corner_px, corner_px).min,
            ..spec
        },
        corner_px: UVec2::ZERO,
        tile_px: UVec2::ONE,
        ..painting.clone()
    }
}

/// Single texels of float textures, read back together.
pub(super) struct Texels {
    read_back: ReadBack,
    taken: usize,
}

impl Texels {
    pub(super) fn new(gpu: &Gpu, most: usize) -> Self {
        Self {
            read_back: ReadBack::new(gpu, (most.max(1) * TEXEL_STRIDE) as u64),
            taken: 0,
        }
    }

    pub(super) fn take(&mut self, gpu: &Gpu, texture: &wgpu::Texture, texel: UVec2) {
        let layout = wgpu::TexelCopyBufferLayout {
            offset: (self.taken * TEXEL_STRIDE) as u64,
            ..Default::default()
        };
        self.read_back.copy(gpu, texture, texel, UVec2::ONE, layout);
        self.taken += 1;
    }

    pub(super) fn read(self, gpu: &Gpu) -> Result<Vec<[f32; 4]>, RenderError> {
        let bytes = self.read_back.read(gpu)?;
        let texel = |slot: &[u8]| bytemuck::pod_read_unaligned::<[f16; 4]>(&slot[..8]);
        let slots = bytes.chunks_exact(TEXEL_STRIDE).take(self.taken);
        Ok(slots.map(|slot| texel(slot).map(f32::from)).collect())
    }
}
