//! The render pipelines of one set of shaders.

use std::sync::Arc;

use wgpu::{BlendState, TextureFormat};

use crate::bindings::Bindings;
use crate::guard::NotFinite;
use crate::pipeline::Pipeline;
use crate::program::Program;
use crate::shader::Shader;
use crate::texture::Texture;
use crate::{EffectUse, Gpu, ShaderFault, Shaders};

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
    pub(crate) plain: Pipeline,
    pub(crate) mark: Pipeline,
    pub(crate) on_paper: Pipeline,
    pub(crate) cut_out: Pipeline,
    pub(crate) copied: Pipeline,
    pub(crate) bent: Pipeline,
    pub(crate) spreading: Pipeline,
    pub(crate) ebbing: Pipeline,
    pub(crate) flooding: Pipeline,
    pub(crate) card: Pipeline,
    /// Overdraw and outlines, which only an artist needs.
    pub(crate) xray: Option<[Pipeline; 2]>,
    pub(crate) curl: Option<Pipeline>,
    pub(crate) post: Option<Pipeline>,
    /// In the order of [`Shaders::effects_in_use`].
    effects: Vec<Pipeline>,
    /// All of the above, so that the next set can reuse them.
    built: Vec<Pipeline>,
}

impl Pipelines {
    /// Compiles only the shaders, and uploads only the textures, that `earlier` lacks.
    pub(crate) fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        shaders: &Shaders,
        targets: Targets,
        earlier: Option<&Self>,
    ) -> Result<Self, ShaderFault> {
        let mut built: Vec<Pipeline> = Vec::new();
        let mut build = |shader: &Arc<Shader>, entry: &'static str, format, blend| {
            let made = || {
                earlier
                    .iter()
                    .flat_map(|earlier| &earlier.built)
                    .chain(&built)
            };
            let is_same = |made: &&Pipeline| {
                (made.shader.program, made.entry) == (shader.program, entry)
                    && made.shader.runs_like(shader)
            };
            let view_of = |texture: &Texture| {
                let mut uploaded = made().flat_map(|it| it.shader.textures.iter().zip(&it.views));
                let found = uploaded.find(|(other, _)| *other == texture);
                found.map_or_else(|| texture.upload(gpu), |(_, view)| view.clone())
            };
            let mut pipeline = match made().find(is_same) {
                Some(same) => same.clone(),
                None => {
                    let target = wgpu::ColorTargetState {
                        format,
                        blend,
                        write_mask: wgpu::ColorWrites::ALL,
                    };
                    let views = shader.textures.iter().map(view_of).collect();
                    Pipeline::new(
                        gpu,
                        bindings,
                        (shader, entry),
                        views,
                        &target,
                        targets.not_finite,
                    )?
                }
            };
            // Two files with the same text still have their own names.
            pipeline.shader = Arc::clone(shader);
            built.push(pipeline.clone());
            Ok::<_, ShaderFault>(pipeline)
        };
        let Targets {
            picture, layers, ..
        } = targets;
        let over = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let [plain, mark, finish, sprite, card, xray] = Program::FIXED.map(|it| shaders.fixed(it));
        Ok(Self {
            plain: build(plain, "fragment", picture, over)?,
            mark: build(mark, "fragment", DENSITY_FORMAT, over)?,
            on_paper: build(finish, "on_paper", layers, None)?,
            cut_out: build(finish, "cut_out", layers, None)?,
            copied: build(sprite, "copied", picture, None)?,
            bent: build(sprite, "bent", picture, over)?,
            spreading: build(sprite, "spreading", picture, over)?,
            ebbing: build(sprite, "ebbing", picture, over)?,
            flooding: build(sprite, "flooding", picture, over)?,
            card: build(card, "fragment", picture, over)?,
            xray: match targets.not_finite {
                NotFinite::Flagged => Some([
                    build(xray, "overdraw", picture, over)?,
                    build(xray, "outlines", picture, over)?,
                ]),
                NotFinite::Erased | NotFinite::Kept => None,
            },
            curl: (shaders
                .curl()
                .map(|curl| build(curl, "fragment", picture, over)))
            .transpose()?,
            post: (shaders
                .post()
                .map(|post| build(post, "fragment", picture, None)))
            .transpose()?,
            effects: (shaders.variants().iter())
                .map(|effect| build(effect, "fragment", layers, over))
                .collect::<Result<_, _>>()?,
            shaders: shaders.clone(),
            targets,
            built,
        })
    }

    pub(crate) fn effect(&self, wanted: &EffectUse) -> Option<&Pipeline> {
        let mut all = self.shaders.effects_in_use().iter().zip(&self.effects);
        all.find(|(it, _)| *it == wanted)
            .map(|(_, pipeline)| pipeline)
    }
}
