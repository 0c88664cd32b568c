//! The paper under the interface, and the small paintings on it.

use std::time::Duration;

use glam::{Affine2, Vec2};
use last_garden_protocol::Look;
use last_garden_render::{Card, EffectUse, Item, LayerSpec, Marks, Rect, Sprite};

use super::cache::{Handover, Key, LONGEST_SPRITE_PX, Order, Slot};
use super::canvas::Canvas;
use super::layering::Layering;
use super::recall::{Recall, in_pencil};
use crate::art::{CardArt, Hand, Plant, Portrait, Specimen};
use crate::{Art, Mode, Plate, Subject};

const APPEARING: Duration = Duration::from_millis(180);
const GROWTH_STEPS: f32 = 100.0;
/// Every plate of a species shows the same plant.
const SPECIMEN_SEED: u64 = 3;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    let view = canvas.view;
    let plain = view.look == Look::Plain;
    if !plain {
        let cards = view.panels.iter().map(|panel| Card {
            rect_px: panel.rect_px,
            opacity: panel.opacity,
        });
        canvas.items.extend(cards.map(Item::Card));
    }
    for plate in view
        .plates
        .iter()
        .filter(|plate| plate.rect_px.overlaps(plate.clip_px))
    {
        // The plain look has plants of its own, but no scenery.
        if !(plain && matches!(plate.subject, Subject::Species { .. })) {
            draw_plate(canvas, plate, plain);
        }
    }
}

pub(super) fn draw_plate(canvas: &mut Canvas<'_>, plate: &Plate, on_own_paper: bool) {
    let (art, px_per_paper) = (canvas.art, canvas.px_per_paper());
    let runnable = canvas.view.effects;
    let room_px = plate.rect_px.size().round().max(Vec2::ONE);
    let subject = match &plate.subject {
        Subject::Species { species, growth } => Key::of((species, (growth * GROWTH_STEPS) as u32)),
        Subject::Silhouette(species) => Key::of(species),
        Subject::Colouring(species) => Key::of((species, "colouring")),
        Subject::Thing(id) => Key::of((id, true)),
        Subject::Sketch(id) => Key::of((id, false)),
        // In a talk they share one slot, so each pose stays until the next has been painted.
        Subject::Pose(pose) => Key::of((canvas.view.mode == Mode::Poses).then_some(pose)),
        Subject::Page(_) => Key::of(()),
        Subject::Stationery(sender) => Key::of((sender, ())),
        Subject::Posy(posy) => Key::of((&posy.card, &posy.stems)),
        Subject::Handwriting(text) => Key::of((text, "hand")),
        Subject::Envelope(address) => Key::of((address, "envelope")),
    };
    let (pose, recall) = match &plate.subject {
        Subject::Pose(pose) => (Some(pose), None),
        Subject::Page(page) => (None, Some(Recall::of(canvas.book, *page))),
        Subject::Species { .. }
        | Subject::Colouring(_)
        | Subject::Silhouette(_)
        | Subject::Thing(_)
        | Subject::Sketch(_)
        | Subject::Stationery(_)
        | Subject::Handwriting(_)
        | Subject::Envelope(_)
        | Subject::Posy(_) => (None, None),
    };
    let slot = Slot::Plate(Key::of((subject, room_px.as_uvec2())));
    let key = canvas.key(0.0, (on_own_paper, pose, &recall));
    let shown = canvas
        .cache
        .show(slot, key, Handover::taking(APPEARING), || {
            let page = recall.as_ref().map(|it| {
                (
                    it.marks_at_rest(art, runnable),
                    art.sheet_of(it.page, it.season),
                )
            });
            let (marks, frame) = (page.or_else(|| portrait(art, &plate.subject, runnable)))
                .unwrap_or((Layering::default(), plate.rect_px));
            let room_px = room_px.min(Vec2::splat(LONGEST_SPRITE_PX));
            let px_per_sheet = (room_px / frame.size().max(Vec2::ONE)).min_element();
            let spec = LayerSpec {
                size_px: room_px.as_uvec2(),
                origin: frame.centre() - room_px / (2.0 * px_per_sheet),
                px_per_sheet,
                px_per_paper: px_per_paper.min(px_per_sheet),
                opaque: on_own_paper,
            };
            Order {
                marks,
                spec,
                field: recall.as_ref().map(|recall| recall.field(art)),
            }
        });
    canvas.note_effects(&shown);
    // What two poses share is never seen through.
    let [going, coming] = match shown.previous {
        Some(_) => [1.0 - shown.blend, shown.blend].map(|share| (2.0 * share).min(1.0)),
        None => [0.0, shown.blend],
    };
    for (layer, share) in [(&shown.previous, going), (&shown.current, coming)] {
        let Some(layer) = layer else { continue };
        canvas.push(Sprite {
            px_from_unit: Affine2::from_scale_angle_translation(
                room_px,
                0.0,
                plate.rect_px.min.round(),
            ),
            clip_px: plate.clip_px,
            ..canvas.sprite(layer, plate.opacity * share)
        });
    }
}

/// A subject's marks, and the part of the sheet to frame.
fn portrait(art: &Art, subject: &Subject, runnable: &[EffectUse]) -> Option<(Layering, Rect)> {
    let marks = match subject {
        Subject::Species { species, growth } => {
            let plant = art.plants.get(species)?;
            // A seedling is framed as the grown plant is, so that it looks small.
            let frame = specimen(art, plant, 1.0, Affine2::IDENTITY).bounds();
            return Some((
                specimen(art, plant, growth.clamp(0.0, 1.0), Affine2::IDENTITY).into(),
                frame,
            ));
        }
        Subject::Silhouette(species) => {
            let plant = art.plants.get(species)?;
            plant.silhouette(&art.library, Specimen::grown(SPECIMEN_SEED))
        }
        Subject::Colouring(species) => {
            let specimen = Specimen {
                is_recoloured: true,
                ..Specimen::grown(SPECIMEN_SEED)
            };
            (art.plants.get(species)?).marks(&art.library, specimen, Affine2::IDENTITY)
        }
        Subject::Thing(id) => {
            let piece = &art.pieces[art.find(id)?];
            return Some((
                Layering::portrait(art, piece, runnable),
                piece.portrait(art).bounds(),
            ));
        }
        Subject::Pose(pose) => {
            let marks = art.portrait.marks(pose, art.scope(&art.portrait.parts))?;
            return Some((marks.into(), Portrait::FRAME));
        }
        Subject::Stationery(sender) => {
            return Some((art.stationery(sender).into(), CardArt::FRAME));
        }
        Subject::Posy(posy) => art.posy(&posy.to, &posy.stems),
        Subject::Handwriting(text) => {
            return Some((art.hand.letter(&art.library, text).into(), Hand::LETTER));
        }
        Subject::Envelope(address) => {
            return Some((
                art.hand.envelope(&art.library, address).into(),
                Hand::ENVELOPE,
            ));
        }
        Subject::Page(_) => return None,
        Subject::Sketch(id) => in_pencil(art, &art.pieces[art.find(id)?], 1.0),
    };
    let frame = marks.bounds();
    Some((marks.into(), frame))
}

pub(super) fn specimen(art: &Art, plant: &Plant, growth: f32, sheet_from_root: Affine2) -> Marks {
    plant.marks(
        &art.library,
        Specimen {
            growth,
            ..Specimen::grown(SPECIMEN_SEED)
        },
        sheet_from_root,
    )
}
