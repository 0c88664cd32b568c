//! How much of the picture has been remembered, and the marks and colour that follow from it.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use last_garden_protocol::{FragmentId, MendingId, Reading, Season, Snapshot};
use last_garden_render::{EffectUse, Field, Marks, Progress, Rect};

use super::layering::Layering;
use crate::Art;
use crate::art::{Piece, Pool, Role};

const FIELD_SIZE: UVec2 = UVec2::new(160, 90);
/// The field runs from nothing to full colour over this distance either side of the tide line.
const FIELD_REACH: f32 = 110.0;
/// This far outside the tide line there is pencil, and hardly a spot of paint.
const PENCIL_ONLY: f32 = 29.0;
/// Pools nearer one another than this run together.
const MERGING: f32 = 36.0;
/// Colour stops about this far short of the sheet's border, and rounds its corners.
const MARGIN: Vec2 = Vec2::new(34.0, 20.0);
const CORNER_RADIUS: f32 = 170.0;
/// The pencil's pressure on a mending that is not yet the next to buy.
const FAINT: f32 = 0.42;

/// How far one piece has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Showing {
    Absent,
    Faint,
    Pencil,
    Painted,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Recall {
    /// The season whose setting it is in.
    pub(super) season: Season,
    /// One for each piece of the art.
    pub(super) pieces: Vec<Showing>,
}

impl Recall {
    pub(super) fn of(art: &Art, snapshot: &Snapshot) -> Self {
        let back: Vec<usize> = recovered(art, snapshot).map(|(index, _)| index).collect();
        // An earlier season's mendings may still be for sale, so each season has its own next.
        let is_next = |id: &MendingId, season: Season| {
            let of_season = |id: &MendingId| {
                let piece = art.find(&id.as_str().into());
                piece.is_some_and(|index| art.pieces[index].from == season)
            };
            let mut on_sale = snapshot.mendings.iter().filter(|mending| !mending.bought);
            on_sale
                .find(|mending| of_season(&mending.id))
                .is_some_and(|next| next.id == *id)
        };
        let held = snapshot
            .watch
            .meadows
            .iter()
            .filter(|meadow| meadow.held)
            .count();
        let earned = art
            .pieces
            .iter()
            .enumerate()
            .map(|(index, piece)| match &piece.role {
                _ if !piece.belongs_in(snapshot.season) => Showing::Absent,
                Role::Always | Role::Ground => Showing::Painted,
                Role::Memory if back.contains(&index) => Showing::Painted,
                Role::Held { after } if *after <= held => Showing::Painted,
                Role::Memory | Role::Held { .. } | Role::Sketch { .. } => Showing::Absent,
                Role::Mending(id) => {
                    match snapshot.mendings.iter().find(|mending| mending.id == *id) {
                        Some(mending) if mending.bought => Showing::Painted,
                        Some(_) if is_next(id, piece.from) => Showing::Pencil,
                        Some(_) => Showing::Faint,
                        None => Showing::Absent,
                    }
                }
            });
        let mut recall = Self {
            season: art.seasons.of(snapshot.season).season,
            pieces: earned.collect(),
        };
        for (index, piece) in art.pieces.iter().enumerate() {
            if let Role::Sketch { after } = piece.role
                && piece.belongs_in(snapshot.season)
                && after <= recall.memories(art, piece.from)
            {
                recall.pieces[index] = Showing::Pencil;
            }
        }
        recall
    }

