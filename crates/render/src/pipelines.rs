//! The render pipelines.

use std::borrow::Cow;

use wgpu::{BlendState, RenderPipeline, TextureFormat};

use crate::bindings::Bindings;
use crate::guard::NotFinite;
use crate::program::Program;
use crate::{Gpu, ShaderFault, Shaders};

pub(crate) const DENSITY_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
pub(crate) const LAYER_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// What a set of pipelines draws into.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Targets {
    pub(crate) picture: TextureFormat,
    pub(crate) layers: TextureFormat,
    pub(crate) not_finite: NotFinite,
}

#[derive(Debug)]
pub(crate) struct Pipelines {
    pub(crate) shaders: Shaders,
    pub(crate) targets: Targets,
    pub(crate) plain: RenderPipeline,
    pub(crate) mark: RenderPipeline,
    pub(crate) on_paper: RenderPipeline,
    pub(crate) cut_out: RenderPipeline,
    pub(crate) copied: RenderPipeline,
    pub(crate) bent: RenderPipeline,
    pub(crate) spreading: RenderPipeline,
    pub(crate) ebbing: RenderPipeline,
    pub(crate) flooding: RenderPipeline,
    pub(crate) card: RenderPipeline,
    /// Overdraw and outlines, which only an artist needs.
    pub(crate) xray: Option<[RenderPipeline; 2]>,
    /// All of the above by program and entry point, so that the next set can reuse them.
    built: Vec<(Program, &'static str, RenderPipeline)>,
}

impl Pipelines {
    /// Compiles only the programs that differ from those of `earlier`.
    pub(crate) fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        shaders: &Shaders,
        targets: Targets,
        earlier: Option<&Self>,
    ) -> Result<Self, ShaderFault> {
        let (device, layouts) = (&gpu.device, &bindings.layouts);
        let mut built = Vec::new();
        let mut build = |program: Program, entry: &'static str, format, blend| {
            let unchanged = earlier.filter(|earlier| earlier.shaders.agree_on(program, shaders));
            let mut kept = unchanged.iter().flat_map(|earlier| &earlier.built);
            let pipeline = match kept.find(|kept| (kept.0, kept.1) == (program, entry)) {
                Some((.., pipeline)) => pipeline.clone(),
                None => {
                    let target = wgpu::ColorTargetState {
                        format,
                        blend,
                        write_mask: wgpu::ColorWrites::ALL,
                    };
                    let compiled = shaders.depth(program).with_stack(|| {
                        let module = shaders.module(program, targets.not_finite);
                        compile(device, layouts, program, module, entry, target.clone())
                    });
                    compiled.map_err(|error| {
                        let message = format!("the adapter refused `{entry}`: {error}");
                        shaders.source(program).fault(Default::default(), message)
                    })?
                }
            };
            built.push((program, entry, pipeline.clone()));
            Ok::<_, ShaderFault>(pipeline)
        };
        let Targets {
            picture, layers, ..
        } = targets;
        let over = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Ok(Self {
            plain: build(Program::Plain, "fragment", picture, over)?,
            mark: build(Program::Mark, "fragment", DENSITY_FORMAT, over)?,
            on_paper: build(Program::Finish, "on_paper", layers, None)?,
            cut_out: build(Program::Finish, "cut_out", layers, None)?,
            copied: build(Program::Sprite, "copied", picture, None)?,
            bent: build(Program::Sprite, "bent", picture, over)?,
            spreading: build(Program::Sprite, "spreading", picture, over)?,
            ebbing: build(Program::Sprite, "ebbing", picture, over)?,
            flooding: build(Program::Sprite, "flooding", picture, over)?,
            card: build(Program::Card, "fragment", picture, over)?,
            xray: match targets.not_finite {
                NotFinite::Flagged => Some([
                    build(Program::Xray, "overdraw", picture, over)?,
                    build(Program::Xray, "outlines", picture, over)?,
                ]),
                NotFinite::Erased | NotFinite::Kept => None,
            },
            shaders: shaders.clone(),
            targets,
            built,
        })
    }
}

fn compile(
    device: &wgpu::Device,
    layouts: &[wgpu::BindGroupLayout; 3],
    program: Program,
    module: wgpu::naga::Module,
    entry: &str,
    target: wgpu::ColorTargetState,
) -> Result<RenderPipeline, wgpu::Error> {
    let label = Some(program.file());
    let layouts = layouts.each_ref().map(Some);
    let internal = device.push_error_scope(wgpu::ErrorFilter::Internal);
    let validation = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let source = wgpu::ShaderSource::Naga(Cow::Owned(module));
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label,
        bind_group_layouts: &layouts[..program.groups()],
        immediate_size: 0,
    });
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers: &[program.instances()],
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
