//! `pests.yaml`.

use last_garden_protocol::watch::{PestKind, PestRule, PestView};
use serde::Deserialize;

use super::{
    inspection::Values,
    numbers::{CellsPerSecond, Measure},
};

pub(super) const VALUE_NAMES: [&str; 5] = ["painted", "health", "speed", "shell", "bounty"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PestsFile<Entry = PestEntry> {
    snail: Entry,
    silverfish: Entry,
    booklouse: Entry,
    moth: Entry,
}

impl<Entry> PestsFile<Entry> {
    pub(crate) fn map<T>(self, convert: impl Fn(Entry) -> T) -> PestsFile<T> {
        let [snail, silverfish, booklouse, moth] = self.entries().map(convert);
        PestsFile {
            snail,
            silverfish,
            booklouse,
            moth,
        }
    }

    pub(super) fn entries(self) -> [Entry; PestKind::ALL.len()] {
        [self.snail, self.silverfish, self.booklouse, self.moth]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PestEntry {
    pub(crate) speed: CellsPerSecond,
    pub(crate) radius: Measure<5, 50>,
    #[serde(default)]
    pub(crate) shell: u32,
    #[serde(default)]
    pub(crate) flies: bool,
}

pub(super) fn values(pest: &PestView) -> Values {
    let values = [
        pest.full_health.saturating_sub(pest.health).into(),
        pest.full_health.into(),
        pest.cells_per_second.into(),
        pest.shell.into(),
        pest.bounty.0.into(),
    ];
    VALUE_NAMES.into_iter().zip(values).collect()
}

impl PestEntry {
    pub(super) fn rule(self) -> PestRule {
        PestRule {
            cells_per_second: self.speed.0,
            radius_cells: self.radius.0,
            shell: self.shell,
            flies: self.flies,
        }
    }
}
