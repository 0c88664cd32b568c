//! Paints marks into a density target and finishes them into layers, a tile at a time.

use std::collections::HashMap;
use std::sync::Arc;

use glam::UVec2;
use wgpu::{BufferUsages, LoadOp, TextureFormat};

use crate::bindings::Bindings;
use crate::buffer::GrowingBuffer;
use crate::globals::Globals;
use crate::pipelines::{DENSITY_FORMAT, Pipelines};
use crate::surface::Surface;
use crate::{DrawStats, Field, Gpu, LayerId, LayerSpec, Painting, Pass};

/// The paper pass reads neighbouring pixels, so a tile is painted with an apron round it.
const WIDEST_APRON_PX: u32 = 24;
const DENSITY_PX: UVec2 = UVec2::splat(Painting::LONGEST_TILE_PX + 2 * WIDEST_APRON_PX);

/// Owns the finished layers, and the scratch target and buffers that every tile shares.
#[derive(Debug)]
pub(crate) struct TilePainter {
    pub(crate) layers: HashMap<LayerId, (LayerSpec, Surface)>,
    density: Surface,
    instances: GrowingBuffer,
    edges: GrowingBuffer,
    /// Stands in when a painting has no field, so that colour reaches everywhere.
    everywhere: wgpu::BindGroup,
    /// The field last uploaded, which the next tile most likely shares.
    field: Option<(Arc<Field>, wgpu::BindGroup)>,
}

impl TilePainter {
    pub(crate) fn new(gpu: &Gpu, bindings: &Bindings) -> Self {
        Self {
            layers: HashMap::new(),
            density: Surface::new(gpu, bindings, "density", DENSITY_PX, DENSITY_FORMAT),
            instances: GrowingBuffer::new(gpu, "marks", BufferUsages::VERTEX),
            edges: GrowingBuffer::new(gpu, "edges", BufferUsages::STORAGE),
            everywhere: upload_field(gpu, bindings, UVec2::ONE, &[u8::MAX]),
            field: None,
        }
    }

    pub(crate) fn surfaces(&self) -> impl Iterator<Item = &Surface> {
        let layers = self.layers.values().map(|(_, layer)| layer);
        layers.chain([&self.density])
    }

    /// Paints one tile of a layer, which is made if it is new.
    pub(crate) fn paint(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        pipelines: &Pipelines,
        painting: &Painting,
        frame_globals: Globals,
    ) -> DrawStats {
        let (spec, format) = (painting.support, pipelines.targets.layers);
        let new = || {
            (
                spec,
                Surface::new(gpu, bindings, "layer", spec.size_px, format),
            )
        };
        let (_, layer) = self.layers.entry(painting.layer).or_insert_with(new);
        let view = layer.view.clone();
        self.paint_on(gpu, bindings, pipelines, painting, frame_globals, &view)
    }

    /// Each tile is a submission of its own, so that all can share the buffers.
    pub(crate) fn paint_on(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        pipelines: &Pipelines,
        painting: &Painting,
        frame_globals: Globals,
        target: &wgpu::TextureView,
    ) -> DrawStats {
        let Painting {
            support: spec,
            corner_px,
            tile_px,
            ..
        } = *painting;
        let apron_px = apron_px(spec);
        let painted_px = tile_px + 2 * apron_px;
        let min_px = corner_px.as_vec2() - apron_px as f32;
        let part = spec.sheet_rect(min_px, min_px + painted_px.as_vec2());
        let field_area = painting.field.as_ref().map_or(part, |field| field.area);
        let globals = Globals {
            target_px: DENSITY_PX.as_vec2(),
            origin: part.min,
            field_origin: field_area.min,
            field_extent: field_area.size(),
            shift_px: -min_px,
            ..frame_globals.in_layer(spec)
        };
        bindings.set_globals(gpu, &globals);
        let (instances, edges) = painting.marks.select(part);
        let field = self.field_source(gpu, bindings, painting.field.as_ref());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());

        let bare = LoadOp::Clear(wgpu::Color::TRANSPARENT);
        let mut pass = bindings.begin(&mut encoder, Pass::Marks, &self.density.view, bare);
        pass.set_scissor_rect(0, 0, painted_px.x, painted_px.y);
        pipelines.mark.set(&mut pass);
        pass.set_bind_group(1, &field, &[]);
        pass.set_bind_group(2, &bindings.edges(gpu, self.edges.write(gpu, &edges)), &[]);
        pass.set_vertex_buffer(0, self.instances.write(gpu, &instances).slice(..));
        pass.draw(0..4, 0..instances.len() as u32);
        drop(pass);

        let mut pass = bindings.begin(&mut encoder, Pass::Paper, target, LoadOp::Load);
        pass.set_scissor_rect(corner_px.x, corner_px.y, tile_px.x, tile_px.y);
        match spec.opaque {
            true => pipelines.on_paper.set(&mut pass),
            false => pipelines.cut_out.set(&mut pass),
        }
        pass.set_bind_group(1, &self.density.source, &[]);
        pass.draw(0..4, 0..1);
        drop(pass);

        gpu.queue.submit([encoder.finish()]);
        DrawStats {
            draw_calls: 2,
            quads: instances.len() + 1,
            marks: instances.len(),
        }
    }

    /// The top left texel of the tile just painted: in the density target, then in its layer.
    pub(crate) fn first_texels(
        &self,
        painting: &Painting,
    ) -> impl Iterator<Item = (&wgpu::Texture, UVec2)> {
        let density = (&self.density, UVec2::splat(apron_px(painting.support)));
        let layer = self.layers.get(&painting.layer);
        let finished = layer.map(|(_, layer)| (layer, painting.corner_px));
        let both = [density].into_iter().chain(finished);
        both.map(|(surface, texel)| (surface.view.texture(), texel))
    }

    fn field_source(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        field: Option<&Arc<Field>>,
    ) -> wgpu::BindGroup {
        let Some(field) = field else {
            return self.everywhere.clone();
        };
        self.field.take_if(|(held, _)| !Arc::ptr_eq(held, field));
        let upload = || {
            (
                Arc::clone(field),
                upload_field(gpu, bindings, field.size, &field.values),
            )
        };
        self.field.get_or_insert_with(upload).1.clone()
    }
}

fn apron_px(spec: LayerSpec) -> u32 {
    WIDEST_APRON_PX.min((2.0 * spec.px_per_paper).ceil() as u32)
}

fn upload_field(gpu: &Gpu, bindings: &Bindings, size: UVec2, values: &[u8]) -> wgpu::BindGroup {
    bindings.source(
        gpu,
        &gpu.filled_texture("field", size, TextureFormat::R8Unorm, values),
    )
}
