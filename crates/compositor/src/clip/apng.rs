//! Animated PNG.

use std::io::{self, Write};

use glam::UVec2;
use png::{BlendOp, ColorType, Compression, Encoder, EncodingError};

use super::{ClipTiming, Pixels};

const TICKS_PER_SECOND: u16 = 1000;
const FOR_EVER: u32 = 0;

pub(super) fn write<E: From<io::Error>>(
    out: impl Write,
    size_px: UVec2,
    timing: ClipTiming,
    changes: impl Iterator<Item = Result<Pixels, E>>,
) -> Result<(), E> {
    let mut encoder = Encoder::new(out, size_px.x, size_px.y);
    encoder.set_color(ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder.set_compression(Compression::Fast);
    encoder
        .set_animated(timing.frames(), FOR_EVER)
        .map_err(as_io)?;
    let mut writer = encoder.write_header().map_err(as_io)?;
    for (frame, pixels) in (0..).zip(changes) {
        let (pixels, ticks) = (pixels?, timing.ticks_of(frame, TICKS_PER_SECOND));
        (writer.set_frame_delay(ticks, TICKS_PER_SECOND))
            .and_then(|()| writer.set_blend_op(BlendOp::Over))
            .and_then(|()| writer.write_image_data(&pixels))
            .map_err(as_io)?;
    }
    Ok(writer.finish().map_err(as_io)?)
}

/// Keeps the kind, by which a closed pipe is known.
fn as_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        EncodingError::Format(_) | EncodingError::Parameter(_) | EncodingError::LimitsExceeded => {
            io::Error::other(error)
        }
    }
}
