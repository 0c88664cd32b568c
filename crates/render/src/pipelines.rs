//! The pipelines, and the resources that all of them share.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use wgpu::{BindingResource, BindingType, TextureFormat};

use crate::mark::Instance;
use crate::shaders::Program;
use crate::{Gpu, Quad, Shaders, noise};

pub(crate) const DENSITY_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
pub(crate) const LAYER_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// Mirrors `lib/globals.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct Globals {
    pub(crate) target_px: Vec2,
    pub(crate) origin: Vec2,
    pub(crate) field_origin: Vec2,
    pub(crate) field_extent: Vec2,
    pub(crate) shift_px: Vec2,
    pub(crate) px_per_paper: f32,
    pub(crate) paper_per_sheet: f32,
    pub(crate) seconds: f32,
    pub(crate) contrast: f32,
    pub(crate) padding: Vec2,
}

/// The three vectors that `sprite.wgsl` and `card.wgsl` read for each item.
pub(crate) type ItemRecord = [[f32; 4]; 3];

#[derive(Debug)]
pub(crate) struct Pipelines {
    pub(crate) plain: wgpu::RenderPipeline,
    pub(crate) mark: wgpu::RenderPipeline,
    pub(crate) on_paper: wgpu::RenderPipeline,
    pub(crate) cut_out: wgpu::RenderPipeline,
    pub(crate) copied: wgpu::RenderPipeline,
    pub(crate) bent: wgpu::RenderPipeline,
    pub(crate) spreading: wgpu::RenderPipeline,
    pub(crate) ebbing: wgpu::RenderPipeline,
    pub(crate) flooding: wgpu::RenderPipeline,
    pub(crate) card: wgpu::RenderPipeline,
}

impl Pipelines {
    pub(crate) fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        shaders: &Shaders,
        format: TextureFormat,
    ) -> Self {
        let quad = wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3, 2 => Unorm8x4];
        let item = wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4];
        let over = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let layouts = bindings.layouts.each_ref().map(Some);

        let build = |program: Program, entry: &str, format, blend| {
            let (stride, attributes) = match program {
                Program::Plain => (size_of::<Quad>(), &quad[..]),
                Program::Mark => (size_of::<Instance>(), Instance::ATTRIBUTES),
                Program::Sprite | Program::Card => (size_of::<ItemRecord>(), &item[..]),
                Program::Finish => (0, &[][..]),
            };
            let instances = (stride > 0).then_some(wgpu::VertexBufferLayout {
                array_stride: stride as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes,
            });
            let label = Some(program.file());
            let source = wgpu::ShaderSource::Wgsl(shaders.source(program).into());
            let module = gpu
                .device
                .create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
            let layout = gpu
                .device
                .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                    label,
                    bind_group_layouts: &layouts[..program.groups()],
                    immediate_size: 0,
                });
            gpu.device
                .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                    label,
                    layout: Some(&layout),
                    vertex: wgpu::VertexState {
                        module: &module,
                        entry_point: Some("vertex"),
                        compilation_options: Default::default(),
                        buffers: &[instances],
                    },
                    primitive: wgpu::PrimitiveState {
                        topology: wgpu::PrimitiveTopology::TriangleStrip,
                        ..Default::default()
                    },
                    depth_stencil: None,
                    multisample: Default::default(),
                    fragment: Some(wgpu::FragmentState {
                        module: &module,
                        entry_point: Some(entry),
                        compilation_options: Default::default(),
                        targets: &[Some(wgpu::ColorTargetState {
                            format,
                            blend,
                            write_mask: wgpu::ColorWrites::ALL,
                        })],
                    }),
                    multiview_mask: None,
                    cache: None,
                })
        };
        Self {
            plain: build(Program::Plain, "fragment", format, over),
            mark: build(Program::Mark, "fragment", DENSITY_FORMAT, over),
            on_paper: build(Program::Finish, "on_paper", LAYER_FORMAT, None),
            cut_out: build(Program::Finish, "cut_out", LAYER_FORMAT, None),
            copied: build(Program::Sprite, "copied", format, None),
            bent: build(Program::Sprite, "bent", format, over),
            spreading: build(Program::Sprite, "spreading", format, over),
            ebbing: build(Program::Sprite, "ebbing", format, over),
            flooding: build(Program::Sprite, "flooding", format, over),
            card: build(Program::Card, "fragment", format, over),
        }
    }
}

/// The three bind groups: globals with the noise, a source texture, and the edges of paths.
#[derive(Debug)]
pub(crate) struct Bindings {
    layouts: [wgpu::BindGroupLayout; 3],
    globals: wgpu::Buffer,
    shared: wgpu::BindGroup,
    clamped: wgpu::Sampler,
}

impl Bindings {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let buffer = |ty| BindingType::Buffer {
            ty,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let filter = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let storage = buffer(wgpu::BufferBindingType::Storage { read_only: true });
        let everywhere = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let layouts = [
            layout(
                gpu,
                "globals",
                everywhere,
                &[buffer(wgpu::BufferBindingType::Uniform), texture, filter],
            ),
            layout(gpu, "source", everywhere, &[texture, filter]),
            layout(gpu, "edges", wgpu::ShaderStages::FRAGMENT, &[storage]),
        ];
        let globals = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("globals"),
            size: size_of::<Globals>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let noise_px = UVec2::splat(noise::SIDE as u32);
        let noise =
            gpu.filled_texture("noise", noise_px, TextureFormat::Rgba8Unorm, &noise::bake());
        let tiled = sampler(gpu, "tiled", wgpu::AddressMode::Repeat);
        let resources = [
            globals.as_entire_binding(),
            BindingResource::TextureView(&noise),
            BindingResource::Sampler(&tiled),
        ];
        let shared = group(gpu, "globals", &layouts[0], resources);
        let clamped = sampler(gpu, "clamped", wgpu::AddressMode::ClampToEdge);
        Self {
            layouts,
            globals,
            shared,
            clamped,
        }
    }

    /// Sets the globals for the next submission.
    pub(crate) fn set_globals(&self, gpu: &Gpu, globals: &Globals) {
        gpu.queue
            .write_buffer(&self.globals, 0, bytemuck::bytes_of(globals));
    }

    pub(crate) fn source(&self, gpu: &Gpu, view: &wgpu::TextureView) -> wgpu::BindGroup {
        let resources = [
            BindingResource::TextureView(view),
            BindingResource::Sampler(&self.clamped),
        ];
        group(gpu, "source", &self.layouts[1], resources)
    }

    pub(crate) fn edges(&self, gpu: &Gpu, buffer: &wgpu::Buffer) -> wgpu::BindGroup {
        group(gpu, "edges", &self.layouts[2], [buffer.as_entire_binding()])
    }

    /// Begins a pass with the globals bound.
    pub(crate) fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        label: &str,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'a> {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load,
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        pass.set_bind_group(0, &self.shared, &[]);
        pass
    }
}

fn layout(
    gpu: &Gpu,
    label: &str,
    visibility: wgpu::ShaderStages,
    types: &[BindingType],
) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility,
        ty,
        count: None,
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some(label),
            entries: &entries,
        })
}

fn group<'a>(
    gpu: &Gpu,
    label: &str,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some(label),
        layout,
        entries: &entries,
    })
}

fn sampler(gpu: &Gpu, label: &str, address_mode: wgpu::AddressMode) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some(label),
        address_mode_u: address_mode,
        address_mode_v: address_mode,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    })
}
