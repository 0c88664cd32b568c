//! Follows a drag over cells of any shape, however far the pointer goes between frames.

use egui::Pos2;

/// A press that strays no further than this is a click. It is egui's own figure.
const CLICK_REACH: f32 = 6.0;
/// The way is tested at points this far apart.
const STEP: f32 = 1.0;
/// Bounds the work for a pointer far outside the window.
const MOST_STEPS: f32 = 4096.0;

#[derive(Debug)]
pub(crate) struct Drag<Cell> {
    at: Pos2,
    has_moved: bool,
    cell: Option<Cell>,
}

impl<Cell: Copy + PartialEq> Drag<Cell> {
    pub(crate) fn begin(at: Pos2) -> Self {
        Self {
            at,
            has_moved: false,
            cell: None,
        }
    }

    /// Each cell entered on the way along `path`, in order. The first call gives the cell pressed.
    pub(crate) fn follow(
        &mut self,
        path: &[Pos2],
        cell_at: impl Fn(Pos2) -> Option<Cell>,
    ) -> Vec<Cell> {
        let mut points = Vec::from_iter(self.cell.is_none().then_some(self.at));
        for &to in path {
            let (from, distance) = (self.at, self.at.distance(to));
            self.has_moved |= distance > CLICK_REACH;
            if self.has_moved {
                let steps = (distance / STEP).ceil().min(MOST_STEPS);
                points.extend((1..=steps as u32).map(|step| from.lerp(to, step as f32 / steps)));
                self.at = to;
            }
        }
        let cells = points.into_iter().filter_map(cell_at);
        cells
            .filter(|cell| self.cell.replace(*cell) != Some(*cell))
            .collect()
    }
}
