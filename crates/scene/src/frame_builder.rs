use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};
use last_garden_protocol::{GameView, Look, Notes, PlotIndex};
use last_garden_render::{Frame, Inputs, Item, Rect};

use crate::night::{Memory, Tableau};
use crate::watercolour::{self, PAPER, Repaint, Slot, Watercolour};
use crate::{Art, Book, BookPage, Layout, Pace, Target, View, plain};

/// A part of the picture that an artist may want to see alone, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LayerKind {
    /// All the scenery that stands still.
    Backdrop,
    /// Plain quads.
    Shapes,
    /// The plant on a plot.
    Plant(PlotIndex),
    /// Whatever else lies on the backdrop: life, signs and visitors.
    Motions,
    /// The paper under the interface.
    Cards,
    /// The small paintings on that paper.
    Plates,
    /// The interface's lettering, which the host draws.
    Ink,
}

/// Makes the frames for one renderer, and remembers what it has had painted there.
#[derive(Debug)]
pub struct FrameBuilder {
    art: Arc<Art>,
    pace: Pace,
    watercolour: Watercolour,
    night: Memory,
    layout: Layout,
    moving: bool,
}

impl FrameBuilder {
    /// With nothing painted yet.
    pub fn new(art: Arc<Art>, pace: Pace) -> Self {
        Self {
            art,
            pace,
            watercolour: Watercolour::new(pace),
            night: Memory::default(),
            layout: Layout::default(),
            moving: false,
        }
    }

    /// The next frame, with a little of any repainting that is due. It must be drawn.
    pub fn frame(&mut self, view: &View<'_>) -> Frame {
        self.make(
            view,
            if view.reduced_motion {
                Repaint::Cut
            } else {
                Repaint::Gradual
            },
        )
    }

    /// The next frame with all repainting done and every transition at its end, however long
    /// that takes to draw. Only the turn of a season keeps its own time.
    pub fn finished_frame(&mut self, view: &View<'_>) -> Frame {
        self.make(view, Repaint::Finish)
    }

    /// A finished frame in which every plant's marks are painted afresh, to measure and test
    /// the cache against.
    pub fn uncached_frame(&mut self, view: &View<'_>) -> Frame {
        self.watercolour.forget_plants();
        self.finished_frame(view)
    }

    fn make(&mut self, view: &View<'_>, repaint: Repaint) -> Frame {
        let of_snapshot = view.notes.is_none().then(|| Notes::drawn_in(view.snapshot));
        let view = &View {
            notes: (view.tray().map(|tray| &tray.notes))
                .or(view.notes)
                .or(of_snapshot.as_ref()),
            size_px: view.size_px.max(UVec2::ONE),
            ..view.clone()
        };
        let plain = view.look == Look::Plain;
        let mut frame = Frame::new(view.size_px, if plain { plain::BACKGROUND } else { PAPER });
        frame.high_contrast = view.high_contrast;
        frame.time = if view.reduced_motion {
            Duration::ZERO
        } else {
            view.ambient_time()
        };
        self.layout = Layout::default();
        self.night.follow(view, repaint);
        let night = Tableau::of(&self.art.night, view, &self.night);
        let night = night.as_ref();
        self.moving = night.is_some_and(Tableau::is_moving);
        self.moving |= plain && plain::draw(&self.art, view, night, &mut frame, &mut self.layout);
        let book = Book::new(
            &self.art,
            view.snapshot,
            view.arrangement,
            view.cards,
            view.ending,
            view.show,
        );
        self.moving |=
            self.watercolour
                .draw(&book, view, night, repaint, &mut frame, &mut self.layout);
        frame.inputs.remembered = book.share_remembered();
        self.tell_shaders(view, &mut frame.inputs);
        frame
    }

    fn tell_shaders(&self, view: &View<'_>, inputs: &mut Inputs) {
        let middle = |plot| self.art.picture.bed.sheet_from_soil(plot).translation;
        let hovered = PlotIndex::all().find(|&plot| view.hover == Some(Target::Plot(plot)));
        let bed = Rect::around(PlotIndex::all().map(middle));
        let wind = f32::from(!view.reduced_motion) * watercolour::wind(view, bed.centre());
        inputs.pointer_px = view.pointer_px;
        inputs.plot = hovered.map(|plot| (plot.index() as u8, middle(plot)));
        inputs.season = view.season().number();
        inputs.wind = Vec2::X * wind;
        inputs.loops_in = view.loops_in;
    }

    /// Whether the next frame will differ from the last even if the view does not.
    pub fn is_moving(&self) -> bool {
        self.moving
    }

    /// Whether the season is turning in the picture, which wants the window to itself.
    pub fn is_turning(&self) -> bool {
        self.watercolour.is_turning()
    }

    /// The pages of a garden, and what is on each.
    pub fn book<'a>(&'a self, game: &'a GameView) -> Book<'a> {
        Book::new(
            &self.art,
            &game.snapshot,
            &game.arrangement,
            &game.cards,
            game.ending,
            game.show.as_ref(),
        )
    }

    /// The page that the last frame was of, or was turning to.
    pub fn page(&self) -> BookPage {
        self.watercolour.page()
    }

    /// Where everything was in the last frame.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What an item of the last frame is.
    pub fn layer_of(&self, item: &Item) -> LayerKind {
        let Item::Sprite(sprite) = item else {
            return LayerKind::Cards;
        };
        match self.watercolour.slot_of(sprite.layer) {
            Some(Slot::Plant(plot) | Slot::Exhibit(plot)) => LayerKind::Plant(plot),
            Some(Slot::Plate(_)) => LayerKind::Plates,
            Some(Slot::Motion(_) | Slot::Arrival) => LayerKind::Motions,
            Some(
                Slot::WholeSheet
                | Slot::CloseView
                | Slot::WholePage(_)
                | Slot::ClosePage(_)
                | Slot::Meadow(_)
                | Slot::Passing
                | Slot::Fallen(_),
            )
            | None => LayerKind::Backdrop,
        }
    }

    /// Each kind of layer in the last frame, once.
    pub fn layers_in(&self, frame: &Frame) -> Vec<LayerKind> {
        let shapes = frame.quads.first().map(|_| LayerKind::Shapes);
        let kinds = frame.items.iter().map(|item| self.layer_of(item));
        Vec::from_iter(kinds.chain(shapes).collect::<BTreeSet<_>>())
    }

    /// Starts again for a new renderer, as after the device was lost.
    pub fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.art), self.pace);
    }
}
