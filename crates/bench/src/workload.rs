//! The workloads, and their names.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

// The comments on the variants are shown by `--help`.
/// Something to time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Workload {
    /// Moving, half-transparent quads through the plain look's pipeline
    Quads,
    /// Sixteen ready plants swaying and pulsing, as played
    Garden,
    /// The same, with every plant's marks painted each frame
    GardenUncached,
    /// The page turns, and a thing is painted in
    Reveal,
    /// A busy wave of the Night Watch, as played
    Meadow,
    /// A day on a full bed, at once
    CatchUp,
    /// The same day, tick by tick
    CatchUpStepped,
    /// One step of the Night Watch, with a ward for every 20 pests
    Watch,
    /// One route across a map
    Paths,
    /// The first season's page at rest, wholly remembered. It runs only when it is named
    Page,
    /// Turning from the garden to that page, and back. It runs only when it is named
    PageTurn,
    /// From the save of each kind of file to its picture. It runs only when it is named
    Reload,
    /// A --scene with its interface, for the time of each pass. It runs only when it is named
    Passes,
    /// The frames of a recording, given with --from. It runs only when it is named
    Replay,
}

impl Workload {
    /// Those that run when none is named, which are those that any saved baseline has.
    pub fn usual() -> Vec<Self> {
        let all = Self::value_variants().iter().copied();
        all.filter(|it| {
            !matches!(
                it,
                Self::Page | Self::PageTurn | Self::Reload | Self::Passes | Self::Replay
            )
        })
        .collect()
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().unwrap_or_default().get_name())
    }
}
