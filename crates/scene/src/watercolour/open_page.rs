//! Which page of the book is open, and the turn to it.

use std::time::Duration;

use last_garden_render::Item;

use super::cache::{Repaint, Slot};
use super::canvas::Canvas;
use super::lens::Journey;
use super::page_turn::PageTurn;
use super::prizes;
use super::scenery::Scenery;
use crate::{BookPage, Layout};

const WAKING: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub(super) struct OpenPage {
    /// None while the garden is open.
    scenery: Option<Scenery>,
    /// The picture in the last frame, without any turn. Empty unless it was of the book.
    last: Vec<Item>,
    turn: Option<PageTurn>,
    /// When the open page was first all painted. Its life would float on bare paper until then.
    painted_at: Option<Duration>,
    /// What the garden had painted when it was left.
    garden: Vec<Slot>,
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
            self.painted_at = None;
            if self.scenery.is_none() {
                let is_the_gardens = |slot: &Slot| {
                    matches!(slot, Slot::WholeSheet | Slot::Plant(_) | Slot::Motion(_))
                };
                self.garden = canvas.cache.slots().filter(is_the_gardens).collect();
            }
            self.scenery = (page != BookPage::Garden).then(|| Scenery::of_page(canvas, page));
        }
        self.turn.take_if(|turn| !may_turn || turn.is_over(now));
        canvas.moving |= self.turn.is_some();
        if self.turn.is_some() {
            canvas.cache.give_way();
        } else {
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
        for &slot in &self.garden {
            canvas.cache.peek(slot);
        }
        scenery.follow(canvas, journey);
        let now = canvas.view.time;
        let life = match (canvas.repaint, self.painted_at) {
            (Repaint::Finish, _) | (Repaint::Cut, Some(_)) => 1.0,
            (Repaint::Gradual, Some(at)) => {
                now.saturating_sub(at).div_duration_f32(WAKING).min(1.0)
            }
            (Repaint::Gradual | Repaint::Cut, None) => 0.0,
        };
        canvas.moving |= life < 1.0;
        scenery.draw_life(canvas, layout, life);
        prizes::draw(canvas, scenery.page, life);
        let backdrop = scenery.backdrop(canvas, journey);
        let woke = if life < 1.0 {
            now
        } else {
            now.saturating_sub(WAKING)
        };
        self.painted_at = self.painted_at.or(scenery.sharp.then_some(woke));
        backdrop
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
