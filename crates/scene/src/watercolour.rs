//! The watercolour look.

mod cache;
mod callers;
mod canvas;
mod easing;
mod layering;
mod lens;
mod open_page;
mod page_turn;
mod plates;
mod plots;
mod prizes;
mod recall;
mod rule_signs;
mod scenery;
mod sheets;
mod standing;
mod turn;
mod visitor;

use last_garden_protocol::Look;
use last_garden_render::{Frame, LayerId};

use cache::Cache;
pub(crate) use cache::{Handover, Key, Order, Repaint, Slot};
pub(crate) use canvas::{Canvas, Clock, Playing};
pub(crate) use layering::Layering;
pub(crate) use lens::Lens;
use lens::{Framing, Journey};
use open_page::OpenPage;
use plots::Plots;
pub(crate) use plots::wind;
use scenery::Scenery;
pub(crate) use scenery::{DRY_BY as ARRIVAL_SECONDS, progress as arrival_progress};
use turn::Turn;
use visitor::Visitor;

use crate::layout::Zone;
use crate::night::Tableau;
use crate::{Book, BookPage, Camera, Layout, Mode, Pace, Target, View};

/// What shows until the first backdrop has been painted.
pub(crate) const PAPER: [u8; 3] = [0xfb, 0xf5, 0xe8];

/// All that the look remembers from one frame to the next.
#[derive(Debug)]
pub(crate) struct Watercolour {
    cache: Cache,
    journey: Option<Journey>,
    /// The garden's.
    scenery: Scenery,
    open: OpenPage,
    plots: Plots,
    /// The Show's.
    tray: Plots,
    visitor: Visitor,
    turn: Turn,
    /// Whether the last frame was for a small window.
    is_small: bool,
}

impl Watercolour {
    pub(crate) fn new(pace: Pace) -> Self {
        Self {
            cache: Cache::new(pace),
            journey: None,
            scenery: Scenery::default(),
            open: OpenPage::default(),
            plots: Plots::new(pace),
            tray: Plots::new(pace),
            visitor: Visitor::default(),
            turn: Turn::default(),
            is_small: false,
        }
    }

    pub(crate) fn forget_plants(&mut self) {
        self.cache.forget(|slot| matches!(slot, Slot::Plant(_)));
    }

    pub(crate) fn slot_of(&self, layer: LayerId) -> Option<Slot> {
        self.cache.slot_of(layer)
    }

    pub(crate) fn is_turning(&self) -> bool {
        self.turn.is_playing()
    }

    pub(crate) fn page(&self) -> BookPage {
        self.open.page()
    }

