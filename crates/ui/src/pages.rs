//! Sheets that are read and put down: a fragment, or the letter.

use egui::{Align, Align2, Key, Layout, Response, Ui, vec2};
use last_garden_content::{Fragment, Phrase};
use last_garden_protocol::{Command, Letter, Look};

use crate::{
    Gaze,
    pass::Pass,
    sheet::{Flow, Sheet, scroll_by_arrows, scrolling},
    widgets::{Hand, Weight, focus_by_default},
};

/// The page lies to one side, so that the thing can be watched as it is painted back.
pub(crate) fn show_fragment(pass: &mut Pass, fragment: &Fragment) -> Flow {
    pass.outputs.gaze = Gaze::Thing(fragment.paints.value.clone());
    let mut sheet = Sheet::centred(pass, Phrase::FragmentSheet, 470.0);
    if pass.settings.look == Look::Watercolour {
        (sheet.pivot, sheet.at) = (
            Align2::RIGHT_CENTER,
            pass.canvas().right_center() - vec2(36.0, 0.0),
        );
    }
    let thread = pass
        .content
        .rules()
        .threads
        .iter()
        .find(|thread| thread.fragments.contains(&fragment.id));
    let source = thread.and_then(|thread| {
        pass.inputs
            .content
            .season(thread.season)
            .thread_title(thread.tone)
    });
    let source = source.map_or(pass.say(Phrase::Discovery), |title| title);
    let unread = pass.snapshot.unread().any(|id| *id == fragment.id);
    let flow = show_page(
        pass,
        sheet,
        if unread { Phrase::Keep } else { Phrase::Close },
        |ui, pass| {
            ui.push_id(&fragment.id, |ui| {
                pass.text(ui, Hand::Caption, source);
                pass.text(ui, Hand::Heading, &fragment.title);
                pass.rule(ui);
                pass.paragraphs(ui, Hand::Body, &fragment.body);
                ui.add_space(2.0);
                pass.text(
                    ui,
                    Hand::Caption,
                    &pass.fill(Phrase::PaintedBack, &[("caption", &fragment.caption)]),
                );
            });
        },
    );
    if flow == Flow::Close && unread {
        pass.play(Command::Read(fragment.id.clone()));
    }
    flow
}

pub(crate) fn show_letter(pass: &mut Pass, letter: &Letter) {
    let flow = show_page(
        pass,
        Sheet::centred(pass, Phrase::LetterTitle, 580.0),
        Phrase::Fold,
        |ui, pass| {
            pass.unspoken_text(ui, Hand::Caption, pass.say(Phrase::LetterTitle));
            pass.rule(ui);
            for paragraph in pass
                .content
                .write_letter(letter, pass.snapshot.letters_read)
            {
                pass.paragraphs(ui, Hand::Aside, &paragraph);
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
    sheet: Sheet,
    done: Phrase,
    write: impl FnOnce(&mut Ui, &mut Pass),
) -> Flow {
    let height = sheet.room(pass).y - 48.0;
    let (done, _) = sheet.show(pass, |ui, pass| {
        scrolling(ui, pass.snapshot.reveal.as_ref(), height, |ui| {
            write(ui, pass);
            scroll_by_arrows(ui, pass);
        });
        closing_button(ui, pass, pass.say(done)).clicked()
    });
    Flow::close_if(done || pass.pressed(Key::Escape))
}

/// The obvious next step, at the foot of a sheet.
pub(crate) fn closing_button(ui: &mut Ui, pass: &Pass, label: &str) -> Response {
    ui.add_space(4.0);
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            pass.button(ui, Weight::Washed, label)
        })
        .inner
    });
    focus_by_default(&row.inner);
    row.inner
}
