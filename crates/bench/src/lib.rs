//! Seeded workloads, timed after a warm-up.
//!
//! [`measure`] runs one and gives a [`Report`], which a [`Baseline`] can compare with an earlier
//! run, and [`measure_against`] times two sets of files in turns. It prints nothing, and must not know the window or the data folder.

mod absence;
mod against;
mod baseline;
mod conditions;
mod drawing;
mod frames;
mod interval;
mod meadow;
mod ms;
mod options;
mod passes;
mod paths;
mod reload;
mod replay;
mod report;
mod rig;
mod run;
mod turns;
mod watch;
mod workload;

pub use against::{ROUNDS_TO_BE_SURE, measure_against};
use anyhow::Result;
pub use baseline::Baseline;
use last_garden_loader::GameData;
pub use options::Options;
pub use report::Report;
pub use workload::Workload;

/// Warms up, then times `workload`. Those that draw open an adapter of their own.
pub fn measure(workload: Workload, data: &GameData, options: &Options) -> Result<Report> {
    let rounds = (0..options.rounds_or(1)).map(|_| workload.run(data, options));
    Report::of(workload, options, rounds.collect::<Result<_>>()?)
}

impl Workload {
    fn run(self, data: &GameData, options: &Options) -> Result<run::Run> {
        match self {
            Self::Quads => drawing::quads(data, options),
            Self::Garden => drawing::garden(data, options),
            Self::GardenUncached => drawing::garden_uncached(data, options),
            Self::Reveal => drawing::reveal(data, options),
            Self::Meadow => meadow::busy_wave(data, options),
            Self::CatchUp => absence::at_once(data, options),
            Self::CatchUpStepped => absence::stepped(data, options),
            Self::Watch => watch::step(data, options),
            Self::Paths => paths::find(options),
            Self::Page => drawing::page(data, options),
            Self::PageTurn => drawing::page_turn(data, options),
            Self::Reload => reload::each_kind(data, options),
            Self::Passes => passes::of_a_scene(data, options),
            Self::Replay => replay::frames(data, options),
        }
    }
}
