//! Effects with their sliders set for one piece. Each setting is a shader of its own, so a slider
//! stays a constant that the rest of its file can build on.

use std::sync::Arc;

use super::Shaders;
use super::loading::{EFFECTS, join};
use crate::program::Program;
use crate::shader::Shader;
use crate::{Control, EffectUse, UseFault};

impl Shaders {
    /// The same shaders, ready to run each of `uses` that can be run. Also gives the index of each
    /// that cannot, with the reason.
    pub fn with_effects<'a>(
        &self,
        uses: impl IntoIterator<Item = &'a EffectUse>,
    ) -> (Self, Vec<(usize, UseFault)>) {
        let (mut ready, mut variants, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for (index, wanted) in uses.into_iter().enumerate() {
            if ready.contains(wanted) {
                continue;
            }
            match self.set_sliders(wanted) {
                Ok(variant) => {
                    ready.push(wanted.clone());
                    variants.push(variant);
                }
                Err(fault) => faults.push((index, fault)),
            }
        }
        let shaders = Self {
            set: Arc::clone(&self.set),
            effects_in_use: ready.into(),
            variants: variants.into(),
        };
        (shaders, faults)
    }

    /// What [`Self::with_effects`] made ready.
    pub fn effects_in_use(&self) -> &[EffectUse] {
        &self.effects_in_use
    }

    /// In the order of [`Self::effects_in_use`].
    pub(crate) fn variants(&self) -> &[Arc<Shader>] {
        &self.variants
    }

    fn set_sliders(
        &self,
        EffectUse { name, sliders }: &EffectUse,
    ) -> Result<Arc<Shader>, UseFault> {
        let whole = |message| UseFault {
            slider: None,
            message,
        };
        let effect = self.set.effects.get(name).ok_or_else(|| {
            let known = listed(self.set.effects.keys().map(ToString::to_string));
            whole(format!(
                "there is no {EFFECTS}{name}.wgsl; the effects are: {known}"
            ))
        })?;
        if sliders.is_empty() {
            return Ok(Arc::clone(effect));
        }
        let mut moved = Vec::new();
        for (slider, values) in sliders {
            let control = find_control(effect, slider, values).map_err(|message| UseFault {
                slider: Some(slider.clone()),
                message,
            })?;
            moved.push((control, values));
        }
        let read = |path: &str| {
            let text = self.set.texts.get(path).ok_or("this file is missing")?;
            let here = moved.iter().filter(|(control, _)| control.path == path);
            Ok(here.fold(text.clone(), |text, (control, values)| {
                control.rewrite(&text, values).unwrap_or(text)
            }))
        };
        join(Program::Effect, &effect.source.own_path, &read)
            .and_then(|source| Shader::new(Program::Effect, source, effect.textures.clone(), None))
            .map(Arc::new)
            .map_err(|fault| whole(format!("with these sliders, {fault}")))
    }
}

fn find_control<'a>(
    effect: &'a Shader,
    slider: &str,
    values: &[f32],
) -> Result<&'a Control, String> {
    let (controls, path) = (&effect.source.controls, &effect.source.own_path);
    let exact = controls.iter().find(|it| it.name == slider);
    let control = exact.or_else(|| {
        controls
            .iter()
            .find(|it| it.name.eq_ignore_ascii_case(slider))
    });
    let control = control.ok_or_else(|| {
        let own = controls.iter().filter(|control| control.path == *path);
        let known = listed(own.map(|control| control.name.clone()));
        format!("{path} has no slider `{slider}`; it has: {known}")
    })?;
    match control.values.len() {
        count if count == values.len() => Ok(control),
        1 => Err(format!("`{}` is one number", control.name)),
        count => Err(format!("`{}` is a list of {count} numbers", control.name)),
    }
}

fn listed(names: impl Iterator<Item = String>) -> String {
    names
        .reduce(|list, name| format!("{list}, {name}"))
        .unwrap_or("none".into())
}
