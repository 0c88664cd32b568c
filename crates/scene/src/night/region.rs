//! The outline of a set of cells, as a brush would go round it.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use last_garden_protocol::watch::{Cell, Grid};

use super::CELL;
use crate::drawing::Dice;

/// Clockwise from the top.
const OUTWARDS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// One side of a cell of the region, with no cell of the region beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side {
    cell: [i32; 2],
    facing: usize,
}

impl Side {
    pub(super) fn outwards(self) -> Vec2 {
        OUTWARDS[self.facing].as_vec2()
    }

    pub(super) fn middle(self) -> Vec2 {
        (IVec2::from(self.cell).as_vec2() + 0.5 + self.outwards() / 2.0) * CELL
    }
}

pub(super) struct Region(pub(super) Grid<bool>);

impl Region {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0
            .iter()
            .filter_map(|(cell, inside)| inside.then_some(cell))
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = Side> {
        let cells = self.cells().map(|cell| [cell.x, cell.y].map(i32::from));
        cells
            .flat_map(|cell| (0..4).map(move |facing| Side { cell, facing }))
            .filter(|side| !self.holds(IVec2::from(side.cell) + OUTWARDS[side.facing]))
    }

    /// Closed curves `grown` outside the cells, which stray by up to `wander`.
    pub(super) fn outlines(&self, grown: f32, wander: f32, dice: &mut Dice) -> Vec<Vec<Vec2>> {
        let mut left: BTreeSet<Side> = self.sides().collect();
        let mut outlines = Vec::new();
        while let Some(mut side) = left.first().copied() {
            let mut corners = Vec::new();
            while left.remove(&side) {
                let next = self.after(side);
                let corner = side.middle() + side.outwards().perp() * CELL / 2.0;
                let away = (side.outwards() + next.outwards()).clamp(Vec2::NEG_ONE, Vec2::ONE);
                corners.push(corner + away * (grown + wander * (2.0 * dice.roll() - 1.0)));
                side = next;
            }
            outlines.push(rounded(&rounded(&corners)));
        }
        outlines
    }

    /// The next side clockwise round the region. Cells that only touch at a corner are apart.
    fn after(&self, Side { cell, facing }: Side) -> Side {
        let onwards = (facing + 1) % 4;
        let ahead = IVec2::from(cell) + OUTWARDS[onwards];
        let round_the_bend = ahead + OUTWARDS[facing];
        let (cell, facing) = match (self.holds(ahead), self.holds(round_the_bend)) {
            (false, _) => (cell, onwards),
            (true, false) => (ahead.into(), facing),
            (true, true) => (round_the_bend.into(), (facing + 3) % 4),
        };
        Side { cell, facing }
    }

    fn holds(&self, at: IVec2) -> bool {
        let cell = u16::try_from(at.x).ok().zip(u16::try_from(at.y).ok());
        cell.and_then(|(x, y)| self.0.get(Cell::new(x, y))) == Some(&true)
    }
}

/// Cuts every corner of a closed outline.
fn rounded(corners: &[Vec2]) -> Vec<Vec2> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges
        .flat_map(|(from, &to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::encloses;

    #[test]
    fn every_region_of_nine_cells_is_outlined_with_its_holes() {
        for pattern in 0..512_u16 {
            let region = Region(Grid::from_fn(3, 3, |cell| {
                pattern >> (cell.y * 3 + cell.x) & 1 == 1
            }));
            let outlines = region.outlines(0.0, 4.0, &mut Dice::new(pattern.into()));
            for (cell, &inside) in region.0.iter() {
                let centre = super::super::on_sheet(cell.centre());
                let round_it = outlines.iter().filter(|outline| encloses(outline, centre));
                assert_eq!(
                    round_it.count() % 2 == 1,
                    inside,
                    "{pattern:09b} at {cell:?}"
                );
            }
        }
    }
}
