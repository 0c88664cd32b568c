//! Times render passes on the adapter itself.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use wgpu::{BufferUsages, QUERY_SET_MAX_QUERIES};

use crate::buffer::ReadBack;
use crate::{Gpu, RenderError};

/// A kind of render pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pass {
    /// Marks into the density target, once for each tile.
    Marks,
    /// Density into a layer, once for each tile.
    Paper,
    /// Quads, layers and cards into the target, once for each frame.
    Picture,
    /// Artists' effects into their layers, once for each such layer that is shown.
    Effects,
    /// The post pass, and the cards and plates that lie over it.
    Post,
}

impl Pass {
    /// Its label in a graphics debugger.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marks => "marks",
            Self::Paper => "paper",
            Self::Picture => "picture",
            Self::Effects => "effects",
            Self::Post => "post",
        }
    }
}

/// The adapter's time in each kind of pass that ran.
pub type PassTimes = BTreeMap<Pass, Duration>;

#[derive(Debug)]
pub(crate) struct Stopwatch {
    /// A start and an end for each of `passes`.
    stamps: wgpu::QuerySet,
    passes: RefCell<Vec<Pass>>,
}

impl Stopwatch {
    /// None if the adapter has no timestamps.
    pub(crate) fn new(gpu: &Gpu) -> Option<Self> {
        let descriptor = wgpu::QuerySetDescriptor {
            label: Some("stopwatch"),
            ty: wgpu::QueryType::Timestamp,
            count: QUERY_SET_MAX_QUERIES,
        };
        let features = gpu.device.features();
        features
            .contains(wgpu::Features::TIMESTAMP_QUERY)
            .then(|| Self {
                stamps: gpu.device.create_query_set(&descriptor),
                passes: RefCell::default(),
            })
    }

    /// None once it is full.
    pub(crate) fn time(&self, pass: Pass) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let mut passes = self.passes.borrow_mut();
        let start = 2 * passes.len() as u32;
        (start < QUERY_SET_MAX_QUERIES).then(|| {
            passes.push(pass);
            wgpu::RenderPassTimestampWrites {
                query_set: &self.stamps,
                beginning_of_pass_write_index: Some(start),
                end_of_pass_write_index: Some(start + 1),
            }
        })
    }

    pub(crate) fn reset(&self) {
        self.passes.take();
    }

    /// Waits for the passes timed so far, and starts again.
    pub(crate) fn take(&self, gpu: &Gpu) -> Result<PassTimes, RenderError> {
        let (passes, mut times) = (self.passes.take(), PassTimes::new());
        let count = 2 * passes.len() as u32;
        if count == 0 {
            return Ok(times);
        }
        let size = u64::from(count * wgpu::QUERY_SIZE);
        let resolved = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("timestamps"),
            size,
            usage: BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC,
            mapped_at_creation: false,
        });
        let read_back = ReadBack::new(gpu, size);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(&self.stamps, 0..count, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &read_back.buffer, 0, size);
        gpu.queue.submit([encoder.finish()]);

        let nanoseconds_each = f64::from(gpu.queue.get_timestamp_period());
        let bytes = read_back.read(gpu)?;
        for (pass, pair) in passes.into_iter().zip(bytes.chunks_exact(16)) {
            let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(pair);
            let nanoseconds = end.saturating_sub(start) as f64 * nanoseconds_each;
            *times.entry(pass).or_default() += Duration::from_nanos(nanoseconds as u64);
        }
        Ok(times)
    }
}
