//! What is wrong with the files, as the workbench is told of it.

use egui::{Context, Rect};
use last_garden_compositor::ReloadNotice;
use last_garden_content::Faults;

use crate::messages::Latency;

/// How the last save went, to show on screen. By default, nothing shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice(pub(crate) ReloadNotice);

impl Notice {
    /// Reads each faulty line from its file, to quote it.
    pub fn of(faults: Faults) -> Self {
        Self(ReloadNotice::of(faults))
    }

    /// Tells of a good reload, for a few seconds.
    pub fn of_reload(latency: Latency) -> Self {
        Self(ReloadNotice::of_reload(latency.times()))
    }

    /// Lays it along the top of `room`.
    pub fn show(&self, ctx: &Context, room: Rect) {
        self.0.show(ctx, room);
    }
}
