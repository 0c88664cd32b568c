//! The shaders that the renderer runs, and what it gives to each.

use crate::item_record::ItemRecord;
use crate::mark::Instance;
use crate::{Item, Quad};

const QUAD: &[wgpu::VertexAttribute] =
    &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3, 2 => Unorm8x4];
const ITEM: &[wgpu::VertexAttribute] =
    &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    Plain,
    Mark,
    Finish,
    Sprite,
    Card,
    Xray,
}

impl Program {
    pub(crate) const ALL: [Self; 6] = [
        Self::Plain,
        Self::Mark,
        Self::Finish,
        Self::Sprite,
        Self::Card,
        Self::Xray,
    ];

    pub(crate) fn of(item: Item) -> Self {
        match item {
            Item::Sprite(_) => Self::Sprite,
            Item::Card(_) => Self::Card,
        }
    }

    pub(crate) fn file(self) -> &'static str {
        match self {
            Self::Plain => "plain.wgsl",
            Self::Mark => "mark.wgsl",
            Self::Finish => "finish.wgsl",
            Self::Sprite => "sprite.wgsl",
            Self::Card => "card.wgsl",
            Self::Xray => "xray.wgsl",
        }
    }

    pub(crate) fn fragment_entries(self) -> &'static [&'static str] {
        match self {
            Self::Plain | Self::Mark | Self::Card => &["fragment"],
            Self::Finish => &["on_paper", "cut_out"],
            Self::Sprite => &["copied", "bent", "spreading", "ebbing", "flooding"],
            Self::Xray => &["overdraw", "outlines"],
        }
    }

    /// How many of the bind groups (globals, source, edges) the program is given.
    pub(crate) fn groups(self) -> usize {
        match self {
            Self::Plain | Self::Card | Self::Xray => 1,
            Self::Finish | Self::Sprite => 2,
            Self::Mark => 3,
        }
    }

    /// The record that it is given for each quad, if any.
    pub(crate) fn instances(self) -> Option<wgpu::VertexBufferLayout<'static>> {
        let (stride, attributes) = match self {
            Self::Plain => (size_of::<Quad>(), QUAD),
            Self::Mark => (size_of::<Instance>(), Instance::ATTRIBUTES),
            Self::Sprite | Self::Card | Self::Xray => (size_of::<ItemRecord>(), ITEM),
            Self::Finish => return None,
        };
        Some(wgpu::VertexBufferLayout {
            array_stride: stride as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes,
        })
    }
}
