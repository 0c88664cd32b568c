use bytemuck::Pod;

use crate::Gpu;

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
