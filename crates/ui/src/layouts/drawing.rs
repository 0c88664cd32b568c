//! Drawing a layout plot by plot, beside the bed as it is.

use egui::{Align, Id, Layout, Sense, Ui, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Bed, Command, LayoutSlot, SpeciesId};

use super::compare;
use crate::{
    dialog::{Dialog, Flow, scrolling},
    pass::Pass,
    plan::Plan,
    widgets::{TextKind, Weight},
};

#[derive(Debug)]
pub(super) struct Drawing {
    slot: LayoutSlot,
    /// The game hears of each change a little later, so this is the one that is added to.
    plan: Plan,
    before: Bed<Option<SpeciesId>>,
    /// None clears a plot.
    seed: Option<SpeciesId>,
}

impl Drawing {
    /// An empty slot starts as the present bed.
    pub(super) fn begin(pass: &mut Pass, slot: LayoutSlot) -> Self {
        let held = pass.snapshot.layouts[slot.index()].clone();
        let mut plan = Plan::of_the_bed(pass);
        plan.plants = held.clone().unwrap_or(plan.plants);
        let drawing = Self {
            slot,
            plan,
            before: held.unwrap_or_default(),
            seed: pass.snapshot.species.first().map(|view| view.id.clone()),
        };
        drawing.keep(pass);
        pass.turn_page();
        drawing
    }

    fn keep(&self, pass: &mut Pass) {
        pass.play(Command::DrawLayout(
            self.slot,
            Box::new(self.plan.plants.clone()),
        ));
    }

    pub(super) fn show(&mut self, pass: &mut Pass) -> Flow {
        let dialog = Dialog::centred(pass, Phrase::LayoutDraw, 720.0);
        let height = dialog.room(pass).y - 46.0;
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            scrolling(ui, pass.actions, "drawing", height, |ui| {
                if !pass.is_cramped() {
                    pass.text(
                        ui,
                        TextKind::Heading,
                        &pass.fill(
                            Phrase::LayoutNumber,
                            &[("number", &(self.slot.index() + 1))],
                        ),
                    );
                    pass.rule(ui);
                    pass.text(ui, TextKind::Note, pass.say(Phrase::LayoutDrawHelp));
                }
                let seeds = pass
                    .snapshot
                    .species
                    .iter()
                    .map(|view| (Some(view.id.clone()), pass.species_name(&view.id).into()));
                let seeds = seeds.chain([(None, pass.say(Phrase::LayoutNothing).into())]);
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
                    pass.options(ui, Phrase::LayoutSeeds, &mut self.seed, seeds);
                });
                ui.columns_const(|[drawn, present]| {
                    drawn.vertical_centered(|ui| self.show_plots(ui, pass));
                    present.vertical_centered(|ui| show_the_bed(ui, pass));
                });
            });
            ui.horizontal(|ui| self.show_buttons(ui, pass)).inner
        });
        flow
    }

    fn show_plots(&mut self, ui: &mut Ui, pass: &mut Pass) {
        let rects = self.plan.show(ui, pass, cell(pass));
        let before = self.plan.plants.clone();
        for (plot, rect) in rects.iter() {
            let response = ui.interact(*rect, Id::unique(("drawn plot", plot)), Sense::click());
            let (row, column, holds) = (
                plot.row() + 1,
                plot.column() + 1,
                self.plan.name_plot(pass, plot),
            );
            let name = pass.fill(
                Phrase::PlotName,
                &[("row", &row), ("column", &column), ("description", &holds)],
            );
            pass.dress(ui, &response, Weight::Quiet, &name);
            let pointer = pass.actions.pointer;
            if response.clicked() || (pointer.held && response.contains_pointer()) {
                self.plan.plants[plot] = self.seed.clone();
            }
        }
        if self.plan.plants != before {
            self.keep(pass);
        }
        pass.text(
            ui,
            TextKind::Body,
            &compare(pass, self.slot).unwrap_or_default(),
        );
    }

    fn show_buttons(&mut self, ui: &mut Ui, pass: &mut Pass) -> Flow {
        let undone = pass
            .button(ui, Weight::Quiet, pass.say(Phrase::LayoutUndo))
            .clicked();
        if undone {
            self.plan.plants = self.before.clone();
            self.keep(pass);
        }
        let done = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            pass.button(ui, Weight::Washed, pass.say(Phrase::LayoutDone))
        });
        Flow::close_if(undone || done.inner.clicked())
    }
}

fn cell(pass: &Pass) -> f32 {
    if pass.is_cramped() { 34.0 } else { 54.0 }
}

fn show_the_bed(ui: &mut Ui, pass: &Pass) {
    Plan::of_the_bed(pass).show(ui, pass, cell(pass));
    if let Some(rate) = pass.describe_rate() {
        pass.unspoken_text(ui, TextKind::Note, &rate);
    }
}
