//! Ways to see how a frame was made.

use std::collections::HashMap;

use glam::{Affine2, UVec2, Vec2};
use half::f16;
use wgpu::{LoadOp, TextureUsages};

use crate::buffer::ReadBack;
use crate::easel::Easel;
use crate::guard::NotFinite;
use crate::pipelines::{DENSITY_FORMAT, Globals, ItemRecord, Pipelines, Targets};
use crate::program::Program;
use crate::stopwatch::Stopwatch;
use crate::{
    Effect, Frame, Gpu, Item, LayerId, Painting, Pass, PassTimes, Rect, RenderError, Renderer,
    Shaders, Sprite, Support,
};

/// Float targets and no guards, so that what a shader returned can be read as it was.
const UNGUARDED: Targets = Targets {
    picture: DENSITY_FORMAT,
    layers: DENSITY_FORMAT,
    not_finite: NotFinite::Kept,
};
const UNIT: Rect = Rect::new(Vec2::ZERO, Vec2::ONE);
/// Some backends can copy a texel only to a multiple of this.
const SAMPLE_STRIDE: usize = 512;

/// A view of the quads that a frame is made of, those of its layers' marks included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Xray {
    /// In place of the picture, brighter where more of them overlap.
    Overdraw,
    /// Over the picture.
    Outlines,
}

/// What one part of a frame put at a pixel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// None for the frame's plain quads.
    pub item: Option<Item>,
    /// How many marks' quads cover the pixel.
    pub marks: usize,
    /// Each shader's file and what it returned there, in the order that they ran.
    pub outputs: Vec<(&'static str, [f32; 4])>,
}

/// What a renderer keeps only for an artist.
#[derive(Debug)]
pub(crate) struct Instruments {
    /// A tile of each layer, which holds all of that layer's marks.
    paintings: HashMap<LayerId, Painting>,
    /// Built at the first reading, as most edits are never inspected.
    unguarded: Option<Pipelines>,
    easel: Easel,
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
                let support = painting.support;
                let whole = support.sheet_rect(Vec2::ZERO, support.size_px.as_vec2());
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
        let mut renderer = Self::guarding(gpu, shaders, format, NotFinite::Flagged)?;
        renderer.bindings.stopwatch = Stopwatch::new(gpu);
        renderer.instruments = Some(Instruments {
            paintings: HashMap::new(),
            unguarded: None,
            easel: Easel::new(gpu, &renderer.bindings),
        });
        Ok(renderer)
    }

    /// The adapter's time in the passes since this was last asked. None unless the renderer is
    /// [instrumented](Self::instrumented) and the adapter has timestamps.
    pub fn pass_times(&self) -> Result<Option<PassTimes>, RenderError> {
        let stopwatch = self.bindings.stopwatch.as_ref();
        stopwatch.map(|watch| watch.take(&self.gpu)).transpose()
    }

    /// Draws the quads of the frame that was drawn last. Nothing, unless instrumented.
    pub fn xray(&mut self, frame: &Frame, xray: Xray, target: &wgpu::TextureView) {
        let (Some(instruments), Some([overdraw, outlines])) =
            (&self.instruments, &self.pipelines.xray)
        else {
            return;
        };
        let record = |quad: Affine2, is_mark: bool| -> ItemRecord {
            let place = quad.translation.extend(is_mark.into()).extend(0.0);
            [quad.matrix2.to_cols_array(), place.into(), [0.0; 4]]
        };
        let plain = frame.quads.iter();
        let mut records: Vec<_> = plain
            .map(|quad| Rect::centred(quad.centre_px, 2.0 * quad.half_size_px))
            .map(|rect| record(rect.stretch(), true))
            .collect();
        let mut runs = vec![(Rect::EVERYTHING, 0..records.len() as u32)];
        for item in &frame.items {
            let start = records.len() as u32;
            let px_from_unit = item.px_from_unit();
            if let Item::Sprite(sprite) = item {
                records.extend(instruments.quads_of(sprite).map(|quad| record(quad, true)));
            }
            records.push(record(px_from_unit, false));
            let clip = UNIT
                .transformed(px_from_unit)
                .intersection(item.showing_px());
            runs.push((clip, start..records.len() as u32));
        }

        let (pipeline, load) = match xray {
            Xray::Overdraw => (overdraw, LoadOp::Clear(wgpu::Color::BLACK)),
            Xray::Outlines => (outlines, LoadOp::Load),
        };
        self.bindings.set_globals(&self.gpu, &Globals::of(frame));
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = self
            .bindings
            .begin(&mut encoder, Pass::Picture, target, load);
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, self.items.write(&self.gpu, &records).slice(..));
        for (clip, run) in runs {
            if frame.confine(&mut pass, clip) {
                pass.draw(0..4, run);
            }
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        self.bindings.stopwatch.iter().for_each(Stopwatch::reset);
    }

    /// Runs the shaders again for one pixel of the frame that was drawn last, and tells what
    /// each returned, from back to front. Nothing, unless instrumented.
    pub fn inspect(&mut self, frame: &Frame, at_px: UVec2) -> Result<Vec<Reading>, RenderError> {
        if at_px.cmpge(frame.size_px).any() {
            return Ok(Vec::new());
        }
        let Some(mut instruments) = self.instruments.take() else {
            return Ok(Vec::new());
        };
        let readings = self.read(&mut instruments, frame, at_px);
        self.instruments = Some(instruments);
        self.bindings.stopwatch.iter().for_each(Stopwatch::reset);
        readings
    }

    fn read(
        &mut self,
        instruments: &mut Instruments,
        frame: &Frame,
        at_px: UVec2,
    ) -> Result<Vec<Reading>, RenderError> {
        let (gpu, shaders) = (self.gpu.clone(), &self.pipelines.shaders);
        let earlier = instruments.unguarded.as_ref();
        let pipelines = Pipelines::new(&gpu, &self.bindings, shaders, UNGUARDED, earlier)
            .map_err(|fault| RenderError::Pipelines(fault.to_string()))?;
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target = gpu.texture("inspected", frame.size_px, DENSITY_FORMAT, usage);
        let view = target.create_view(&Default::default());

        let point = at_px.as_vec2() + 0.5;
        let covers = |quad: Affine2| UNIT.contains(quad.inverse().transform_point2(point));
        let items = frame.items.iter().copied();
        let items =
            items.filter(|item| covers(item.px_from_unit()) && item.showing_px().contains(point));
        let quads = (!frame.quads.is_empty()).then_some(None);
        let parts: Vec<_> = quads.into_iter().chain(items.map(Some)).collect();
        let mut samples = Samples::new(&gpu, 3 * parts.len());
        let mut readings = Vec::new();
        for item in parts {
            let (mut programs, mut marks) = (Vec::new(), 0);
            if let Some(Item::Sprite(sprite)) = &item
                && let Some(painting) = instruments.paintings.get(&sprite.layer)
            {
                marks = instruments
                    .quads_of(sprite)
                    .filter(|&quad| covers(quad))
                    .count();
                let (dot, easel) = (one_pixel(painting, sprite, point), &mut instruments.easel);
                easel.paint(&gpu, &self.bindings, &pipelines, &dot, Globals::of(frame));
                for (texture, texel) in easel.first_texels(&dot) {
                    samples.take(&gpu, texture, texel);
                }
                programs.extend([Program::Mark, Program::Finish]);
            }
            let alone = Frame {
                quads: item.map_or_else(|| frame.quads.clone(), |_| Vec::new()),
                items: item.into_iter().collect(),
                paintings: Vec::new(),
                released: Vec::new(),
                ..*frame
            };
            let dot = Rect::centred(point, Vec2::ONE);
            self.compose(&alone, &pipelines, &view, wgpu::Color::TRANSPARENT, dot);
            samples.take(&gpu, &target, at_px);
            programs.push(item.map_or(Program::Plain, |item| item.program()));
            readings.push((item, marks, programs));
        }
        instruments.unguarded = Some(pipelines);

        let mut values = samples.read(&gpu)?.into_iter();
        let reading = |(item, marks, programs): (_, _, Vec<Program>)| Reading {
            item,
            marks,
            outputs: (programs.into_iter().map(Program::file).zip(&mut values)).collect(),
        };
        Ok(readings.into_iter().map(reading).collect())
    }
}

