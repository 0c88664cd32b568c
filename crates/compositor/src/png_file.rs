//! Writes a picture to disk.

use std::path::Path;

use glam::UVec2;
use png::EncodingError;

/// `rgba` is RGBA8, row by row from the top.
pub fn write_png(path: &Path, size_px: UVec2, rgba: &[u8]) -> Result<(), EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    writer.finish()?;
    Ok(last_garden_output::write(path, bytes)?)
}
