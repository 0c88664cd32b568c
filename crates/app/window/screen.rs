//! The window's surface, through resizes and losses.

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::UVec2;
use last_garden_render::Gpu;
use wgpu::CurrentSurfaceTexture;
use winit::{event_loop::ActiveEventLoop, window::Window};

pub(super) struct Screen {
    pub(super) gpu: Gpu,
    pub(super) format: wgpu::TextureFormat,
    instance: wgpu::Instance,
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    /// None when the surface must be configured again.
    configured_px: Option<UVec2>,
}

impl Screen {
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self> {
        // Without the display handle, GL finds no adapter on Wayland.
        let display = Box::new(event_loop.owned_display_handle());
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(display),
        );
        let surface = instance.create_surface(window.clone()).context(
            "no graphics adapter can draw in a window. Install a Vulkan or OpenGL driver, such as mesa-vulkan-drivers",
        )?;
        let gpu = Gpu::new(&instance, Some(&surface))?;
        // Both the paint and egui write display values, so the format must not be sRGB.
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        let format = [
            wgpu::TextureFormat::Bgra8Unorm,
            wgpu::TextureFormat::Rgba8Unorm,
        ]
        .into_iter()
        .find(|format| offered.contains(format));
        let format = format
            .with_context(|| format!("the display offers no 8-bit format, only {offered:?}"))?;
        Ok(Self {
            gpu,
            format,
            instance,
            window: window.clone(),
            surface,
            configured_px: None,
        })
    }

    /// None if this frame must be skipped.
    pub(super) fn acquire(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        let size_px = UVec2::from_array(self.window.inner_size().into())
            .min(UVec2::splat(self.gpu.longest_side_px()));
        if size_px.min_element() == 0 {
            return Ok(None);
        }
        if self.configured_px.replace(size_px) != Some(size_px) {
            let usual = self
                .surface
                .get_default_config(&self.gpu.adapter, size_px.x, size_px.y);
            let usual = usual.context("the adapter can no longer draw in the window")?;
            let config = wgpu::SurfaceConfiguration {
                format: self.format,
                present_mode: wgpu::PresentMode::AutoVsync,
                ..usual
            };
            self.surface.configure(&self.gpu.device, &config);
        }
        Ok(match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => Some(texture),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.configured_px = None;
                Some(texture)
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => None,
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => {
                self.configured_px = None;
                None
            }
            CurrentSurfaceTexture::Lost => {
                (self.surface, self.configured_px) =
                    (self.instance.create_surface(self.window.clone())?, None);
                None
            }
        })
    }

    pub(super) fn present(&self, texture: wgpu::SurfaceTexture) {
        // Without this, minimising on Wayland freezes the main thread.
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
    }
}
