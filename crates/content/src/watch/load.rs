//! Loading the watch: `rules.yaml`, the other files beside it, and then the words for them.

use std::{path::Path, sync::Arc};

use last_garden_protocol::watch::{EndlessRules, Oil, RunRules, WatchRules};
use serde::Deserialize;

use super::{
    meadow::{self, MeadowFile},
    numbers::{Measure, Seconds, Whole},
    pests::PestEntry,
    wards,
    words::WatchWords,
};
use crate::{
    Faults, Files,
    checker::Checker,
    layers, released,
    words::{Reader, Words},
};

const FOLDER: &str = "content/meadows";
const RULES: &str = "content/meadows/rules.yaml";
const WARDS: &str = "content/meadows/wards.yaml";
const PESTS: &str = "content/meadows/pests.yaml";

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

pub(crate) fn load(reader: &Reader) -> Result<(WatchRules, WatchWords), Faults> {
    let files = &reader.files;
    let (mut faults, mut sources) = (Faults::default(), Vec::new());
    let file = faults.keep(files.yaml::<RulesFile>(RULES));
    let wards = faults.keep(released::wards(files, WARDS).and_then(|(file, inline)| {
        sources.extend(inline);
        wards::rules(Checker::new(files, WARDS), file)
    }));
    let pests = faults.keep(released::pests(files, PESTS).map(|(file, inline)| {
        sources.extend(inline);
        file.entries().map(PestEntry::rule)
    }));
    let mut listed = Vec::new();
    let paths = files.paths_under(FOLDER, "yaml");
    for path in paths.filter(|path| ![RULES, WARDS, PESTS].contains(path)) {
        if let Some((file, inline)) = faults.keep(released::meadow(files, path)) {
            sources.extend(inline);
            listed.push((path, file));
        }
    }
    let mut meadows = Vec::new();
    for (path, file) in highest_by_id(files, &listed) {
        let loaded = meadow::rule(Checker::new(files, *path), file, &meadows);
        meadows.extend(faults.keep(loaded));
    }
    let (Some(file), Some(wards), Some(pests)) = (file, wards, pests) else {
        return Err(faults);
    };
    // A meadow at fault would make its words look unused.
    faults.or_ok(())?;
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
        wards,
        pests,
        meadows: meadows.into_iter().map(Arc::new).collect(),
    };
    let words = Words::open(reader, "watch.yaml", sources)?;
    let watch = WatchWords::read(&rules, &words.root());
    words.finish(layers::last_to_bring(files, FOLDER), (rules, watch))
}

type Listed<'a> = (&'a str, MeadowFile);

/// The meadows in the order of their paths, less each that an override gives again in a new file.
/// One that has only moved to another folder keeps its place.
fn highest_by_id<'a>(files: &Files, listed: &'a [Listed<'a>]) -> Vec<&'a Listed<'a>> {
    // An edit to an earlier file that gives it another's id is more likely a mistake.
    let first_layer = |path| files.versions_of(path).next().map_or(0, |(layer, _)| layer);
    let replaces = |(path, file): &Listed<'a>, (old_path, old): &Listed| {
        file.id.value == old.id.value && first_layer(*path) > files.layer_of(old_path)
    };
    let is_replaced = |old: &&Listed| listed.iter().any(|new| replaces(new, old));
    let (replaced, mut kept): (Vec<_>, Vec<_>) = listed.iter().partition(is_replaced);
    kept.sort_by_cached_key(|new| {
        let has_its_name = |path| Path::new(path).file_name() == Path::new(new.0).file_name();
        let mut earlier = replaced.iter();
        let moved = earlier.find(|old| replaces(new, old) && has_its_name(old.0));
        moved.unwrap_or(new).0
    });
    kept
}
