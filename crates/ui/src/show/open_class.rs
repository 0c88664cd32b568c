//! Choosing an open class, by its number and its grade.

use egui::{Id, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{ClassId, Grade, OpenClass, ShowView};

use crate::{
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

/// So many always fit in the class's number.
const MOST_DIGITS: usize = 19;
/// Those that are offered are short enough to say aloud.
const OFFERED_BELOW: u64 = 1000;

#[derive(Debug, Default)]
pub(super) struct OpenClassForm {
    /// None until it is first shown.
    digits: Option<String>,
    grade: Grade,
}

fn field_id() -> Id {
    Id::unique("open class")
}

impl OpenClassForm {
    pub(super) fn is_being_typed_in(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(field_id()))
    }

    pub(super) fn follow(&mut self, entered: Option<OpenClass>) {
        if let Some(OpenClass { number, grade }) = entered {
            (self.digits, self.grade) = (Some(number.to_string()), grade);
        }
    }

    /// Returns the class, once the player asks for it.
    pub(super) fn show(&mut self, ui: &mut Ui, pass: &Pass, show: &ShowView) -> Option<ClassId> {
        pass.text(ui, TextKind::Entry, pass.say(Phrase::OpenClassAbout));
        let digits = (self.digits).get_or_insert_with(|| another_number(pass, show, 0).to_string());
        pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::OpenClassNumber));
        pass.field(ui, field_id(), Phrase::OpenClassNumber, digits);
        // A number may be pasted with spaces, commas or "No." about it.
        digits.retain(|c| c.is_ascii_digit());
        digits.truncate(MOST_DIGITS);
        let class = (digits.parse().ok()).map(|number| OpenClass {
            number,
            grade: self.grade,
        });
        if pass
            .button(ui, Weight::Quiet, pass.say(Phrase::OpenClassAnother))
            .clicked()
        {
            *digits = another_number(pass, show, class.map_or(0, |it| it.number)).to_string();
            pass.announce(&*digits);
        }
        pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::OpenClassGrade));
        ui.horizontal_wrapped(|ui| {
            let grades = Grade::ALL.map(|grade| (grade, pass.grade_name(grade).to_owned()));
            pass.options(ui, Phrase::OpenClassGrade, &mut self.grade, grades);
        });
        let label = pass.say(Phrase::OpenClassEnter);
        let button =
            ui.add_enabled_ui(class.is_some(), |ui| pass.button(ui, Weight::Washed, label));
        focus_by_default(&button.inner);
        let class = class?;
        if class.season() > pass.snapshot.season {
            pass.text(ui, TextKind::Caption, pass.say(Phrase::OpenClassAhead));
        } else if let Some(prize) = show.rosettes.get(&class.id()) {
            pass.text(ui, TextKind::Caption, pass.prize_name(*prize));
        }
        button.inner.clicked().then(|| class.id())
    }
}

/// One of a season that the garden has come to. The garden's clock is chance enough.
pub(super) fn another_number(pass: &Pass, show: &ShowView, last: u64) -> u64 {
    let now = pass.snapshot.tick.0.cast_unsigned();
    let chance = (now ^ last.rotate_left(20)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    let section = show
        .sections
        .get((chance / OFFERED_BELOW) as usize % show.sections.len().max(1));
    (chance % (OFFERED_BELOW - 1) + 1) * 10 + section.map_or(1, |it| it.season.number().into())
}
