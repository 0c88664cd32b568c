//! Copies, earlier gardens and beginning again.

use std::mem;

use egui::Ui;
use last_garden_content::Phrase;

use super::row;
use crate::{
    EarlierGarden, HostTask,
    pass::Pass,
    widgets::{TextKind, Weight},
};

#[derive(Debug, Default)]
pub(crate) struct Keeping {
    page: Page,
    /// Whether the page has only just been turned to, and should take the keyboard.
    is_fresh: bool,
    /// None until the host has answered.
    pub(crate) earlier: Option<Vec<EarlierGarden>>,
}

#[derive(Debug, Default)]
enum Page {
    #[default]
    Main,
    Earlier,
    Confirm {
        question: String,
        yes: Phrase,
        task: HostTask,
    },
}

impl Keeping {
    pub(super) fn show(&mut self, ui: &mut Ui, pass: &mut Pass) {
        let is_fresh = mem::take(&mut self.is_fresh);
        let cancel = |ui: &mut Ui, pass: &Pass| {
            let cancel = pass.button(ui, Weight::Washed, pass.say(Phrase::Cancel));
            if is_fresh {
                cancel.request_focus();
            }
            cancel.clicked().then_some(Page::Main)
        };
        let next = ui.push_id(mem::discriminant(&self.page), |ui| match &self.page {
            Page::Main => show_main(ui, pass),
            Page::Earlier => {
                pass.text(ui, TextKind::Aside, pass.say(Phrase::EarlierHelp));
                cancel(ui, pass).or(show_earlier(ui, pass, self.earlier.as_deref()))
            }
            Page::Confirm {
                question,
                yes,
                task,
            } => {
                pass.text(ui, TextKind::Body, question);
                let buttons = ui.horizontal(|ui| {
                    let confirmed = pass.button(ui, Weight::Quiet, pass.say(*yes)).clicked();
                    if confirmed {
                        pass.ask_host(task.clone());
                    }
                    cancel(ui, pass).or(confirmed.then_some(Page::Main))
                });
                buttons.inner
            }
        });
        if let Some(next) = next.inner {
            if matches!(next, Page::Earlier) {
                self.earlier = None;
                pass.ask_host(HostTask::ListEarlierGardens);
            }
            (self.page, self.is_fresh) = (next, true);
        }
    }
}

fn show_main(ui: &mut Ui, pass: &mut Pass) -> Option<Page> {
    for (name, tasks) in [
        (
            Phrase::SaveCopy,
            [
                (Phrase::ToFile, HostTask::CopyToFile),
                (Phrase::ToClipboard, HostTask::CopyToClipboard),
            ],
        ),
        (
            Phrase::RestoreCopy,
            [
                (Phrase::FromFile, HostTask::RestoreFromFile),
                (Phrase::FromClipboard, HostTask::RestoreFromClipboard),
            ],
        ),
    ] {
        row(ui, pass, name, |ui, pass| {
            for (label, task) in tasks {
                let spoken = pass.content.series([label, name].map(|it| pass.say(it)));
                if pass
                    .button(ui, Weight::Quiet, pass.say(label))
                    .accessible_name(spoken)
                    .clicked()
                {
                    pass.ask_host(task);
                }
            }
        });
    }
    pass.text(ui, TextKind::Note, pass.say(Phrase::CopiesHelp));
    pass.rule(ui);
    let [earlier, again] = [Phrase::EarlierGardens, Phrase::BeginAgain]
        .map(|label| pass.button(ui, Weight::Quiet, pass.say(label)).clicked());
    let question = pass.say(Phrase::BeginAgainQuestion).into();
    let confirm = again.then_some(Page::Confirm {
        question,
        yes: Phrase::BeginAgain,
        task: HostTask::BeginAgain,
    });
    earlier.then_some(Page::Earlier).or(confirm)
}

fn show_earlier(ui: &mut Ui, pass: &Pass, gardens: Option<&[EarlierGarden]>) -> Option<Page> {
    let mut next = None;
    if gardens.is_some_and(<[_]>::is_empty) {
        pass.text(ui, TextKind::Aside, pass.say(Phrase::EarlierNone));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (
        place,
        EarlierGarden {
            date,
            replaced,
            snapshot,
        },
    ) in gardens.unwrap_or_default().iter().enumerate()
    {
        let fragments = pass.count(Phrase::FragmentCount, snapshot.journal.len() as u64);
        let mendings = pass.count(
            Phrase::MendingCount,
            snapshot.mendings.iter().filter(|view| view.bought).count() as u64,
        );
        let holds = pass.fill(
            Phrase::EarlierHolds,
            &[
                ("fragments", &fragments),
                ("mendings", &mendings),
                ("amount", &pass.amount(snapshot.pigment)),
            ],
        );
        let label = if *replaced {
            pass.fill(Phrase::EarlierReplaced, &[("date", date)])
        } else {
            date.clone()
        };
        if pass
            .list_row(ui, false, &label, TextKind::Note.set(pass.palette, &holds))
            .clicked()
        {
            let question = pass.fill(Phrase::GoBackQuestion, &[("date", date)]);
            next = Some(Page::Confirm {
                question,
                yes: Phrase::GoBackToIt,
                task: HostTask::GoBackTo(place),
            });
        }
    }
    next
}
