//! Remembered arrangements of the bed.

use egui::{Align2, Color32, FontId, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};
use last_garden_content::{Phrase, Tint};
use last_garden_protocol::{Bed, Command, LayoutSlot, PlotIndex, SpeciesId, Stage};

use crate::{
    dialog::{Dialog, Flow, title_row},
    ink,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, Weight, focus_by_default},
};

const CELL: f32 = 30.0;

pub(crate) fn show(pass: &mut Pass) -> Flow {
    let (flow, _) =
        Dialog::centred(pass, Phrase::Layouts, 660.0).show_dismissable(pass, |ui, pass| {
            let mut flow = title_row(ui, pass, Phrase::Layouts, |_, _| {});
            pass.text(ui, TextKind::Note, pass.say(Phrase::LayoutsHelp));
            if pass.is_cramped() {
                ui.spacing_mut().item_spacing.y = 3.0;
            }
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
    let layout = &pass.snapshot.layouts[slot.index()];
    draw_plan(ui, pass, layout.as_ref().unwrap_or(&Bed::default()));
    let sow = ui
        .add_enabled_ui(layout.is_some(), |ui| {
            pass.button(ui, Weight::Washed, pass.say(Phrase::LayoutSow))
        })
        .inner;
    let keep = pass.button(ui, Weight::Quiet, pass.say(Phrase::LayoutKeep));
    let name = |button: Response, label| {
        let (label, number) = (pass.say(label), slot.index() + 1);
        let holds = layout
            .as_ref()
            .map_or(pass.say(Phrase::LayoutEmpty).into(), |layout| {
                count_species(pass, layout)
            });
        button.accessible_name(pass.fill(
            Phrase::LayoutName,
            &[("action", &label), ("number", &number), ("holds", &holds)],
        ))
    };
    let (sow, keep) = (name(sow, Phrase::LayoutSow), name(keep, Phrase::LayoutKeep));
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

fn count_species(pass: &Pass, layout: &Bed<Option<SpeciesId>>) -> String {
    let counts = pass.snapshot.species.iter().filter_map(|view| {
        let count = layout
            .values()
            .flatten()
            .filter(|id| **id == view.id)
            .count();
        let name = pass.species_name(&view.id);
        (count > 0).then(|| pass.fill(Phrase::PestCount, &[("name", &name), ("count", &count)]))
    });
    pass.content.list(counts.collect())
}

/// Its first letter and, if another species shares that, the first in which they differ.
fn initials(pass: &Pass, name: &str) -> String {
    let others = pass
        .snapshot
        .species
        .iter()
        .map(|view| pass.species_name(&view.id))
        .filter(|other| *other != name);
    let shared = |other: &str| {
        name.chars()
            .zip(other.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let telling = others.map(shared).max().filter(|place| *place > 0);
    let letters = [Some(0), telling].into_iter().flatten();
    letters
        .filter_map(|place| name.chars().nth(place))
        .collect()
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
        ui.painter().add(ink::wash(
            cell,
            Color32::from_rgb(r, g, b).gamma_multiply(0.5),
        ));

        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            initials(pass, &species.name),
            FontId::proportional(SMALL),
            pass.palette.ink,
        );
    }
}
