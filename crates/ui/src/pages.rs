//! Dialogs that are read and put down: a fragment, or the letter.

use egui::{Align, Align2, Layout, Response, Ui, vec2};
use last_garden_content::{Fragment, Phrase};
use last_garden_protocol::{Command, Letter, Look};

use last_garden_scene::{Camera, Subject};

use crate::{
    dialog::{Dialog, Flow, scroll_by_arrows, scrolling},
    input::Action,
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

/// To one side, so that a thing can be watched as it is painted back.
pub(crate) fn beside_the_picture(pass: &Pass, name: Phrase) -> Dialog {
    let mut dialog = Dialog::centred(pass, name, 470.0);
    if pass.settings.look == Look::Watercolour {
        (dialog.pivot, dialog.at) = (
            Align2::RIGHT_CENTER,
            pass.canvas().right_center() - vec2(36.0, 0.0),
        );
    }
    dialog
}

/// With its other half beside it, if it has one.
pub(crate) fn show_fragment(pass: &mut Pass, fragment: &Fragment) -> Flow {
    let halves = pass.notes.halves_with(&fragment.id).into_iter().flatten();
    let mut sides = Vec::from_iter(halves.filter_map(|id| pass.content.fragment(id)));
    let mut dialog = beside_the_picture(pass, Phrase::FragmentSheet);
    pass.output.camera = Camera::Thing(fragment.paints.value.clone());
    if sides.is_empty() {
        sides.push(fragment);
    } else {
        dialog = Dialog::centred(pass, Phrase::FragmentSheet, 1020.0);
    }
    let unread = Vec::from_iter(
        sides
            .iter()
            .filter(|side| pass.snapshot.unread().any(|id| *id == side.id)),
    );
    let done = if unread.is_empty() {
        Phrase::Close
    } else {
        Phrase::Keep
    };
    let flow = show_page(pass, dialog, done, |ui, pass| match sides[..] {
        [left, right] => {
            ui.spacing_mut().item_spacing.x = 44.0;
            ui.columns_const(|uis: &mut [Ui; 2]| {
                for (ui, side) in uis.iter_mut().zip([left, right]) {
                    // The page is wide enough to hide them in the picture.
                    if !pass.is_cramped() {
                        pass.centred_plate(
                            ui,
                            vec2(220.0, 120.0),
                            Subject::Thing(side.paints.value.clone()),
                        );
                    }
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        write_fragment(ui, pass, side)
                    });
                }
            });
        }
        _ => write_fragment(ui, pass, fragment),
    });
    for side in unread.into_iter().filter(|_| flow == Flow::Close) {
        pass.play(Command::Read(side.id.clone()));
    }
    flow
}

fn write_fragment(ui: &mut Ui, pass: &Pass, fragment: &Fragment) {
    let mut threads = pass.content.rules().threads.iter();
    let thread = threads.find(|thread| thread.fragments.contains(&fragment.id));
    let source =
        thread.and_then(|thread| pass.content.season(thread.season).thread_title(thread.tone));
    ui.push_id(&fragment.id, |ui| {
        pass.text(
            ui,
            TextKind::Caption,
            source.map_or(pass.say(Phrase::Discovery), |title| title),
        );
        pass.text(ui, TextKind::Heading, &fragment.title);
        pass.rule(ui);
        pass.paragraphs(ui, TextKind::Body, &fragment.body);
        ui.add_space(2.0);
        pass.text(
            ui,
            TextKind::Caption,
            &pass.fill(Phrase::PaintedBack, &[("caption", &fragment.caption)]),
        );
    });
}

pub(crate) fn show_letter(pass: &mut Pass, letter: &Letter) {
    let flow = show_page(
        pass,
        Dialog::centred(pass, Phrase::LetterTitle, 580.0),
        Phrase::Fold,
        |ui, pass| {
            pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::LetterTitle));
            pass.rule(ui);
            for paragraph in pass
                .content
                .write_letter(letter, pass.snapshot.letters_read)
            {
                pass.paragraphs(ui, TextKind::Aside, &paragraph);
            }
            if let Some(waiting) = pass.pigment_standing_ready() {
                pass.rule(ui);
                pass.text(
                    ui,
                    TextKind::Note,
                    &pass.fill(Phrase::LetterPigment, &[("amount", &pass.amount(waiting))]),
                );
            }
        },
    );
    if flow == Flow::Close {
        pass.play(Command::ReadLetter);
    }
}

/// A stray click never closes one of these, so nothing is lost unread in the middle of play.
pub(crate) fn show_page(
    pass: &mut Pass,
    dialog: Dialog,
    done: Phrase,
    write: impl FnOnce(&mut Ui, &mut Pass),
) -> Flow {
    let height = dialog.room(pass).y - 48.0;
    let (done, _) = dialog.show(pass, |ui, pass| {
        scrolling(
            ui,
            pass.actions,
            pass.snapshot.reveal.as_ref(),
            height,
            |ui| {
                write(ui, pass);
                scroll_by_arrows(ui, pass);
            },
        );
        closing_button(ui, pass, pass.say(done)).clicked()
    });
    Flow::close_if(done || pass.actions.has(Action::Back))
}

/// The obvious next step, at the foot of a dialog.
pub(crate) fn closing_button(ui: &mut Ui, pass: &Pass, label: &str) -> Response {
    ui.add_space(4.0);
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            pass.button(ui, Weight::Washed, label)
        })
        .inner
    });
    focus_by_default(&row.inner);
    pass.note_if_pointed_at(&row.inner, "closing button");
    row.inner
}
