use std::io::Cursor;

use glam::{UVec2, Vec2};
use last_garden_render::Rect;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Image {
    pub(crate) size: UVec2,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    pub(crate) fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes
            .chunks(info.color_type.samples())
            .map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Self {
            size: UVec2::new(info.width, info.height),
            pixels: pixels.collect(),
        }
    }

    pub(crate) fn into_pixels(self) -> Vec<[u8; 3]> {
        self.pixels
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| *pixel == self.pixels[0])
    }

    /// As `0xrrggbb`.
    pub(crate) fn at(&self, point: Vec2) -> u32 {
        let [r, g, b] = self.pixels[(point.y as u32 * self.size.x + point.x as u32) as usize];
        u32::from_be_bytes([0, r, g, b])
    }

    /// The share of the pixels in `rect` that are plainly another colour in `other`.
    pub(crate) fn changed_share(&self, other: &Self, rect: Rect) -> f32 {
        let (min, max) = (rect.min.as_uvec2(), rect.max.as_uvec2().min(self.size));
        let places = (min.y..max.y)
            .flat_map(|y| (min.x..max.x).map(move |x| (y * self.size.x + x) as usize));
        let differs = |&place: &usize| {
            (0..3).any(|channel| {
                self.pixels[place][channel].abs_diff(other.pixels[place][channel]) > 24
            })
        };
        places.filter(differs).count() as f32 / (max - min).element_product() as f32
    }
}
