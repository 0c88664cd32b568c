//! One subject alone on a sheet, for an artist to look at.

use std::sync::Arc;

use glam::{Affine2, UVec2, Vec2};
use last_garden_content::ThingId;
use last_garden_protocol::SpeciesId;
use last_garden_render::{
    Effect, EffectUse, Frame, Item, LayerId, LayerSpec, Marks, Painting, Rect, Sprite,
};

use crate::art::{Picture, Specimen};
use crate::watercolour::{ARRIVAL_SECONDS, Layering, PAPER, arrival_progress};
use crate::{Art, Swatches};

/// No [`FrameBuilder`](crate::FrameBuilder) uses this id.
const LAYER: LayerId = LayerId(0);
const PLANTS_IN_A_ROW: u64 = 3;
/// The share of the picture that the subject may fill.
const FILLED: f32 = 0.88;

/// What to look at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Study {
    /// Plants of one species, from `seed` and the seeds after it.
    Species {
        /// Which.
        species: SpeciesId,
        /// From 0 when sown to 1 when ready.
        growth: f32,
        /// From 0 when just ready to 1 with all its standing blooms.
        blooms: f32,
        /// Chooses the first plant's accidents.
        seed: u32,
    },
    /// A piece of scenery as it arrives.
    Thing {
        /// Which.
        thing: ThingId,
        /// From 0, through pencil and wet paint, to 1 when dry.
        progress: f32,
    },
    /// The [`Swatches`].
    Swatches {
        /// As for a thing.
        progress: f32,
    },
}

/// A few words to write on a study.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Caption {
    /// Their middle.
    pub at_px: Vec2,
    /// The words.
    pub text: String,
}

/// A study's marks, the part of the sheet to frame, and the captions on the sheet.
type Laid = (Layering, Rect, Vec<(Vec2, String)>);

impl Study {
    /// A frame that paints the whole study afresh. An unknown id gives bare paper.
    pub fn frame(&self, art: &Art, swatches: &Swatches, size_px: UVec2) -> (Frame, Vec<Caption>) {
        self.frame_with_effects(art, swatches, size_px, &[])
    }

    /// The same, with a dry piece of scenery run through its effect if that is among `runnable`.
    pub fn frame_with_effects(
        &self,
        art: &Art,
        swatches: &Swatches,
        size_px: UVec2,
        runnable: &[EffectUse],
    ) -> (Frame, Vec<Caption>) {
        let laid = self.lay_out(art, swatches, runnable);
        let whole = Rect::new(Vec2::ZERO, Picture::SHEET);
        let (marks, subject, captions) = laid
            .filter(|(_, subject, _)| subject.area() > 0.0)
            .unwrap_or((Layering::default(), whole, Vec::new()));
        let size = size_px.as_vec2();
        let px_per_sheet = (size * FILLED / subject.size()).min_element();
        let spec = LayerSpec {
            size_px,
            origin: subject.centre() - size / (2.0 * px_per_sheet),
            px_per_sheet,
            px_per_paper: (size / Picture::SHEET).min_element().min(px_per_sheet),
            opaque: true,
        };
        let mut frame = Frame::new(size_px, PAPER);
        frame.px_per_paper = spec.px_per_paper;
        (frame.inputs.view_origin, frame.inputs.px_per_sheet) = (spec.origin, px_per_sheet);
        frame.released.push(LAYER);
        let (marks, effects) = marks.into_parts(LAYER);
        (frame.effects, frame.post_after) = (effects, Some(1));
        frame.paintings = Painting::tiles(
            LAYER,
            spec,
            Arc::new(marks),
            None,
            Painting::LONGEST_TILE_PX,
        );
        frame.items.push(Item::Sprite(Sprite {
            layer: LAYER,
            px_from_unit: Affine2::from_scale(size),
            opacity: 1.0,
            pulses: false,
            effect: Effect::Still,
            clip_px: Rect::EVERYTHING,
        }));
        let caption = |(at, text): (Vec2, String)| Caption {
            at_px: (at - spec.origin) * px_per_sheet,
            text,
        };
        (frame, captions.into_iter().map(caption).collect())
    }

    fn lay_out(&self, art: &Art, swatches: &Swatches, runnable: &[EffectUse]) -> Option<Laid> {
        let arrived = |marks: &Marks, progress: f32| {
            let seconds = progress * ARRIVAL_SECONDS;
            marks
                .clone()
                .in_progress(|order| arrival_progress(seconds, order))
        };
        match *self {
            Self::Species {
                ref species,
                growth,
                blooms,
                seed,
            } => {
                let seed = seed.into();
                row_of_plants(
                    art,
                    species,
                    Specimen {
                        growth,
                        blooms,
                        stature: blooms,
                        ..Specimen::grown(seed)
                    },
                )
            }
            Self::Thing {
                ref thing,
                progress,
            } => {
                let piece = &art.pieces[art.find(thing)?];
                let portrait = piece.portrait(art);
                let marks = match progress < 1.0 {
                    true => arrived(&portrait, progress).into(),
                    false => Layering::portrait(art, piece, runnable),
                };
                Some((
                    marks,
                    portrait.bounds().grown(piece.file.margin()),
                    Vec::new(),
                ))
            }
            Self::Swatches { progress } => {
                let mut marks = Marks::default();
                for cell in &swatches.cells {
                    marks.append(&arrived(cell, progress));
                }
                let headings = Rect::around(swatches.headings.iter().map(|(at, _)| *at));
                let subject = marks.bounds().union(headings);
                Some((marks.into(), subject, swatches.headings.clone()))
            }
        }
    }
}

fn row_of_plants(art: &Art, species: &SpeciesId, first: Specimen) -> Option<Laid> {
    let plant = art.plants.get(species)?;
    let paint = |specimen, x: f32| {
        plant.marks(
            &art.library,
            specimen,
            Affine2::from_translation(Vec2::X * x),
        )
    };
    // Framed as the grown plant is, so that the view holds still while it grows.
    let room = paint(Specimen::FULLEST, 0.0).bounds();
    let width = 2.0 * room.max.x.max(-room.min.x);
    let (mut marks, mut captions) = (Marks::default(), Vec::new());
    for place in 0..PLANTS_IN_A_ROW {
        let (seed, x) = (first.seed + place, (place as f32 + 0.5) * width);
        marks.append(&paint(Specimen { seed, ..first }, x));
        captions.push((Vec2::new(x, room.max.y + 8.0), format!("seed {seed}")));
    }
    let far_corner = Vec2::new(PLANTS_IN_A_ROW as f32 * width, room.max.y + 8.0);
    Some((
        marks.into(),
        Rect::new(room.min.with_x(0.0), far_corner),
        captions,
    ))
}
