//! Runs effects inside their layers, so that whatever is done to a layer is done to them too.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use wgpu::{BufferUsages, LoadOp};

use crate::bindings::Bindings;
use crate::buffer::GrowingBuffer;
use crate::effect::part_of;
use crate::globals::Globals;
use crate::item_record::ItemRecord;
use crate::painter::TilePainter;
use crate::pipelines::{LAYER_FORMAT, Pipelines};
use crate::surface::Surface;
use crate::{DrawStats, EffectArea, EffectUse, Gpu, LayerId, LayerSpec, Painting, Pass, Rect};

/// An area, once its layer's size is known.
#[derive(Debug)]
pub(crate) struct LiveArea {
    area: EffectArea,
    pub(crate) rect_px: Rect,
    record: ItemRecord,
    /// The layer there as it was painted, which each frame starts again from.
    clean: Surface,
    piece: Surface,
    front: Surface,
}

impl LiveArea {
    fn new(gpu: &Gpu, bindings: &Bindings, area: EffectArea, spec: LayerSpec) -> Option<Self> {
        let rect_px = area.rect_px(spec);
        let corner_and_size = |rect: Rect| [rect.min.x, rect.min.y, rect.size().x, rect.size().y];
        let size_px = rect_px.size().as_uvec2();
        let surface = |label| Surface::new(gpu, bindings, label, size_px, LAYER_FORMAT);
        (size_px.min_element() > 0).then(|| Self {
            record: [
                corner_and_size(rect_px),
                corner_and_size(area.piece.bounds()),
                [area.at.x, area.at.y, area.scale, area.seed],
            ],
            clean: surface("behind an effect"),
            piece: surface("an effect's piece"),
            front: surface("in front of an effect"),
            rect_px,
            area,
        })
    }

    pub(crate) fn effect(&self) -> &EffectUse {
        &self.area.effect
    }
}

/// The effects of every layer that has any.
#[derive(Debug)]
pub(crate) struct EffectPass {
    /// Those whose layers have had no tile yet.
    waiting: Vec<EffectArea>,
    live: HashMap<LayerId, Vec<LiveArea>>,
    records: GrowingBuffer,
}

impl EffectPass {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            waiting: Vec::new(),
            live: HashMap::new(),
            records: GrowingBuffer::new(gpu, "effects", BufferUsages::VERTEX),
        }
    }

    pub(crate) fn add(&mut self, areas: impl Iterator<Item = EffectArea>) {
        self.waiting.extend(areas);
    }

    pub(crate) fn surfaces(&self) -> impl Iterator<Item = &Surface> {
        let areas = self.live.values().flatten();
        areas.flat_map(|live| [&live.clean, &live.piece, &live.front])
    }

    pub(crate) fn layers(&self) -> Vec<LayerId> {
        self.live.keys().copied().collect()
    }

    pub(crate) fn forget(&mut self, which: impl Fn(LayerId) -> bool) {
        self.waiting.retain(|area| !which(area.layer));
        self.live.retain(|layer, _| !which(*layer));
    }

    pub(crate) fn areas_of(&self, layer: LayerId) -> &[LiveArea] {
        self.live.get(&layer).map_or(&[], Vec::as_slice)
    }

    /// Paints the effects' share of a tile that has just been painted.
    pub(crate) fn follow_tile(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        pipelines: &Pipelines,
        painter: &mut TilePainter,
        tile: &Painting,
        globals: Globals,
    ) -> DrawStats {
        for area in (self.waiting).extract_if(.., |area| area.layer == tile.layer) {
            if let Some(live) = LiveArea::new(gpu, bindings, area, tile.support) {
                self.live.entry(tile.layer).or_default().push(live);
            }
        }
        let mut stats = DrawStats::default();
        for live in self.areas_of(tile.layer) {
            let (Some(mut part), Some((_, layer))) =
                (part_of(tile, live.rect_px), painter.layers.get(&tile.layer))
            else {
                continue;
            };
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            let from_px = live.rect_px.min.as_uvec2() + part.corner_px;
            layer.copy(
                &mut encoder,
                from_px,
                part.tile_px,
                &live.clean,
                part.corner_px,
            );
            gpu.queue.submit([encoder.finish()]);
            for (marks, surface) in [
                (&live.area.piece, &live.piece),
                (&live.area.front, &live.front),
            ] {
                part.marks = Arc::clone(marks);
                stats += painter.paint_on(gpu, bindings, pipelines, &part, globals, &surface.view);
            }
        }
        stats
    }

    /// Brings one layer up to the moment of `globals`.
    pub(crate) fn run(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        pipelines: &Pipelines,
        (id, layer): (LayerId, &Surface),
        globals: Globals,
    ) -> DrawStats {
        let Some(areas) = self.live.get(&id) else {
            return DrawStats::default();
        };
        bindings.set_globals(gpu, &globals);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        for LiveArea { clean, rect_px, .. } in areas {
            let [size_px, corner_px] = [rect_px.size(), rect_px.min].map(Vec2::as_uvec2);
            clean.copy(&mut encoder, UVec2::ZERO, size_px, layer, corner_px);
        }
        // Only a whole pass can be timed, so each effect then has its own.
        let to_a_pass = (bindings.stopwatch.as_ref()).map_or(usize::MAX, |_| 1);
        let mut stats = DrawStats::default();
        for areas in areas.chunks(to_a_pass) {
            let name = (Pass::Effects, Some(&areas[0].effect().name));
            let mut pass = bindings.begin_for(&mut encoder, name, &layer.view, LoadOp::Load);
            stats += draw(gpu, pipelines, &mut self.records, areas, &mut pass);
            drop(pass);
            let fresh = gpu.device.create_command_encoder(&Default::default());
            gpu.queue
                .submit([mem::replace(&mut encoder, fresh).finish()]);
        }
        stats
    }
}

/// Runs each area's effect, in a pass whose target is the size of their layer.
pub(crate) fn draw(
    gpu: &Gpu,
    pipelines: &Pipelines,
    buffer: &mut GrowingBuffer,
    areas: &[LiveArea],
    pass: &mut wgpu::RenderPass<'_>,
) -> DrawStats {
    let records: Vec<ItemRecord> = areas.iter().map(|live| live.record).collect();
    pass.set_vertex_buffer(0, buffer.write(gpu, &records).slice(..));
    let mut stats = DrawStats::default();
    for (index, live) in (0..).zip(areas) {
        if let Some(pipeline) = pipelines.effect(live.effect()) {
            pipeline.set(pass);
            pass.set_bind_group(1, &live.piece.source, &[]);
            pass.set_bind_group(2, &live.front.source, &[]);
            pass.draw(0..4, index..index + 1);
            stats += DrawStats::ONE_QUAD;
        }
    }
    stats
}
