//! A* between seeded cells of a map in the Moving AI format.

use std::{
    fs::File,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use last_garden_engine::{Cell, Grid, Pathfinder};
use last_garden_loader::read_text;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::{
    options::Options,
    run::{Extra, Route, Run},
};

const USUAL_ROUTES: u32 = 1_000;
const LONGEST_SIDE: u16 = 8_192;
/// The largest map, with room for its header and line ends.
const MOST_MIB: u64 = 65;

pub(crate) fn find(options: &Options) -> Result<Run> {
    let mut rng = Pcg64::seed_from_u64(0);
    let open = match &options.map {
        Some(path) => read_map(path).with_context(|| path.display().to_string())?,
        None => Grid::from_fn(128, 128, |_| rng.random_bool(0.8)),
    };
    let cells: Vec<_> = open
        .iter()
        .filter_map(|(cell, open)| open.then_some(cell))
        .collect();
    let mut any = || cells.choose(&mut rng).copied();
    let count = options.count_or(options.samples_or(USUAL_ROUTES));
    let ends: Option<Vec<_>> = (0..=count).map(|_| any().zip(any())).collect();
    let ends = ends.context("the map has no open cell")?;

    let (mut finder, mut lengths) = (Pathfinder::default(), vec![0; ends.len()]);
    let times = options.timed(count, |number| {
        let (from, to) = ends[number as usize];
        lengths[number as usize] = finder.find_path(&open, from, to).len();
        Ok(())
    })?;
    let mut hasher = DefaultHasher::new();
    (&ends, &lengths).hash(&mut hasher);
    let after_warm_up = ends.into_iter().zip(lengths).skip(1);
    let routes = after_warm_up.map(|((from, to), cells)| Route {
        from: [from.x, from.y],
        to: [to.x, to.y],
        cells,
    });
    Ok(Run {
        times,
        hash: format!("{:016x}", hasher.finish()),
        extra: Some(Extra::Paths {
            routes: routes.collect(),
        }),
    })
}

fn read_map(path: &Path) -> Result<Grid<bool>> {
    let text = read_text(File::open(path)?, "a map", MOST_MIB)?;
    parse_map(&text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn parse_map(text: &str) -> Result<Grid<bool>> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    let (width, height) = parse_header(&mut lines)?;
    let mut open = Grid::from_fn(width, height, |_| false);
    for y in 0..height {
        let (number, row) = lines
            .next()
            .with_context(|| format!("the map ends after {y} of its {height} rows"))?;
        let length = row.chars().count();
        ensure!(
            length == usize::from(width),
            "line {number}: this row has {length} cells, and the width is {width}"
        );
        for (x, sign) in (0..).zip(row.chars()) {
            open[Cell::new(x, y)] = match sign.to_ascii_uppercase() {
                '.' | 'G' | 'S' => true,
                '@' | 'O' | 'T' | 'W' => false,
                _ => bail!("line {number}: {sign:?} is not one of . G S @ O T W"),
            };
        }
    }
    match lines.next() {
        Some((number, _)) => {
            bail!("line {number}: there are more rows than the height of {height}")
        }
        None => Ok(open),
    }
}

fn parse_header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<(u16, u16)> {
    let (mut width, mut height) = (None, None);
    for (number, line) in lines {
        let side = |word: &str| {
            let side = word
                .parse()
                .ok()
                .filter(|side| (1..=LONGEST_SIDE).contains(side));
            side.with_context(|| format!("line {number}: a side is from 1 to {LONGEST_SIDE} cells"))
        };
        match line
            .to_lowercase()
            .split_whitespace()
            .take(3)
            .collect::<Vec<_>>()[..]
        {
            ["type", _] => {}
            ["width", word] => width = Some(side(word)?),
            ["height", word] => height = Some(side(word)?),
            ["map"] => {
                return width.zip(height).with_context(|| {
                    format!("line {number}: `width` and `height` must come before `map`")
                });
            }
            _ => bail!(
                "line {number}: a Moving AI map starts with `type`, `height`, `width` and `map`"
            ),
        }
    }
    bail!("this is not a Moving AI map: it has no `map` line")
}
