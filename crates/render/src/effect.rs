//! An artist's effect on one piece of a layer.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::{LayerId, LayerSpec, Marks, Painting, Rect};

/// The name of a file in `shaders/effects`, without its ending. Letter case does not matter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EffectName(String);

impl EffectName {
    /// From the name, or from the file's name or path.
    pub fn new(name: &str) -> Self {
        let name = name.trim().to_lowercase();
        let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
        Self(name.strip_suffix(".wgsl").unwrap_or(name).into())
    }
}

impl fmt::Display for EffectName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An effect, with the sliders that one piece sets for itself.
#[derive(Clone, Debug, PartialEq)]
pub struct EffectUse {
    pub(crate) name: EffectName,
    pub(crate) sliders: BTreeMap<String, Vec<f32>>,
}

impl EffectUse {
    /// `sliders` has values by the names of the effect's constants, in any letter case.
    pub fn new(name: EffectName, sliders: BTreeMap<String, Vec<f32>>) -> Self {
        Self { name, sliders }
    }
}

/// Why an [`EffectUse`] cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct UseFault {
    /// The slider that is at fault, if it is not the use as a whole.
    pub slider: Option<String>,
    /// What is wrong.
    pub message: String,
}

/// Marks that belong in a layer but are left out of its paintings, to be put in through an effect.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EffectArea {
    /// The layer.
    pub layer: LayerId,
    /// One of [`Shaders::effects_in_use`](crate::Shaders::effects_in_use).
    pub effect: EffectUse,
    /// What the effect is run on.
    pub piece: Arc<Marks>,
    /// Those of the layer's marks that come after the piece's.
    pub front: Arc<Marks>,
    /// How far beyond the piece the effect may draw, in sheet units.
    pub margin: f32,
    /// The piece's origin on the sheet, which only the effect reads.
    pub at: Vec2,
    /// The same for its scale.
    pub scale: f32,
    /// The same for a number from 0 to 1 that tells it from other pieces.
    pub seed: f32,
}

impl EffectArea {
    /// With nothing in front, and no margin.
    pub fn new(layer: LayerId, effect: EffectUse, piece: Marks) -> Self {
        Self {
            layer,
            effect,
            piece: Arc::new(piece),
            front: Arc::default(),
            margin: 0.0,
            at: Vec2::ZERO,
            scale: 1.0,
            seed: 0.0,
        }
    }

    /// The part of the sheet that the effect is run over.
    pub fn bounds(&self) -> Rect {
        self.piece.bounds().grown(self.margin)
    }

    /// The whole pixels of a layer that it covers, with a clear one all round where there is room.
    pub(crate) fn rect_px(&self, spec: LayerSpec) -> Rect {
        let Rect { min, max } = self.bounds();
        let [min, max] = [min, max].map(|at| (at - spec.origin) * spec.px_per_sheet);
        let whole = Rect::new(Vec2::ZERO, spec.size_px.as_vec2());
        Rect::new(min.floor() - 1.0, max.ceil() + 1.0).intersection(whole)
    }
}

/// The part of a tile that lies in `rect_px`, as a tile of a cut-out of just that rectangle.
pub(crate) fn part_of(tile: &Painting, rect_px: Rect) -> Option<Painting> {
    let (corner_px, spec) = (tile.corner_px.as_vec2(), tile.support);
    let shared = Rect::new(corner_px, corner_px + tile.tile_px.as_vec2()).intersection(rect_px);
    let tile_px: UVec2 = shared.size().as_uvec2();
    (tile_px.min_element() > 0).then(|| Painting {
        support: LayerSpec {
            size_px: rect_px.size().as_uvec2(),
            origin: spec.sheet_rect(rect_px.min, rect_px.max).min,
            opaque: false,
            ..spec
        },
        corner_px: (shared.min - rect_px.min).as_uvec2(),
        tile_px,
        ..tile.clone()
    })
}
