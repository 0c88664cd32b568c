//! Seeded workloads, timed after a warm-up.
//!
//! [`measure`] runs one and gives a [`Report`], which a [`Baseline`] can compare with an earlier
//! run. It prints nothing, and must not know the window or the data folder.

mod absence;
mod baseline;
mod drawing;
mod meadow;
mod options;
mod paths;
mod reload;
mod report;
mod rig;
mod run;
mod watch;
mod workload;

use anyhow::Result;
pub use baseline::Baseline;
use last_garden_loader::GameData;
pub use options::Options;
pub use report::Report;
pub use workload::Workload;

/// Warms up, then times `workload`. Those that draw open an adapter of their own.
pub fn measure(workload: Workload, data: &GameData, options: &Options) -> Result<Report> {
    let run = match workload {
        Workload::Quads => drawing::quads(data, options),
        Workload::Garden => drawing::garden(data, options),
        Workload::GardenUncached => drawing::garden_uncached(data, options),
        Workload::Reveal => drawing::reveal(data, options),
        Workload::Meadow => meadow::busy_wave(data, options),
        Workload::CatchUp => absence::at_once(data, options),
        Workload::CatchUpStepped => absence::stepped(data, options),
        Workload::Watch => watch::step(data, options),
        Workload::Paths => paths::find(options),
        Workload::Page => drawing::page(data, options),
        Workload::PageTurn => drawing::page_turn(data, options),
        Workload::Reload => reload::each_kind(data, options),
    };
    Ok(Report::of(workload, run?))
}
