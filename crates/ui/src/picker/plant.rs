//! The dialog over a plant: what it is, and what could be done with its plot.

use egui::{Align, Layout, Response, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{
    Choice, Command, Outlook, PlantView, PlotIndex, Sowing, SpeciesId, Stage,
};

use super::{
    drawers::Drawers,
    perch, point_to,
    tray::{self, Tray},
};
use crate::{
    bed::tag_neighbours,
    describe::{Timing, join},
    dialog::{Dialog, Flow, scrolling},
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

#[derive(Debug)]
pub(crate) struct PlantSheet {
    pub(crate) plot: PlotIndex,
    /// The replacement whose outlook is shown, by its place in the tray.
    considered: Option<usize>,
    drawers: Drawers,
}

impl PlantSheet {
    pub(crate) fn new(plot: PlotIndex) -> Self {
        Self {
            plot,
            considered: None,
            drawers: Drawers::default(),
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, last_sown: &mut Option<SpeciesId>) -> Flow {
        let (plot, view) = (self.plot, &pass.snapshot.plots[self.plot]);
        let (Some(plant), Some(outlook)) = (&view.plant, view.outlooks.first()) else {
            return Flow::Close;
        };
        let mut all = pass.sowings(plot);
        all.retain(|sowing| sowing.outlook.species != plant.species);
        let sowings = self.drawers.sowings(pass, &all);
        let mut dialog = Dialog::above(Phrase::PlantSheet, perch(pass, plot), f32::INFINITY);
        let tray = Tray::fit(pass, &sowings, dialog.room(pass).x).without_plates();
        if !pass.is_cramped() || sowings.is_empty() {
            let least = if pass.is_cramped() || !sowings.is_empty() {
                540.0
            } else {
                420.0
            };
            dialog.width =
                tray.width().max(least).max(Drawers::width(pass, &all)) + dialog.margin.sum().x;
        }
        // Someone who has harvested nothing yet is told of the plant, and not how to be rid of it.
        let is_new = pass.snapshot.species.iter().all(|view| view.harvests == 0)
            && pass.snapshot.plants().count() == 1;
        let height = dialog.room(pass).y - 44.0;
        let (flow, rect) = dialog.show_dismissable(pass, |ui, pass| {
            let replacement = scrolling(ui, pass.actions, plot, height, |ui| {
                pass.unspoken_text(
                    ui,
                    TextKind::Body,
                    &pass.describe_plot(plot, Timing::Seconds),
                );
                pass.narrate(pass.describe_plot(plot, Timing::Minutes));
                if let Some(species) = pass.content.species(&plant.species).filter(|_| is_new) {
                    pass.text(ui, TextKind::Caption, &species.note);
                    return None;
                }
                self.show_choices(ui, pass, (plant, outlook), tray, [&all, &sowings])
            });
            pass.show_offers(ui, plot);
            let done = ui
                .horizontal(|ui| show_buttons(ui, pass, plot, plant.stage, !is_new))
                .inner;
            let Some(species) = replacement else {
                return Flow::close_if(done);
            };
            *last_sown = Some(species.clone());
            pass.play(Command::Replace { plot, species });
            Flow::Close
        });
        point_to(pass, plot, rect);
        let considered = self.considered.and_then(|place| sowings.get(place));
        pass.output.considered =
            considered.map(|it| Choice::Sowing(plot, it.outlook.species.clone()));
        tag_neighbours(
            pass,
            plot,
            considered.map_or(outlook, |sowing| &sowing.outlook),
        );
        flow
    }

    /// Returns the species that is to take its place, if one is chosen.
    fn show_choices(
        &mut self,
        ui: &mut Ui,
        pass: &mut Pass,
        (plant, outlook): (&PlantView, &Outlook),
        tray: Tray,
        [all, sowings]: [&[Sowing]; 2],
    ) -> Option<SpeciesId> {
        let (compost, fate) = match plant.stage {
            _ if pass.notes.stature(self.plot).is_some() => {
                (Phrase::LiftKeeps, Phrase::ReplaceLifts)
            }
            Stage::Sprout => (Phrase::CompostSprout, Phrase::ReplaceComposts),
            Stage::Mature => (Phrase::CompostEnriches, Phrase::ReplaceComposts),
            Stage::Ready => (Phrase::CompostEnriches, Phrase::ReplaceHarvests),
        };
        let as_it_is = join([
            Some(pass.describe_influences(self.plot, outlook)),
            Some(pass.fill(compost, &[("factor", &pass.content.rules().bed.richness)])),
        ]);
        if sowings.is_empty() {
            pass.text(ui, TextKind::Note, &as_it_is);
            return None;
        }
        // Under the other seeds, it could be taken for one of theirs.
        let name = pass.species_name(&plant.species);
        let as_it_is = pass.fill(
            Phrase::AsItStands,
            &[("species", &name), ("notes", &as_it_is)],
        );
        pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::ReplaceWith));
        self.drawers.show(ui, pass, all);
        self.considered = None;
        let packets = tray.show(ui, pass, sowings, &mut self.considered);
        let notes = sowings.iter().map(|sowing| {
            join([
                Some(tray::describe(pass, self.plot, sowing)),
                Some(pass.say(fate).into()),
            ])
        });
        let notes = Vec::from_iter(notes.chain([as_it_is]));
        tray::show_note(
            ui,
            pass,
            &notes,
            &notes[self.considered.unwrap_or(sowings.len())],
        );
        let named = |(packet, sowing): (Response, &Sowing)| {
            let name = pass.fill(
                Phrase::SowInItsPlace,
                &[("packet", &tray::spoken(pass, sowing))],
            );
            packet
                .accessible_name(name)
                .clicked()
                .then(|| sowing.outlook.species.clone())
        };
        packets
            .into_iter()
            .zip(sowings)
            .map(named)
            .fold(None, Option::or)
    }
}

/// Returns whether one was pressed.
fn show_buttons(
    ui: &mut Ui,
    pass: &mut Pass,
    plot: PlotIndex,
    stage: Stage,
    offers_compost: bool,
) -> bool {
    let riddance = pass
        .notes
        .stature(plot)
        .map_or(Phrase::Compost, |_| Phrase::Lift);
    let composted = offers_compost && pass.button(ui, Weight::Quiet, pass.say(riddance)).clicked();
    if composted {
        pass.play(Command::Compost(plot));
    }
    // Compost never has the focus at first, so that a second Enter loses no plant.
    let is_ready = stage == Stage::Ready;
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
}
