//! Picks a piece of scenery out of the picture, and writes back where it is dragged to.

use std::io;

use egui::{Button, CursorIcon, DragValue, Key, Modifiers, Sense, Ui};
use glam::Vec2;
use last_garden_content::ThingId;
use last_garden_scene::{Placement, with_position};

use crate::{
    SheetMap,
    folder::{Edit, Folder},
    theme::{ALARM, OCHRE, aside, heading},
    viewport::Picture,
};

/// A move that has been written, and can be undone.
#[derive(Debug)]
struct Move {
    path: String,
    from: Vec2,
    edit: Edit,
}

/// Where the chosen piece is going, until the picture shows it there.
#[derive(Clone, Copy, Debug)]
struct Carry {
    /// Where the picture has it.
    shown_at: Vec2,
    /// Where its file has it.
    written_at: Vec2,
    to: Vec2,
}

#[derive(Debug, Default)]
pub(crate) struct Placing {
    map: SheetMap,
    chosen: Option<ThingId>,
    /// The place on the sheet that was last clicked.
    clicked: Option<Vec2>,
    carry: Option<Carry>,
    moves: Vec<Move>,
    refusal: Option<String>,
}

impl Placing {
    pub(crate) fn follow(&mut self, map: SheetMap) {
        self.map = map;
        let shown_at = self.piece().map(|piece| piece.at);
        self.carry.take_if(|carry| {
            shown_at.is_none() || (shown_at != Some(carry.shown_at) && carry.to == carry.written_at)
        });
        if let Some((carry, shown_at)) = self.carry.as_mut().zip(shown_at) {
            carry.shown_at = shown_at;
        }
    }

    fn piece(&self) -> Option<&Placement> {
        self.map
            .pieces
            .iter()
            .find(|piece| Some(&piece.thing) == self.chosen.as_ref())
    }

    fn carry_of(&self, piece: &Placement) -> Carry {
        self.carry.unwrap_or(Carry {
            shown_at: piece.at,
            written_at: piece.at,
            to: piece.at,
        })
    }

    /// A second click on the same place goes to the piece behind.
    pub(crate) fn pick(&mut self, at_px: Vec2) {
        let point = self.map.on_sheet(at_px);
        let mut here = Vec::from_iter(
            self.map
                .pieces
                .iter()
                .rev()
                .filter(|piece| piece.contains(point)),
        );
        here.sort_by_key(|piece| piece.is_backdrop());
        let here = Vec::from_iter(here.into_iter().map(|piece| &piece.thing));
        let is_again = self
            .clicked
            .is_some_and(|last| last.distance(point) * self.map.px_per_sheet < 4.0);
        let last = here
            .iter()
            .position(|thing| is_again && Some(*thing) == self.chosen.as_ref());
        let next = last.map_or(0, |last| (last + 1) % here.len());
        self.chosen = here.get(next).copied().cloned();
        (self.clicked, self.carry, self.refusal) = (Some(point), None, None);
    }

    /// Marks the chosen piece, and lets it be dragged. True if it was clicked instead.
    pub(crate) fn show_on(&mut self, ui: &Ui, picture: &Picture, folder: &Folder) -> bool {
        let Some(piece) = self.piece().cloned() else {
            return false;
        };
        let mut carry = self.carry_of(&piece);
        let id = ui.make_persistent_id("carried piece");
        let pointer = ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
        let grasped =
            pointer.map(|at| self.map.on_sheet(picture.px_at(at)) - (carry.written_at - piece.at));
        // Elsewhere, a drag is left to pan the picture.
        let is_held = ui.ctx().is_being_dragged(id) || ui.ctx().drag_stopped_id() == Some(id);
        let mut was_clicked = false;
        if is_held || grasped.is_some_and(|point| piece.contains(point)) {
            let grip = ui.interact(picture.room, id, Sense::CLICK | Sense::DRAG);
            if let Some(dragged) = grip.total_drag_delta() {
                let shift =
                    Vec2::new(dragged.x, dragged.y) / picture.points_per_px / self.map.px_per_sheet;
                carry.to = (carry.written_at + shift).round();
                self.carry = Some(carry);
            }
            if grip.drag_stopped() {
                self.put_down(&piece, carry, folder);
            }
            was_clicked = grip.clicked();
            grip.on_hover_and_drag_cursor(CursorIcon::Move);
        }
        let [min, max] = [piece.bounds.min, piece.bounds.max].map(|at| self.map.in_px(at));
        picture.show_moved(min, max, (carry.to - piece.at) * self.map.px_per_sheet);
        was_clicked
    }

