//! Draws what egui has laid out, over whatever is in the target.

use std::{fmt, mem};

use egui::{FullOutput, TextureId, TextureOptions, epaint::ImageDelta};
use egui_wgpu::ScreenDescriptor;
use last_garden_render::{Gpu, Renderer};

/// egui's renderer, on one device.
pub struct InkRenderer {
    gpu: Gpu,
    renderer: egui_wgpu::Renderer,
}

impl fmt::Debug for InkRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("InkRenderer").finish_non_exhaustive()
    }
}

impl InkRenderer {
    /// `egui` may have been drawn on another device before: its glyphs are brought along.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, egui: &egui::Context) -> Self {
        let options = egui_wgpu::RendererOptions {
            dithering: false,
            ..Default::default()
        };
        let mut renderer = egui_wgpu::Renderer::new(&gpu.device, format, options);
        if egui.cumulative_pass_nr() > 0 {
            let glyphs =
                ImageDelta::full(egui.fonts(|fonts| fonts.image()), TextureOptions::LINEAR);
            renderer.update_texture(&gpu.device, &gpu.queue, TextureId::default(), &glyphs);
        }
        Self {
            gpu: gpu.clone(),
            renderer,
        }
    }

    /// Takes the shapes and textures out of `output`.
    pub fn draw(
        &mut self,
        egui: &egui::Context,
        output: &mut FullOutput,
        target: &wgpu::TextureView,
    ) {
        self.draw_timed(egui, output, target, None);
    }

    /// The same, timed with the passes of `picture` if those are.
    pub(crate) fn draw_timed(
        &mut self,
        egui: &egui::Context,
        output: &mut FullOutput,
        target: &wgpu::TextureView,
        picture: Option<&Renderer>,
    ) {
        let Gpu { device, queue, .. } = &self.gpu;
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in &deltas {
                self.renderer.update_texture(device, queue, id, delta);
            }
        }
        if !output.shapes.is_empty() && self.gpu.loss().is_none() {
            let meshes = egui.tessellate(mem::take(&mut output.shapes), output.pixels_per_point);
            let screen = ScreenDescriptor {
                size_in_pixels: [target.texture().width(), target.texture().height()],
                pixels_per_point: output.pixels_per_point,
            };
            let mut encoder = device
                .create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("ink") });
            let timestamp_writes = picture.and_then(|it| it.time_ink(&mut encoder));
            let uploads =
                self.renderer
                    .update_buffers(device, queue, &mut encoder, &meshes, &screen);
            let over_the_picture = wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Load,
                    store: wgpu::StoreOp::Store,
                },
            };
            let descriptor = wgpu::RenderPassDescriptor {
                label: Some("ink"),
                color_attachments: &[Some(over_the_picture)],
                timestamp_writes,
                ..Default::default()
            };
            self.renderer.render(
                &mut encoder.begin_render_pass(&descriptor).forget_lifetime(),
                &meshes,
                &screen,
            );
            queue.submit(uploads.into_iter().chain([encoder.finish()]));
        }
        for id in output.textures_delta.free.drain() {
            self.renderer.free_texture(&id);
        }
    }
}
