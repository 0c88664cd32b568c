//! Sorts pieces into what a layer is painted with, and what is put into it through an effect.

use std::sync::Arc;

use last_garden_render::{EffectArea, EffectUse, LayerId, Marks};

use crate::art::{Art, Piece};
use crate::drawing::Dice;

/// The marks of one layer, added from back to front.
#[derive(Default)]
pub(crate) struct Layering {
    pub(crate) still: Marks,
    /// Each with the still marks that have been added over it so far.
    effects: Vec<(EffectArea, Marks)>,
}

impl From<Marks> for Layering {
    fn from(still: Marks) -> Self {
        Self {
            still,
            effects: Vec::new(),
        }
    }
}

impl Layering {
    /// One piece alone, with its life at rest.
    pub(crate) fn portrait(art: &Art, piece: &Piece, runnable: &[EffectUse]) -> Self {
        let mut layering = Self::default();
        layering.add_piece(piece, &piece.still(art), runnable);
        layering.add(&piece.resting(art));
        layering
    }

    pub(crate) fn add(&mut self, marks: &Marks) {
        self.still.append(marks);
        for (area, front) in &mut self.effects {
            if area.bounds().overlaps(marks.bounds()) {
                front.append(marks);
            }
        }
    }

    /// Through the piece's effect, if it has one that is `runnable`.
    pub(crate) fn add_piece(&mut self, piece: &Piece, marks: &Marks, runnable: &[EffectUse]) {
        let effect = piece.effect.as_ref().map(|effect| &effect.wanted);
        let Some(effect) = effect.filter(|it| runnable.contains(it) && marks.quad_count() > 0)
        else {
            return self.add(marks);
        };
        let mut area = EffectArea::new(LayerId(0), effect.clone(), marks.clone());
        (area.at, area.scale) = (piece.file.at, piece.file.scale());
        (area.margin, area.seed) = (piece.file.margin(), Dice::named(piece.id.as_str()).roll());
        self.effects.push((area, Marks::default()));
    }

    pub(crate) fn into_parts(self, layer: LayerId) -> (Marks, Vec<EffectArea>) {
        let finish = |(mut area, front): (EffectArea, Marks)| {
            (area.layer, area.front) = (layer, Arc::new(front));
            area
        };
        (self.still, self.effects.into_iter().map(finish).collect())
    }
}
