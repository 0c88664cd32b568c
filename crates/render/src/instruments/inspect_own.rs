//! Finds what an artist's effects and post pass returned at one pixel.

use glam::{UVec2, Vec2};
use wgpu::LoadOp;

use super::inspect::{Texels, UNGUARDED};
use crate::globals::Globals;
use crate::pipelines::Pipelines;
use crate::stopwatch::Stopwatch;
use crate::surface::Surface;
use crate::{Frame, Item, Pass, RenderError, Renderer, effect_pass};

impl Renderer {
    /// As [`Self::inspect`], for the effects and then the post pass: each file's path, and what it
    /// drew there.
    pub fn inspect_effects(
        &mut self,
        frame: &Frame,
        at_px: UVec2,
    ) -> Result<Vec<(String, [f32; 4])>, RenderError> {
        let Self {
            gpu,
            bindings,
            painter,
            effects,
            items,
            ..
        } = self;
        let Some(instruments) = self
            .instruments
            .as_mut()
            .filter(|_| at_px.cmplt(frame.size_px).all())
        else {
            return Ok(Vec::new());
        };
        let (shaders, earlier) = (&self.pipelines.shaders, instruments.unguarded.as_ref());
        let pipelines = Pipelines::new(gpu, bindings, shaders, UNGUARDED, earlier)
            .map_err(|fault| RenderError::Pipelines(fault.to_string()))?;
        let mut found = Vec::new();
        let mut sample =
            |path: &str,
             globals: Globals,
             texel: UVec2,
             draw: &mut dyn FnMut(&mut wgpu::RenderPass<'_>)| {
                let target = Surface::new(
                    gpu,
                    bindings,
                    "inspected",
                    globals.target_px.as_uvec2(),
                    UNGUARDED.picture,
                );
                bindings.set_globals(gpu, &globals);
                let mut encoder = gpu.device.create_command_encoder(&Default::default());
                let clear = LoadOp::Clear(wgpu::Color::TRANSPARENT);
                let mut pass = bindings.begin(&mut encoder, Pass::Effects, &target.view, clear);
                pass.set_scissor_rect(texel.x, texel.y, 1, 1);
                draw(&mut pass);
                drop(pass);
                gpu.queue.submit([encoder.finish()]);
                let mut texels = Texels::new(gpu, 1);
                texels.take(gpu, target.view.texture(), texel);
                found.extend(
                    texels
                        .read(gpu)?
                        .into_iter()
                        .map(|value| (path.to_owned(), value)),
                );
                Ok::<_, RenderError>(())
            };
        for item in &frame.items {
            let Item::Sprite(sprite) = item else { continue };
            let Some((spec, _)) = painter.layers.get(&sprite.layer) else {
                continue;
            };
            let unit = sprite
                .px_from_unit
                .inverse()
                .transform_point2(at_px.as_vec2() + 0.5);
            let texel = (unit * spec.size_px.as_vec2()).floor();
            for live in effects.areas_of(sprite.layer) {
                if let Some(pipeline) = pipelines.effect(live.effect())
                    && live.rect_px.contains(texel + Vec2::splat(0.5))
                {
                    let globals = Globals::of(frame).in_layer(*spec);
                    sample(
                        &pipeline.shader.source.own_path,
                        globals,
                        texel.as_uvec2(),
                        &mut |pass| {
                            effect_pass::draw(
                                gpu,
                                &pipelines,
                                items,
                                std::slice::from_ref(live),
                                pass,
                            );
                        },
                    )?;
                }
            }
        }
        if let Some((post, picture)) = pipelines.post.as_ref().zip(self.before_post.as_ref()) {
            sample(
                &post.shader.source.own_path,
                Globals::of(frame),
                at_px,
                &mut |pass| {
                    post.set(pass);
                    pass.set_bind_group(1, &picture.source, &[]);
                    pass.draw(0..4, 0..1);
                },
            )?;
        }
        instruments.unguarded = Some(pipelines);
        bindings.stopwatch.iter().for_each(Stopwatch::reset);
        Ok(found)
    }
}
