//! Remembered arrangements of the bed.

use egui::{Align2, Color32, FontId, Rect, Sense, Stroke, Ui, Vec2, vec2};
use last_garden_content::{Phrase, Tint};
use last_garden_protocol::{Bed, Command, LayoutSlot, PlotIndex, SpeciesId, Stage};

use crate::{
    ink,
    pass::Pass,
    sheet::{Flow, Sheet, title_row},
    theme::SMALL,
    widgets::{Hand, Weight, focus_by_default},
};

const CELL: f32 = 30.0;

pub(crate) fn show(pass: &mut Pass) -> Flow {
    let (flow, _) = Sheet::centred(pass, "layouts", 660.0).show_dismissable(pass, |ui, pass| {
        let mut flow = title_row(ui, pass, Phrase::Layouts, |_, _| {});
        pass.text(ui, Hand::Note, pass.say(Phrase::LayoutsHelp));
        ui.columns(LayoutSlot::COUNT, |columns| {
            for (slot, column) in LayoutSlot::all().zip(columns) {
                if column
                    .vertical_centered(|ui| show_slot(ui, pass, slot))
                    .inner
                    == Flow::Close
                {
                    flow = Flow::Close;
                }
            }
        });
        flow
    });
    flow
}

fn show_slot(ui: &mut Ui, pass: &mut Pass, slot: LayoutSlot) -> Flow {
    let layout = &pass.inputs.snapshot.layouts[slot.index()];
    draw_plan(ui, pass, layout.as_ref().unwrap_or(&Bed::default()));
    let sow = ui
        .add_enabled_ui(layout.is_some(), |ui| {
            pass.button(ui, Weight::Washed, pass.say(Phrase::LayoutSow))
        })
        .inner;
    let keep = pass.button(ui, Weight::Quiet, pass.say(Phrase::LayoutKeep));
    focus_by_default(&sow);
    focus_by_default(&keep);
    if keep.clicked() {
        pass.play(Command::KeepLayout(slot));
    }
    if sow.clicked() {
        pass.play(Command::SowLayout(slot));
    }
    Flow::close_if(sow.clicked())
}

fn draw_plan(ui: &mut Ui, pass: &Pass, layout: &Bed<Option<SpeciesId>>) {
    let (rect, _) = ui.allocate_exact_size(
        Vec2::splat(CELL * f32::from(PlotIndex::SIDE)),
        Sense::hover(),
    );
    for (plot, species) in layout.iter() {
        let corner = rect.min + vec2(plot.column().into(), plot.row().into()) * CELL;
        let cell = Rect::from_min_size(corner, Vec2::splat(CELL)).shrink(2.0);
        let Some(species) = species.as_ref().and_then(|id| pass.content.species(id)) else {
            ui.painter()
                .circle_stroke(cell.center(), 2.0, Stroke::new(1.0, pass.palette.pencil));
            continue;
        };
        let Tint([r, g, b]) = species.tints.at(Stage::Sprout);
        ui.painter()
            .add(ink::wash(cell, Color32::from_rgb(r, g, b)));
        let initial: String = species.name.chars().take(1).collect();
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            initial,
            FontId::proportional(SMALL),
            pass.palette.ink,
        );
    }
}
