//! A meadow's ground, written as rows of signs.

use last_garden_protocol::watch::{Cell, Grid, Terrain};
use serde_saphyr::Spanned;

use crate::checker::Checker;

/// Any larger, and a cell is too small to pick in the smallest window.
const LONGEST_SIDE: usize = 64;

const SIGNS: [(char, Terrain); 7] = [
    ('.', Terrain::Ground),
    ('=', Terrain::Road),
    ('T', Terrain::Thicket),
    ('O', Terrain::Stone),
    ('~', Terrain::Water),
    ('E', Terrain::Entrance),
    ('L', Terrain::Lantern),
];

pub(crate) type Rows = Spanned<Vec<Spanned<String>>>;

pub(super) struct Map {
    pub(super) terrain: Grid<Terrain>,
    pub(super) entrances: Vec<Cell>,
    pub(super) lantern: Cell,
}

/// None, with the fault reported, unless the rows make a meadow.
pub(super) fn read(checker: &mut Checker, rows: &Rows) -> Option<Map> {
    let terrain = read_grid(checker, rows)?;
    let cells_of = |wanted: Terrain| -> Vec<Cell> {
        let found = terrain.iter().filter(|(_, terrain)| **terrain == wanted);
        found.map(|(cell, _)| cell).collect()
    };
    let entrances = cells_of(Terrain::Entrance);
    match cells_of(Terrain::Lantern)[..] {
        [] => checker.fault(rows, "the map has no lantern: mark one with L"),
        [_, second, ..] => checker.fault(row_of(rows, second), "the map has a second lantern here"),
        [_] if entrances.is_empty() => {
            checker.fault(rows, "the map has no entrance: mark one with E")
        }
        [lantern] => {
            return Some(Map {
                terrain,
                entrances,
                lantern,
            });
        }
    }
    None
}

pub(super) fn row_of(rows: &Rows, cell: Cell) -> &Spanned<String> {
    &rows.value[usize::from(cell.y)]
}

fn read_grid(checker: &mut Checker, rows: &Rows) -> Option<Grid<Terrain>> {
    let lengths = || {
        rows.value
            .iter()
            .map(|row| row.value.trim().chars().count())
    };
    let height = rows.value.len();
    if lengths().chain([height]).any(|side| side > LONGEST_SIDE) {
        checker.fault(
            rows,
            format!("a map is at most {LONGEST_SIDE} cells on a side"),
        );
        return None;
    }
    // The commonest length, so that the blame goes to the odd row even when it is the first.
    let width = lengths().max_by_key(|&length| lengths().filter(|&other| other == length).count());
    let width = width.unwrap_or(0);
    let read = rows.value.iter().map(|row| {
        read_row(row.value.trim(), width)
            .map_err(|problem| checker.fault(row, problem))
            .ok()
    });
    let read: Vec<_> = read.collect();
    let read: Vec<_> = read.into_iter().collect::<Option<_>>()?;
    Some(Grid::from_fn(width as u16, height as u16, |cell| {
        read[usize::from(cell.y)][usize::from(cell.x)]
    }))
}

fn read_row(row: &str, width: usize) -> Result<Vec<Terrain>, String> {
    let cells = (1..).zip(row.chars()).map(|(place, sign)| {
        let known = SIGNS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&sign));
        known.map(|&(_, terrain)| terrain).ok_or_else(|| {
            let signs = SIGNS.map(|(sign, _)| sign.to_string()).join(" ");
            format!("cell {place} of this row is {sign:?}, which is not one of {signs}")
        })
    });
    let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
    match cells.len() {
        length if length == width => Ok(cells),
        length => Err(format!(
            "this row has {length} cells, and the others have {width}"
        )),
    }
}
