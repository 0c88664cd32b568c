//! One meadow's file: its map and its waves. Its words are in `watch.yaml`.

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
use crate::{Faults, Prose, checker::Checker, words::Key};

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

impl MeadowWords {
    pub(super) fn read(id: &MeadowId, words: &Key) -> Self {
        let page = words.get("page");
        Self {
            id: id.clone(),
            name: words.get("name").prose(),
            note: words.get("note").prose(),
            page: JournalPage {
                title: page.get("title").prose(),
                body: page.get("body").prose(),
            },
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MeadowFile {
    pub(crate) id: Spanned<MeadowId>,
    pub(crate) oil: OilEntry,
    pub(crate) map: Rows,
    pub(crate) waves: Waves,
}

pub(crate) type Waves = Spanned<Vec<Spanned<Vec<GroupEntry>>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OilEntry {
    to_start: Oil,
    each_wave: Oil,
    most_from_jar: Oil,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GroupEntry {
    pest: PestKind,
    count: Whole<1, 10_000>,
    every: Seconds,
    health: Whole<1, 100_000_000>,
    bounty: Oil,
    after: Option<Measure<0, 60_000>>,
}

pub(super) fn rule(
    mut checker: Checker,
    file: &MeadowFile,
    earlier: &[MeadowRule],
) -> Result<MeadowRule, Faults> {
    let id = &file.id.value;
    if earlier.iter().any(|meadow| meadow.id == *id) {
        checker.fault(&file.id, format!("another meadow is already called `{id}`"));
    }
    if file.waves.value.is_empty() {
        checker.fault(&file.waves, "a meadow needs at least one wave");
    }
    for wave in file.waves.value.iter().filter(|wave| wave.value.is_empty()) {
        checker.fault(wave, "this wave has no pests");
    }
    let Some(map) = map::read(&mut checker, &file.map) else {
        return Err(checker.into_faults());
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
    check_routes(&mut checker, &file.map, &rule);
    checker.finish(rule)
}

fn check_routes(checker: &mut Checker, rows: &Rows, meadow: &MeadowRule) {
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
            checker.fault(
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
