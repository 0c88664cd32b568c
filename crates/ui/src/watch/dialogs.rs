//! Choosing a meadow, a ward's card, and the end of a night.

use egui::{Rect, Response, Ui};
use last_garden_content::{Phrase, Piece, run_on};
use last_garden_protocol::watch::{Cell, MeadowView, NightView, Phase, WatchCommand};

use super::{icons, inspect_ward};
use crate::{
    dialog::{Dialog, Flow, scrolling, title_row, two_panes},
    list::{self, Row},
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

/// `chosen` starts as the first meadow not yet held, if it is none.
pub(crate) fn show_meadows(pass: &mut Pass, chosen: &mut Option<usize>) -> Flow {
    let (watch, words) = (&pass.snapshot.watch, pass.content.watch());
    let place = *chosen.get_or_insert(
        watch
            .meadows
            .iter()
            .position(|meadow| !meadow.held)
            .unwrap_or(0),
    );

    let dialog = Dialog::centred(pass, Phrase::NightWatch, 820.0);
    let height = dialog.room(pass).y.min(380.0);
    let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
        let bottom = ui.cursor().top() + height;
        let closed = title_row(ui, pass, Phrase::NightWatch, |_, _| {});
        let [mut list, mut page] = two_panes(ui, bottom);
        let mut command = None;
        if let Some((night, name)) = watch
            .night
            .as_ref()
            .and_then(|night| Some((night, &words.meadow(&night.meadow.id)?.name)))
        {
            let resume = pass.button(
                &mut list,
                Weight::Washed,
                &pass.fill(
                    Phrase::ResumeWatch,
                    &[("meadow", name), ("wave", &night.wave)],
                ),
            );
            focus_by_default(&resume);
            command = resume.clicked().then_some(WatchCommand::Resume);
        }
        let rows = watch.meadows.iter().map(|view| {
            let note = match view {
                MeadowView { open: false, .. } => pass.say(Phrase::MeadowClosed).into(),
                MeadowView {
                    held: true,
                    most_waves,
                    ..
                } => pass.count(Phrase::MeadowHeld, (*most_waves).into()),
                MeadowView { wave_count, .. } => {
                    pass.count(Phrase::MeadowWaves, (*wave_count).into())
                }
            };
            Row {
                chapter: "",
                group: "",
                label: words.meadow(&view.id).map_or("", |words| &words.name),
                note: TextKind::Caption.set(pass.palette, &note),
            }
        });
        let Some(choice) = list::show(&mut list, pass, &rows.collect::<Vec<_>>(), place) else {
            return Flow::Close;
        };
        *chosen = Some(choice.place);
        let meadow = &watch.meadows[choice.place];
        let start = show_meadow(&mut page, pass, meadow);
        start.iter().for_each(|start| choice.lead_to(start));
        focus_by_default(start.as_ref().unwrap_or(&choice.row));
        let started = start.is_some_and(|start| start.clicked());
        let command = command.or(started.then(|| WatchCommand::Start(meadow.id.clone())));
        let flow = Flow::close_if(command.is_some() || closed == Flow::Close);
        command
            .into_iter()
            .for_each(|command| pass.play(command.into()));
        flow
    });
    flow
}

/// Returns the button that starts a watch there, if it is open.
fn show_meadow(ui: &mut Ui, pass: &Pass, meadow: &MeadowView) -> Option<Response> {
    let words = pass.content.watch().meadow(&meadow.id)?;
    let height = ui.available_height() - 44.0;
    scrolling(ui, pass.actions, &meadow.id, height, |ui| {
        pass.text(ui, TextKind::Heading, &words.name);
        pass.text(ui, TextKind::Aside, &words.note);
        let notes = [
            Some(pass.say(Phrase::WatchIntro).to_owned()).filter(|_| meadow.open),
            (!meadow.open).then(|| pass.say(Phrase::MeadowHoldFirst).into()),
            (meadow.open && meadow.from_jar.0 > 0)
                .then(|| pass.fill(Phrase::MeadowFromJar, &[("amount", &meadow.from_jar)])),
            (meadow.open && pass.snapshot.watch.night.is_some())
                .then(|| pass.say(Phrase::MeadowReplaces).into()),
        ];
        notes
            .into_iter()
            .flatten()
            .for_each(|note| pass.paragraphs(ui, TextKind::Note, &note));
    });
    meadow
        .open
        .then(|| pass.button(ui, Weight::Washed, pass.say(Phrase::KeepWatch)))
}