    /// Draws all that is painted, which in the plain look is only the plates of scenery.
    /// Tells whether anything is moving or still to be painted.
    pub(crate) fn draw(
        &mut self,
        book: &Book<'_>,
        view: &View<'_>,
        night: Option<&Tableau<'_>>,
        repaint: Repaint,
        frame: &mut Frame,
        layout: &mut Layout,
    ) -> bool {
        self.cache.begin(view.time, repaint);
        let art = book.art;
        let in_book =
            view.look == Look::Watercolour && night.is_none() && view.mode == Mode::Garden;
        let (page, asked_for) = match in_book {
            true => Framing::asked_for(book, view),
            false => (BookPage::Garden, Framing::WHOLE),
        };
        // Nothing turns a page while the season is turning.
        let page = if self.turn.is_playing() {
            BookPage::Garden
        } else {
            page
        };
        let in_garden = in_book && page == BookPage::Garden;
        let was_turning = self.turn.is_playing();
        let turning = self.turn.follow(art, view, in_garden, &mut self.cache);
        let whole = if in_garden {
            Framing::whole(art.seasons.of(view.season()))
        } else {
            Framing::WHOLE
        };
        let framing = turning
            .as_ref()
            .map_or(asked_for, |turning| Framing::whole(turning.old));
        if page != self.open.page() {
            self.journey = Some(Journey::arriving(framing, view.time));
        }
        if was_turning && turning.is_none() {
            self.journey = Some(Journey::at(whole));
        }
        let was_small = std::mem::replace(
            &mut self.is_small,
            matches!(view.camera, Camera::CloseOnBed | Camera::Row),
        );
        let mut journey = self
            .journey
            // The window has just changed its shape, so there is nowhere to travel from.
            .filter(|_| repaint == Repaint::Gradual && !was_small && !self.is_small)
            .unwrap_or(Journey::at(framing));
        journey.head_for(framing, view.time);
        self.journey = Some(journey);

        let (now, goal) = match &turning {
            Some(turning) => (
                journey
                    .framing(view.time)
                    .towards(whole, turning.drawn_back()),
                whole,
            ),
            None => (journey.framing(view.time), framing),
        };
        let mut canvas = Canvas {
            art,
            view,
            book,
            cache: &mut self.cache,
            repaint,
            lens: if now == goal {
                goal.lens(view.size_px)
            } else {
                now.passing_lens(view.size_px)
            },
            goal: goal.lens(view.size_px),
            whole,
            items: Vec::new(),
            moving: !journey.is_over(view.time),
        };
        frame.px_per_paper = canvas.px_per_paper();
        self.open
            .follow(&mut canvas, page, in_book && turning.is_none());
        // Parts are made in the order of their claim on the budget, and shown back to front.
        plates::draw(&mut canvas);
        let overlays = std::mem::take(&mut canvas.items);
        match (view.look, night, &view.mode) {
            (Look::Plain, ..) => {}
            (Look::Watercolour, Some(night), _) => night.paint(&mut canvas, frame),
            (Look::Watercolour, None, Mode::Garden)
                if view.camera == Camera::Row && art.row.is_some() =>
            {
                *layout = Layout::new(canvas.lens.px_from_sheet());
                self.plots.draw(&mut canvas, layout);
            }
            (Look::Watercolour, None, Mode::Garden) if !in_garden => {
                *layout = Layout::new(canvas.lens.px_from_sheet());
                frame.items = self.open.draw(&mut canvas, layout, &journey);
                if view.tray().is_some() {
                    self.tray.draw(&mut canvas, layout);
                }
            }
            (Look::Watercolour, None, Mode::Garden) => {
                *layout = Layout::new(canvas.lens.px_from_sheet());
                lay_out_valley(book, layout);
                let (scenery, visitor, plots) =
                    (&mut self.scenery, &mut self.visitor, &mut self.plots);
                if let Some(turning) = &turning {
                    turning.draw(&mut canvas, layout, scenery, |canvas, layout| {
                        visitor.draw(canvas, layout);
                        plots.draw(canvas, layout);
                    });
                } else {
                    scenery.follow(&mut canvas, &journey);
                    scenery.draw_life(&mut canvas, layout, 1.0);
                    visitor.draw(&mut canvas, layout);
                    plots.draw(&mut canvas, layout);
                    frame.items = scenery.backdrop(&mut canvas, &journey);
                }
            }
            (Look::Watercolour, None, _) => sheets::draw(&mut canvas),
        }
        frame.items.append(&mut canvas.items);
        if in_book {
            frame.items = self.open.finish(&canvas, std::mem::take(&mut frame.items));
        }
        if view.look == Look::Watercolour {
            frame.post_after = Some(frame.items.len());
        }
        frame.items.extend(overlays);
        frame.inputs.view_origin = canvas.lens.origin;
        frame.inputs.px_per_sheet = canvas.lens.px_per_sheet;
        canvas.moving | self.cache.end(frame)
    }
}

/// Each place that has a page can be pointed at, over the wall, once there is anything in the book.
fn lay_out_valley(book: &Book<'_>, layout: &mut Layout) {
    for page in book
        .pages()
        .into_iter()
        .filter(|_| !book.snapshot.journal.is_empty())
    {
        if let Some(valley) = book.art.pages.get(page).and_then(|art| art.valley) {
            layout.add(Target::Page(page), valley, Zone::Whole);
        }
    }
}
