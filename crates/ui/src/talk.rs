//! Talking with Lura.

use egui::{Align2, Ui, pos2, vec2};
use last_garden_content::{Line, Page, Phrase, Voice};
use last_garden_protocol::{AnswerId, Beat, Command};
use last_garden_scene::{BookPage, Camera, Plate, PoseName, Subject};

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

const WIDEST: f32 = 780.0;
/// Lura gives way to her words in a window that would leave them less than this.
const NARROWEST: f32 = 520.0;
const TALLEST_LURA: f32 = 560.0;

/// Low in the window, to leave the gate in view, with Lura beside it if there is room.
fn stage(pass: &mut Pass, pose: Option<&PoseName>) -> Dialog {
    let canvas = pass.canvas();
    let height = (0.72 * canvas.height()).min(TALLEST_LURA);
    let size = vec2(height * PoseName::SHAPE, height);
    let room = (canvas.width() - size.x - 28.0).min(WIDEST);
    let pose = pose.filter(|_| room >= NARROWEST);
    let (mut at, mut width) = (canvas.center_bottom() - vec2(0.0, 30.0), WIDEST);
    if let Some(pose) = pose {
        (at.x, width) = (at.x + size.x / 2.0, room);
        // A plate is placed to the nearest pixel, which must not leave a row of garden under her.
        let foot = pos2(at.x - room / 2.0, canvas.bottom() + 2.0);
        let rect_px = pass
            .scale
            .rect_in_pixels(Align2::RIGHT_BOTTOM.anchor_size(foot, size));
        pass.output.plates.push(Plate {
            rect_px,
            clip_px: rect_px,
            opacity: pass.arrival,
            subject: Subject::Pose(pose.clone()),
        });
    }
    Dialog {
        pivot: Align2::CENTER_BOTTOM,
        at,
        ..Dialog::centred(pass, Phrase::AtTheGate, width)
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
        let pose = pass
            .book
            .and_then(|book| book.pose_for(Some((self.beat, self.page))));
        let closing = if is_last {
            Phrase::SayGoodbye
        } else {
            Phrase::GoOn
        };
        // The last farewell leads into the ending, and is said where that is.
        let season = pass.snapshot.season;
        pass.output.camera = match (self.beat, season.next()) {
            (Beat::Farewell, None) => Camera::Page(BookPage::Season(season)),
            _ => Camera::Gate,
        };
        let turned = show_scene_page(pass, (self.page, page), pose, closing, &mut self.answers);
        self.page += usize::from(turned);
        if turned && is_last {
            pass.play(Command::Talk {
                beat: self.beat,
                answers: std::mem::take(&mut self.answers),
            });
        }
        Flow::close_if((turned && is_last) || pass.actions.has(Action::Back))
    }
}

/// One page of a scene, with its number. Returns whether it was turned.
pub(crate) fn show_scene_page(
    pass: &mut Pass,
    (number, page): (usize, &Page),
    pose: Option<&PoseName>,
    closing: Phrase,
    answers: &mut Vec<AnswerId>,
) -> bool {
    let given = [pass.snapshot.lura.answers.as_slice(), answers].concat();
    let dialog = stage(pass, pose);
    let room = dialog.room(pass);
    let (turned, _) = dialog.show(pass, |ui, pass| {
        show_her_name(ui, pass);
        let height =
            room.y - 44.0 - buttons_height(ui, page.answers.iter().map(|answer| &*answer.text));
        scrolling(ui, pass.actions, number, height, |ui| {
            for (kind, text) in page.lines(&given).map(|line| written(pass, line)) {
                pass.paragraphs(ui, kind, &text);
            }
        });
        ui.push_id(number, |ui| offer_answers(ui, pass, page, closing, answers))
            .inner
    });
    if turned {
        pass.turn_page();
        pass.ctx.memory_mut(egui::Memory::stop_text_input);
    }
    turned
}

/// Returns whether the page was turned.
fn offer_answers(
    ui: &mut Ui,
    pass: &Pass,
    page: &Page,
    closing: Phrase,
    answers: &mut Vec<AnswerId>,
) -> bool {
    if page.answers.is_empty() {
        return closing_button(ui, pass, pass.say(closing)).clicked();
    }
    ui.add_space(4.0);
    let before = answers.len();
    ui.horizontal_wrapped(|ui| {
        for answer in &page.answers {
            let response = pass.button(ui, Weight::Washed, &answer.text);
            focus_by_default(&response);
            answers.extend(response.clicked().then(|| answer.id.value.clone()));
        }
    });
    answers.len() > before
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

fn show_her_name(ui: &mut egui::Ui, pass: &Pass) {
    let name = &pass.content.season(pass.snapshot.season).lura.name;
    pass.text(ui, TextKind::Caption, name);
    pass.rule(ui);
}

pub(crate) fn show_small_talk(pass: &mut Pass, said: &[String]) -> Flow {
    let dialog = stage(pass, pass.book.and_then(|book| book.pose_for(None)));
    show_page(pass, dialog, Phrase::SayGoodbye, |ui, pass| {
        show_her_name(ui, pass);
        said.iter()
            .for_each(|text| pass.paragraphs(ui, TextKind::Body, text));
    })
}
