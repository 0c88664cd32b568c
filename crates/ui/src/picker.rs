//! The small dialogs that open over a plot.

mod drawers;
mod plant;
mod seeds;
mod tray;

use egui::{LayerId, Pos2, Rect, Stroke, pos2, vec2};
use last_garden_protocol::PlotIndex;

pub(crate) use self::{plant::PlantSheet, seeds::Picker};
use crate::pass::Pass;

/// Over the plot, and clear of the one behind it if that has a plant to show a preview on.
fn perch(pass: &Pass, plot: PlotIndex) -> Pos2 {
    let rect = pass.plot_rect(plot);
    let behind = plot.behind().filter(|behind| {
        pass.snapshot.plots[*behind].plant.is_some() && pass.snapshot.species.len() > 1
    });
    pos2(
        rect.center().x,
        behind.map_or(rect.top() - 4.0, |behind| {
            pass.plot_rect(behind).center().y - 16.0
        }),
    )
}

fn point_to(pass: &mut Pass, plot: PlotIndex, dialog: Rect) {
    pass.output.focus = Some(plot);
    let target = pass.plot_rect(plot).center_top() + vec2(0.0, 10.0);
    if target.y > dialog.bottom() {
        let painter = pass.ctx.layer_painter(LayerId::background());
        let colour = pass.palette.ink.gamma_multiply(pass.arrival);
        painter.line_segment(
            [pos2(target.x, dialog.bottom()), target],
            Stroke::new(1.2, colour),
        );
        painter.circle_filled(target, 2.5, colour);
    }
}
