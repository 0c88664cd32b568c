//! `wards.yaml`.

use last_garden_protocol::watch::{Attack, Oil, Slow, WardKind, WardLevel, WardRule};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{
    inspection::Values,
    numbers::{Cells, CellsPerSecond, Measure, Seconds, Whole},
};
use crate::{Faults, checker::Checker};

const MOST_LEVELS: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct WardsFile<Entry = WardEntry> {
    rosemary: Entry,
    yarrow: Entry,
    winter_rose: Entry,
    hedge: Entry,
}

impl<Entry> WardsFile<Entry> {
    pub(crate) fn map<T>(self, convert: impl Fn(Entry) -> T) -> WardsFile<T> {
        let [rosemary, yarrow, winter_rose, hedge] = self.entries().map(convert);
        WardsFile {
            rosemary,
            yarrow,
            winter_rose,
            hedge,
        }
    }

    fn entries(self) -> [Entry; WardKind::ALL.len()] {
        [self.rosemary, self.yarrow, self.winter_rose, self.hedge]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WardEntry {
    pub(crate) levels: Spanned<Vec<LevelEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelEntry {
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

pub(super) fn rules(
    mut checker: Checker,
    file: WardsFile,
) -> Result<[WardRule; WardKind::ALL.len()], Faults> {
    let entries = file.entries();
    for WardEntry { levels } in &entries {
        if !(1..=MOST_LEVELS).contains(&levels.value.len()) {
            checker.fault(levels, format!("a ward has from 1 to {MOST_LEVELS} levels"));
        }
    }
    checker.finish(entries.each_ref().map(WardEntry::rule))
}

/// The names of the values that a ward has at every level.
pub(super) fn value_names(ward: &WardRule) -> Vec<&'static str> {
    let names = |level| Vec::from_iter(values(level).into_iter().map(|(name, _)| name));
    let shared = ward.levels.iter().map(names).reduce(|mut shared, next| {
        shared.retain(|name| next.contains(name));
        shared
    });
    shared.unwrap_or_default()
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

impl WardEntry {
    fn rule(&self) -> WardRule {
        let levels = self.levels.value.iter().map(|level| WardLevel {
            price: Oil(level.price.0),
            attack: level.attack.map(AttackEntry::rule),
        });
        WardRule {
            levels: levels.collect(),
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
