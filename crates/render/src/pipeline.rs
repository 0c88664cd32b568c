//! One render pipeline.

use std::borrow::Cow;
use std::sync::Arc;

use crate::bindings::{self, Bindings};
use crate::guard::NotFinite;
use crate::program::Group;
use crate::shader::Shader;
use crate::{Gpu, ShaderFault};

/// One entry point of a shader, with its textures.
#[derive(Clone, Debug)]
pub(crate) struct Pipeline {
    pub(crate) shader: Arc<Shader>,
    pub(crate) entry: &'static str,
    /// One for each of the shader's textures.
    pub(crate) views: Vec<wgpu::TextureView>,
    raw: wgpu::RenderPipeline,
    textures: Option<wgpu::BindGroup>,
}

impl Pipeline {
    pub(crate) fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        (shader, entry): (&Arc<Shader>, &'static str),
        views: Vec<wgpu::TextureView>,
        target: &wgpu::ColorTargetState,
        not_finite: NotFinite,
    ) -> Result<Self, ShaderFault> {
        let (own_layout, textures) = bindings::textures(gpu, &views).unzip();
        let groups = shader.program.groups().iter();
        let mut layouts = Vec::from_iter(groups.map(|&group| Some(bindings.layout_of(group))));
        if let Some(own) = &own_layout {
            layouts.resize(Group::OF_TEXTURES as usize, None);
            layouts.push(Some(own));
        }
        let compile = || {
            compile(
                &gpu.device,
                &layouts,
                shader,
                not_finite,
                entry,
                target.clone(),
            )
        };
        let raw = shader.depth.with_stack(compile).map_err(|error| {
            let message = format!("the adapter refused `{entry}`: {error}");
            shader.source.fault(Default::default(), message)
        })?;
        Ok(Self {
            shader: Arc::clone(shader),
            entry,
            views,
            raw,
            textures,
        })
    }

    pub(crate) fn set(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.raw);
        if let Some(textures) = &self.textures {
            pass.set_bind_group(Group::OF_TEXTURES, textures, &[]);
        }
    }
}

fn compile(
    device: &wgpu::Device,
    layouts: &[Option<&wgpu::BindGroupLayout>],
    shader: &Shader,
    not_finite: NotFinite,
    entry: &str,
    target: wgpu::ColorTargetState,
) -> Result<wgpu::RenderPipeline, wgpu::Error> {
    let label = Some(shader.source.own_path.as_str());
    let internal = device.push_error_scope(wgpu::ErrorFilter::Internal);
    let validation = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let source = wgpu::ShaderSource::Naga(Cow::Owned(shader.module(not_finite)));
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label,
        bind_group_layouts: layouts,
        immediate_size: 0,
    });
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers: &[shader.program.instances()],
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
            targets: &[Some(target)],
        }),
        multiview_mask: None,
        cache: None,
    });
    let errors = [validation, internal].map(|scope| pollster::block_on(scope.pop()));
    errors
        .into_iter()
        .flatten()
        .next()
        .map_or(Ok(pipeline), Err)
}
