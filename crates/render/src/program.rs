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
    Curl,
    /// Any of an artist's effects.
    Effect,
    Post,
}

/// What a bind group holds. The fourth is always for an artist's textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// The globals, the noise, the game's inputs and the sampler for textures.
    Shared,
    /// One texture and its sampler.
    Source,
    Edges,
}

impl Group {
    pub(crate) const OF_TEXTURES: u32 = 3;
}

impl Program {
    /// Those that the renderer cannot do without.
    pub(crate) const FIXED: [Self; 6] = [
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
            Item::Curl(_) => Self::Curl,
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
            Self::Curl => "curl.wgsl",
            Self::Effect => "lib/effect.wgsl",
            Self::Post => "lib/post.wgsl",
        }
    }

    /// The function that an artist's file gives to [`Self::file`], and the name of its argument.
    pub(crate) fn artists_function(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Effect => Some(["effect", "at"]),
            Self::Post => Some(["post", "px"]),
            Self::Plain
            | Self::Mark
            | Self::Finish
            | Self::Sprite
            | Self::Card
            | Self::Curl
            | Self::Xray => None,
        }
    }

    pub(crate) fn fragment_entries(self) -> &'static [&'static str] {
        match self {
            Self::Plain | Self::Mark | Self::Card | Self::Curl | Self::Effect | Self::Post => {
                &["fragment"]
            }
            Self::Finish => &["on_paper", "cut_out"],
            Self::Sprite => &["copied", "bent", "spreading", "ebbing", "flooding"],
            Self::Xray => &["overdraw", "outlines"],
        }
    }

    /// The bind groups that it is given, in order.
    pub(crate) fn groups(self) -> &'static [Group] {
        match self {
            Self::Plain | Self::Card | Self::Curl | Self::Xray => &[Group::Shared],
            Self::Finish | Self::Sprite | Self::Post => &[Group::Shared, Group::Source],
            Self::Mark => &[Group::Shared, Group::Source, Group::Edges],
            Self::Effect => &[Group::Shared, Group::Source, Group::Source],
        }
    }

    /// The record that it is given for each quad, if any.
    pub(crate) fn instances(self) -> Option<wgpu::VertexBufferLayout<'static>> {
        let (stride, attributes) = match self {
            Self::Plain => (size_of::<Quad>(), QUAD),
            Self::Mark => (size_of::<Instance>(), Instance::ATTRIBUTES),
            Self::Sprite | Self::Card | Self::Curl | Self::Xray | Self::Effect => {
                (size_of::<ItemRecord>(), ITEM)
            }
            Self::Finish | Self::Post => return None,
        };
        Some(wgpu::VertexBufferLayout {
            array_stride: stride as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes,
        })
    }
}
