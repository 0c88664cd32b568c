//! The bed as a plan to write on, beside the ground in section.

use egui::{Align2, FontId, Rect, Sense, Stroke, Ui, Vec2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{PlotIndex, Tool};
use last_garden_scene::Camera;

use super::show_buttons;
use crate::{
    dialog::{Flow, scrolling},
    ink,
    pages::beside_the_picture,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, Weight, focus_by_default},
};

const CELL: Vec2 = vec2(104.0, 62.0);
const LINE: f32 = 17.0;

pub(super) fn show(
    pass: &mut Pass,
    tool: &Tool,
    chosen: &mut PlotIndex,
    passing: Option<String>,
) -> Flow {
    pass.output.camera = Camera::Under;
    let mut dialog = beside_the_picture(pass, Phrase::UseTool);
    dialog.margin = egui::Margin::symmetric(24, 16);
    let height = dialog.room(pass).y - 48.0;
    let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
        scrolling(ui, pass.actions, "ground", height, |ui| {
            pass.unspoken_text(ui, TextKind::Subheading, &pass.word(&tool.name));
            show_grid(ui, pass, tool, chosen);
            ui.scope(|ui| {
                // The buttons hold still from plot to plot.
                ui.set_min_height(44.0);
                pass.unspoken_text(
                    ui,
                    TextKind::Entry,
                    &pass.sentences(&tool.plots[*chosen].words),
                );
            });
            ui.horizontal_wrapped(|ui| {
                ui.set_min_height(36.0);
                pass.show_buttons(ui, &tool.plots[*chosen].offers);
            });
            pass.rule(ui);
            // This counts from the cursor. It keeps the dialog still as the lines change.
            ui.set_min_height(110.0);
            pass.unspoken_text(ui, TextKind::Note, &pass.sentences(&tool.lines));
            passing
                .iter()
                .for_each(|line| drop(pass.unspoken_text(ui, TextKind::Caption, line)));
        });
        Flow::close_if(show_buttons(ui, pass, tool))
    });
    pass.output.focus = Some(*chosen);
    flow
}

fn show_grid(ui: &mut Ui, pass: &Pass, tool: &Tool, chosen: &mut PlotIndex) {
    let side = f32::from(PlotIndex::SIDE);
    let cell = CELL.min(vec2(ui.available_width() / side, CELL.y));
    let (grid, _) = ui.allocate_exact_size(cell * side, Sense::hover());
    for (plot, view) in tool.plots.iter() {
        let corner = grid.min + vec2(plot.column().into(), plot.row().into()) * cell;
        let rect = Rect::from_min_size(corner, cell).shrink(1.5);
        let response = ui.interact(rect, ui.scope_id().with(plot), Sense::click());
        let name = pass.name_plot(plot, &pass.sentences(&view.words));
        pass.dress(
            ui,
            &response,
            Weight::Option {
                chosen: plot == *chosen,
            },
            &name,
        );
        ui.painter().add(ink::ring(
            rect.shrink(1.0),
            Stroke::new(0.8, pass.palette.pencil.gamma_multiply(0.6)),
        ));
        for (place, label) in view.labels.iter().enumerate() {
            let down = LINE * (place as f32 - (view.labels.len() - 1) as f32 / 2.0);
            let font = FontId::proportional(SMALL - 1.0);
            ui.painter().text(
                rect.center() + vec2(0.0, down),
                Align2::CENTER_CENTER,
                pass.word(label),
                font,
                pass.palette.ink,
            );
        }
        if plot == *chosen {
            focus_by_default(&response);
        }
        if response.clicked() {
            *chosen = plot;
        }
    }
}
