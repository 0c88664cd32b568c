//! One frame's work, as flat data.

use std::sync::Arc;
use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2};

use crate::{EffectArea, Inputs, Marks, Rect};

/// Everything to draw, in order: the paintings into their layers, then the quads and the items
/// into the target. Later frames rely on the layers that it paints, so no frame may be skipped.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Frame {
    /// The target's size.
    pub size_px: UVec2,
    /// The colour beneath everything.
    pub background: [u8; 3],
    /// The clock for quads and sprites whose opacity pulses.
    pub time: Duration,
    /// The scale of the paper's grain on cards: 1 in a window 900 pixels high.
    pub px_per_paper: f32,
    /// Strengthens paint and the edges of cards.
    pub high_contrast: bool,
    /// What shaders are told of the game.
    pub inputs: Inputs,
    /// Layers that are no longer wanted, freed before anything else is done.
    pub released: Vec<LayerId>,
    /// The effects in new layers, from back to front. Each is given once, no later than its
    /// layer's first tile, and then runs in every frame that shows the layer.
    pub effects: Vec<EffectArea>,
    /// Tiles of layers to paint.
    pub paintings: Vec<Painting>,
    /// Plain shapes, from back to front.
    pub quads: Vec<Quad>,
    /// What lies over the quads, from back to front.
    pub items: Vec<Item>,
    /// The post pass, if there is one, runs after this many items. With none, it does not run.
    pub post_after: Option<usize>,
}

impl Frame {
    /// A frame with nothing in it.
    pub fn new(size_px: UVec2, background: [u8; 3]) -> Self {
        Self {
            size_px,
            background,
            px_per_paper: 1.0,
            ..Self::default()
        }
    }

    /// Limits a pass to part of the target. False if none of the target is in that part.
    pub(crate) fn confine(&self, pass: &mut wgpu::RenderPass<'_>, part_px: Rect) -> bool {
        let clip = part_px.intersection(Rect::new(Vec2::ZERO, self.size_px.as_vec2()));
        let (corner, size) = (clip.min.as_uvec2(), clip.size().as_uvec2());
        let shows = size.min_element() > 0;
        if shows {
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        }
        shows
    }
}

/// A rectangle, disc or outline in one flat colour.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Quad {
    /// The middle.
    pub centre_px: Vec2,
    /// Half the width and height.
    pub half_size_px: Vec2,
    /// Of the corners; half the width makes a disc.
    pub radius_px: f32,
    /// The width of the outline, inside the shape; 0 fills it.
    pub outline_px: f32,
    /// 1 makes the opacity pulse; 0 holds it steady.
    pub pulse: f32,
    /// Display values, with straight alpha.
    pub colour: [u8; 4],
}

/// Names a finished layer that the renderer keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayerId(pub u64);

/// A layer's size and scale, and where it lies on the sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerSpec {
    /// The layer's size.
    pub size_px: UVec2,
    /// The sheet position of its top left corner.
    pub origin: Vec2,
    /// The scale of the marks.
    pub px_per_sheet: f32,
    /// The scale of the paper's grain and of pen lines; no more than `px_per_sheet`.
    pub px_per_paper: f32,
    /// Whether unpainted pixels show paper. If not, they are transparent.
    pub opaque: bool,
}

impl LayerSpec {
    /// The part of the sheet that a rectangle of the layer's pixels shows.
    pub fn sheet_rect(&self, min_px: Vec2, max_px: Vec2) -> Rect {
        Rect::new(
            self.origin + min_px / self.px_per_sheet,
            self.origin + max_px / self.px_per_sheet,
        )
    }
}

/// How far colour reaches over the sheet, for marks that are [ground](crate::Marks::grounded).
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// The part of the sheet that the field covers.
    pub area: Rect,
    /// Columns and rows.
    pub size: UVec2,
    /// Row by row: paint lies above 128, and pencil fades out below about 60.
    pub values: Vec<u8>,
}

/// One tile of a layer to paint. The layer is made when it is first named.
#[derive(Clone, Debug)]
pub struct Painting {
    /// The layer to paint in.
    pub layer: LayerId,
    /// The layer's size and place, which are the same for every tile of it.
    pub support: LayerSpec,
    /// The tile's top left corner in the layer.
    pub corner_px: UVec2,
    /// Within the layer, and at most [`Painting::LONGEST_TILE_PX`] a side.
    pub tile_px: UVec2,
    /// All the layer's marks; those outside the tile are skipped.
    pub marks: Arc<Marks>,
    /// With none, colour reaches everywhere.
    pub field: Option<Arc<Field>>,
}

