//! GIF, with a palette for each frame that is spent on what has changed in it.

use std::io::{self, Write};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use glam::UVec2;

use super::{ClipTiming, Pixels};

const TICKS_PER_SECOND: u16 = 100;
/// The last index, which leaves the rest for colours.
const CLEAR: u8 = u8::MAX;
/// A palette is learnt from about this many pixels.
const SAMPLES: usize = 40_000;
/// Colours that agree in this many bits of each channel are looked up once.
const CACHED_BITS: usize = 7;

pub(super) fn write<E: From<io::Error>>(
    out: impl Write,
    size_px: UVec2,
    timing: ClipTiming,
    changes: impl Iterator<Item = Result<Pixels, E>>,
) -> Result<(), E> {
    let (width, height) = (size_px.x as u16, size_px.y as u16);
    let mut encoder = Encoder::new(out, width, height, &[]).map_err(as_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;
    for (frame, pixels) in (0..).zip(changes) {
        let (palette, indices) = indexed(pixels?.as_chunks().0);
        let frame = Frame {
            delay: timing.ticks_of(frame, TICKS_PER_SECOND),
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            width,
            height,
            palette: Some(palette),
            buffer: indices.into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(as_io)?;
    }
    Ok(encoder.into_inner().map(drop).map_err(as_io)?)
}

/// The palette, and each pixel's place in it. There is no dither: the paper's grain does that.
fn indexed(pixels: &[[u8; 4]]) -> (Vec<u8>, Vec<u8>) {
    let solid = Vec::from_iter(pixels.iter().copied().filter(|pixel| pixel[3] > 0));
    // The library learns badly from a handful, so a few are shown to it many times.
    let repeated = solid.iter().cycle().take(SAMPLES.max(solid.len()));
    let lesson = Vec::from_iter(repeated.copied().chain([[u8::MAX; 4]]));
    let stride = (lesson.len() / SAMPLES).clamp(1, 30) as i32;
    let palette = NeuQuant::new(stride, CLEAR.into(), lesson.as_flattened());
    let mut known = vec![CLEAR; 1 << (3 * CACHED_BITS)];
    let index = |pixel: &[u8; 4]| {
        if pixel[3] == 0 {
            return CLEAR;
        }
        let key = (pixel[..3].iter()).fold(0, |key, &it| {
            key << CACHED_BITS | usize::from(it) >> (8 - CACHED_BITS)
        });
        if known[key] == CLEAR {
            known[key] = palette.index_of(pixel) as u8;
        }
        known[key]
    };
    let indices = pixels.iter().map(index).collect();
    ([palette.color_map_rgb(), vec![0; 3]].concat(), indices)
}

/// Keeps the kind, by which a closed pipe is known.
fn as_io(error: EncodingError) -> io::Error {
    if let EncodingError::Io(error) = error {
        return error;
    }
    io::Error::other(error)
}
