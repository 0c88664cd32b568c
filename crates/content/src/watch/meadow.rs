//! One meadow's file: its words, its map and its waves.

use last_garden_engine::Pathfinder;
use last_garden_protocol::{
    MeadowId,
    watch::{Group, MeadowRule, Oil, PestKind, Steps, Terrain, Wave},
};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::{
    map::{self, Rows},
    numbers::{Measure, Seconds, Whole},
};
use crate::{Faults, Prose, reader::Reader};

/// A meadow as players meet it.
#[derive(Debug)]
#[non_exhaustive]
pub struct MeadowWords {
    pub id: MeadowId,
    pub name: Prose,
    /// One line, read when choosing.
    pub note: Prose,
    pub page: JournalPage,
}

/// What the journal gains when a meadow is first held.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct JournalPage {
    pub title: Prose,
    pub body: Prose,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    id: Spanned<MeadowId>,
    name: Prose,
    note: Prose,
    page: JournalPage,
    oil: OilEntry,
    map: Rows,
    waves: Spanned<Vec<Spanned<Vec<GroupEntry>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OilEntry {
    to_start: Oil,
    each_wave: Oil,
    most_from_jar: Oil,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    pest: PestKind,
    count: Whole<1, 10_000>,
    every: Seconds,
    health: Whole<1, 100_000_000>,
    bounty: Oil,
    after: Option<Measure<0, 60_000>>,
}

pub(super) fn load(
    mut reader: Reader,
    earlier: &[MeadowWords],
) -> Result<(MeadowRule, MeadowWords), Faults> {
    let file: File = reader.yaml()?;
    let id = &file.id.value;
    if earlier.iter().any(|meadow| meadow.id == *id) {
        reader.fault(&file.id, format!("another meadow is already called `{id}`"));
    }
    if file.waves.value.is_empty() {
        reader.fault(&file.waves, "a meadow needs at least one wave");
    }
    for wave in file.waves.value.iter().filter(|wave| wave.value.is_empty()) {
        reader.fault(wave, "this wave has no pests");
    }
    let Some(map) = map::read(&mut reader, &file.map) else {
        return Err(reader.into_faults());
    };
    let has_road = map
        .terrain
        .iter()
        .any(|(_, terrain)| *terrain == Terrain::Road);
    let waves = file.waves.value.iter().map(|wave| Wave {
        groups: wave.value.iter().map(GroupEntry::rule).collect(),
    });
    let rule = MeadowRule {
        id: id.clone(),
        terrain: map.terrain,
        entrances: map.entrances,
        lantern: map.lantern,
        has_road,
        starting_oil: file.oil.to_start,
        most_from_jar: file.oil.most_from_jar,
        wave_oil: file.oil.each_wave,
        waves: waves.collect(),
    };
    check_routes(&mut reader, &file.map, &rule);
    let words = MeadowWords {
        id: file.id.value,
        name: file.name,
        note: file.note,
        page: file.page,
    };
    reader.finish((rule, words))
}

fn check_routes(reader: &mut Reader, rows: &Rows, meadow: &MeadowRule) {
    let (walkable, mut finder) = (meadow.walkable(), Pathfinder::default());
    let way = if meadow.has_road {
        "unbroken road"
    } else {
        "way"
    };
    for &entrance in &meadow.entrances {
        if finder
            .find_path(&walkable, entrance, meadow.lantern)
            .is_empty()
        {
            let place = entrance.x + 1;
            reader.fault(
                map::row_of(rows, entrance),
                format!("there is no {way} to the lantern from the entrance at cell {place}"),
            );
        }
    }
}

impl GroupEntry {
    fn rule(&self) -> Group {
        Group {
            kind: self.pest,
            count: self.count.0,
            after: self.after.map_or(Steps(0), Measure::steps),
            every: self.every.steps(),
            health: self.health.0,
            bounty: self.bounty,
        }
    }
}
