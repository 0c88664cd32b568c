//! The ending: the choice, the letter, the last scenes and the credits, and then the year.

use egui::{Ui, vec2};
use last_garden_content::{EndingWords, Phrase};
use last_garden_protocol::{Command, Fate, Passage};
use last_garden_scene::{BookPage, Camera, Subject};

use crate::{
    dialog::{Dialog, Flow, scrolling, title_row},
    input::Action,
    pages::{beside_the_picture, show_page},
    pass::Pass,
    talk,
    widgets::{TextKind, Weight, focus_by_default},
};

const LETTER_SHAPE: f32 = 760.0 / 600.0;
/// Handwriting on a sheet lower than this is too small to read.
const LEAST_LETTER_HEIGHT: f32 = 480.0;

/// How far a passage has been read. The garden records only that it has been seen through.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    passage: Option<Passage>,
    page: usize,
}

impl Reading {
    pub(crate) fn show(&mut self, pass: &mut Pass, words: &EndingWords, passage: Passage) {
        if self.passage.replace(passage) != Some(passage) {
            self.page = 0;
        }
        let (pages, turned) = match words.scene(passage) {
            Some((_, pages)) => {
                let number = self.page.min(pages.len() - 1);
                let pose = pass
                    .book
                    .and_then(|book| book.last_pose_for(passage, number));
                pass.output.camera = if passage == Passage::Later {
                    Camera::Bed
                } else {
                    last_page(pass)
                };
                (
                    pages.len(),
                    talk::show_scene_page(
                        pass,
                        (number, &pages[number]),
                        pose,
                        Phrase::GoOn,
                        &mut Vec::new(),
                    ),
                )
            }
            None if passage == Passage::Letter => (1, show_letter(pass, words) == Flow::Close),
            None if passage == Passage::Credits => {
                (words.credits.len(), self.show_credit(pass, words))
            }
            None => {
                let last = pass.book.and_then(|book| book.last_thing());
                pass.output.camera = last.cloned().map_or(Camera::Bed, Camera::Thing);
                let dialog = beside_the_picture(pass, Phrase::GoesOnTitle);
                let write = |ui: &mut Ui, pass: &mut Pass| {
                    pass.paragraphs(ui, TextKind::Aside, &words.gardener)
                };
                (
                    1,
                    show_page(pass, dialog, Phrase::BackToTheGarden, write) == Flow::Close,
                )
            }
        };
        match turned {
            true if self.page + 1 < pages => self.page += 1,
            true => pass.play(Command::See(passage)),
            false => {}
        }
    }

    /// A line at the foot of each page of the book in turn.
    fn show_credit(&self, pass: &mut Pass, words: &EndingWords) -> bool {
        let season = pass.content.seasons().nth(self.page);
        pass.output.camera =
            season.map_or(Camera::Bed, |season| Camera::Page(BookPage::Season(season)));
        let dialog = Dialog::above(
            Phrase::Book,
            pass.canvas().center_bottom() - vec2(0.0, 16.0),
            820.0,
        );
        let line = words.credits.get(self.page).map_or("", |line| line);
        show_page(pass, dialog, Phrase::GoOn, |ui, pass| {
            pass.paragraphs(ui, TextKind::Aside, line)
        }) == Flow::Close
    }
}

fn last_page(pass: &Pass) -> Camera {
    Camera::Page(BookPage::Season(pass.snapshot.season))
}

/// In his hand where there is room for that, and otherwise in print.
pub(crate) fn show_letter(pass: &mut Pass, words: &EndingWords) -> Flow {
    pass.output.camera = last_page(pass);
    let mut dialog = Dialog::centred(pass, Phrase::LetterTitle, f32::INFINITY);
    dialog.margin = egui::Margin::symmetric(24, 14);
    let room = dialog.room(pass);
    let height = (room.y - 56.0).min(room.x / LETTER_SHAPE).min(760.0);
    let is_drawn = height >= LEAST_LETTER_HEIGHT
        && !pass.settings.high_contrast
        && pass.book.is_some_and(|book| book.can_write(&words.letter));
    dialog.width = if is_drawn {
        height * LETTER_SHAPE + dialog.margin.sum().x
    } else {
        620.0
    };
    show_page(pass, dialog, Phrase::Fold, |ui, pass| {
        if is_drawn {
            pass.narrate(&*words.letter);
            pass.centred_plate(
                ui,
                vec2(height * LETTER_SHAPE, height),
                Subject::Handwriting(words.letter.to_string()),
            );
        } else {
            pass.paragraphs(ui, TextKind::Aside, &words.letter);
        }
    })
}

