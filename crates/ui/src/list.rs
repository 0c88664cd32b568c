//! A list to choose from. It is one stop for Tab, and the arrows move the choice.

use std::mem;

use egui::{FocusDirection, Id, Response, RichText, ScrollArea, Sense, Ui};

use crate::{
    input::{Action, Direction},
    pass::Pass,
    widgets::TextKind,
};

#[derive(Debug)]
pub(crate) struct Row<'a> {
    /// The headings that it is listed under, the larger first. Either may be empty.
    pub(crate) chapter: &'a str,
    pub(crate) group: &'a str,
    pub(crate) label: &'a str,
    pub(crate) note: RichText,
}

#[derive(Debug)]
pub(crate) struct Choice {
    pub(crate) place: usize,
    pub(crate) row: Response,
}

impl Choice {
    /// Enter on a row leads on to what can be done with it.
    pub(crate) fn lead_to(&self, button: &Response) {
        if self.row.clicked() && self.row.has_focus() {
            button.request_focus();
        }
    }
}

/// Fills the rest of `ui`. None if there is no row at `chosen`.
pub(crate) fn show(ui: &mut Ui, pass: &Pass, rows: &[Row], chosen: usize) -> Option<Choice> {
    let list = ui.scope_id().with("rows");
    let id = |place: usize| list.with(place);
    let focused = (0..rows.len()).find(|&place| ui.memory(|memory| memory.has_focus(id(place))));
    let stepped = focused.and_then(|place| step(pass, place, rows.len()));
    if let Some(place) = stepped {
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(id(place));
        });
    }
    let chosen = stepped.or(focused).unwrap_or(chosen);
    let is_newly_chosen = !ui.is_sizing_pass() && !was_shown(ui, list, (chosen, rows.len()));

    let height = ui.available_height().max(40.0);
    let area = ScrollArea::vertical()
        .id_salt("rows")
        .max_height(height)
        .min_scrolled_height(height);
    let mut choice = None;
    area.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (mut chapter, mut group) = ("", "");
        for (place, row) in rows.iter().enumerate() {
            let mut heading = None;
            let starts_a_chapter = mem::replace(&mut chapter, row.chapter) != row.chapter;
            let starts_a_group = mem::replace(&mut group, row.group) != row.group;
            for (starts, kind, text) in [
                (starts_a_chapter, TextKind::Subheading, chapter),
                (starts_a_chapter || starts_a_group, TextKind::Caption, group),
            ] {
                if starts && !text.is_empty() {
                    ui.add_space(6.0);
                    heading = heading.or(Some(pass.unspoken_text(ui, kind, text).rect));
                }
            }
            let sense = if place == chosen {
                Sense::click()
            } else {
                Sense::CLICK
            };
            let response = pass.row(ui, id(place), sense, place == chosen, row);
            if place == chosen && is_newly_chosen {
                ui.scroll_to_rect(response.rect | heading.unwrap_or(response.rect), None);
            }
            if response.clicked() && focused.is_some() {
                response.request_focus();
            }
            if response.clicked() || (place == chosen && choice.is_none()) {
                choice = Some(Choice {
                    place,
                    row: response,
                });
            }
        }
    });
    choice
}

/// Up from the first row is left to egui, which takes it to the control above.
fn step(pass: &Pass, from: usize, count: usize) -> Option<usize> {
    let moves = [
        (Action::Move(Direction::Up), from.checked_sub(1)),
        (
            Action::Move(Direction::Down),
            Some((from + 1).min(count - 1)),
        ),
        (Action::First, Some(0)),
        (Action::Last, Some(count - 1)),
    ];
    moves
        .into_iter()
        .find(|(action, _)| pass.actions.has(*action))?
        .1
}

/// Whether the last pass showed this list in the same `state`.
fn was_shown(ui: &Ui, list: Id, state: (usize, usize)) -> bool {
    let now = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| {
        let before = data.get_temp(list);
        data.insert_temp(list, (now + 1, state));
        before == Some((now, state))
    })
}
