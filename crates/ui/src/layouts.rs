//! Remembered arrangements of the bed.

mod drawing;

use egui::{Response, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{Bed, Command, LayoutSlot, SpeciesId};

use self::drawing::Drawing;
use crate::{
    describe::join,
    dialog::{Dialog, Flow, scrolling, title_row},
    pass::Pass,
    plan::Plan,
    widgets::{TextKind, Weight, focus_by_default},
};

#[derive(Debug, Default)]
pub(crate) struct Layouts {
    /// Takes the place of the list.
    drawing: Option<Box<Drawing>>,
}

impl Layouts {
    pub(crate) fn show(&mut self, pass: &mut Pass) -> Flow {
        if let Some(drawing) = &mut self.drawing {
            if drawing.show(pass) == Flow::Close {
                self.drawing = None;
                pass.turn_page();
            }
            return Flow::Stay;
        }
        let dialog = Dialog::centred(pass, Phrase::Layouts, 720.0);
        let height = dialog.room(pass).y - 52.0;
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            let closed = title_row(ui, pass, Phrase::Layouts, |_, _| {});
            let sown = scrolling(ui, pass.actions, "slots", height, |ui| {
                let earns = pass.describe_rate();
                pass.text(
                    ui,
                    TextKind::Note,
                    &join([Some(pass.say(Phrase::LayoutsHelp).into()), earns]),
                );
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.columns(LayoutSlot::COUNT, |columns| {
                    let shown = LayoutSlot::all().zip(columns).map(|(slot, ui)| {
                        ui.vertical_centered(|ui| self.show_slot(ui, pass, slot))
                            .inner
                    });
                    shown.fold(false, |any, sown| any | sown)
                })
            });
            Flow::close_if(closed == Flow::Close || sown)
        });
        flow
    }

    /// Returns whether it was sown.
    fn show_slot(&mut self, ui: &mut Ui, pass: &mut Pass, slot: LayoutSlot) -> bool {
        let layout = &pass.snapshot.layouts[slot.index()];
        Plan::of_layout(layout.clone().unwrap_or_default()).show(
            ui,
            pass,
            if pass.is_cramped() { 26.0 } else { 34.0 },
        );
        let rate = layout.as_ref().and_then(|_| compare(pass, slot));
        pass.unspoken_text(ui, TextKind::Caption, rate.as_deref().unwrap_or(" "));
        let holds = layout
            .as_ref()
            .map_or(pass.say(Phrase::LayoutEmpty).into(), |layout| {
                count_species(pass, layout)
            });
        let holds = pass.content.series([holds].into_iter().chain(rate));
        let mut button = |weight, label, is_enabled| -> Response {
            let (label, number) = (pass.say(label), slot.index() + 1);
            let name = pass.fill(
                Phrase::LayoutName,
                &[("action", &label), ("number", &number), ("holds", &holds)],
            );
            ui.add_enabled_ui(is_enabled, |ui| pass.button(ui, weight, label))
                .inner
                .accessible_name(name)
        };
        let sow = button(Weight::Washed, Phrase::LayoutSow, layout.is_some());
        let keep = button(Weight::Quiet, Phrase::LayoutKeep, true);
        let draw = button(Weight::Quiet, Phrase::LayoutDraw, true);
        focus_by_default(&sow);
        focus_by_default(&keep);
        if keep.clicked() {
            pass.play(Command::KeepLayout(slot));
        }
        if draw.clicked() {
            self.drawing = Some(Box::new(Drawing::begin(pass, slot)));
        }
        if sow.clicked() {
            pass.play(Command::SowLayout(slot));
        }
        sow.clicked()
    }
}

/// What a layout would earn, beside the present bed.
fn compare(pass: &Pass, slot: LayoutSlot) -> Option<String> {
    let per_hour = pass.prospects?.layouts_per_hour[slot.index()];
    pass.compare_rate(
        per_hour,
        [Phrase::LayoutMore, Phrase::LayoutLess, Phrase::PerHour],
    )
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
