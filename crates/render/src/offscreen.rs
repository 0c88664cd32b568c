use glam::UVec2;

use crate::buffer::ReadBack;
use crate::{Gpu, RenderError};

const BYTES_PER_PIXEL: u32 = 4;
/// Rows are read back this many at a time, so the staging buffer stays far below any limit.
const ROWS_PER_READ: u32 = 1024;

/// A target with no window, whose pixels can be read back.
#[derive(Debug)]
pub struct Offscreen {
    gpu: Gpu,
    texture: wgpu::Texture,
    view: wgpu::TextureView,
}

impl Offscreen {
    /// The format to give the [`Renderer`](crate::Renderer) that draws here.
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    /// Refuses an empty size, and one past [`Gpu::longest_side_px`].
    pub fn new(gpu: &Gpu, size_px: UVec2) -> Result<Self, RenderError> {
        let limit_px = gpu.longest_side_px();
        if size_px.min_element() == 0 || size_px.max_element() > limit_px {
            return Err(RenderError::Size { size_px, limit_px });
        }
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture("offscreen", size_px, Self::FORMAT, usage);
        let view = texture.create_view(&Default::default());
        Ok(Self {
            gpu: gpu.clone(),
            texture,
            view,
        })
    }

    /// Where to draw.
    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    /// Waits for the drawing and returns it as RGBA8, row by row from the top.
    pub fn read(&self) -> Result<Vec<u8>, RenderError> {
        let height = self.texture.height();
        let mut pixels = Vec::with_capacity((self.row_bytes() * height) as usize);
        for top in (0..height).step_by(ROWS_PER_READ as usize) {
            self.read_rows(top, ROWS_PER_READ.min(height - top), &mut pixels)?;
        }
        Ok(pixels)
    }

    fn row_bytes(&self) -> u32 {
        self.texture.width() * BYTES_PER_PIXEL
    }

    fn read_rows(&self, top: u32, rows: u32, pixels: &mut Vec<u8>) -> Result<(), RenderError> {
        let stride = self
            .row_bytes()
            .next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let read_back = ReadBack::new(&self.gpu, u64::from(stride * rows));
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(stride),
            ..Default::default()
        };
        let (corner, size) = (UVec2::new(0, top), UVec2::new(self.texture.width(), rows));
        read_back.copy(&self.gpu, &self.texture, corner, size, layout);
        let mapped = read_back.read(&self.gpu)?;
        for row in mapped.chunks_exact(stride as usize) {
            pixels.extend_from_slice(&row[..self.row_bytes() as usize]);
        }
        Ok(())
    }
}