    fn put_down(&mut self, piece: &Placement, carry: Carry, folder: &Folder) {
        if carry.to == carry.written_at {
            return;
        }
        let written = write_position(folder, &piece.path, carry.to);
        self.refusal = written
            .as_ref()
            .err()
            .map(|error| format!("The file was not changed: {error}"));
        self.carry = written.is_ok().then_some(Carry {
            written_at: carry.to,
            ..carry
        });
        self.moves.extend(written.map(|edit| Move {
            path: piece.path.clone(),
            from: carry.written_at,
            edit,
        }));
    }

    /// If the file has been edited since, those edits are kept and only its place goes back.
    fn undo(&mut self, folder: &Folder) {
        let Some(Move { path, from, edit }) = self.moves.pop() else {
            return;
        };
        let undone = edit.take_back().and_then(|is_done| match is_done {
            true => Ok(()),
            false => write_position(folder, &path, from).map(drop),
        });
        self.refusal = undone
            .err()
            .map(|error| format!("The move was not undone: {error}"));
        self.carry = None;
    }

    pub(crate) fn show_panel(&mut self, ui: &mut Ui, folder: &Folder) {
        let asks_to_undo = |ui: &Ui| {
            !ui.ctx().text_edit_focused()
                && ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, Key::Z))
        };
        let is_undoing = ui.horizontal(|ui| {
            heading(ui, "Piece");
            let undo = ui.add_visible(!self.moves.is_empty(), Button::new("Undo the move").small());
            undo.on_hover_text("Ctrl+Z").clicked() || asks_to_undo(ui)
        });
        if is_undoing.inner {
            self.undo(folder);
        }
        match self.piece().cloned() {
            Some(piece) => self.show_piece(ui, &piece, folder),
            None => drop(ui.label(aside("Click a piece of scenery, then drag it."))),
        }
        if let Some(at) = self.clicked.filter(|_| !self.map.pieces.is_empty()) {
            ui.label(aside(format!(
                "Clicked at [{:.0}, {:.0}] on the sheet",
                at.x, at.y
            )))
            .on_hover_text("Click there again for the piece behind");
        }
        if let Some(why) = &self.refusal {
            ui.label(aside(why).color(ALARM));
        }
    }

    fn show_piece(&mut self, ui: &mut Ui, piece: &Placement, folder: &Folder) {
        let mut carry = self.carry_of(piece);
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new(piece.thing.as_str()).color(OCHRE));
            ui.label(aside("at"));
            let mut field = |name, value: &mut f32| {
                let number = DragValue::new(value)
                    .max_decimals(2)
                    .update_while_editing(false);
                ui.add(number).accessible_name(name)
            };
            let fields = field("Across", &mut carry.to.x) | field("Down", &mut carry.to.y);
            if fields.changed() && carry.to.is_finite() {
                self.carry = Some(carry);
            }
            if (fields.changed() && !fields.dragged()) || fields.drag_stopped() {
                self.put_down(piece, carry, folder);
            }
        });
        match folder.has(&piece.path) {
            true => ui.label(aside(folder.place_of(&piece.path).display().to_string())),
            false => ui.label(aside(format!(
                "{}, which a move copies into your folder",
                piece.path
            ))),
        };
    }
}

fn write_position(folder: &Folder, path: &str, to: Vec2) -> io::Result<Edit> {
    let unfit = || io::Error::other("it has a mistake, or its `at` is not two plain numbers");
    folder.edit(path, |text| with_position(text, to).ok_or_else(unfit))
}
