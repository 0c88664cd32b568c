//! The journal: everything read so far, to read again.

mod entries;
mod markdown;

use egui::{Align, Align2, Frame, Id, Layout, RichText, Sense, Stroke, TextEdit, Ui, vec2};
use entries::{Entry, Section};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, JournalEntry};

use crate::{
    Errand, ink,
    pass::Pass,
    sheet::{Flow, Sheet, scrolling, title_row, two_panes},
    widgets::{Hand, Weight},
};

#[derive(Debug, Default)]
pub(crate) struct Journal {
    section: Section,
    search: String,
    /// The open entry.
    open: Option<entries::Key>,
    entries: Vec<Entry>,
    /// What `entries` was written from. A year of letters is too much to write every frame.
    written_from: Option<(Vec<JournalEntry>, u64)>,
}

fn search_id() -> Id {
    Id::unique("journal search")
}

impl Journal {
    pub(crate) fn is_being_typed_in(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(search_id()))
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, status: Option<&str>) -> Flow {
        let source = Some((pass.snapshot.journal.clone(), pass.snapshot.letters_read));
        if self.written_from != source {
            (self.entries, self.written_from) = (entries::write(pass), source);
        }
        let sheet = Sheet::centred(pass, "journal", 1020.0);
        let height = sheet.room(pass).y.min(640.0);
        let (flow, _) = sheet.show_dismissable(pass, |ui, pass| {
            let bottom = ui.cursor().top() + height;
            let flow = title_row(ui, pass, Phrase::Journal, |ui, pass| {
                ui.add_space(8.0);
                let before = self.section;
                pass.options(
                    ui,
                    &mut self.section,
                    Section::ALL.map(|section| (section, pass.say(section.name()).into())),
                );
                if self.section != before {
                    self.search.clear();
                }
            });
            let [mut list, mut page] = two_panes(ui, bottom - 42.0);
            self.show_search(&mut list, pass);
            let is_searching = !self.search.is_empty();
            match self.show_list(&mut list, pass) {
                Some(entry) => show_entry(&mut page, pass, entry),
                None if !is_searching => {
                    drop(pass.text(&mut page, Hand::Aside, pass.say(Phrase::NothingYet)))
                }
                None => drop(pass.text(&mut page, Hand::Aside, pass.say(Phrase::NothingFound))),
            }
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if pass
                        .button(ui, Weight::Quiet, pass.say(Phrase::ExportJournal))
                        .clicked()
                    {
                        pass.errand(Errand::ExportJournal {
                            markdown: markdown::write(pass, &self.entries),
                        });
                    }
                    ui.add(
                        egui::Label::new(
                            Hand::Caption.set(pass.palette, status.unwrap_or_default()),
                        )
                        .truncate(),
                    );
                });
            });
            flow
        });
        flow
    }

    fn show_search(&mut self, ui: &mut Ui, pass: &Pass) {
        let hint = Hand::Aside
            .set(pass.palette, pass.say(Phrase::Search))
            .color(pass.palette.pencil)
            .line_height(None);
        let field = TextEdit::singleline(&mut self.search)
            .id(search_id())
            .hint_text(hint)
            .char_limit(200);
        let field = field
            .frame(Frame::NONE.inner_margin(vec2(12.0, 4.0)))
            .desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name(pass.say(Phrase::Search));
        let stroke = if response.has_focus() {
            Stroke::new(2.0, pass.palette.accent)
        } else {
            Stroke::new(0.8, pass.palette.pencil)
        };
        ink::line(
            ui.painter(),
            response.rect.x_range().shrink(10.0),
            response.rect.bottom(),
            stroke,
        );
    }

    /// Returns the open entry: the one chosen, or else the first unread, or else the first.
    fn show_list(&mut self, ui: &mut Ui, pass: &Pass) -> Option<&Entry> {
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
        let open = *chosen
            .or_else(|| listed.iter().find(|entry| entry.unread && words.is_empty()))
            .or(listed.first())?;
        let is_new_here = chosen.is_none();
        // A sheet's first pass only measures it, and can give nothing the keyboard.
        let is_opening = self.open.is_none();
        self.open = Some(open.key.clone()).filter(|_| !ui.is_sizing_pass());
        let height = ui.available_height();
        scrolling(ui, self.section.name() as usize, height, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for group in listed.chunk_by(|a, b| a.group == b.group) {
                ui.add_space(6.0);
                pass.text(ui, Hand::Caption, &group[0].group);
                for entry in group {
                    let mark = RichText::new(if entry.unread {
                        pass.say(Phrase::Unread)
                    } else {
                        ""
                    });
                    let response = pass.list_row(
                        ui,
                        entry.key == open.key,
                        &entry.title,
                        mark.font(crate::theme::italic(15.0))
                            .color(pass.palette.accent),
                    );
                    if response.clicked() || response.gained_focus() {
                        self.open = Some(entry.key.clone());
                    }
                    if entry.key == open.key && is_new_here {
                        response.scroll_to_me(None);
                        if is_opening {
                            response.request_focus();
                        }
                    }
                }
            }
        });
        Some(open)
    }
}

fn show_entry(ui: &mut Ui, pass: &mut Pass, entry: &Entry) {
    if let (entries::Key::Fragment(id), true) = (&entry.key, entry.unread && !ui.is_sizing_pass()) {
        pass.play(Command::Read(id.clone()));
    }
    let height = ui.available_height();
    scrolling(ui, &entry.key, height, |ui| {
        if let Some(subject) = &entry.plate {
            let size = vec2(300.0, 190.0) * (height / 520.0).min(1.0);
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
            pass.plate(
                ui,
                Align2::CENTER_CENTER.align_size_within_rect(size, rect),
                subject.clone(),
            );
        }
        pass.text(ui, Hand::Heading, &entry.title);
        for (hand, text) in &entry.paragraphs {
            pass.paragraphs(ui, *hand, text);
        }
    });
}
