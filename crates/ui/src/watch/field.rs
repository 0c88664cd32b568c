//! The meadow itself, by pointer and by keyboard.

use egui::{
    CursorIcon, FocusDirection, Id, LayerId, Pos2, Rect, Sense, Ui, UiBuilder, WidgetInfo,
    accesskit::Role,
};

use last_garden_protocol::watch::{Cell, NightView, Point, Terrain};

use super::{Watch, go_by_key, keys_help, news};
use crate::{
    input::{Action, Direction, Drag},
    pass::Pass,
    widgets::focus_by_default,
};

/// A pest is inspected when the pointer is this many cells from it.
const REACH_CELLS: f32 = 0.6;

/// What is going on at the cursor.
#[derive(Debug, Default)]
pub(super) struct Pointed {
    /// Whether the pointer or the keyboard is on the meadow at all.
    pub(super) is_active: bool,
    /// In the order in which they were reached.
    pub(super) to_plant: Vec<Cell>,
    pub(super) is_chosen: bool,
    /// By its place in the snapshot.
    pub(super) pest: Option<usize>,
}

impl Watch {
    pub(super) fn show_field(&mut self, pass: &mut Pass, night: &NightView) -> Pointed {
        let (terrain, grid) = (&night.meadow.terrain, self.grid.unwrap_or(Rect::ZERO));
        let ui = Ui::new(
            pass.ctx.clone(),
            Id::unique("meadow"),
            UiBuilder::new()
                .layer_id(LayerId::background())
                .max_rect(pass.canvas()),
        );
        let response = ui.interact(grid, Id::unique("meadow cells"), Sense::click_and_drag());
        focus_by_default(&response);
        let before = self
            .cursor
            .take()
            .filter(|cell| terrain.get(*cell).is_some());
        let middle = Cell::new(terrain.width() / 2, terrain.height() / 2);
        let mut pointed = Pointed::default();

        let point_at = |pointer: Pos2| {
            let cells = (pointer - grid.min) / grid.width() * f32::from(terrain.width());
            grid.contains(pointer).then_some(Point {
                x: cells.x,
                y: cells.y,
            })
        };
        let cell_at =
            |pointer| Some(point_at(pointer)?.cell()).filter(|it| terrain.get(*it).is_some());
        let pressed_at = pass.actions.pointer.pressed_at;

        let mut at = None;
        if let Some(pointer) = response
            .interact_pointer_pos()
            .or(response.hover_pos())
            .filter(|_| !pass.by_keyboard)
        {
            (at, self.cursor) = (point_at(pointer), cell_at(pointer));
            self.drag = pressed_at.map(Drag::begin).or(self.drag.take());
            pointed.is_chosen = pressed_at.is_some() || response.secondary_clicked();
        } else if response.has_focus() && pass.by_keyboard {
            let here = before.unwrap_or(middle);
            let arrow = pass.actions.direction();
            let next = arrow.map(|direction| {
                let (x, y) = match direction {
                    Direction::Up => (0, -1),
                    Direction::Down => (0, 1),
                    Direction::Left => (-1, 0),
                    Direction::Right => (1, 0),
                };
                Cell::new(
                    here.x.saturating_add_signed(x),
                    here.y.saturating_add_signed(y),
                )
            });
            if arrow.is_some() {
                pass.ctx
                    .memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            self.cursor = Some(
                next.filter(|cell| terrain.get(*cell).is_some())
                    .unwrap_or(here),
            );
            at = self.cursor.map(Cell::centre);
            pointed.is_chosen = response.clicked() && !pass.actions.has(Action::PlayOrPause);
            pointed
                .to_plant
                .extend(self.cursor.filter(|_| pointed.is_chosen));
        }
        // A drag plants each cell that it enters, which is how a hedge is laid.
        if let Some(drag) = &mut self.drag {
            pointed
                .to_plant
                .extend(drag.follow(&pass.actions.drag_path, cell_at));
        }
        self.drag.take_if(|_| !pass.actions.pointer.held);
        if response.has_focus() && pass.actions.has(Action::PlayOrPause) {
            go_by_key(pass, night);
        }

        pointed.is_active = self.cursor.is_some();
        pointed.pest = at.and_then(|at| nearest_pest(night, at));
        if let Some(meadow) = &mut pass.output.meadow {
            meadow.cursor = self.cursor;
        }
        if self
            .cursor
            .is_some_and(|cell| terrain.get(cell) == Some(&Terrain::Ground))
        {
            pass.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        let named = self.cursor.or(before).unwrap_or(middle);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, news::name_cell(pass, night, named))
        });
        pass.narrate(keys_help(pass));
        // The keyboard finds its place again after a trip to the bars.
        self.cursor = self.cursor.or(before.filter(|_| pass.by_keyboard));
        pointed
    }
}

fn nearest_pest(night: &NightView, at: Point) -> Option<usize> {
    let distances = night
        .pests
        .iter()
        .map(|pest| (pest.motion.current - at).length())
        .enumerate();
    distances
        .filter(|(_, distance)| *distance <= REACH_CELLS)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(place, _)| place)
}