/// Neither choice has the focus at first, so that the Enter that ended a scene makes none.
pub(crate) fn show_choice(pass: &mut Pass, words: &EndingWords, is_kept: bool) -> Flow {
    pass.output.camera = if is_kept {
        Camera::Bed
    } else {
        last_page(pass)
    };
    let dialog = Dialog::centred(pass, Phrase::LetterTitle, 600.0);
    let height = dialog.room(pass).y - 48.0;
    let (flow, _) = dialog.show(pass, |ui, pass| {
        scrolling(ui, pass.actions, "choice", height, |ui| {
            if !pass.is_cramped() {
                pass.centred_plate(
                    ui,
                    vec2(440.0, 280.0),
                    Subject::Envelope(words.address.to_string()),
                );
            }
            // An envelope is left blank if the hand lacks a character of its address.
            match pass.book.is_some_and(|book| book.can_write(&words.address)) {
                true => pass.narrate(&*words.address),
                false => drop(pass.text(ui, TextKind::Subheading, &words.address)),
            }
            pass.paragraphs(
                ui,
                TextKind::Aside,
                if is_kept {
                    &words.still_kept
                } else {
                    &words.offer
                },
            );
        });
        ui.add_space(10.0);
        let choices = [(&words.open, Fate::Opened), (&words.keep, Fate::Kept)];
        let row = ui.horizontal_wrapped(|ui| {
            let wait = pass.button(ui, Weight::Quiet, pass.say(Phrase::EndingNotNow));
            focus_by_default(&wait);
            let offered = choices
                .into_iter()
                .filter(|(_, fate)| !(is_kept && *fate == Fate::Kept));
            let chosen = offered
                .filter(|(label, _)| pass.button(ui, Weight::Washed, label).clicked())
                .last();
            chosen
                .into_iter()
                .for_each(|(_, fate)| pass.play(Command::Decide(fate)));
            wait.clicked() || chosen.is_some()
        });
        Flow::close_if(row.inner || pass.actions.has(Action::Back))
    });
    flow
}

/// What the season's control opens, from the last farewell on.
#[derive(Debug, Default)]
pub(crate) struct Year {
    shows_letter: bool,
}

impl Year {
    pub(crate) fn show(&mut self, pass: &mut Pass) -> Flow {
        let Some(words) = pass.content.ending() else {
            return Flow::Close;
        };
        match pass.ending.and_then(|ending| ending.fate) {
            None => show_choice(pass, words, false),
            Some(Fate::Kept) if self.shows_letter => show_choice(pass, words, true),
            Some(_) if self.shows_letter => show_letter(pass, words),
            Some(_) => self.show_seasons(pass, words),
        }
    }

    fn show_seasons(&mut self, pass: &mut Pass, words: &EndingWords) -> Flow {
        let dialog = Dialog::centred(pass, Phrase::TheYear, 520.0);
        let height = dialog.room(pass).y - 60.0;
        let present = pass
            .ending
            .and_then(|it| it.visiting)
            .unwrap_or(pass.snapshot.season);
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            let closed = title_row(ui, pass, Phrase::TheYear, |_, _| {});
            let chosen = scrolling(ui, pass.actions, "year", height, |ui| {
                pass.text(ui, TextKind::Note, pass.say(Phrase::YearHelp));
                let chosen = pass.content.seasons().filter(|&season| {
                    let its = pass.content.season(season);
                    let row = pass.list_row(
                        ui,
                        season == present,
                        &its.title,
                        TextKind::Caption.set(pass.palette, &its.time),
                    );
                    if season == present {
                        focus_by_default(&row);
                    }
                    row.clicked()
                });
                let chosen = chosen.last();
                pass.rule(ui);
                self.shows_letter = pass.button(ui, Weight::Quiet, &words.title).clicked();
                chosen
            });
            chosen
                .into_iter()
                .for_each(|season| pass.play(Command::Visit(season)));
            Flow::close_if(closed == Flow::Close || chosen.is_some())
        });
        flow
    }
}
