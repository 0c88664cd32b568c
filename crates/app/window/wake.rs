//! What other threads tell the window.

use egui_winit::accesskit_winit;
use last_garden_loader::Revision;
use last_garden_runtime::Session;
use last_garden_save::Change;
use last_garden_ui::{EarlierGarden, PadEvent};

#[derive(Debug)]
pub(super) enum Wake {
    Published,
    Signal,
    Pad(PadEvent),
    TaskDone(Outcome),
    Revised(Box<Revision>),
    ScreenReader(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

/// What came of a task.
#[derive(Debug)]
pub(super) enum Outcome {
    Status(String),
    History(Vec<(EarlierGarden, Session)>),
    Replace {
        change: Change,
        session: Box<Session>,
        status: Option<String>,
    },
}
