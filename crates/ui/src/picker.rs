//! The small dialogs that open over a plot: the seed picker, and a plant's card.

mod tray;

use egui::{Align, LayerId, Layout, Pos2, Rect, Stroke, pos2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, PlotIndex, Stage};
pub(crate) use tray::Picker;

use crate::{
    bed::tag_neighbours,
    describe::Timing,
    dialog::{Dialog, Flow},
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

/// A plant's stage and time left, and the offer to compost it.
pub(crate) fn show_plant_card(pass: &mut Pass, plot: PlotIndex) -> Flow {
    let view = &pass.snapshot.plots[plot];
    let (Some(plant), Some(outlook)) = (&view.plant, view.outlooks.first()) else {
        return Flow::Close;
    };
    let (flow, rect) = Dialog::above(
        Phrase::PlantSheet,
        perch(pass, plot),
        if pass.is_cramped() { 560.0 } else { 400.0 },
    )
    .show_dismissable(pass, |ui, pass| {
        pass.unspoken_text(
            ui,
            TextKind::Body,
            &pass.describe_plot(plot, Timing::Seconds),
        );
        pass.narrate(pass.describe_plot(plot, Timing::Minutes));
        let richness = pass.content.rules().bed.richness;
        let compost = if plant.stage == Stage::Sprout {
            Phrase::CompostSprout
        } else {
            Phrase::CompostEnriches
        };
        for note in [
            pass.describe_influences(plot, outlook),
            pass.fill(compost, &[("factor", &richness)]),
        ] {
            if !note.is_empty() {
                pass.text(ui, TextKind::Note, &note);
            }
        }
        pass.show_offers(ui, plot);
        let buttons = ui.horizontal(|ui| {
            let composted = pass
                .button(ui, Weight::Quiet, pass.say(Phrase::Compost))
                .clicked();
            if composted {
                pass.play(Command::Compost(plot));
            }
            // Compost never has the focus at first, so that a second Enter loses no plant.
            let is_ready = plant.stage == Stage::Ready;
            let label = pass.say(if is_ready {
                Phrase::Harvest
            } else {
                Phrase::Close
            });
            let usual = ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| {
                    pass.button(ui, Weight::Washed, label)
                })
                .inner;
            focus_by_default(&usual);
            if usual.clicked() && is_ready {
                pass.play(Command::Harvest(plot));
            }
            composted || usual.clicked()
        });
        Flow::close_if(buttons.inner)
    });
    point_to(pass, plot, rect);
    tag_neighbours(pass, outlook);
    flow
}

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