impl Painting {
    /// The longest side of a tile.
    pub const LONGEST_TILE_PX: u32 = 384;

    /// A whole layer, row by row, in tiles of at most `side_px` a side.
    pub fn tiles(
        layer: LayerId,
        spec: LayerSpec,
        marks: Arc<Marks>,
        field: Option<Arc<Field>>,
        side_px: u32,
    ) -> Vec<Self> {
        let side_px = side_px.clamp(1, Self::LONGEST_TILE_PX);
        let starts = |length: u32| (0..length).step_by(side_px as usize);
        let corners = starts(spec.size_px.y)
            .flat_map(|y| starts(spec.size_px.x).map(move |x| UVec2::new(x, y)));
        let tile = |corner_px| Self {
            layer,
            support: spec,
            corner_px,
            tile_px: (spec.size_px - corner_px).min(UVec2::splat(side_px)),
            marks: Arc::clone(&marks),
            field: field.clone(),
        };
        corners.map(tile).collect()
    }
}

/// Something laid over the picture so far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// A finished layer.
    Sprite(Sprite),
    /// A piece of paper for the interface to write on.
    Card(Card),
    /// A page as it turns. It is left out if the shaders have no `curl.wgsl`.
    Curl(Curl),
}

impl Item {
    pub(crate) fn px_from_unit(&self) -> Affine2 {
        match self {
            Self::Sprite(sprite) => sprite.px_from_unit,
            Self::Card(card) => card.rect_px.stretch(),
            Self::Curl(curl) => curl.rect_px().stretch(),
        }
    }

    /// It shows nothing outside this, so no pixel there need be shaded.
    pub(crate) fn showing_px(&self) -> Rect {
        let Self::Sprite(sprite) = self else {
            return Rect::EVERYTHING;
        };
        match sprite.effect {
            Effect::Spread {
                centre_px,
                radius_px,
            }
            | Effect::Flood {
                centre_px,
                radius_px,
                ..
            } => Rect::centred(centre_px, 2.0 * radius_px / Effect::SPREAD_METRIC)
                .intersection(sprite.clip_px),
            Effect::Still | Effect::Bend { .. } | Effect::Ebb { .. } => sprite.clip_px,
        }
    }
}

/// A finished layer, placed in the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// What to show; a layer that was never painted shows nothing.
    pub layer: LayerId,
    /// From the layer's unit square to the target's pixels.
    pub px_from_unit: Affine2,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether the opacity pulses.
    pub pulses: bool,
    /// How the layer is changed as it is drawn.
    pub effect: Effect,
    /// Nothing shows outside this.
    pub clip_px: Rect,
}

/// A change made to a sprite as it is drawn, so that its layer need not be repainted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// As painted.
    Still,
    /// Bent sideways, more and more with the distance above or below a root.
    Bend {
        /// The root's height in the layer, from 0 at the top to 1.
        root: f32,
        /// How far the furthest row moves, as a share of the layer's width.
        shift: f32,
    },
    /// Showing only as far as it has soaked outwards from a point.
    Spread {
        /// Where it began.
        centre_px: Vec2,
        /// Nothing shows further out than this.
        radius_px: f32,
    },
    /// In colour only near a point, and beyond that in the blue of an underpainting.
    Ebb {
        /// Where the colour is going.
        centre_px: Vec2,
        /// No colour is left further out than this.
        radius_px: f32,
    },
    /// A spread that is still wet: behind a bead of water the paint swims, and then dries.
    Flood {
        /// Where it began.
        centre_px: Vec2,
        /// Nothing shows further out than this.
        radius_px: f32,
        /// What the water is stained with.
        tint: [u8; 3],
    },
}

impl Effect {
    /// Distances from a centre are measured after scaling by this, so a spread is wider than high.
    pub const SPREAD_METRIC: Vec2 = Vec2::new(1.0, 1.5);
}

/// A piece of paper with a deckled edge and a soft shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    /// The paper; its shadow falls outside.
    pub rect_px: Rect,
    /// From 0 to 1.
    pub opacity: f32,
}

/// The flap of a turning page, which hides the upright seam between two pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curl {
    pub(crate) seam_px: f32,
    pub(crate) size_px: Vec2,
}

impl Curl {
    /// With its shadows it reaches a little further than `size_px.x` to each side of the seam.
    pub fn new(seam_px: f32, size_px: Vec2) -> Self {
        Self { seam_px, size_px }
    }

    pub(crate) fn rect_px(self) -> Rect {
        let middle = Vec2::new(self.seam_px, self.size_px.y / 2.0);
        Rect::centred(middle, self.size_px * Vec2::new(2.2, 1.0))
    }
}