/// Opens over `place`, where the ward stands. The wave goes on behind it.
pub(crate) fn show_ward(pass: &mut Pass, night: &NightView, cell: Cell, place: Rect) -> Flow {
    let Some(ward) = night
        .ward_at(cell)
        .filter(|_| matches!(night.phase, Phase::BetweenWaves | Phase::InWave))
    else {
        return Flow::Close;
    };
    if let Some(meadow) = &mut pass.output.meadow {
        meadow.cursor = Some(cell);
    }
    let mut dialog = Dialog::above(Phrase::WardSheet, place.center_top(), 560.0);
    if place.top() < 200.0 {
        (dialog.pivot, dialog.at) = (egui::Align2::CENTER_TOP, place.center_bottom());
    }
    let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
        let write = |ui: &mut Ui, line: &[Piece]| {
            pass.narrate(icons::spoken(line));
            icons::show_line(ui, pass, line);
        };
        write(ui, &inspect_ward(pass, ward.kind, ward.level));
        if let Some(next) = &ward.upgrade {
            let numbers = pass.content.watch().inspect_ward(ward.kind, next);
            write(
                ui,
                &[
                    vec![Piece::Text(pass.say(Phrase::WardNext).into())],
                    numbers,
                ]
                .concat(),
            );
        }
        // The bars are out of sight while this is open.
        pass.unspoken_text(
            ui,
            TextKind::Caption,
            &run_on([
                pass.fill(Phrase::OilInHand, &[("amount", &night.oil)]),
                pass.count(Phrase::FlamesLeft, night.flames.into()),
            ]),
        );
        if night.phase != Phase::BetweenWaves {
            pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::RefusedDuringWave));
        }
        let upgrade = ward.upgrade.map(|next| {
            (
                Weight::Washed,
                pass.fill(Phrase::WardUpgrade, &[("price", &next.price)]),
                night.oil >= next.price,
                Some(WatchCommand::Upgrade(cell)),
            )
        });
        let close = (Weight::Quiet, pass.say(Phrase::Close).into(), true, None);
        let uproot = (
            Weight::Quiet,
            pass.fill(Phrase::WardUproot, &[("refund", &ward.refund)]),
            night.phase == Phase::BetweenWaves,
            Some(WatchCommand::Uproot(cell)),
        );
        Flow::close_if(offer(ui, pass, upgrade.into_iter().chain([close, uproot])))
    });
    flow
}

pub(crate) fn show_ending(pass: &mut Pass, night: &NightView) {
    let dialog = Dialog::centred(pass, Phrase::NightWatch, 580.0);
    let height = dialog.room(pass).y - 50.0;
    let page = pass
        .content
        .watch()
        .meadow(&night.meadow.id)
        .map(|words| &words.page)
        .filter(|_| night.phase == Phase::Held);
    dialog.show(pass, |ui, pass| {
        scrolling(ui, pass.actions, "page", height, |ui| match page {
            Some(page) => {
                pass.text(ui, TextKind::Caption, pass.say(Phrase::HeldTitle));
                pass.text(ui, TextKind::Heading, &page.title);
                pass.rule(ui);
                pass.paragraphs(ui, TextKind::Body, &page.body);
                pass.text(
                    ui,
                    TextKind::Caption,
                    &pass.fill(Phrase::HeldNote, &[("amount", &pass.snapshot.watch.jar)]),
                );
            }
            None => {
                pass.text(ui, TextKind::Heading, pass.say(Phrase::LostTitle));
                pass.rule(ui);
                pass.paragraphs(ui, TextKind::Body, pass.say(Phrase::LostBody));
            }
        });
        let leave = (pass.say(Phrase::LeaveWatch).to_owned(), WatchCommand::End);
        let choices = match page {
            Some(_) => [
                leave,
                (pass.say(Phrase::StayOn).into(), WatchCommand::StayOn),
            ],
            None => [
                (
                    pass.fill(Phrase::TryAgain, &[("wave", &night.wave)]),
                    WatchCommand::Retry,
                ),
                leave,
            ],
        };
        let weighed = [Weight::Washed, Weight::Quiet].into_iter().zip(choices);
        offer(
            ui,
            pass,
            weighed.map(|(weight, (label, command))| (weight, label, true, Some(command))),
        );
    });
}

/// A row of buttons, each with its weight, label, whether it can be pressed, and its command.
/// Returns whether any was pressed.
fn offer(
    ui: &mut Ui,
    pass: &mut Pass,
    choices: impl Iterator<Item = (Weight, String, bool, Option<WatchCommand>)>,
) -> bool {
    let mut pressed = false;
    ui.horizontal(|ui| {
        for (weight, label, enabled, command) in choices {
            let button = ui
                .add_enabled_ui(enabled, |ui| pass.button(ui, weight, &label))
                .inner;
            focus_by_default(&button);
            pressed |= button.clicked();
            command
                .into_iter()
                .filter(|_| button.clicked())
                .for_each(|command| pass.play(command.into()));
        }
    });
    pressed
}
