//! Keeps a mixer playing on the default output device, and reopens it whenever it is lost.

use std::hash::{BuildHasher, RandomState};
use std::num::{NonZeroU16, NonZeroU32};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize,
};
use rtrb::Consumer;

use crate::controls::{MixerControls, Request};
use crate::device::{DeviceError, Finder, Output};
use crate::mixer::Mixer;

/// Left to itself PulseAudio buffers two seconds. This is 43 ms at 48 kHz.
const BUFFER_FRAMES: u32 = 2048;
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A stream that asks for no samples in this long is dead, even if it reports no error.
const STALLED_AFTER: Duration = Duration::from_millis(1500);
/// A device that has been asleep may take this long to ask for its first frames.
const WAKES_WITHIN: Duration = Duration::from_secs(3);
/// How often to look whether there is anything to hear again, while there is no stream.
const LISTENS_EVERY: Duration = Duration::from_millis(100);

/// Why a stream that was working was closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Closing {
    Dropped,
    /// An open stream keeps the computer from sleeping, however silent it is.
    NothingToHear,
}

#[derive(Debug)]
enum Event {
    Failed(cpal::Error),
    /// Wakes the thread to see that the speaker has been dropped.
    Dropped,
}

/// Plays what its [`MixerControls`] ask for until it is dropped. With no device it is silent and
/// keeps looking, and while nothing can be heard it has no stream.
#[derive(Debug)]
pub struct Speaker {
    events: SyncSender<Event>,
    is_dropped: Arc<AtomicBool>,
}

impl Speaker {
    /// Returns at once: the device is opened, watched and opened again on a thread of its own.
    pub fn start(controls: &MixerControls) -> Self {
        let (events, inbox) = mpsc::sync_channel(1);
        let is_dropped = Arc::new(AtomicBool::new(false));
        let supervisor = StreamSupervisor {
            controls: controls.clone(),
            events: events.clone(),
            inbox,
            is_dropped: Arc::clone(&is_dropped),
            finder: Finder::default(),
        };
        // Connected before the thread starts, so that an effect played straight away is heard.
        let requests = controls.connect();
        let thread = std::thread::Builder::new().name("speaker".into());
        if let Err(error) = thread.spawn(move || supervisor.run(requests)) {
            log::warn!("no sound: {error}");
        }
        Self { events, is_dropped }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.is_dropped.store(true, Relaxed);
        self.events.try_send(Event::Dropped).ok();
    }
}

/// Opens the output stream, watches it, and opens it again when it fails.
struct StreamSupervisor {
    controls: MixerControls,
    events: SyncSender<Event>,
    inbox: Receiver<Event>,
    is_dropped: Arc<AtomicBool>,
    finder: Finder,
}

impl StreamSupervisor {
    fn run(mut self, mut requests: Consumer<Request>) {
        let mut last_message = String::new();
        loop {
            while !self.controls.is_audible() && !self.is_dropped.load(Relaxed) {
                std::thread::sleep(LISTENS_EVERY);
                // What was played in silence must not be heard later.
                while !self.controls.is_audible() && requests.pop().is_ok() {}
            }
            match self.play(requests) {
                Ok(Closing::Dropped) => return,
                Ok(Closing::NothingToHear) => {}
                Err(error) => {
                    let message = error.to_string();
                    if message != last_message {
                        log::info!("no sound for now: {message}");
                        last_message = message;
                    }
                    std::thread::sleep(RETRY_AFTER);
                }
            }
            // Discards the dead stream's last error, which would otherwise end the next stream.
            self.inbox.try_recv().ok();
            requests = self.controls.connect();
        }
    }

    fn play(&mut self, requests: Consumer<Request>) -> Result<Closing, DeviceError> {
        if self.is_dropped.load(Relaxed) {
            return Ok(Closing::Dropped);
        }
        let has_played = Arc::new(AtomicBool::new(false));
        let output = self.finder.find()?;
        let stream = self.open(output, requests, Arc::clone(&has_played))?;
        let outcome = self.watch(&stream, &has_played);
        // Closing a PulseAudio stream whose sink has gone does not return until the server exits.
        std::thread::Builder::new().spawn(move || drop(stream)).ok();
        outcome
    }

