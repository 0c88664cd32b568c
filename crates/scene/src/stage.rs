use std::collections::BTreeSet;
use std::sync::Arc;

use glam::UVec2;
use last_garden_protocol::{Look, PlotIndex};
use last_garden_render::{Frame, Gpu, Item, Painting};

use crate::night::{Memory, Tableau};
use crate::watercolour::{PAPER, Patience, Slot, Watercolour};
use crate::{Art, Layout, View, plain};

/// How much repainting one frame may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Little, for an adapter that draws on the CPU.
    Software,
    /// Plenty.
    Hardware,
}

impl Pace {
    /// The pace that suits an adapter.
    pub fn of(gpu: &Gpu) -> Self {
        if gpu.is_software() {
            Self::Software
        } else {
            Self::Hardware
        }
    }

    /// The work that a frame may start, in shaded pixels.
    pub(crate) fn budget_px(self) -> f32 {
        match self {
            Self::Software => 250_000.0,
            Self::Hardware => 6_000_000.0,
        }
    }

    /// The side of the tiles that the work is cut into.
    pub(crate) fn tile_px(self) -> u32 {
        match self {
            Self::Software => 128,
            Self::Hardware => Painting::LONGEST_TILE_PX,
        }
    }

    /// How many times a plant is repainted between sowing and harvest.
    pub(crate) fn growth_steps(self) -> f32 {
        match self {
            Self::Software => 60.0,
            Self::Hardware => 180.0,
        }
    }
}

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
pub struct Stage {
    art: Arc<Art>,
    pace: Pace,
    watercolour: Watercolour,
    night: Memory,
    layout: Layout,
    moving: bool,
}

impl Stage {
    /// A stage with nothing painted yet.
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
                Patience::Cut
            } else {
                Patience::Gradual
            },
        )
    }

    /// The next frame with all repainting done and every transition at its end, however long
    /// that takes to draw. Only the turn of a season keeps its own time.
    pub fn finished_frame(&mut self, view: &View<'_>) -> Frame {
        self.make(view, Patience::Finish)
    }

    /// A finished frame in which every plant's marks are painted afresh, to measure and test
    /// the cache against.
    pub fn uncached_frame(&mut self, view: &View<'_>) -> Frame {
        self.watercolour.forget_plants();
        self.finished_frame(view)
    }

    fn make(&mut self, view: &View<'_>, patience: Patience) -> Frame {
        let view = &View {
            size_px: view.size_px.max(UVec2::ONE),
            ..view.clone()
        };
        let plain = view.look == Look::Plain;
        let mut frame = Frame::new(view.size_px, if plain { plain::BACKGROUND } else { PAPER });
        (frame.time, frame.high_contrast) = (view.time, view.high_contrast);
        self.layout = Layout::default();
        self.night.follow(view, patience);
        let night = Tableau::of(&self.art.night, view, &self.night);
        let night = night.as_ref();
        self.moving = night.is_some_and(Tableau::is_moving);
        self.moving |= plain && plain::draw(&self.art, view, night, &mut frame, &mut self.layout);
        self.moving |= self.watercolour.draw(
            &self.art,
            view,
            night,
            patience,
            &mut frame,
            &mut self.layout,
        );
        frame
    }

    /// Whether the next frame will differ from the last even if the view does not.
    pub fn is_moving(&self) -> bool {
        self.moving
    }

    /// Whether the season is turning in the picture, which wants the window to itself.
    pub fn is_turning(&self) -> bool {
        self.watercolour.is_turning()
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
            Some(Slot::Plant(plot)) => LayerKind::Plant(plot),
            Some(Slot::Plate(_)) => LayerKind::Plates,
            Some(Slot::Motion(_) | Slot::Arrival) => LayerKind::Motions,
            _ => LayerKind::Backdrop,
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
