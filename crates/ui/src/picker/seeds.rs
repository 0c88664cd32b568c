//! The seed picker, over an empty plot.

use egui::{Align, Layout};
use last_garden_content::Phrase;
use last_garden_protocol::{Choice, Comfort, Command, PlotIndex, SpeciesId};

use super::{
    drawers::Drawers,
    perch, point_to,
    tray::{self, Tray},
};
use crate::{
    bed::tag_neighbours,
    dialog::{Dialog, Flow},
    pass::Pass,
    widgets::{Weight, focus_by_default},
};

#[derive(Debug)]
pub(crate) struct Picker {
    plot: PlotIndex,
    /// The species whose outlook is shown, by its place in the tray.
    considered: Option<usize>,
    everywhere: bool,
    drawers: Drawers,
}

impl Picker {
    pub(crate) fn new(plot: PlotIndex) -> Self {
        Self {
            plot,
            considered: Some(0),
            everywhere: false,
            drawers: Drawers::default(),
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, last_sown: &mut Option<SpeciesId>) -> Flow {
        let (plot, all) = (self.plot, pass.sowings(self.plot));
        let sowings = self.drawers.sowings(pass, &all);
        if pass.snapshot.plots[plot].plant.is_some() || self.considered >= Some(sowings.len()) {
            return Flow::Close;
        }
        let mut dialog = Dialog::above(Phrase::SeedSheet, perch(pass, plot), f32::INFINITY);
        let tray = Tray::fit(pass, &sowings, dialog.room(pass).x);
        // With little height, the outlook needs the width.
        if !pass.is_cramped() || tray.columns < 3 {
            dialog.width = tray
                .width()
                .max(if tray.columns > 1 { 400.0 } else { 280.0 })
                .max(Drawers::width(pass, &all))
                + dialog.margin.sum().x;
        }
        let notes = Vec::from_iter(
            sowings
                .iter()
                .map(|sowing| tray::describe(pass, plot, sowing)),
        );
        let (flow, rect) = dialog.show_dismissable(pass, |ui, pass| {
            let has_changed = self.drawers.show(ui, pass, &all);
            let packets = tray.show(ui, pass, &sowings, &mut self.considered);
            packets.iter().for_each(focus_by_default);
            tray::show_note(ui, pass, &notes, &notes[self.considered.unwrap_or(0)]);
            if has_changed {
                self.considered = Some(0);
            }
            pass.show_offers(ui, plot);
            let cancelled = ui.horizontal(|ui| {
                if pass.snapshot.comforts.contains(&Comfort::SowAll) {
                    pass.toggle(ui, pass.say(Phrase::SowEverywhere), &mut self.everywhere);
                }
                let cancel = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    pass.button(ui, Weight::Quiet, pass.say(Phrase::Cancel))
                });
                cancel.inner.clicked()
            });
            let Some(chosen) = packets.iter().position(|packet| packet.clicked()) else {
                return Flow::close_if(cancelled.inner);
            };
            let species = last_sown
                .insert(sowings[chosen].outlook.species.clone())
                .clone();
            pass.play(if self.everywhere {
                Command::SowAll(species)
            } else {
                Command::Sow { plot, species }
            });
            Flow::Close
        });
        point_to(pass, plot, rect);
        let outlook = &sowings[self.considered.unwrap_or(0)].outlook;
        pass.output.considered = Some(Choice::Sowing(plot, outlook.species.clone()));
        tag_neighbours(pass, plot, outlook);
        flow
    }
}
