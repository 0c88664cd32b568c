//! The watercolour look.

mod cache;
mod canvas;
mod lens;
mod plates;
mod plots;
mod recall;
mod scenery;
mod sheets;
mod visitor;

use last_garden_protocol::Look;
use last_garden_render::Frame;

use cache::Cache;
pub(crate) use cache::{Handover, Key, Order, Patience, Slot};
pub(crate) use canvas::{Canvas, Clock, Playing};
pub(crate) use lens::Lens;
use lens::{Framing, Journey};
use plots::Plots;
use scenery::Scenery;
use visitor::Visitor;

use crate::night::Tableau;
use crate::{Art, Layout, Mode, Pace, View};

/// What shows until the first backdrop has been painted.
pub(crate) const PAPER: [u8; 3] = [0xfb, 0xf5, 0xe8];

/// All that the look remembers from one frame to the next.
#[derive(Debug)]
pub(crate) struct Watercolour {
    cache: Cache,
    journey: Option<Journey>,
    scenery: Scenery,
    plots: Plots,
    visitor: Visitor,
}

impl Watercolour {
    pub(crate) fn new(pace: Pace) -> Self {
        Self {
            cache: Cache::new(pace),
            journey: None,
            scenery: Scenery::default(),
            plots: Plots::new(pace),
            visitor: Visitor::default(),
        }
    }

    pub(crate) fn forget_plants(&mut self) {
        self.cache.forget(|slot| matches!(slot, Slot::Plant(_)));
    }

    /// Draws all that is painted, which in the plain look is only the plates of scenery.
    /// Tells whether anything is moving or still to be painted.
    pub(crate) fn draw(
        &mut self,
        art: &Art,
        view: &View<'_>,
        night: Option<&Tableau<'_>>,
        patience: Patience,
        frame: &mut Frame,
        layout: &mut Layout,
    ) -> bool {
        let framing = if view.mode == Mode::Garden {
            Framing::asked_for(art, view)
        } else {
            Framing::WHOLE
        };
        let mut journey = self
            .journey
            .filter(|_| patience == Patience::Gradual)
            .unwrap_or(Journey::at(framing));
        journey.head_for(framing, view.time);
        self.journey = Some(journey);

        self.cache.begin(view.time, patience);
        let mut canvas = Canvas {
            art,
            view,
            cache: &mut self.cache,
            patience,
            lens: journey.framing(view.time).lens(view.size_px),
            goal: framing.lens(view.size_px),
            items: Vec::new(),
            moving: !journey.is_over(view.time),
        };
        frame.px_per_paper = canvas.px_per_paper();
        // Parts are made in the order of their claim on the budget, and shown back to front.
        plates::draw(&mut canvas);
        let overlays = std::mem::take(&mut canvas.items);
        match (view.look, night, &view.mode) {
            (Look::Plain, ..) => {}
            (Look::Watercolour, Some(night), _) => night.paint(&mut canvas, frame),
            (Look::Watercolour, None, Mode::Garden) => {
                *layout = Layout::new(canvas.lens.px_from_sheet());
                self.scenery.follow(&mut canvas, &journey);
                self.scenery.draw_life(&mut canvas, layout);
                self.visitor.draw(&mut canvas, layout);
                self.plots.draw(&mut canvas, layout);
                frame.items = self.scenery.backdrop(&mut canvas, &journey);
            }
            (Look::Watercolour, None, _) => sheets::draw(&mut canvas),
        }
        frame.items.extend(canvas.items.into_iter().chain(overlays));
        canvas.moving | self.cache.end(frame)
    }
}

/// How far `value` is from `from` to `to`, between 0 and 1.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Starts and ends gently.
fn eased(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
