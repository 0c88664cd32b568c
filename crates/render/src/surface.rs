//! A texture that passes draw into and later read.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages};

use crate::Gpu;
use crate::bindings::Bindings;

#[derive(Clone, Debug)]
pub(crate) struct Surface {
    pub(crate) view: wgpu::TextureView,
    pub(crate) source: wgpu::BindGroup,
}

impl Surface {
    pub(crate) fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        label: &str,
        size_px: UVec2,
        format: TextureFormat,
    ) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC
            | TextureUsages::COPY_DST;
        let view = gpu
            .texture(label, size_px, format, usage)
            .create_view(&Default::default());
        Self {
            source: bindings.source(gpu, &view),
            view,
        }
    }

    pub(crate) fn size_px(&self) -> UVec2 {
        UVec2::new(self.view.texture().width(), self.view.texture().height())
    }

    pub(crate) fn size_bytes(&self) -> usize {
        let texel = self.view.texture().format().block_copy_size(None);
        self.size_px().element_product() as usize * texel.unwrap_or_default() as usize
    }

    /// Copies a rectangle of this into `other`.
    pub(crate) fn copy(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        from_px: UVec2,
        size_px: UVec2,
        other: &Self,
        to_px: UVec2,
    ) {
        let extent = wgpu::Extent3d {
            width: size_px.x,
            height: size_px.y,
            depth_or_array_layers: 1,
        };
        encoder.copy_texture_to_texture(self.texel(from_px), other.texel(to_px), extent);
    }

    fn texel(&self, UVec2 { x, y }: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z: 0 },
            ..self.view.texture().as_image_copy()
        }
    }
}
