//! Paints marks into a density target and finishes them into layers, a tile at a time.

use std::collections::HashMap;
use std::sync::Arc;

use glam::UVec2;
use wgpu::{BufferUsages, LoadOp, TextureFormat, TextureUsages};

use crate::bindings::Bindings;
use crate::buffer::GrowingBuffer;
use crate::globals::Globals;
use crate::pipelines::{DENSITY_FORMAT, Pipelines};
use crate::{DrawStats, Field, Gpu, LayerId, LayerSpec, Painting, Pass};

/// The paper pass reads neighbouring pixels, so a tile is painted with an apron round it.
const WIDEST_APRON_PX: u32 = 24;
const DENSITY_PX: UVec2 = UVec2::splat(Painting::LONGEST_TILE_PX + 2 * WIDEST_APRON_PX);

/// A texture that passes draw into and later read.
#[derive(Debug)]
pub(crate) struct Surface {
    view: wgpu::TextureView,
    pub(crate) source: wgpu::BindGroup,
}

impl Surface {
    fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        label: &str,
        size_px: UVec2,
        format: TextureFormat,
    ) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC;
        let view = gpu
            .texture(label, size_px, format, usage)
            .create_view(&Default::default());
        Self {
            source: bindings.source(gpu, &view),
            view,
        }
    }
}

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

    /// Paints one tile. Each is a submission of its own, so that all can share the buffers.
    pub(crate) fn paint(
        &mut self,
        gpu: &Gpu,
        bindings: &Bindings,
        pipelines: &Pipelines,
        painting: &Painting,
        frame_globals: Globals,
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
            px_per_paper: spec.px_per_paper,
            paper_per_sheet: spec.px_per_sheet / spec.px_per_paper,
            ..frame_globals
        };
        bindings.set_globals(gpu, &globals);
        let (instances, edges) = painting.marks.select(part);
        let field = self.field_source(gpu, bindings, painting.field.as_ref());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());

        let bare = LoadOp::Clear(wgpu::Color::TRANSPARENT);
        let mut pass = bindings.begin(&mut encoder, Pass::Marks, &self.density.view, bare);
        pass.set_scissor_rect(0, 0, painted_px.x, painted_px.y);
        pass.set_pipeline(&pipelines.mark);
        pass.set_bind_group(1, &field, &[]);
        pass.set_bind_group(2, &bindings.edges(gpu, self.edges.write(gpu, &edges)), &[]);
        pass.set_vertex_buffer(0, self.instances.write(gpu, &instances).slice(..));
        pass.draw(0..4, 0..instances.len() as u32);
        drop(pass);

        let (_, layer) = self.layers.entry(painting.layer).or_insert_with(|| {
            (
                spec,
                Surface::new(
                    gpu,
                    bindings,
                    "layer",
                    spec.size_px,
                    pipelines.targets.layers,
                ),
            )
        });
        let mut pass = bindings.begin(&mut encoder, Pass::Paper, &layer.view, LoadOp::Load);
        pass.set_scissor_rect(corner_px.x, corner_px.y, tile_px.x, tile_px.y);
        pass.set_pipeline(if spec.opaque {
            &pipelines.on_paper
        } else {
            &pipelines.cut_out
        });
        pass.set_bind_group(1, &self.density.source, &[]);
        pass.draw(0..4, 0..1);
        drop(pass);

        gpu.queue.submit([encoder.finish()]);
        DrawStats {
            draw_calls: 2,
            quads: instances.len() + 1,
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
