//! How much of the picture has been remembered, and the marks and colour that follow from it.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use last_garden_protocol::Season;
use last_garden_render::{EffectUse, Field, Marks, Progress, Rect};

use super::layering::Layering;
use crate::art::{Piece, Pool, Role};
use crate::book::Showing;
use crate::{Art, Book, BookPage};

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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Recall {
    pub(super) page: BookPage,
    /// The season whose setting the garden is in. A page stays as it is from season to season.
    pub(super) season: Season,
    /// One for each piece of the art.
    pub(super) pieces: Vec<Showing>,
    /// The fragments that the last of its own pools to fill was waiting for.
    pools_after: usize,
}

impl Recall {
    pub(super) fn of(book: &Book<'_>, page: BookPage) -> Self {
        let art = book.art;
        let season = match page {
            BookPage::Garden => art.seasons.of(book.season_in_view).season,
            BookPage::Season(season) => season,
            BookPage::Shed | BookPage::Show => Season::FIRST,
        };
        let showing = |piece: &Arc<Piece>| match piece.page == page {
            true => book.showing(piece),
            false => Showing::Absent,
        };
        let memories = book.memories(page, season);
        let reached = own_pools(art, page, season)
            .iter()
            .map(|pool| pool.after)
            .filter(|it| *it <= memories);
        Self {
            page,
            season,
            pieces: art.pieces.iter().map(showing).collect(),
            pools_after: reached.max().unwrap_or(0),
        }
    }

    pub(super) fn painted<'a>(&self, art: &'a Art) -> impl Iterator<Item = (usize, &'a Piece)> {
        art.pieces
            .iter()
            .map(Arc::as_ref)
            .enumerate()
            .filter(|&(index, _)| self.pieces[index] == Showing::Painted)
    }

    pub(super) fn marks(&self, art: &Art, runnable: &[EffectUse]) -> Layering {
        let mut marks = Layering::default();
        for (piece, showing) in art.pieces.iter().zip(&self.pieces) {
            match showing {
                Showing::Absent => {}
                Showing::Faint => marks.add(&in_pencil(art, piece, FAINT)),
                Showing::Pencil => marks.add(&in_pencil(art, piece, 1.0)),
                Showing::Painted => {
                    marks.add_piece(piece, &piece.marks(art, self.season), runnable)
                }
            }
        }
        marks
    }

    /// The same with its life standing still on top, for when nothing can move.
    pub(super) fn marks_at_rest(&self, art: &Art, runnable: &[EffectUse]) -> Layering {
        let mut marks = self.marks(art, runnable);
        self.painted(art)
            .for_each(|(_, piece)| marks.add(&piece.resting(art)));
        marks
    }

    pub(super) fn field(&self, art: &Art) -> Field {
        let sheet = art.sheet_of(self.page, self.season);
        // The wash that turns a season fills whatever pools it had left dry.
        let past = art
            .seasons
            .all()
            .filter(|it| self.page == BookPage::Garden && it.season < self.season);
        let own = own_pools(art, self.page, self.season).iter();
        let standing = past
            .flat_map(|setting| &setting.pools)
            .chain(own.filter(|it| it.after <= self.pools_after));
        let arrived = (self.painted(art).map(|(_, piece)| piece)).filter(|piece| {
            piece.role.is_earned()
                || matches!(
                    piece.role,
                    Role::Later { .. } | Role::Sender(_) | Role::Ending
                )
        });
        let (drawn, pools): (Vec<Pool>, Vec<Pool>) = standing
            .copied()
            .chain(arrived.map(Piece::pool))
            .partition(|pool| pool.pencil);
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

fn own_pools(art: &Art, page: BookPage, season: Season) -> &[Pool] {
    art.pages
        .get(page)
        .map_or(&art.seasons.of(season).pools, |page| &page.pools)
}

pub(super) fn in_pencil(art: &Art, piece: &Piece, pressure: f32) -> Marks {
    piece.portrait(art).in_progress(|_| Progress {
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
