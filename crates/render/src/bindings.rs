//! The resources that all the pipelines share.

use glam::UVec2;
use wgpu::{BindingResource, BindingType, TextureFormat};

use crate::globals::Globals;
use crate::stopwatch::Stopwatch;
use crate::{Gpu, Pass, noise};

/// The three bind groups: globals with the noise, a source texture, and the edges of paths.
#[derive(Debug)]
pub(crate) struct Bindings {
    pub(crate) layouts: [wgpu::BindGroupLayout; 3],
    /// Times each pass that is begun.
    pub(crate) stopwatch: Option<Stopwatch>,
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
            stopwatch: None,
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
        kind: Pass,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'a> {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(kind.name()),
            timestamp_writes: self.stopwatch.as_ref().and_then(|watch| watch.time(kind)),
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
