//! Hedges across the meadow, with the gap at each end in turn.

use last_garden_protocol::watch::{Cell, Planting, Terrain, WardKind, WatchCommand};

use super::Log;

/// Columns from the middle of the meadow, in the order in which they are walled.
const COLUMNS: [i16; 6] = [0, 2, -2, 4, -4, 6];
const WAVES_TO_A_WALL: u32 = 2;

/// A wall is planted from one end until the rules refuse to close it.
pub(super) fn build(log: &mut Log, most_walls: usize) {
    let Some(night) = log.night().filter(|night| !night.meadow.has_road) else {
        return;
    };
    let terrain = &night.meadow.terrain;
    let due = (night.wave / WAVES_TO_A_WALL + 1) as usize;
    for offset in COLUMNS.into_iter().take(due.min(most_walls)) {
        let x = (terrain.width() / 2).saturating_add_signed(offset);
        let mut cells: Vec<_> = (0..terrain.height()).map(|y| Cell::new(x, y)).collect();
        if offset % 4 != 0 {
            cells.reverse();
        }
        cells.retain(|&cell| terrain.get(cell) == Some(&Terrain::Ground));
        cells.pop();
        for cell in cells
            .into_iter()
            .filter(|&cell| night.ward_at(cell).is_none())
        {
            log.play(WatchCommand::Plant(Planting {
                cell,
                kind: WardKind::Hedge,
            }));
        }
    }
}