/// A layer of just the pixel that a sprite shows at a point.
fn one_pixel(painting: &Painting, sprite: &Sprite, point_px: Vec2) -> Painting {
    let mut unit = sprite.px_from_unit.inverse().transform_point2(point_px);
    if let Effect::Bend { root, shift } = sprite.effect {
        unit.x -= shift * ((root - unit.y) / root.max(1.0 - root)).powi(2);
    }
    let support = painting.support;
    let corner_px = (unit * support.size_px.as_vec2()).floor();
    Painting {
        layer: LayerId(0),
        support: Support {
            size_px: UVec2::ONE,
            origin: support.sheet_rect(corner_px, corner_px).min,
            ..support
        },
        corner_px: UVec2::ZERO,
        tile_px: UVec2::ONE,
        ..painting.clone()
    }
}

/// Single texels of float textures, read back together.
struct Samples {
    read_back: ReadBack,
    taken: usize,
}

impl Samples {
    fn new(gpu: &Gpu, most: usize) -> Self {
        Self {
            read_back: ReadBack::new(gpu, (most.max(1) * SAMPLE_STRIDE) as u64),
            taken: 0,
        }
    }

    fn take(&mut self, gpu: &Gpu, texture: &wgpu::Texture, texel: UVec2) {
        let layout = wgpu::TexelCopyBufferLayout {
            offset: (self.taken * SAMPLE_STRIDE) as u64,
            ..Default::default()
        };
        self.read_back.copy(gpu, texture, texel, UVec2::ONE, layout);
        self.taken += 1;
    }

    fn read(self, gpu: &Gpu) -> Result<Vec<[f32; 4]>, RenderError> {
        let bytes = self.read_back.read(gpu)?;
        let texel = |sample: &[u8]| bytemuck::pod_read_unaligned::<[f16; 4]>(&sample[..8]);
        let samples = bytes.chunks_exact(SAMPLE_STRIDE).take(self.taken);
        Ok(samples.map(|sample| texel(sample).map(f32::from)).collect())
    }
}
