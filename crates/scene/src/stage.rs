use std::sync::Arc;

use last_garden_protocol::PlotIndex;
use last_garden_render::{Frame, Gpu};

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
}

/// Makes the frames for one renderer, and remembers what it has had painted there.
#[derive(Debug)]
pub struct Stage {
    art: Arc<Art>,
    pace: Pace,
    layout: Layout,
    moving: bool,
}

impl Stage {
    /// A stage with nothing painted yet.
    pub fn new(art: Arc<Art>, pace: Pace) -> Self {
        Self {
            art,
            pace,
            layout: Layout::default(),
            moving: false,
        }
    }

    /// The next frame, with a little of any repainting that is due. It must be drawn.
    pub fn frame(&mut self, view: &View<'_>) -> Frame {
        let mut frame = Frame::new(view.size_px, plain::BACKGROUND);
        frame.time = view.time;
        self.moving = plain::draw(&self.art, view, &mut frame);
        self.layout = Layout::new(
            PlotIndex::all()
                .map(|plot| plain::plot_rect(view, plot))
                .collect(),
        );
        frame
    }

    /// The next frame with all repainting done and every transition at its end, however long
    /// that takes to draw.
    pub fn finished_frame(&mut self, view: &View<'_>) -> Frame {
        self.frame(view)
    }

    /// Whether the next frame will differ from the last even if the view does not.
    pub fn is_moving(&self) -> bool {
        self.moving
    }

    /// Where everything was in the last frame.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Starts again for a new renderer, as after the device was lost.
    pub fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.art), self.pace);
    }
}
