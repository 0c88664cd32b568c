//! `pests.yaml`.

use last_garden_protocol::watch::{PestKind, PestRule, PestView};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{
    Description,
    inspection::{self, Values},
    numbers::{CellsPerSecond, Measure},
};
use crate::{Faults, Prose, reader::Reader};

const VALUE_NAMES: [&str; 5] = ["painted", "health", "speed", "shell", "bounty"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    snail: Entry,
    silverfish: Entry,
    booklouse: Entry,
    moth: Entry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    name: Prose,
    note: Prose,
    inspection: Spanned<Prose>,
    speed: CellsPerSecond,
    radius: Measure<5, 50>,
    #[serde(default)]
    shell: u32,
    #[serde(default)]
    flies: bool,
}

pub(super) fn load(mut reader: Reader) -> Result<[Entry; PestKind::ALL.len()], Faults> {
    let file: File = reader.yaml()?;
    let entries = [file.snail, file.silverfish, file.booklouse, file.moth];
    for entry in &entries {
        inspection::check(&mut reader, &entry.inspection, &VALUE_NAMES);
    }
    reader.finish(entries)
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

impl Entry {
    pub(super) fn rule(&self) -> PestRule {
        PestRule {
            cells_per_second: self.speed.0,
            radius_cells: self.radius.0,
            shell: self.shell,
            flies: self.flies,
        }
    }

    pub(super) fn description(self) -> Description {
        Description {
            name: self.name,
            note: self.note,
            inspection: self.inspection.value,
        }
    }
}
