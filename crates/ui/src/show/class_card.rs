//! The card beside the tray: what is judged, the marks so far, the hand and what can be done.

use egui::{Align2, FontId, Ui, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{ClassId, ClassView, Place, Prize, ShowCommand};

use super::{Sitting, card};
use crate::{
    describe::join,
    dialog::scrolling,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, Weight},
};

/// What is kept for the buttons, under the part that scrolls.
const BUTTON_ROWS: f32 = 84.0;
const TALLEST: f32 = 490.0;

impl Sitting {
    /// Returns a class that the player wants next.
    pub(super) fn show_card(
        &mut self,
        pass: &mut Pass,
        class: &ClassView,
        verdict: Option<Prize>,
    ) -> Option<ClassId> {
        let mut dialog = card(pass);
        // From the top, so that nothing moves as the lines below come and go.
        let height = (dialog.room(pass).y - BUTTON_ROWS).min(TALLEST);
        (dialog.pivot, dialog.at.y) = (
            Align2::RIGHT_TOP,
            dialog.at.y - (height + BUTTON_ROWS + dialog.margin.sum().y) / 2.0,
        );
        let (next, _) = dialog.show_beside(pass, |ui, pass| {
            ui.spacing_mut().item_spacing.y = 5.0;
            scrolling(ui, pass.actions, "class", height, |ui| {
                ui.set_min_height(height);
                pass.text(ui, TextKind::Caption, &pass.class_heading(class));
                pass.text(ui, TextKind::Subheading, &pass.class_title(class));
                ui.push_id(verdict.is_some(), |ui| match verdict {
                    Some(prize) => self.show_verdict(ui, pass, class, prize),
                    None => self.show_terms(ui, pass, class),
                });
            });
            let buttons = ui.push_id(verdict.is_some(), |ui| {
                ui.style_mut().override_font_id = Some(FontId::proportional(SMALL));
                ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
                ui.horizontal_wrapped(|ui| {
                    let next = match verdict {
                        Some(prize) => self.show_ways_on(ui, pass, class, prize),
                        None => {
                            self.show_buttons(ui, pass, class);
                            None
                        }
                    };
                    if pass
                        .button(ui, Weight::Quiet, pass.say(Phrase::ShowSchedule))
                        .clicked()
                    {
                        pass.play(ShowCommand::Leave.into());
                    }
                    next
                })
            });
            buttons.inner.inner
        });
        next
    }

    fn show_terms(&mut self, ui: &mut Ui, pass: &mut Pass, class: &ClassView) {
        if let Some(words) = pass.class_words(class.own.season, &class.id) {
            match self.shows_hint {
                true => pass.text(ui, TextKind::Aside, &words.hint),
                false => pass.text(ui, TextKind::Entry, &words.schedule),
            };
        }
        let of_rules = class
            .own
            .notes
            .at(Place::Summary)
            .map(|note| Some(pass.word(note)));
        let terms = join(
            [Some(pass.describe_aim(&class.aim))]
                .into_iter()
                .chain(of_rules),
        );
        pass.text(ui, TextKind::Note, &terms);
        pass.rule(ui);
        let marks = pass.count(Phrase::ClassMarks, class.own.marking.marks.0.into());
        let standing = pass.describe_standing(class);
        pass.unspoken_text(ui, TextKind::Heading, &marks);
        ui.scope(|ui| {
            ui.set_min_height(20.0);
            pass.unspoken_text(ui, TextKind::Note, &standing);
        });
        self.announce(
            pass,
            join([
                Some(pass.fill(Phrase::Sentence, &[("text", &marks)])),
                Some(standing),
            ]),
        );
        self.show_hand(ui, pass, class);
    }

    fn show_buttons(&mut self, ui: &mut Ui, pass: &mut Pass, class: &ClassView) {
        let has_placed = class
            .own
            .plots
            .iter()
            .any(|(plot, _)| super::tray::can_lift(&class.own, plot));
        let weight = if class.can_be_judged {
            Weight::Washed
        } else {
            Weight::Quiet
        };
        // None is ever disabled, which would cost the keyboard its place. The game says why not.
        for (phrase, weight, command) in [
            (Phrase::ClassJudge, weight, Some(ShowCommand::Judge)),
            (
                Phrase::Undo,
                Weight::Quiet,
                class.can_undo.then_some(ShowCommand::Undo),
            ),
            (
                Phrase::ClassClear,
                Weight::Quiet,
                has_placed.then_some(ShowCommand::Clear),
            ),
        ] {
            if pass.button(ui, weight, pass.say(phrase)).clicked()
                && let Some(command) = command
            {
                self.goes_on = false;
                pass.play(command.into());
            }
        }
        if let Some(words) = pass.class_words(class.own.season, &class.id) {
            let weight = if self.shows_hint {
                Weight::Washed
            } else {
                Weight::Quiet
            };
            if pass
                .button(ui, weight, pass.say(Phrase::ClassHint))
                .clicked()
            {
                self.shows_hint = !self.shows_hint;
                pass.announce(if self.shows_hint {
                    &*words.hint
                } else {
                    &*words.schedule
                });
            }
        }
    }

    /// Tells a screen reader, whenever this is not what it last heard.
    pub(super) fn announce(&mut self, pass: &Pass, news: String) {
        if news != self.announced {
            pass.announce(&news);
            self.announced = news;
        }
    }
}
