//! What the player is told when saving or loading has gone wrong.

use std::time::Duration;

use egui::Ui;
use last_garden_content::Phrase;

use crate::{
    HostTask, Intent, SaveNews,
    dialog::{Dialog, Flow, scrolling},
    pages::show_page,
    pass::Pass,
    widgets::{TextKind, Weight, buttons_height, focus_by_default, text_height},
};

/// Something that the player must be told, outside the fiction.
#[derive(Clone, Debug)]
pub(crate) enum Notice {
    Unsaved { cause: String },
    Opening(SaveNews),
    PackOff { name: String, cause: String },
}

impl Notice {
    /// Whether there is no garden to play until the player has chosen what to do.
    pub(crate) fn needs_a_choice(&self) -> bool {
        matches!(
            self,
            Self::Opening(
                SaveNews::Lost { .. } | SaveNews::Unreadable { .. } | SaveNews::Unreachable { .. }
            )
        )
    }

    pub(crate) fn show(&self, pass: &mut Pass, status: Option<&str>) -> Flow {
        let in_folder = |phrase, folder: &String| pass.fill(phrase, &[("folder", folder)]);
        let (title, body, cause) = match self {
            Self::Unsaved { cause } => (
                Phrase::UnsavedTitle,
                pass.say(Phrase::UnsavedBody).into(),
                Some(cause),
            ),
            Self::PackOff { name, cause } => (
                Phrase::PackOffTitle,
                pass.fill(Phrase::PackOffBody, &[("name", name)]),
                Some(cause),
            ),
            Self::Opening(SaveNews::Recovered {
                age,
                kept_as,
                cause,
            }) => {
                let kept = match kept_as {
                    Some(path) => pass.fill(Phrase::RecoveredKeptAs, &[("path", path)]),
                    None => pass.say(Phrase::RecoveredKept).into(),
                };
                let body = pass.fill(
                    Phrase::RecoveredBody,
                    &[("age", &in_words(pass, *age)), ("kept", &kept)],
                );
                (Phrase::RecoveredTitle, body, Some(cause))
            }
            Self::Opening(SaveNews::Lost { folder, cause }) => (
                Phrase::UnopenedTitle,
                in_folder(Phrase::UnopenedBody, folder),
                Some(cause),
            ),
            Self::Opening(SaveNews::Unreadable { folder, cause }) => (
                Phrase::UnreadableTitle,
                in_folder(Phrase::UnreadableBody, folder),
                Some(cause),
            ),
            Self::Opening(SaveNews::Unreachable { folder, cause }) => (
                Phrase::UnreachableTitle,
                in_folder(Phrase::UnreachableBody, folder),
                Some(cause),
            ),
            Self::Opening(SaveNews::OtherGarden { date, is_further }) => {
                let which = pass.say(if *is_further {
                    Phrase::OtherGardenFurther
                } else {
                    Phrase::OtherGardenNotFurther
                });
                let body = pass.fill(
                    Phrase::OtherGardenBody,
                    &[("date", date), ("which", &which)],
                );
                (Phrase::OtherGardenTitle, body, None)
            }
            Self::Opening(SaveNews::NewerCopy { kept_as }) => (
                Phrase::OtherGardenTitle,
                pass.fill(Phrase::NewerCopyBody, &[("path", kept_as)]),
                None,
            ),
        };
        let write = |ui: &mut Ui, pass: &mut Pass| {
            pass.unspoken_text(ui, TextKind::Heading, pass.say(title));
            pass.rule(ui);
            pass.paragraphs(ui, TextKind::Body, &body);
            if let Some(cause) = cause {
                let cause = pass.fill(Phrase::Cause, &[("cause", cause)]);
                pass.paragraphs(ui, TextKind::Note, &cause);
            }
        };
        let dialog = Dialog::centred(pass, title, 720.0);
        if self.needs_a_choice() {
            offer_ways_on(pass, dialog, status, write)
        } else {
            show_page(pass, dialog, Phrase::GoOn, write)
        }
    }
}

fn in_words(pass: &Pass, age: Duration) -> String {
    let units = [
        (86_400, Phrase::Days),
        (3_600, Phrase::Hours),
        (60, Phrase::Minutes),
    ];
    let (unit, name) = units
        .into_iter()
        .find(|(unit, _)| age.as_secs() >= *unit)
        .unwrap_or((1, Phrase::Seconds));
    pass.count(name, age.as_secs() / unit)
}

/// Escape does not close this, and beginning afresh never has the focus at first.
fn offer_ways_on(
    pass: &mut Pass,
    dialog: Dialog,
    status: Option<&str>,
    write: impl FnOnce(&mut Ui, &mut Pass),
) -> Flow {
    let ways = [
        (
            Phrase::RestoreFromFile,
            Weight::Washed,
            Intent::Errand(HostTask::RestoreFromFile),
        ),
        (
            Phrase::RestoreFromClipboard,
            Weight::Quiet,
            Intent::Errand(HostTask::RestoreFromClipboard),
        ),
        (Phrase::BeginAnew, Weight::Quiet, Intent::Begin),
    ];
    let room = dialog.room(pass);
    let (flow, _) = dialog.show(pass, |ui, pass| {
        let status = status.map(|status| {
            TextKind::Aside
                .set(pass.palette, status)
                .color(pass.palette.accent)
        });
        let foot = buttons_height(ui, ways.iter().map(|way| pass.say(way.0)))
            + status
                .clone()
                .map_or(0.0, |status| text_height(ui, status, room.x) + 8.0);
        scrolling(ui, pass.actions, "page", room.y - foot, |ui| {
            write(ui, pass)
        });
        let mut flow = Flow::Stay;
        ui.horizontal_wrapped(|ui| {
            for (label, weight, intent) in ways {
                let button = pass.button(ui, weight, pass.say(label));
                focus_by_default(&button);
                if button.clicked() {
                    flow = Flow::close_if(intent == Intent::Begin);
                    pass.output.intents.push(intent);
                }
            }
        });
        if let Some(status) = status {
            ui.add(egui::Label::new(status).wrap());
        }
        flow
    });
    flow
}
