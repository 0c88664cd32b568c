//! An artist's PNG, decoded for shaders to sample.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::io::Cursor;
use std::sync::Arc;

use glam::UVec2;
use png::{ColorType, Decoder, DecodingError, Reader, Transformations};
use wgpu::util::{DeviceExt, TextureDataOrder};

use crate::Gpu;

const LONGEST_SIDE_PX: u32 = 4096;

/// Tells one file's bytes from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digest(u64);

impl Digest {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// Premultiplied RGBA8, row by row from the top.
pub(crate) struct Level {
    pub(crate) size_px: UVec2,
    pub(crate) texels: Vec<[u8; 4]>,
}

/// A picture at its own size, then at each half of that down to one texel. Cloning is cheap.
#[derive(Clone)]
pub(crate) struct Texture {
    digest: Digest,
    levels: Arc<[Level]>,
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Texture({})", self.levels[0].size_px)
    }
}

impl Texture {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, String> {
        let mut reader = open(bytes)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let info = reader.next_frame(&mut samples).map_err(unreadable)?;
        let texel = |sample: &[u8]| {
            let [r, g, b, a] = match info.color_type {
                ColorType::Grayscale => [sample[0], sample[0], sample[0], u8::MAX],
                ColorType::GrayscaleAlpha => [sample[0], sample[0], sample[0], sample[1]],
                ColorType::Rgb | ColorType::Indexed => [sample[0], sample[1], sample[2], u8::MAX],
                ColorType::Rgba => [sample[0], sample[1], sample[2], sample[3]],
            };
            let scaled = |value: u8| ((u16::from(value) * u16::from(a) + 127) / 255) as u8;
            [scaled(r), scaled(g), scaled(b), a]
        };
        let samples = samples[..info.buffer_size()].chunks_exact(info.color_type.samples());
        let whole = Level {
            size_px: UVec2::new(info.width, info.height),
            texels: samples.map(texel).collect(),
        };
        Ok(Self {
            digest: Digest::of(bytes),
            levels: std::iter::successors(Some(whole), Level::halved).collect(),
        })
    }

    /// Finds the same faults, and keeps nothing.
    pub(crate) fn verify(bytes: &[u8]) -> Result<(), String> {
        let mut reader = open(bytes)?;
        while reader.next_row().map_err(unreadable)?.is_some() {}
        Ok(())
    }

    pub(crate) fn digest(&self) -> Digest {
        self.digest
    }

    /// The smallest level whose sides are both at least this long, or else the largest.
    pub(crate) fn level_for(&self, side_px: u32) -> &Level {
        let is_enough = |level: &&Level| level.size_px.min_element() >= side_px;
        self.levels
            .iter()
            .rfind(is_enough)
            .unwrap_or(&self.levels[0])
    }

    /// An adapter that cannot hold the largest levels goes without them.
    pub(crate) fn upload(&self, gpu: &Gpu) -> wgpu::TextureView {
        let is_too_large = |level: &Level| level.size_px.max_element() > gpu.longest_side_px();
        let levels = &self.levels[self.levels.partition_point(is_too_large)..];
        let texels = Vec::from_iter(levels.iter().map(|level| level.texels.as_flattened()));
        let descriptor = wgpu::TextureDescriptor {
            label: Some("an artist's texture"),
            size: wgpu::Extent3d {
                width: levels[0].size_px.x,
                height: levels[0].size_px.y,
                depth_or_array_layers: 1,
            },
            mip_level_count: levels.len() as u32,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let order = TextureDataOrder::LayerMajor;
        (gpu.device)
            .create_texture_with_data(&gpu.queue, &descriptor, order, &texels.concat())
            .create_view(&Default::default())
    }
}

impl Level {
    pub(crate) fn at(&self, texel: UVec2) -> [u8; 4] {
        let UVec2 { x, y } = texel.min(self.size_px - 1);
        self.texels[(y * self.size_px.x + x) as usize]
    }

    fn halved(&self) -> Option<Self> {
        let size_px = (self.size_px / 2).max(UVec2::ONE);
        let mean = |corner: UVec2| {
            let four =
                [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| self.at(corner + step));
            let sum = |channel: usize| four.iter().map(|it| u16::from(it[channel])).sum::<u16>();
            std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8)
        };
        let corners =
            (0..size_px.y).flat_map(|y| (0..size_px.x).map(move |x| 2 * UVec2::new(x, y)));
        (size_px != self.size_px).then(|| Self {
            size_px,
            texels: corners.map(mean).collect(),
        })
    }
}

/// Refuses a picture that is too large from its header alone.
fn open(bytes: &[u8]) -> Result<Reader<Cursor<&[u8]>>, String> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    if width.max(height) > LONGEST_SIDE_PX {
        return Err(format!(
            "this is {width}x{height}, and a texture is at most {LONGEST_SIDE_PX} pixels on a side"
        ));
    }
    decoder.read_info().map_err(unreadable)
}

fn unreadable(error: DecodingError) -> String {
    format!("this cannot be read as a PNG: {error}")
}
