//! A page in the plain look: a list of its things, beside a plate of the picture.

use egui::{Rect, vec2};
use last_garden_content::Phrase;
use last_garden_scene::{BookPage, Subject, Target};

use super::{Asked, controls};
use crate::{
    book_words::{count, name_of, title},
    dialog::{Dialog, two_panes},
    list::{self, Row},
    pass::Pass,
    widgets::{TextKind, focus_by_default},
};

pub(super) fn show(
    pass: &mut Pass,
    page: BookPage,
    focus: &mut Option<Target>,
    passing: Option<String>,
) -> Option<Asked> {
    let things = pass.things_on(page);
    let dialog = Dialog::centred(pass, Phrase::Book, 1180.0);
    let height = dialog.room(pass).y.min(560.0);
    let (asked, _) = dialog.show(pass, |ui, pass| {
        let bottom = ui.cursor().top() + height;
        let by_button = ui.horizontal_wrapped(|ui| {
            ui.label(TextKind::Heading.set(pass.palette, title(pass, page)));
            ui.label(TextKind::Caption.set(pass.palette, &count(pass, page)));
            ui.add_space(12.0);
            controls(ui, pass, page, things.is_empty())
        });
        pass.rule(ui);
        passing
            .iter()
            .for_each(|line| drop(pass.unspoken_text(ui, TextKind::Aside, line)));
        let [mut names, picture] = two_panes(ui, bottom);
        let room = picture.max_rect();
        let size = vec2(16.0, 9.0) * (room.size() / vec2(16.0, 9.0)).min_elem();
        pass.plate(
            &picture,
            Rect::from_center_size(room.center(), size),
            Subject::Page(page),
        );

        let row = |thing| Row {
            chapter: "",
            group: "",
            label: name_of(pass, thing).0,
            note: TextKind::Caption.set(pass.palette, ""),
        };
        let rows = Vec::from_iter(things.iter().map(row));
        let chosen = things
            .iter()
            .position(|it| Some(it) == focus.as_ref())
            .unwrap_or(0);
        let by_row = list::show(&mut names, pass, &rows, chosen).and_then(|choice| {
            focus_by_default(&choice.row);
            *focus = things.get(choice.place).cloned();
            focus.clone().filter(|_| choice.row.clicked())
        });
        by_button.inner.or(by_row.map(Asked::Thing))
    });
    asked
}
