//! The released files of `content/meadows/`.

#![expect(
    dead_code,
    reason = "words are taken from the tree, which knows their places"
)]

use last_garden_protocol::MeadowId;
use serde::{Deserialize, de::IgnoredAny};
use serde_saphyr::Spanned;

use super::split::{either_layout, pick};
use crate::{
    Faults, Files,
    node::Node,
    watch::{
        map::Rows,
        meadow::{MeadowFile, OilEntry, Waves},
        numbers::{CellsPerSecond, Measure},
        pests::{PestEntry, PestsFile},
        wards::{LevelEntry, WardEntry, WardsFile},
    },
    words::Source,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldWard {
    name: IgnoredAny,
    note: IgnoredAny,
    inspection: IgnoredAny,
    levels: Spanned<Vec<LevelEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldPest {
    name: IgnoredAny,
    note: IgnoredAny,
    inspection: IgnoredAny,
    speed: CellsPerSecond,
    radius: Measure<5, 50>,
    #[serde(default)]
    shell: u32,
    #[serde(default)]
    flies: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldMeadow {
    id: Spanned<MeadowId>,
    name: IgnoredAny,
    note: IgnoredAny,
    page: IgnoredAny,
    oil: OilEntry,
    map: Rows,
    waves: Waves,
}

pub(crate) fn wards(files: &Files, path: &str) -> Result<(WardsFile, Vec<Source>), Faults> {
    let words = |root: &Node| descriptions(root, "wards");
    either_layout(files, path, words, |old: WardsFile<OldWard>| {
        old.map(|old| WardEntry { levels: old.levels })
    })
}

pub(crate) fn pests(files: &Files, path: &str) -> Result<(PestsFile, Vec<Source>), Faults> {
    let words = |root: &Node| descriptions(root, "pests");
    either_layout(files, path, words, |old: PestsFile<OldPest>| {
        old.map(|old| PestEntry {
            speed: old.speed,
            radius: old.radius,
            shell: old.shell,
            flies: old.flies,
        })
    })
}

fn descriptions(root: &Node, section: &str) -> Option<Node> {
    const WORDS: &[&str] = &["name", "note", "inspection"];
    let is_released = root.entries().all(|(.., entry)| entry.has_any(WORDS));
    let kinds = root
        .entries()
        .map(|(kind, _, entry)| (kind, pick(entry, WORDS)));
    is_released.then(|| Node::of([(section, Node::of(kinds))]))
}

pub(crate) fn meadow(files: &Files, path: &str) -> Result<(MeadowFile, Vec<Source>), Faults> {
    const WORDS: &[&str] = &["name", "note", "page"];
    let words = |root: &Node| {
        let id = root.get("id").and_then(Node::text).unwrap_or_default();
        let meadow = Node::of([(id, pick(root, WORDS))]);
        root.has_any(WORDS).then(|| Node::of([("meadows", meadow)]))
    };
    either_layout(files, path, words, |old: OldMeadow| MeadowFile {
        id: old.id,
        oil: old.oil,
        map: old.map,
        waves: old.waves,
    })
}
