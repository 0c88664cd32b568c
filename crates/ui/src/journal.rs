//! The journal: everything read so far, to read again.

mod entries;
mod herbarium;
mod markdown;

use egui::{Align, Id, Layout, RichText, Ui, vec2};
use entries::{Entry, Section};
use last_garden_content::Phrase;
use last_garden_protocol::{Collection, Command, JournalEntry};

use crate::{
    HostTask,
    dialog::{Dialog, Flow, scrolling, title_row, two_panes},
    list::{self, Choice, Row},
    pass::Pass,
    widgets::{TextKind, Weight, button_width, text_height},
};

#[derive(Debug, Default)]
pub(crate) struct Journal {
    section: Section,
    search: String,
    /// The open entry.
    open: Option<entries::Key>,
    entries: Vec<Entry>,
    /// What `entries` was written from. A year of letters is too much to write every frame.
    written_from: Option<(Vec<JournalEntry>, Vec<Collection>, u64, usize)>,
}

fn search_id() -> Id {
    Id::unique("journal search")
}

impl Journal {
    pub(crate) fn at_the_herbarium() -> Self {
        Self {
            section: Section::Herbarium,
            ..Self::default()
        }
    }

    pub(crate) fn is_being_typed_in(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(search_id()))
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, status: Option<&str>) -> Flow {
        let source = Some((
            pass.snapshot.journal.clone(),
            pass.notes.collections().to_vec(),
            pass.snapshot.letters_read,
            pass.cards.given.len(),
        ));
        if self.written_from != source {
            (self.entries, self.written_from) = (entries::write(pass), source);
        }
        let dialog = Dialog::centred(pass, Phrase::Journal, 1020.0);
        let height = dialog.room(pass).y.min(640.0);
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            let bottom = ui.cursor().top() + height;
            let flow = title_row(ui, pass, Phrase::Journal, |ui, pass| {
                ui.add_space(8.0);
                let before = self.section;
                pass.options(
                    ui,
                    Phrase::Journal,
                    &mut self.section,
                    Section::ALL.map(|section| (section, pass.say(section.name()).into())),
                );
                if self.section != before {
                    self.search.clear();
                }
            });
            let status = TextKind::Caption.set(pass.palette, status.unwrap_or_default());
            let beside =
                ui.available_width() - button_width(ui, pass.say(Phrase::ExportJournal)) - 12.0;
            let foot = text_height(ui, status.clone(), beside).max(33.0);
            let [mut list, mut page] = two_panes(ui, bottom - foot - 9.0);
            pass.field(&mut list, search_id(), Phrase::Search, &mut self.search);
            let is_searching = !self.search.is_empty();
            match self.show_list(&mut list, pass) {
                Some((entry, choice)) => show_entry(&mut page, pass, entry, &choice),
                None if !is_searching => {
                    drop(pass.text(&mut page, TextKind::Aside, pass.say(Phrase::NothingYet)))
                }
                None => drop(pass.text(&mut page, TextKind::Aside, pass.say(Phrase::NothingFound))),
            }
            ui.horizontal(|ui| {
                ui.set_min_height(foot);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if pass
                        .button(ui, Weight::Quiet, pass.say(Phrase::ExportJournal))
                        .clicked()
                    {
                        pass.ask_host(HostTask::ExportJournal {
                            markdown: markdown::write(pass, &self.entries),
                        });
                    }
                    ui.add(egui::Label::new(status).wrap());
                });
            });
            flow
        });
        flow
    }

    /// Returns the open entry: the one chosen, or else the first unread, or else the first.
    fn show_list(&mut self, ui: &mut Ui, pass: &Pass) -> Option<(&Entry, Choice)> {
        let words: Vec<String> = self.search.split_whitespace().map(entries::fold).collect();
        let listed = self.entries.iter().filter(|entry| {
            if words.is_empty() {
                entry.section == self.section
            } else {
                entry.mentions(&words)
            }
        });
        let listed: Vec<&Entry> = listed.collect();
        let chosen = listed
            .iter()
            .find(|entry| Some(&entry.key) == self.open.as_ref());
        let this_season = &*pass.content.season(pass.snapshot.season).title;
        let open = *chosen
            .or_else(|| listed.iter().find(|entry| entry.unread && words.is_empty()))
            .or_else(|| listed.iter().find(|entry| entry.chapter == this_season))
            .or(listed.first())?;
        let place = listed.iter().position(|entry| entry.key == open.key)?;
        let rows: Vec<_> = listed
            .iter()
            .map(|entry| {
                let mark = if entry.unread {
                    pass.say(Phrase::Unread)
                } else {
                    ""
                };
                Row {
                    chapter: &entry.chapter,
                    group: &entry.group,
                    label: &entry.title,
                    note: RichText::new(mark)
                        .font(crate::theme::italic(15.0))
                        .color(pass.palette.accent),
                }
            })
            .collect();
        let choice = list::show(ui, pass, &rows, place)?;
        let open = *listed.get(choice.place)?;
        // A dialog's first pass only measures it, and can give nothing the keyboard.
        if self.open.is_none() {
            choice.row.request_focus();
        }
        self.open = Some(open.key.clone()).filter(|_| !ui.is_sizing_pass());
        Some((open, choice))
    }
}

fn show_entry(ui: &mut Ui, pass: &mut Pass, entry: &Entry, choice: &Choice) {
    if let (entries::Key::Fragment(id), true) = (&entry.key, entry.unread && !ui.is_sizing_pass()) {
        pass.play(Command::Read(id.clone()));
    }
    let height = ui.available_height() - if entry.offer.is_some() { 42.0 } else { 0.0 };
    scrolling(ui, pass.actions, &entry.key, height, |ui| {
        if !pass.is_cramped() {
            show_plate(ui, pass, entry, (height / 520.0).min(1.0));
        }
        pass.text(ui, TextKind::Heading, &entry.title);
        for (kind, text) in &entry.paragraphs {
            pass.paragraphs(ui, *kind, text);
        }
        // With little room the words come first.
        if pass.is_cramped() {
            show_plate(ui, pass, entry, 0.6);
        }
    });
    if let Some(offer) = &entry.offer {
        let ask = pass.button(ui, Weight::Washed, &pass.word(&offer.label));
        choice.lead_to(&ask);
        if ask.clicked() {
            pass.play(offer.command.clone());
            pass.turn_page();
            choice.row.request_focus();
        }
    }
}

fn show_plate(ui: &mut Ui, pass: &mut Pass, entry: &Entry, scale: f32) {
    let Some(subject) = &entry.plate else { return };
    pass.centred_plate(ui, vec2(300.0, 190.0) * scale, subject.clone());
}
