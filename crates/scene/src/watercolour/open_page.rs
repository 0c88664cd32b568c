//! Which page of the book is open, and the turn to it.

use last_garden_protocol::PlotIndex;
use last_garden_render::Item;

use super::cache::{Repaint, Slot};
use super::canvas::Canvas;
use super::lens::Journey;
use super::page_turn::PageTurn;
use super::scenery::Scenery;
use crate::{BookPage, Layout};

#[derive(Debug, Default)]
pub(super) struct OpenPage {
    /// None while the garden is open.
    scenery: Option<Scenery>,
    /// The picture in the last frame, without any turn. Empty unless it was of the book.
    last: Vec<Item>,
    turn: Option<PageTurn>,
}

impl OpenPage {
    pub(super) fn page(&self) -> BookPage {
        self.scenery
            .as_ref()
            .map_or(BookPage::Garden, |scenery| scenery.page)
    }

    /// `may_turn` is false for a cut.
    pub(super) fn follow(&mut self, canvas: &mut Canvas<'_>, page: BookPage, may_turn: bool) {
        let (now, last) = (canvas.view.time, std::mem::take(&mut self.last));
        let may_turn = may_turn && canvas.repaint == Repaint::Gradual;
        if page != self.page() {
            self.turn = (!last.is_empty()).then(|| PageTurn::new(last, now, page > self.page()));
            self.scenery = (page != BookPage::Garden).then(|| Scenery::of_page(canvas, page));
        }
        self.turn.take_if(|turn| !may_turn || turn.is_over(now));
        canvas.moving |= self.turn.is_some();
        if self.turn.is_none() {
            let is_shut =
                |slot| matches!(slot, Slot::WholePage(its) | Slot::ClosePage(its) if its != page);
            canvas.cache.forget(is_shut);
        }
    }

    /// The backdrop of a page that is not the garden. Its life goes on the canvas.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        layout: &mut Layout,
        journey: &Journey,
    ) -> Vec<Item> {
        let Some(scenery) = &mut self.scenery else {
            return Vec::new();
        };
        // Looking keeps the garden from being released, so turning back to it paints nothing.
        for slot in PlotIndex::all().map(Slot::Plant).chain([Slot::WholeSheet]) {
            canvas.cache.peek(slot);
        }
        scenery.follow(canvas, journey);
        scenery.draw_life(canvas, layout, 1.0);
        scenery.backdrop(canvas, journey)
    }

    /// The open page's items as they are to be drawn.
    pub(super) fn finish(&mut self, canvas: &Canvas<'_>, items: Vec<Item>) -> Vec<Item> {
        self.last.clone_from(&items);
        match &self.turn {
            Some(turn) => turn.lay_over(items, canvas.view.time, canvas.view.size_px.as_vec2()),
            None => items,
        }
    }
}
