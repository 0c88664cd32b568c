//! `wards.yaml`.

use last_garden_protocol::watch::{Attack, Oil, Slow, WardKind, WardLevel, WardRule};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{
    Description,
    inspection::{self, Values},
    numbers::{Cells, CellsPerSecond, Measure, Seconds, Whole},
};
use crate::{Faults, Prose, reader::Reader};

const MOST_LEVELS: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    rosemary: Entry,
    yarrow: Entry,
    winter_rose: Entry,
    hedge: Entry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    name: Prose,
    note: Prose,
    inspection: Spanned<Prose>,
    levels: Spanned<Vec<LevelEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelEntry {
    price: Whole<1, 1_000_000>,
    attack: Option<AttackEntry>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct AttackEntry {
    range: Cells,
    damage: Whole<1, 1_000_000>,
    every: Seconds,
    speed: CellsPerSecond,
    splash: Option<Cells>,
    slow: Option<SlowEntry>,
    #[serde(default)]
    ground_only: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct SlowEntry {
    pace: Measure<10, 100>,
    lasts: Seconds,
}

pub(super) fn load(mut reader: Reader) -> Result<[Entry; WardKind::ALL.len()], Faults> {
    let file: File = reader.yaml()?;
    let entries = [file.rosemary, file.yarrow, file.winter_rose, file.hedge];
    for entry in &entries {
        let levels = entry.rule().levels;
        if !(1..=MOST_LEVELS).contains(&levels.len()) {
            reader.fault(
                &entry.levels,
                format!("a ward has from 1 to {MOST_LEVELS} levels"),
            );
        }
        let names = |level| {
            values(level)
                .into_iter()
                .map(|(name, _)| name)
                .collect::<Vec<_>>()
        };
        let at_every_level = levels.iter().map(names).reduce(|mut shared, next| {
            shared.retain(|name| next.contains(name));
            shared
        });
        if let Some(names) = at_every_level {
            inspection::check(&mut reader, &entry.inspection, &names);
        }
    }
    reader.finish(entries)
}

/// What an inspection line can say of this level.
pub(super) fn values(level: &WardLevel) -> Values {
    let mut values = vec![("price", level.price.0.into())];
    if let Some(attack) = level.attack {
        values.extend([
            ("damage", attack.damage.into()),
            ("rate", attack.shots_per_second().into()),
            ("every", attack.reload.seconds().into()),
            ("range", attack.range_cells.into()),
        ]);
        values.extend(attack.splash_cells.map(|radius| ("splash", radius.into())));
        if let Some(slow) = attack.slow {
            values.extend([
                ("slow_percent", (100.0 - slow.pace * 100.0).into()),
                ("slow_seconds", slow.lasts.seconds().into()),
            ]);
        }
    }
    values
}

impl Entry {
    pub(super) fn rule(&self) -> WardRule {
        let levels = self.levels.value.iter().map(|level| WardLevel {
            price: Oil(level.price.0),
            attack: level.attack.map(AttackEntry::rule),
        });
        WardRule {
            levels: levels.collect(),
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

impl AttackEntry {
    fn rule(self) -> Attack {
        Attack {
            range_cells: self.range.0,
            damage: self.damage.0,
            reload: self.every.steps(),
            shot_cells_per_second: self.speed.0,
            splash_cells: self.splash.map(|radius| radius.0),
            slow: self.slow.map(|slow| Slow {
                pace: slow.pace.0,
                lasts: slow.lasts.steps(),
            }),
            reaches_fliers: !self.ground_only,
        }
    }
}
