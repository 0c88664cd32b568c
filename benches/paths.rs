//! The engine's A* beside the `pathfinding` crate's, on seeded maps and on any Moving AI maps
//! that are named: `cargo bench --bench paths -- maps/*.map`.

mod race;

use std::{env, fs, path::Path};

use anyhow::{Context, Result};
use last_garden_engine::{Cell, Grid, Pathfinder};
use race::{race, report};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

const ROUTES: usize = 300;

fn main() -> Result<()> {
    let mut rng = Pcg64::seed_from_u64(0);
    compare(
        "seeded, 128x128",
        &Grid::from_fn(128, 128, |_| rng.random_bool(0.8)),
    );
    compare("a seeded maze, 127x127", &maze(127, &mut rng));
    compare("a seeded maze, 31x31", &maze(31, &mut rng));
    compare("seeded rooms, 64x64", &rooms(64, &mut rng));
    for argument in env::args().filter(|argument| argument.ends_with(".map")) {
        let path = Path::new(&argument);
        let text = fs::read_to_string(path).with_context(|| argument.clone())?;
        let lines = text
            .lines()
            .map(str::trim)
            .skip_while(|line| *line != "map");
        let rows: Vec<_> = lines.skip(1).map(str::as_bytes).collect();
        let width = rows
            .first()
            .with_context(|| format!("{argument} has no rows"))?
            .len();
        let open = Grid::from_fn(width.try_into()?, rows.len().try_into()?, |cell| {
            rows[usize::from(cell.y)].get(usize::from(cell.x)) == Some(&b'.')
        });
        compare(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            &open,
        );
    }
    Ok(())
}

/// Passages two cells wide, with one way between any two places.
fn maze(side: u16, rng: &mut Pcg64) -> Grid<bool> {
    let mut open = Grid::from_fn(side, side, |_| false);
    let mut trail = vec![Cell::new(1, 1)];
    while let Some(&from) = trail.last() {
        let onward = [(3, 0), (-3, 0), (0, 3), (0, -3)]
            .map(|(x, y)| Cell::new(from.x.wrapping_add_signed(x), from.y.wrapping_add_signed(y)));
        let unvisited = Vec::from_iter(
            onward
                .into_iter()
                .filter(|it| open.get(*it) == Some(&false)),
        );
        let Some(&to) = unvisited.choose(rng) else {
            trail.pop();
            continue;
        };
        for y in from.y.min(to.y)..from.y.max(to.y) + 2 {
            (from.x.min(to.x)..from.x.max(to.x) + 2).for_each(|x| open[Cell::new(x, y)] = true);
        }
        trail.push(to);
    }
    open
}

/// Seven cells square, with gaps in their walls.
fn rooms(side: u16, rng: &mut Pcg64) -> Grid<bool> {
    Grid::from_fn(side, side, |Cell { x, y }| {
        (x % 8 > 0 && y % 8 > 0) || rng.random_bool(0.2)
    })
}

/// The two must find routes of the same lengths.
fn compare(name: &str, open: &Grid<bool>) {
    let cells: Vec<_> = open
        .iter()
        .filter_map(|(cell, open)| open.then_some(cell))
        .collect();
    let mut rng = Pcg64::seed_from_u64(1);
    let mut any = || cells.choose(&mut rng).copied();
    let ends: Vec<_> = (0..ROUTES).filter_map(|_| any().zip(any())).collect();
    let mut finder = Pathfinder::default();
    let lengths = |find: &mut dyn FnMut(Cell, Cell) -> usize| -> Vec<_> {
        ends.iter().map(|&(from, to)| find(from, to)).collect()
    };
    let times = race(
        || lengths(&mut |from, to| finder.find_path(open, from, to).len()),
        || lengths(&mut |from, to| their_length(open, from, to)),
    );
    report(name, "pathfinding", times.map(|time| time / ROUTES as u32));
}

fn their_length(open: &Grid<bool>, from: Cell, to: Cell) -> usize {
    let moves = |&Cell { x, y }: &Cell| {
        [
            (x, y.wrapping_sub(1)),
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y + 1),
        ]
        .into_iter()
        .map(|(x, y)| (Cell::new(x, y), 1))
        .filter(|(cell, _)| open.get(*cell) == Some(&true))
    };
    let found =
        pathfinding::prelude::astar(&from, moves, |cell| cell.moves_to(to), |cell| *cell == to);
    found.map_or(0, |(path, _)| path.len())
}
