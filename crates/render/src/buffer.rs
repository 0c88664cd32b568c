use bytemuck::Pod;
use glam::UVec2;

use crate::{Gpu, RenderError};

const SMALLEST_BYTES: u64 = 4096;

/// A buffer that is rewritten whole, and replaced by a larger one when it must be.
#[derive(Debug)]
pub(crate) struct GrowingBuffer {
    label: &'static str,
    buffer: wgpu::Buffer,
}

impl GrowingBuffer {
    pub(crate) fn new(gpu: &Gpu, label: &'static str, usage: wgpu::BufferUsages) -> Self {
        Self::with_size(
            gpu,
            label,
            usage | wgpu::BufferUsages::COPY_DST,
            SMALLEST_BYTES,
        )
    }

    fn with_size(gpu: &Gpu, label: &'static str, usage: wgpu::BufferUsages, size: u64) -> Self {
        let descriptor = wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        };
        Self {
            label,
            buffer: gpu.device.create_buffer(&descriptor),
        }
    }

    pub(crate) fn write<T: Pod>(&mut self, gpu: &Gpu, records: &[T]) -> &wgpu::Buffer {
        let bytes: &[u8] = bytemuck::cast_slice(records);
        let needed = bytes.len() as u64;
        if needed > self.buffer.size() {
            *self = Self::with_size(
                gpu,
                self.label,
                self.buffer.usage(),
                needed.next_power_of_two(),
            );
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
        &self.buffer
    }
}

/// A buffer that the adapter fills and the CPU then reads, once.
pub(crate) struct ReadBack {
    pub(crate) buffer: wgpu::Buffer,
}

impl ReadBack {
    pub(crate) fn new(gpu: &Gpu, size: u64) -> Self {
        Self {
            buffer: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("read-back"),
                size,
                usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
                mapped_at_creation: false,
            }),
        }
    }

    /// Copies in a rectangle of a texture.
    pub(crate) fn copy(
        &self,
        gpu: &Gpu,
        texture: &wgpu::Texture,
        UVec2 { x, y }: UVec2,
        size_px: UVec2,
        layout: wgpu::TexelCopyBufferLayout,
    ) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..texture.as_image_copy()
            },
            wgpu::TexelCopyBufferInfo {
                buffer: &self.buffer,
                layout,
            },
            wgpu::Extent3d {
                width: size_px.x,
                height: size_px.y,
                depth_or_array_layers: 1,
            },
        );
        gpu.queue.submit([encoder.finish()]);
    }

    /// Waits for all that has been submitted.
    pub(crate) fn read(&self, gpu: &Gpu) -> Result<wgpu::BufferView, RenderError> {
        // A failure to map shows below, as a range that cannot be had.
        self.buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.wait()?;
        let mapped = self.buffer.get_mapped_range(..);
        mapped.map_err(|error| RenderError::Unfinished(error.to_string()))
    }
}
