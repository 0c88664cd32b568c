//! The offer of the turn: what goes, what stays and what comes.

use egui::{Align, Layout, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{BigQty, Command, SpeciesId, TurnPreview};

use super::show_plates;
use last_garden_scene::Subject;

use crate::{
    describe::join,
    dialog::{Dialog, Flow, scroll_by_arrows, scrolling},
    pass::{Pass, grown},
    widgets::{TextKind, Weight, button_width, focus_by_default},
};

const PLATE_HEIGHT: f32 = 112.0;

struct Column {
    heading: Phrase,
    lines: Vec<String>,
    plates: Vec<Subject>,
    /// What goes is shown already fading.
    opacity: f32,
}

pub(super) fn show(pass: &mut Pass, preview: &TurnPreview) -> Flow {
    let dialog = Dialog::centred(pass, Phrase::TurnSeason, 940.0);
    let height = dialog.room(pass).y - 48.0;
    let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
        scrolling(ui, pass.actions, "page", height, |ui| {
            write(ui, pass, preview);
            scroll_by_arrows(ui, pass);
        });
        ui.add_space(4.0);
        let buttons = ui.horizontal(|ui| {
            let [wait, turn] = [Phrase::NotYet, Phrase::TurnSeason].map(|label| pass.say(label));
            let width =
                button_width(ui, wait) + ui.spacing().item_spacing.x + button_width(ui, turn);
            ui.add_space((ui.available_width() - width) / 2.0);
            // Waiting has the focus, so that the Enter that waved Lura off turns no season.
            let wait = pass.button(ui, Weight::Quiet, wait);
            focus_by_default(&wait);
            let turned = pass.button(ui, Weight::Washed, turn).clicked();
            if turned {
                pass.play(Command::Turn);
            }
            turned || wait.clicked()
        });
        Flow::close_if(buttons.inner)
    });
    flow
}

fn write(ui: &mut Ui, pass: &mut Pass, preview: &TurnPreview) {
    let content = pass.content;
    let (from, to) = (
        content.season(pass.snapshot.season),
        content.season(preview.to),
    );
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        pass.text(
            ui,
            TextKind::Caption,
            &pass.fill(Phrase::FromTo, &[("from", &from.time), ("to", &to.time)]),
        );
        pass.text(
            ui,
            TextKind::Heading,
            &pass.fill(Phrase::SeasonTold, &[("season", &from.title)]),
        );
        if let Some(turn) = &to.turn {
            pass.text(ui, TextKind::Aside, &turn.offer);
        }
    });
    pass.rule(ui);
    let columns = [goes(pass, preview), stays(pass), comes(pass, preview)];
    ui.spacing_mut().item_spacing.x = if pass.is_cramped() { 14.0 } else { 34.0 };
    ui.columns_const(|uis: &mut [Ui; 3]| {
        for (ui, column) in uis.iter_mut().zip(columns) {
            ui.with_layout(Layout::top_down(Align::Center), |ui| column.show(ui, pass));
        }
    });
    pass.rule(ui);
    let growing = (preview.roothold < preview.most_roothold).then(|| {
        pass.fill(
            Phrase::RootholdGrows,
            &[
                ("amount", &pass.amount(preview.gathered)),
                ("most", &pass.multiplier(preview.most_roothold)),
            ],
        )
    });
    let growing = growing.or(Some(pass.say(Phrase::RootholdFull).into()));
    ui.vertical_centered(|ui| {
        pass.text(
            ui,
            TextKind::Note,
            &join([growing, Some(pass.say(Phrase::TurnNoHurry).into())]),
        );
    });
}

impl Column {
    fn show(self, ui: &mut Ui, pass: &mut Pass) {
        ui.scope(|ui| {
            ui.multiply_opacity(self.opacity);
            show_plates(ui, pass, self.plates, PLATE_HEIGHT);
        });
        let heading = pass.say(self.heading);
        pass.narrate(heading);
        ui.label(TextKind::Subheading.set(pass.palette, heading));
        ui.spacing_mut().item_spacing.y = 5.0;
        for line in &self.lines {
            pass.text(ui, TextKind::Entry, line);
        }
    }
}

fn plates(species: impl IntoIterator<Item = SpeciesId>) -> Vec<Subject> {
    species.into_iter().take(2).map(grown).collect()
}

fn goes(pass: &Pass, preview: &TurnPreview) -> Column {
    let snapshot = pass.snapshot;
    let mendings = BigQty::from_number(preview.mendings_multiplier).ok();
    let lines = [
        Some(pass.say(Phrase::GoesBed).into()),
        Some(pass.fill(
            Phrase::GoesPigment,
            &[("amount", &pass.amount(snapshot.pigment))],
        )),
        mendings
            .filter(|factor| *factor > BigQty::ONE)
            .map(|factor| {
                pass.fill(
                    Phrase::GoesMendings,
                    &[("factor", &pass.multiplier(factor))],
                )
            }),
    ];
    Column {
        heading: Phrase::WhatGoes,
        lines: lines.into_iter().flatten().collect(),
        plates: plates(snapshot.species.iter().map(|view| view.id.clone())),
        opacity: 0.4,
    }
}

fn stays(pass: &Pass) -> Column {
    let snapshot = pass.snapshot;
    let is_unfinished = snapshot.mendings.iter().any(|view| !view.bought)
        || !pass.cards.open.is_empty()
        || (pass.content.rules().discoveries_of(snapshot.season))
            .any(|found| !snapshot.has_recovered(&found.fragment));
    let standing = snapshot
        .plants()
        .filter(|(plot, _)| pass.notes.stature(*plot).is_some());
    let standing = pass.content.list(
        standing
            .map(|(_, plant)| pass.species_name(&plant.species).into())
            .collect(),
    );
    let lines = [
        (!standing.is_empty()).then(|| pass.fill(Phrase::StaysStanding, &[("species", &standing)])),
        Some(pass.count(Phrase::StaysJournal, snapshot.journal.len() as u64)),
        Some(pass.say(Phrase::StaysSeeds).into()),
        Some(pass.say(Phrase::StaysMended).into()),
        is_unfinished.then(|| pass.say(Phrase::StaysUnfinished).into()),
    ];
    // The first thing that came back.
    let first = snapshot
        .journal
        .iter()
        .find_map(|entry| pass.content.fragment(&entry.fragment));
    Column {
        heading: Phrase::WhatStays,
        lines: lines.into_iter().flatten().collect(),
        plates: first
            .map(|first| Subject::Thing(first.paints.value.clone()))
            .into_iter()
            .collect(),
        opacity: 1.0,
    }
}

fn comes(pass: &Pass, preview: &TurnPreview) -> Column {
    let seeds = preview
        .brings
        .iter()
        .map(|id| pass.species_name(id).to_owned());
    let seeds = pass.content.list(seeds.collect());
    let lines = [
        Some(pass.fill(
            Phrase::ComesRoothold,
            &[("factor", &pass.multiplier(preview.roothold))],
        )),
        (!seeds.is_empty()).then(|| pass.fill(Phrase::ComesSeeds, &[("species", &seeds)])),
        Some(pass.say(Phrase::ComesStory).into()),
    ];
    Column {
        heading: Phrase::WhatComes,
        lines: lines.into_iter().flatten().collect(),
        plates: plates(preview.brings.iter().cloned()),
        opacity: 1.0,
    }
}
