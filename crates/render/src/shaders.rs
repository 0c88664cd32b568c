//! Every shader, with the textures that they use.

mod loading;
mod uses;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

pub use loading::ShaderFiles;

use crate::paper::Tooth;
use crate::program::Program;
use crate::shader::Shader;
use crate::{Control, EffectName, EffectUse, ShaderFault};

/// Every shader, joined with its imports and known to be valid. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Shaders {
    set: Arc<Set>,
    effects_in_use: Arc<[EffectUse]>,
    /// For each of those, its effect with its sliders set.
    variants: Arc<[Arc<Shader>]>,
}

#[derive(Debug)]
struct Set {
    /// In the order of [`Program::FIXED`].
    fixed: Vec<Arc<Shader>>,
    /// The first release had none.
    curl: Option<Arc<Shader>>,
    post: Option<Arc<Shader>>,
    effects: BTreeMap<EffectName, Arc<Shader>>,
    tooth: Option<Tooth>,
    /// Of every file that was read, by path.
    texts: BTreeMap<String, String>,
    unused_textures: Vec<String>,
}

impl Set {
    fn all(&self) -> impl Iterator<Item = &Arc<Shader>> {
        (self.post.iter().chain(self.effects.values()))
            .chain(&self.fixed)
            .chain(&self.curl)
    }
}

impl Shaders {
    /// Loads the shaders through `read`, which gives the text of a path such as
    /// `shaders/mark.wgsl`. Reports the first fault of each shader. As it cannot list the files,
    /// it finds no effects, post pass or textures.
    pub fn load<T: Into<String>, E: Display>(
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Self, Vec<ShaderFault>> {
        let text = |path: &str| read(path).map(T::into).map_err(|error| error.to_string());
        Self::load_all(&loading::TextOnly(&text), None)
    }

    /// The same with the effects, the post pass and the textures. Whatever is as it was in
    /// `earlier` is not parsed or decoded again.
    pub fn load_all(
        files: &dyn ShaderFiles,
        earlier: Option<&Self>,
    ) -> Result<Self, Vec<ShaderFault>> {
        Ok(Self {
            set: Arc::new(loading::load(files, earlier.map(|earlier| &*earlier.set))?),
            effects_in_use: Arc::default(),
            variants: Arc::default(),
        })
    }

    /// The constants that their comments offer for tuning, file by file, with the post pass and
    /// the effects first.
    pub fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        let artists = self.set.post.iter().chain(self.set.effects.values());
        let own = artists.flat_map(|shader| {
            let controls = shader.source.controls.iter();
            controls.filter(|control| control.path == shader.source.own_path)
        });
        for control in own.chain(self.set.all().flat_map(|shader| &shader.source.controls)) {
            if !controls.contains(control) {
                controls.push(control.clone());
            }
        }
        controls
    }

    /// Whether layers that were painted with these are also right for `other`.
    pub fn paint_like(&self, other: &Self) -> bool {
        let agree = |program| self.fixed(program).runs_like(other.fixed(program));
        agree(Program::Mark) && agree(Program::Finish) && self.set.tooth == other.set.tooth
    }

    /// The paths of the textures that no shader asks for.
    pub fn unused_textures(&self) -> &[String] {
        &self.set.unused_textures
    }

    #[cfg(test)]
    pub(crate) fn all(&self) -> impl Iterator<Item = &Arc<Shader>> {
        self.set.all()
    }

    pub(crate) fn fixed(&self, program: Program) -> &Arc<Shader> {
        &self.set.fixed[program as usize]
    }

    pub(crate) fn curl(&self) -> Option<&Arc<Shader>> {
        self.set.curl.as_ref()
    }

    pub(crate) fn post(&self) -> Option<&Arc<Shader>> {
        self.set.post.as_ref()
    }

    pub(crate) fn tooth(&self) -> Option<&Tooth> {
        self.set.tooth.as_ref()
    }
}
