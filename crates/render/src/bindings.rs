//! The resources that all the pipelines share.

use glam::UVec2;
use wgpu::{AddressMode, BindingResource, BindingType, MipmapFilterMode, TextureFormat};

use crate::globals::{Game, Globals};
use crate::paper::Tooth;
use crate::program::Group;
use crate::stopwatch::Stopwatch;
use crate::{EffectName, Frame, Gpu, Pass, noise};

const TEXTURE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
const EVERYWHERE: wgpu::ShaderStages = wgpu::ShaderStages::VERTEX_FRAGMENT;

/// A layout for each [`Group`], and what the shared one holds.
#[derive(Debug)]
pub(crate) struct Bindings {
    layouts: [wgpu::BindGroupLayout; 3],
    /// Times each pass that is begun.
    pub(crate) stopwatch: Option<Stopwatch>,
    globals: wgpu::Buffer,
    game: wgpu::Buffer,
    noise: wgpu::TextureView,
    shared: wgpu::BindGroup,
    clamped: wgpu::Sampler,
}

impl Bindings {
    pub(crate) fn new(gpu: &Gpu, tooth: Option<&Tooth>) -> Self {
        let buffer = |ty| BindingType::Buffer {
            ty,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let filter = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let uniform = buffer(wgpu::BufferBindingType::Uniform);
        let storage = buffer(wgpu::BufferBindingType::Storage { read_only: true });
        let layouts = [
            layout(
                gpu,
                "shared",
                EVERYWHERE,
                &[uniform, TEXTURE, filter, uniform, filter],
            ),
            layout(gpu, "source", EVERYWHERE, &[TEXTURE, filter]),
            layout(gpu, "edges", wgpu::ShaderStages::FRAGMENT, &[storage]),
        ];
        let (globals, game) = (
            uniforms::<Globals>(gpu, "globals"),
            uniforms::<Game>(gpu, "game"),
        );
        let noise_px = UVec2::splat(noise::SIDE as u32);
        let noise = gpu.filled_texture(
            "noise",
            noise_px,
            TextureFormat::Rgba8Unorm,
            &noise::bake(tooth),
        );
        let tiled = sampler(gpu, "tiled", AddressMode::Repeat, MipmapFilterMode::Nearest);
        let levelled = sampler(
            gpu,
            "textures",
            AddressMode::Repeat,
            MipmapFilterMode::Linear,
        );
        let resources = [
            globals.as_entire_binding(),
            BindingResource::TextureView(&noise),
            BindingResource::Sampler(&tiled),
            game.as_entire_binding(),
            BindingResource::Sampler(&levelled),
        ];
        Self {
            shared: group(gpu, "shared", &layouts[Group::Shared as usize], resources),
            clamped: sampler(
                gpu,
                "clamped",
                AddressMode::ClampToEdge,
                MipmapFilterMode::Nearest,
            ),
            layouts,
            stopwatch: None,
            globals,
            game,
            noise,
        }
    }

    pub(crate) fn layout_of(&self, group: Group) -> &wgpu::BindGroupLayout {
        &self.layouts[group as usize]
    }

    pub(crate) fn set_tooth(&self, gpu: &Gpu, tooth: Option<&Tooth>) {
        gpu.fill(self.noise.texture(), &noise::bake(tooth));
    }

    /// Sets what shaders are told of the game, until the next frame.
    pub(crate) fn set_game(&self, gpu: &Gpu, frame: &Frame) {
        gpu.queue
            .write_buffer(&self.game, 0, bytemuck::bytes_of(&Game::of(frame)));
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
        group(gpu, "source", self.layout_of(Group::Source), resources)
    }

    pub(crate) fn edges(&self, gpu: &Gpu, buffer: &wgpu::Buffer) -> wgpu::BindGroup {
        group(
            gpu,
            "edges",
            self.layout_of(Group::Edges),
            [buffer.as_entire_binding()],
        )
    }

    /// Begins a pass with the globals bound.
    pub(crate) fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        kind: Pass,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'a> {
        self.begin_for(encoder, (kind, None), view, load)
    }

    /// The same, timed under an effect's name if it has one.
    pub(crate) fn begin_for<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        (kind, effect): (Pass, Option<&EffectName>),
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'a> {
        let stopwatch = self.stopwatch.as_ref();
        let timestamp_writes = stopwatch.and_then(|watch| watch.time(encoder, kind, effect));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(kind.name()),
            timestamp_writes,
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

/// The group of one shader's own textures, with its layout. None if it has none.
pub(crate) fn textures(
    gpu: &Gpu,
    views: &[wgpu::TextureView],
) -> Option<(wgpu::BindGroupLayout, wgpu::BindGroup)> {
    (!views.is_empty()).then(|| {
        let layout = layout(gpu, "textures", EVERYWHERE, &vec![TEXTURE; views.len()]);
        let group = group(
            gpu,
            "textures",
            &layout,
            views.iter().map(BindingResource::TextureView),
        );
        (layout, group)
    })
}

fn uniforms<T>(gpu: &Gpu, label: &str) -> wgpu::Buffer {
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: size_of::<T>() as u64,
        usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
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

fn sampler(
    gpu: &Gpu,
    label: &str,
    address_mode: AddressMode,
    mipmap_filter: MipmapFilterMode,
) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some(label),
        address_mode_u: address_mode,
        address_mode_v: address_mode,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter,
        ..Default::default()
    })
}