    fn watch(&self, stream: &Stream, has_played: &AtomicBool) -> Result<Closing, DeviceError> {
        stream.play()?;
        let (mut timeout, mut was_silent) = (WAKES_WITHIN, false);
        while !self.is_dropped.load(Relaxed) {
            match self.inbox.recv_timeout(timeout) {
                Ok(Event::Failed(error)) => return Err(error.into()),
                Err(RecvTimeoutError::Timeout) if has_played.swap(false, Relaxed) => {}
                Err(_) => return Err(DeviceError::Stalled),
                Ok(Event::Dropped) => {}
            }
            timeout = STALLED_AFTER;
            // Only the second time, so that the fade has ended.
            let is_silent = !self.controls.is_audible();
            if std::mem::replace(&mut was_silent, is_silent) && is_silent {
                return Ok(Closing::NothingToHear);
            }
        }
        Ok(Closing::Dropped)
    }

    fn open(
        &self,
        output: Output,
        requests: Consumer<Request>,
        has_played: Arc<AtomicBool>,
    ) -> Result<Stream, DeviceError> {
        let (device, offered) = (output.device, output.config);
        let (Some(rate_hz), Some(channels)) = (
            NonZeroU32::new(offered.sample_rate()),
            NonZeroU16::new(offered.channels()),
        ) else {
            return Err(DeviceError::Unplayable);
        };
        let mut config = offered.config();
        config.buffer_size = buffer_for(output.host.name(), *offered.buffer_size());
        let seed = RandomState::new().hash_one(());
        let mixer = Mixer::connected(&self.controls, requests, rate_hz, seed);
        let feed = Feed {
            mixer,
            channels,
            has_played,
            events: self.events.clone(),
        };
        #[expect(
            clippy::wildcard_enum_match_arm,
            reason = "cpal's other formats are not PCM"
        )]
        let stream = match offered.sample_format() {
            SampleFormat::F32 => feed.into_stream::<f32>(&device, config),
            SampleFormat::F64 => feed.into_stream::<f64>(&device, config),
            SampleFormat::I8 => feed.into_stream::<i8>(&device, config),
            SampleFormat::I16 => feed.into_stream::<i16>(&device, config),
            SampleFormat::I24 => feed.into_stream::<cpal::I24>(&device, config),
            SampleFormat::I32 => feed.into_stream::<i32>(&device, config),
            SampleFormat::I64 => feed.into_stream::<i64>(&device, config),
            SampleFormat::U8 => feed.into_stream::<u8>(&device, config),
            SampleFormat::U16 => feed.into_stream::<u16>(&device, config),
            SampleFormat::U24 => feed.into_stream::<cpal::U24>(&device, config),
            SampleFormat::U32 => feed.into_stream::<u32>(&device, config),
            SampleFormat::U64 => feed.into_stream::<u64>(&device, config),
            _ => return Err(DeviceError::Unplayable),
        };
        Ok(stream?)
    }
}

/// WASAPI gives its period of 10 ms as the only size, and yet takes any for the buffer behind that.
fn buffer_for(host: &str, offered: SupportedBufferSize) -> BufferSize {
    match offered {
        SupportedBufferSize::Range { min, max }
            if min == max && host.eq_ignore_ascii_case("wasapi") =>
        {
            BufferSize::Fixed(BUFFER_FRAMES.max(min))
        }
        SupportedBufferSize::Range { min, max } => {
            BufferSize::Fixed(BUFFER_FRAMES.max(min).min(max))
        }
        SupportedBufferSize::Unknown => BufferSize::Default,
    }
}

/// What a stream's callbacks own.
struct Feed {
    mixer: Mixer,
    channels: NonZeroU16,
    has_played: Arc<AtomicBool>,
    events: SyncSender<Event>,
}

impl Feed {
    fn into_stream<T: SizedSample + FromSample<f32>>(
        self,
        device: &Device,
        config: StreamConfig,
    ) -> Result<Stream, cpal::Error> {
        let Self {
            mut mixer,
            channels,
            has_played,
            events,
        } = self;
        let on_data = move |samples: &mut [T], _: &_| {
            mixer.fill_as(samples, channels);
            has_played.store(true, Relaxed);
        };
        // A lost device can report many thousand errors a second; the one slot keeps the first.
        let on_error = move |error: cpal::Error| {
            let plays_on = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            if !plays_on {
                events.try_send(Event::Failed(error)).ok();
            }
        };
        device.build_output_stream(config, on_data, on_error, Some(WAKES_WITHIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buffer_is_as_long_as_each_host_will_really_take() {
        let asked = |host, min, max| buffer_for(host, SupportedBufferSize::Range { min, max });
        assert_eq!(asked("WASAPI", 480, 480), BufferSize::Fixed(BUFFER_FRAMES));
        assert_eq!(asked("WASAPI", 480, 960), BufferSize::Fixed(960));
        assert_eq!(asked("CoreAudio", 512, 512), BufferSize::Fixed(512));
        assert_eq!(asked("ALSA", 16, 1 << 20), BufferSize::Fixed(BUFFER_FRAMES));
    }
}
