//! Times render passes, on the adapter itself if it can be.

use std::cell::RefCell;
use std::mem;
use std::ops::Range;
use std::time::{Duration, Instant};

use wgpu::{BufferUsages, QUERY_SET_MAX_QUERIES};

use crate::buffer::ReadBack;
use crate::profile::Lap;
use crate::{EffectName, Gpu, Pass, PassClock, Profile, RenderError};

#[derive(Debug)]
struct Begun {
    pass: Pass,
    effect: Option<EffectName>,
    at: Instant,
}

#[derive(Debug)]
pub(crate) struct Stopwatch {
    gpu: Gpu,
    /// A start and an end for each of `begun`. With none, each pass is waited for.
    stamps: Option<wgpu::QuerySet>,
    begun: RefCell<Vec<Begun>>,
}

impl Stopwatch {
    /// It waits, whatever `clock` is, if the adapter has no timestamps.
    pub(crate) fn new(gpu: &Gpu, clock: PassClock) -> Self {
        let descriptor = wgpu::QuerySetDescriptor {
            label: Some("stopwatch"),
            ty: wgpu::QueryType::Timestamp,
            count: QUERY_SET_MAX_QUERIES,
        };
        let has_stamps = [clock, PassClock::of(gpu)] == [PassClock::Timestamps; 2];
        Self {
            gpu: gpu.clone(),
            stamps: has_stamps.then(|| gpu.device.create_query_set(&descriptor)),
            begun: RefCell::default(),
        }
    }

    /// For the pass that `encoder` begins next. Once it is full, further passes are left out.
    pub(crate) fn time(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pass: Pass,
        effect: Option<&EffectName>,
    ) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let mut begun = self.begun.borrow_mut();
        let start = Some(2 * begun.len() as u32).filter(|it| *it < QUERY_SET_MAX_QUERIES)?;
        if self.stamps.is_none() {
            let fresh = self.gpu.device.create_command_encoder(&Default::default());
            (self.gpu.queue).submit([mem::replace(encoder, fresh).finish()]);
            // A failure shows when the times are taken.
            self.gpu.wait().ok();
        }
        let (effect, at) = (effect.cloned(), Instant::now());
        begun.push(Begun { pass, effect, at });
        Some(wgpu::RenderPassTimestampWrites {
            query_set: self.stamps.as_ref()?,
            beginning_of_pass_write_index: Some(start),
            end_of_pass_write_index: Some(start + 1),
        })
    }

    pub(crate) fn reset(&self) {
        self.begun.take();
    }

    /// Waits for the passes timed so far, and starts again.
    pub(crate) fn take(&self) -> Result<Profile, RenderError> {
        let begun = self.begun.take();
        let clock = (self.stamps.as_ref()).map_or(PassClock::Waiting, |_| PassClock::Timestamps);
        let Some(began) = begun.first().map(|first| first.at) else {
            return Ok(Profile {
                clock,
                laps: Vec::new(),
            });
        };
        let spans = match &self.stamps {
            Some(stamps) => self.read(stamps, 2 * begun.len() as u32)?,
            None => {
                self.gpu.wait()?;
                let starts = begun.iter().map(|it| it.at - began);
                let ends = starts.clone().skip(1).chain([began.elapsed()]);
                starts.zip(ends).map(|(start, end)| start..end).collect()
            }
        };
        let lap = |(Begun { pass, effect, .. }, span): (Begun, Range<Duration>)| Lap {
            pass,
            effect,
            start: span.start,
            length: span.end.saturating_sub(span.start),
        };
        let laps = begun.into_iter().zip(spans).map(lap).collect();
        let profile = Profile { clock, laps };
        profile.trace(began);
        Ok(profile)
    }

    /// From the first of them.
    fn read(
        &self,
        stamps: &wgpu::QuerySet,
        count: u32,
    ) -> Result<Vec<Range<Duration>>, RenderError> {
        let (gpu, size) = (&self.gpu, u64::from(count * wgpu::QUERY_SIZE));
        let resolved = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("timestamps"),
            size,
            usage: BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC,
            mapped_at_creation: false,
        });
        let read_back = ReadBack::new(gpu, size);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(stamps, 0..count, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &read_back.buffer, 0, size);
        gpu.queue.submit([encoder.finish()]);

        let pairs: Vec<[u64; 2]> = (read_back
            .read(gpu)?
            .chunks_exact(16)
            .map(bytemuck::pod_read_unaligned))
        .collect();
        let (first, nanoseconds_each) = (pairs[0][0], gpu.queue.get_timestamp_period());
        let since_first = |stamp: u64| {
            let nanoseconds = stamp.saturating_sub(first) as f64 * f64::from(nanoseconds_each);
            Duration::from_nanos(nanoseconds as u64)
        };
        let span = |[start, end]: [u64; 2]| since_first(start)..since_first(end);
        Ok(pairs.into_iter().map(span).collect())
    }
}
