//! A step of the watch, on a meadow that grows with the number of pests.

use std::sync::Arc;

use anyhow::{Context, Result};
use last_garden_loader::GameData;
use last_garden_protocol::{
    Rules,
    watch::{
        Cell, Grid, Group, MeadowRule, Oil, PestKind, Steps, Terrain, WatchCommand, WatchRules,
        Wave,
    },
};
use last_garden_runtime::{Rulebook, Session};
use last_garden_save::{Night, Payload, Ward, WardKind};

use crate::{
    options::Options,
    run::{Extra, Run},
};

const USUAL_PESTS: u32 = 30_000;
const USUAL_SAMPLES: u32 = 600;
const PESTS_TO_A_WARD: u32 = 20;
/// The meadow is a patchwork of these: a stretch of road with one entrance and one ward.
const PATCH: Cell = Cell::new(15, 3);
const BETWEEN_PESTS: Steps = Steps(30);
const HEALTH: u32 = 90;
/// Counting the pests takes a whole view, which would push the world out of the cache.
const STEPS_TO_A_CENSUS: u32 = 100;

const WARDS: [WardKind; 3] = [WardKind::Rosemary, WardKind::WinterRose, WardKind::Yarrow];
const PESTS: [PestKind; 3] = [PestKind::Snail, PestKind::Silverfish, PestKind::Booklouse];

pub(crate) fn step(data: &GameData, options: &Options) -> Result<Run> {
    let mut session = in_a_wave(&data.rulebook, options.count_or(USUAL_PESTS))?;
    session.run_watch(Steps(BETWEEN_PESTS.0 * PESTS_TO_A_WARD));
    let (mut times, mut censuses) = (Vec::new(), Vec::new());
    let mut left = options.samples_or(USUAL_SAMPLES);
    while let samples @ 1.. = left.min(STEPS_TO_A_CENSUS) {
        times.extend(options.timed(samples, |_| {
            session.run_watch(Steps(1));
            Ok(())
        })?);
        censuses.push(session.night().context("the night is over")?.pests.len());
        left -= samples;
    }
    Ok(Run {
        times,
        hash: session.hash().to_string(),
        extra: Some(Extra::Watch {
            alive: censuses.iter().sum::<usize>() as f64 / censuses.len() as f64,
        }),
    })
}

/// The wave never ends: each pest that is painted makes room in the pool for another.
fn in_a_wave(book: &Rulebook, pests: u32) -> Result<Session> {
    let rules: &Rules = book.rules();
    let meadow = patchwork(pests.div_ceil(PESTS_TO_A_WARD));
    let wards = meadow.entrances.iter().zip(WARDS.into_iter().cycle());
    let wards = wards.map(|(entrance, kind)| Ward {
        x: entrance.x + PATCH.x / 3,
        y: entrance.y + 1,
        kind,
        level: 2,
    });
    let mut payload = Payload::empty(0);
    payload.watch.night = Some(Night {
        meadow: meadow.id.to_string(),
        waves_held: 0,
        flames: u32::MAX,
        oil: 0,
        endless: false,
        wards: wards.collect(),
    });
    let watch = Arc::new(WatchRules {
        most_pests: pests as usize,
        most_shots: pests as usize,
        meadows: vec![meadow.into()],
        ..WatchRules::clone(&rules.watch)
    });
    let mut session = Session::restore(
        &book.with_rules(Rules {
            watch,
            ..rules.clone()
        }),
        &payload,
    )?;
    session.apply(&WatchCommand::CallWave.into())?;
    Ok(session)
}

/// Roughly square. Its roads run east, and join one down the edge to the lantern.
fn patchwork(patches: u32) -> MeadowRule {
    let across = (patches * u32::from(PATCH.y) / u32::from(PATCH.x))
        .isqrt()
        .max(1);
    let (width, height) = (
        across as u16 * PATCH.x + 1,
        patches.div_ceil(across) as u16 * PATCH.y,
    );
    let mut terrain = Grid::from_fn(width, height, |Cell { x, y }| {
        if y % PATCH.y == 0 || x == width - 1 {
            Terrain::Road
        } else {
            Terrain::Ground
        }
    });
    let corner = |patch| {
        Cell::new(
            (patch % across) as u16 * PATCH.x,
            (patch / across) as u16 * PATCH.y,
        )
    };
    let entrances: Vec<_> = (0..patches).map(corner).collect();
    let lantern = Cell::new(width - 1, height / 2);
    entrances
        .iter()
        .for_each(|&cell| terrain[cell] = Terrain::Entrance);
    terrain[lantern] = Terrain::Lantern;
    let groups = (0..patches)
        .zip(PESTS.into_iter().cycle())
        .map(|(patch, kind)| Group {
            kind,
            count: u32::MAX,
            after: Steps(patch % BETWEEN_PESTS.0),
            every: BETWEEN_PESTS,
            health: HEALTH,
            bounty: Oil(1),
        });
    MeadowRule {
        id: "patchwork".into(),
        terrain,
        entrances,
        lantern,
        has_road: true,
        starting_oil: Oil(0),
        most_from_jar: Oil(0),
        wave_oil: Oil(0),
        waves: vec![Wave {
            groups: groups.collect(),
        }],
    }
}