    pub(super) fn painted<'a>(&self, art: &'a Art) -> impl Iterator<Item = (usize, &'a Piece)> {
        art.pieces
            .iter()
            .map(Arc::as_ref)
            .enumerate()
            .filter(|&(index, _)| self.pieces[index] == Showing::Painted)
    }

    /// How many fragments of a season and later are back.
    fn memories(&self, art: &Art, since: Season) -> usize {
        self.painted(art)
            .filter(|(_, piece)| piece.role == Role::Memory && piece.from >= since)
            .count()
    }

    pub(super) fn marks(&self, art: &Art, runnable: &[EffectUse]) -> Layering {
        let mut marks = Layering::default();
        for (piece, showing) in art.pieces.iter().zip(&self.pieces) {
            match showing {
                Showing::Absent => {}
                Showing::Faint => marks.add(&in_pencil(piece, FAINT)),
                Showing::Pencil => marks.add(&in_pencil(piece, 1.0)),
                Showing::Painted => marks.add_piece(piece, &piece.marks(self.season), runnable),
            }
        }
        marks
    }

    pub(super) fn field(&self, art: &Art) -> Field {
        let sheet = art.seasons.of(self.season).sheet;
        let memories = self.memories(art, self.season);
        // The wash that turns a season fills whatever pools it had left dry.
        let reached = art
            .seasons
            .all()
            .filter(|setting| setting.season <= self.season);
        let standing = reached.flat_map(|setting| {
            let is_past = setting.season < self.season;
            setting
                .pools
                .iter()
                .filter(move |pool| is_past || pool.after <= memories)
        });
        let earned = self
            .painted(art)
            .filter(|(_, piece)| piece.is_earned())
            .map(|(_, piece)| &piece.pool);
        let (drawn, pools): (Vec<&Pool>, Vec<&Pool>) =
            standing.chain(earned).partition(|pool| pool.pencil);
        let value = |cell: UVec2| {
            // The border's value holds for all that is beyond it.
            if cell.min_element() == 0 || (FIELD_SIZE - cell).min_element() == 1 {
                return 0;
            }
            let at = sheet.min + (cell.as_vec2() + 0.5) / FIELD_SIZE.as_vec2() * sheet.size();
            let inside = pools
                .iter()
                .map(|pool| depth_in(pool, at))
                .fold(-2.0 * FIELD_REACH, run_together);
            let pencilled = drawn
                .iter()
                .map(|pool| depth_in(pool, at).min(0.0) - PENCIL_ONLY);
            let inside = pencilled.fold(inside, f32::max);
            (128.0 + 127.0 * inside.min(depth_in_margin(sheet, at)) / FIELD_REACH) as u8
        };
        let cells =
            (0..FIELD_SIZE.y).flat_map(|y| (0..FIELD_SIZE.x).map(move |x| UVec2::new(x, y)));
        Field {
            area: sheet,
            size: FIELD_SIZE,
            values: cells.map(value).collect(),
        }
    }
}

/// Each piece that a fragment has painted back. One that is queued waits for its reveal.
pub(super) fn recovered<'a>(
    art: &'a Art,
    snapshot: &'a Snapshot,
) -> impl Iterator<Item = (usize, &'a FragmentId)> {
    let shown = snapshot.journal.iter().filter(|entry| {
        entry.reading != Reading::Queued || snapshot.reveal.as_ref() == Some(&entry.fragment)
    });
    shown.filter_map(|entry| Some((art.painted_by(&entry.fragment)?, &entry.fragment)))
}

/// The share of the season's fragments whose things are back.
pub(crate) fn share_remembered(art: &Art, snapshot: &Snapshot) -> f32 {
    let is_of_season = |piece: &Piece| piece.role == Role::Memory && piece.from == snapshot.season;
    let back = recovered(art, snapshot).filter(|(index, _)| is_of_season(&art.pieces[*index]));
    let all = art
        .pieces
        .iter()
        .filter(|piece| is_of_season(piece))
        .count();
    back.count() as f32 / all.max(1) as f32
}

/// The pieces that are in the garden's picture, from back to front.
pub(crate) fn in_picture<'a>(
    art: &'a Art,
    snapshot: &Snapshot,
) -> impl Iterator<Item = &'a Piece> + use<'a> {
    let all = art.pieces.iter().zip(Recall::of(art, snapshot).pieces);
    all.filter(|(_, showing)| *showing != Showing::Absent)
        .map(|(piece, _)| &**piece)
}

pub(super) fn in_pencil(piece: &Piece, pressure: f32) -> Marks {
    piece.portrait().in_progress(|_| Progress {
        drawn: 1.0,
        pressure,
        painted: 0.0,
        damp: 0.0,
    })
}

/// Roughly how far inside a pool a point is; negative outside.
fn depth_in(pool: &Pool, at: Vec2) -> f32 {
    let radii = pool.radii.max(Vec2::ONE);
    let scaled = (at - pool.at) / radii;
    let slope = (scaled.normalize_or(Vec2::Y) / radii).length();
    (1.0 - scaled.length()) / slope
}

fn depth_in_margin(sheet: Rect, at: Vec2) -> f32 {
    let beyond = (at - sheet.centre()).abs() - sheet.size() / 2.0 + MARGIN + CORNER_RADIUS;
    // Steeper than a pool, so that the pencil too has stopped by the border.
    2.6 * (CORNER_RADIUS - beyond.max(Vec2::ZERO).length())
}

/// A smooth maximum.
fn run_together(a: f32, b: f32) -> f32 {
    let overlap = (1.0 - (a - b).abs() / MERGING).max(0.0);
    a.max(b) + overlap * overlap * MERGING / 4.0
}
