//! `content/meadows/`: the words and rules of the Night Watch.

mod inspection;
mod map;
mod meadow;
mod numbers;
mod pests;
mod wards;

use last_garden_protocol::{
    MeadowId,
    watch::{EndlessRules, Oil, PestKind, PestView, RunRules, WardKind, WardLevel, WatchRules},
};
use serde::Deserialize;

use self::numbers::{Measure, Seconds, Whole};
pub use self::{
    inspection::{Icon, Piece},
    meadow::{JournalPage, MeadowWords},
};
use crate::{Faults, Files, Prose, reader::Reader};

const FOLDER: &str = "content/meadows";
const RULES: &str = "content/meadows/rules.yaml";
const WARDS: &str = "content/meadows/wards.yaml";
const PESTS: &str = "content/meadows/pests.yaml";

/// The watch as players meet it. Its numbers are in the rules.
#[derive(Debug)]
pub struct WatchWords {
    meadows: Vec<MeadowWords>,
    wards: [Description; WardKind::ALL.len()],
    pests: [Description; PestKind::ALL.len()],
}

/// A kind of ward or pest.
#[derive(Debug)]
pub struct Description {
    pub name: Prose,
    /// One line on what it does.
    pub note: Prose,
    inspection: Prose,
}

impl WatchWords {
    pub fn meadow(&self, id: &MeadowId) -> Option<&MeadowWords> {
        self.meadows.iter().find(|meadow| meadow.id == *id)
    }

    pub fn ward(&self, kind: WardKind) -> &Description {
        &self.wards[kind as usize]
    }

    pub fn pest(&self, kind: PestKind) -> &Description {
        &self.pests[kind as usize]
    }

    /// A line with the numbers of one level of a ward.
    pub fn inspect_ward(&self, kind: WardKind, level: &WardLevel) -> Vec<Piece> {
        inspection::pieces(&self.ward(kind).inspection, &wards::values(level))
    }

    /// A line with a pest's numbers as they are now.
    pub fn inspect_pest(&self, pest: &PestView) -> Vec<Piece> {
        inspection::pieces(&self.pest(pest.kind).inspection, &pests::values(pest))
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        self.meadows.iter().map(|meadow| &meadow.page.body)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    flames: Whole<1, 1_000>,
    most_pests: Whole<1, 10_000>,
    most_shots: Whole<1, 10_000>,
    run: RunEntry,
    endless: EndlessEntry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RunEntry {
    within: Seconds,
    pays_every: Whole<2, 1_000>,
    bonus: Oil,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EndlessEntry {
    repeats_last: Whole<1, 100>,
    health_growth: Measure<100, 1_000>,
}

pub(crate) fn load(files: &Files) -> Result<(WatchRules, WatchWords), Faults> {
    let mut faults = Faults::default();
    let file = faults.keep(files.yaml::<RulesFile>(RULES));
    let wards = faults.keep(wards::load(Reader::new(files, WARDS)));
    let pests = faults.keep(pests::load(Reader::new(files, PESTS)));
    let (mut meadows, mut meadow_words) = (Vec::new(), Vec::new());
    let paths = files.paths_under(FOLDER, "yaml");
    for path in paths.filter(|path| ![RULES, WARDS, PESTS].contains(path)) {
        let loaded = meadow::load(Reader::new(files, path), &meadow_words);
        if let Some((rule, words)) = faults.keep(loaded) {
            meadows.push(rule.into());
            meadow_words.push(words);
        }
    }
    let (Some(file), Some(wards), Some(pests)) = (file, wards, pests) else {
        return Err(faults);
    };
    let rules = WatchRules {
        flames: file.flames.0,
        most_pests: file.most_pests.0 as usize,
        most_shots: file.most_shots.0 as usize,
        run: RunRules {
            within: file.run.within.steps(),
            pays_every: file.run.pays_every.0,
            bonus: file.run.bonus,
        },
        endless: EndlessRules {
            repeats_last: file.endless.repeats_last.0 as usize,
            health_growth: file.endless.health_growth.0,
        },
        wards: wards.each_ref().map(wards::Entry::rule),
        pests: pests.each_ref().map(pests::Entry::rule),
        meadows,
    };
    let words = WatchWords {
        meadows: meadow_words,
        wards: wards.map(wards::Entry::description),
        pests: pests.map(pests::Entry::description),
    };
    faults.or_ok((rules, words))
}
