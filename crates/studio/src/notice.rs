//! What is wrong with the files, as the workbench is told of it.

use egui::{Align2, Area, Context, Frame, Id, Rect, vec2};
use last_garden_compositor::ReloadNotice;
use last_garden_content::Faults;

use crate::messages::Latency;

const MARGIN: f32 = 10.0;

/// How the last save went, to show on screen. By default, nothing shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    reload: ReloadNotice,
    /// Of files that the game does not read, and of what it leaves out of those that it does.
    ignored: Faults,
}

impl Notice {
    pub(crate) fn new(reload: ReloadNotice, ignored: Faults) -> Self {
        Self { reload, ignored }
    }

    /// Reads each faulty line from its file, to quote it.
    pub fn of(faults: Faults) -> Self {
        Self::new(ReloadNotice::of(faults), Faults::default())
    }

    /// Tells of a good reload, for a few seconds.
    pub fn of_reload(latency: Latency) -> Self {
        Self::new(ReloadNotice::of_reload(latency.times()), Faults::default())
    }

    /// Lays it along the top of `room`, and any warning along the foot.
    pub fn show(&self, ctx: &Context, room: Rect) {
        self.reload.show(ctx, room);
        let mut ignored = self.ignored.iter();
        let Some(first) = ignored.next() else { return };
        let area = Area::new(Id::unique("ignored files"))
            .interactable(false)
            .fade_in(false)
            .pivot(Align2::LEFT_BOTTOM)
            .fixed_pos(room.left_bottom() + vec2(MARGIN, -MARGIN));
        area.show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_max_width((room.width() - 4.0 * MARGIN).max(1.0));
                ui.label(match first.line {
                    1 => format!("{}: {}", first.path, first.message),
                    line => format!("{}:{line}: {}", first.path, first.message),
                });
                match ignored.count() {
                    0 => {}
                    more => drop(ui.weak(format!("The terminal lists {more} more."))),
                }
            })
        });
    }
}
