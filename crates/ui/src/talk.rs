//! Talking with Lura.

use egui::{Align2, Ui, vec2};
use last_garden_content::{Line, Page, Phrase, Voice};
use last_garden_protocol::{AnswerId, Beat, Command};

use crate::{
    dialog::{Dialog, Flow, scrolling},
    input::Action,
    pages::{closing_button, show_page},
    pass::Pass,
    widgets::{TextKind, Weight, buttons_height, focus_by_default},
};

/// A scene in progress. Nothing is recorded until it ends, so breaking off loses nothing.
#[derive(Debug)]
pub(crate) struct Talk {
    beat: Beat,
    page: usize,
    answers: Vec<AnswerId>,
}

/// Low in the window, to leave the gate in view.
fn dialog(pass: &Pass) -> Dialog {
    let at = pass.canvas().center_bottom() - vec2(0.0, 30.0);
    Dialog {
        pivot: Align2::CENTER_BOTTOM,
        at,
        ..Dialog::centred(pass, Phrase::AtTheGate, 780.0)
    }
}

impl Talk {
    pub(crate) fn new(beat: Beat) -> Self {
        Self {
            beat,
            page: 0,
            answers: Vec::new(),
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass) -> Flow {
        let lura = &pass.content.season(pass.snapshot.season).lura;
        let scene = lura
            .scene(self.beat)
            .filter(|_| pass.snapshot.lura.waiting() == Some(self.beat));
        let Some((scene, page)) =
            scene.and_then(|scene| Some((scene, scene.pages.get(self.page)?)))
        else {
            return Flow::Close;
        };
        let is_last = self.page + 1 == scene.pages.len();
        let given = [pass.snapshot.lura.answers.as_slice(), &self.answers].concat();
        let room = dialog(pass).room(pass);
        let (turned, _) = dialog(pass).show(pass, |ui, pass| {
            pass.text(ui, TextKind::Caption, &lura.name);
            pass.rule(ui);
            let height =
                room.y - 44.0 - buttons_height(ui, page.answers.iter().map(|answer| &*answer.text));
            scrolling(ui, pass.actions, self.page, height, |ui| {
                for (kind, text) in page.lines(&given).map(|line| written(pass, line)) {
                    pass.paragraphs(ui, kind, &text);
                }
            });
            ui.push_id(self.page, |ui| self.offer_answers(ui, pass, page, is_last))
                .inner
        });
        if turned {
            self.page += 1;
            pass.turn_page();
            pass.ctx.memory_mut(egui::Memory::stop_text_input);
        }
        if turned && is_last {
            pass.play(Command::Talk {
                beat: self.beat,
                answers: std::mem::take(&mut self.answers),
            });
        }
        Flow::close_if((turned && is_last) || pass.actions.has(Action::Back))
    }

    /// Returns whether the page was turned.
    fn offer_answers(&mut self, ui: &mut Ui, pass: &Pass, page: &Page, is_last: bool) -> bool {
        if page.answers.is_empty() {
            return closing_button(
                ui,
                pass,
                pass.say(if is_last {
                    Phrase::SayGoodbye
                } else {
                    Phrase::GoOn
                }),
            )
            .clicked();
        }
        ui.add_space(4.0);
        let before = self.answers.len();
        ui.horizontal_wrapped(|ui| {
            for answer in &page.answers {
                let response = pass.button(ui, Weight::Washed, &answer.text);
                focus_by_default(&response);
                self.answers
                    .extend(response.clicked().then(|| answer.id.value.clone()));
            }
        });
        self.answers.len() > before
    }
}

pub(crate) fn written(pass: &Pass, line: &Line) -> (TextKind, String) {
    match line.voice {
        Voice::Speech => (
            TextKind::Body,
            pass.fill(Phrase::Quoted, &[("text", &line.text)]),
        ),
        Voice::Narration => (TextKind::Aside, line.text.to_string()),
    }
}

/// What she says on one visit to the wall. It is settled when she is spoken to, so that it does
/// not change as the bed grows.
pub(crate) fn small_talk(pass: &Pass, visit: u64) -> Vec<String> {
    let (content, snapshot) = (pass.content, pass.snapshot);
    let undiscovered = content
        .rules()
        .discoveries
        .iter()
        .filter(|discovery| discovery.season <= snapshot.season)
        .filter(|discovery| !snapshot.has_recovered(&discovery.fragment));
    let hints: Vec<_> = undiscovered
        .filter_map(|discovery| content.hint(&discovery.fragment))
        .collect();
    let hint = visit
        .checked_rem(hints.len() as u64)
        .map(|turn| hints[turn as usize]);
    let said = content
        .season(snapshot.season)
        .lura
        .remark(&snapshot.lura.topics, visit)
        .into_iter()
        .chain(hint);
    said.map(|text| pass.fill(Phrase::Quoted, &[("text", text)]))
        .collect()
}

pub(crate) fn show_small_talk(pass: &mut Pass, said: &[String]) -> Flow {
    show_page(pass, dialog(pass), Phrase::SayGoodbye, |ui, pass| {
        pass.text(
            ui,
            TextKind::Caption,
            &pass.content.season(pass.snapshot.season).lura.name,
        );
        pass.rule(ui);
        said.iter()
            .for_each(|text| pass.paragraphs(ui, TextKind::Body, text));
    })
}
