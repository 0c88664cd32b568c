//! Writes frames as one moving picture.

mod apng;
mod gif;

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroU32,
    path::Path,
    time::Duration,
};

use glam::UVec2;
use last_garden_output::OutputFile;

/// RGBA8, row by row from the top.
type Pixels = Vec<u8>;

/// A kind of file that plays round and round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipFormat {
    /// Plays anywhere, in 255 colours at a time.
    Gif,
    /// Keeps every pixel.
    Apng,
}

/// How long a clip is, and how finely it is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipTiming {
    frames: NonZeroU32,
    length: Duration,
}

/// Why a clip cannot be made as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClipError {
    #[error("that is {0} frames, and a clip has from 1 to {most}", most = ClipTiming::MOST_FRAMES)]
    Frames(u64),
    /// Browsers play a faster one at ten frames a second.
    #[error("a GIF plays at most 50 frames a second; lower --fps, or write an .apng")]
    TooFast,
    #[error("a frame of a clip lasts at most a minute")]
    TooSlow,
}

impl ClipTiming {
    pub const MOST_FRAMES: u32 = 10_000;

    pub fn new(frames: u64, length: Duration) -> Result<Self, ClipError> {
        let allowed = u32::try_from(frames)
            .ok()
            .filter(|it| *it <= Self::MOST_FRAMES);
        let frames = allowed
            .and_then(NonZeroU32::new)
            .ok_or(ClipError::Frames(frames))?;
        Ok(Self { frames, length })
    }

    pub fn frames(self) -> u32 {
        self.frames.get()
    }

    /// When a frame begins. The one after the last begins as the clip ends.
    pub fn start_of(self, frame: u32) -> Duration {
        self.length * frame / self.frames()
    }

    /// Rounding each frame's end, and not its length, keeps the whole clip's length true.
    fn ticks_of(self, frame: u32, ticks_per_second: u16) -> u16 {
        let tick =
            |frame| (self.start_of(frame).as_secs_f64() * f64::from(ticks_per_second)).round();
        (tick(frame + 1) - tick(frame)) as u16
    }
}

impl ClipFormat {
    /// Whether the format can keep this time.
    pub fn check(self, timing: ClipTiming) -> Result<(), ClipError> {
        match timing.start_of(1).as_millis() {
            ..20 if self == Self::Gif => Err(ClipError::TooFast),
            60_001.. => Err(ClipError::TooSlow),
            _ => Ok(()),
        }
    }

    /// Asks `draw` for each frame's RGBA8 in turn. Two are held at once, however long the clip is.
    pub fn write<E: From<io::Error>>(
        self,
        path: &Path,
        size_px: UVec2,
        timing: ClipTiming,
        mut draw: impl FnMut(u32) -> Result<Pixels, E>,
    ) -> Result<(), E> {
        let mut file = OutputFile::create(path)?;
        let mut out = BufWriter::new(&mut file);
        let mut shown = Pixels::new();
        let changes =
            (0..timing.frames()).map(|frame| draw(frame).map(|new| self.changes(&mut shown, new)));
        match self {
            Self::Gif => gif::write(&mut out, size_px, timing, changes),
            Self::Apng => apng::write(&mut out, size_px, timing, changes),
        }?;
        out.flush()?;
        drop(out);
        Ok(file.commit()?)
    }

    /// `new`, but clear wherever it is as `shown` has it. Most of a picture stands still, and so
    /// is written once and does not shimmer.
    fn changes(self, shown: &mut Pixels, mut new: Pixels) -> Pixels {
        // A GIF's palette could not show a smaller change.
        let unseen = match self {
            Self::Gif => 3,
            Self::Apng => 0,
        };
        new.as_chunks_mut::<4>()
            .0
            .iter_mut()
            .for_each(|pixel| pixel[3] = u8::MAX);
        if shown.is_empty() {
            shown.clone_from(&new);
            return new;
        }
        for (old, new) in shown
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .zip(new.as_chunks_mut().0)
        {
            if (0..3).all(|channel| old[channel].abs_diff(new[channel]) <= unseen) {
                *new = [0; 4];
            } else {
                *old = *new;
            }
        }
        new
    }
}
