//! A season's released files, but for its fragments.

use std::num::NonZeroU64;

use last_garden_protocol::{Comfort, Deed, FragmentId, MendingId, SpeciesId, Tone};
use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_saphyr::Spanned;

use super::split::{either_layout, first_has, keyed_by, pick};
use crate::{
    Faults, Files, Mending, Prose, Rotation, Species, Tints,
    crosses::CrossEntry,
    mendings::{MendingEntry, MendingsFile},
    node::Node,
    numbers::{Multiplier, Price},
    plants::{PlantsFile, SpeciesEntry, WaysEntry},
    story::{DiscoveryEntry, StoryFile, ThreadEntry},
    words::Source,
};

/// `ui-strings.yaml` and `letters.yaml`, which had the keys that they have today.
pub(crate) fn only_words(files: &Files, path: &str) -> Result<Vec<Source>, Faults> {
    let sources = Source::read_all(files, path)?;
    Ok(sources.into_iter().map(Source::released).collect())
}

/// Her scenes were a list, in which each named its beat.
pub(crate) fn lura(files: &Files, path: &str) -> Result<Vec<Source>, Faults> {
    let mut sources = only_words(files, path)?;
    for source in &mut sources {
        let scenes = source.root.get("scenes").into_iter().flat_map(Node::items);
        let beats = scenes.map(|scene| scene.get("beat").and_then(Node::text));
        if !beats.eq(["arrival", "mid", "farewell"].map(Some)) {
            let message = "there must be three scenes, with the beats arrival, mid and farewell in that order";
            return Err(source.place(source.root.at).fault(message).into());
        }
        let scenes = keyed_by(&source.root, "scenes", "beat", |scene| {
            let mut scene = scene.clone();
            scene.remove("beat");
            Some(scene)
        });
        source.root.insert("scenes", scenes);
    }
    Ok(sources)
}

pub(crate) fn plants(files: &Files, path: &str) -> Result<(PlantsFile, Vec<Source>), Faults> {
    const WORDS: &[&str] = &["name", "latin", "habit", "note", "passing"];
    let words = |root: &Node| {
        let is_released = root.has_any(&["compost"]) || first_has(root, "species", WORDS);
        is_released.then(|| {
            let species = keyed_by(root, "species", "id", |entry| {
                let mut words = pick(entry, WORDS);
                if let Some(hint) = entry.get("cross").and_then(|cross| cross.get("hint")) {
                    words.insert("cross_hint", hint.clone());
                }
                Some(words)
            });
            let mut words = pick(root, &["compost"]);
            words.insert("species", species);
            words
        })
    };
    either_layout(files, path, words, |old: OldPlants| PlantsFile {
        species: old.species.into_iter().map(|one| one.entry).collect(),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldPlants {
    species: Vec<Species>,
    #[serde(rename = "compost")]
    _compost: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldSpecies {
    id: Spanned<SpeciesId>,
    name: Prose,
    latin: Prose,
    tints: Tints,
    habit: Prose,
    note: Prose,
    passing: Rotation<Prose>,
    ticks: NonZeroU64,
    tone: Tone,
    r#yield: Multiplier,
    unlocks_at: Option<Spanned<usize>>,
    cross: Option<OldCross>,
    #[serde(default)]
    ways: WaysEntry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldCross {
    parents: [Spanned<SpeciesId>; 2],
    hint_at: Spanned<usize>,
    hint: Prose,
}

/// Reads an entry of a released `plants.yaml`, which has both words and numbers.
impl<'de> Deserialize<'de> for Species {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let old = OldSpecies::deserialize(deserializer)?;
        let cross = old.cross.map(
            |OldCross {
                 parents,
                 hint_at,
                 hint,
             }| (CrossEntry { parents, hint_at }, hint),
        );
        let (cross, cross_hint) = cross.unzip();
        Ok(Self {
            id: old.id.clone(),
            name: old.name,
            latin: old.latin,
            tints: old.tints,
            habit: old.habit,
            note: old.note,
            passing: old.passing,
            cross_hint,
            entry: SpeciesEntry {
                id: old.id,
                ticks: old.ticks,
                tone: old.tone,
                r#yield: old.r#yield,
                unlocks_at: old.unlocks_at,
                cross,
                ways: old.ways,
                tints: old.tints,
            },
        })
    }
}

pub(crate) fn mendings(files: &Files, path: &str) -> Result<(MendingsFile, Vec<Source>), Faults> {
    const WORDS: &[&str] = &["name", "note", "done"];
    let words = |root: &Node| {
        first_has(root, "mendings", WORDS)
            .then(|| keyed_by(root, "mendings", "id", |entry| Some(pick(entry, WORDS))))
    };
    either_layout(files, path, words, |old: OldMendings| MendingsFile {
        mendings: old.mendings.into_iter().map(|one| one.entry).collect(),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldMendings {
    mendings: Vec<Mending>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldMending {
    id: Spanned<MendingId>,
    name: Prose,
    note: Prose,
    done: Prose,
    price: Price,
    yields: Multiplier,
    comfort: Option<Comfort>,
}

/// Reads an entry of a released `mendings.yaml`, which has both words and numbers.
impl<'de> Deserialize<'de> for Mending {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let old = OldMending::deserialize(deserializer)?;
        Ok(Self {
            bends: None,
            id: old.id.clone(),
            name: old.name,
            note: old.note,
            done: old.done,
            path: String::new(),
            entry: MendingEntry {
                id: old.id,
                price: old.price,
                yields: old.yields,
                comfort: old.comfort,
            },
        })
    }
}

pub(crate) fn story(files: &Files, path: &str) -> Result<(StoryFile, Vec<Source>), Faults> {
    const WORDS: &[&str] = &["title", "time", "epigraph", "turn"];
    let words = |root: &Node| {
        root.has_any(WORDS).then(|| {
            let titles = keyed_by(root, "threads", "tone", |one| one.get("title").cloned());
            let hints = keyed_by(root, "discoveries", "fragment", |one| {
                one.get("hint").cloned()
            });
            let mut words = pick(root, WORDS);
            words.insert("threads", titles);
            words.insert("hints", hints);
            words
        })
    };
    either_layout(files, path, words, OldStory::rules)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(
    dead_code,
    reason = "words are taken from the tree, which knows their places"
)]
struct OldStory {
    title: IgnoredAny,
    time: IgnoredAny,
    epigraph: IgnoredAny,
    turn: Option<IgnoredAny>,
    threads: Vec<OldThread>,
    discoveries: Vec<OldDiscovery>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldThread {
    tone: Spanned<Tone>,
    #[serde(rename = "title")]
    _title: IgnoredAny,
    fragments: Vec<Spanned<FragmentId>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldDiscovery {
    fragment: Spanned<FragmentId>,
    deed: Spanned<Deed>,
    species: Option<Spanned<SpeciesId>>,
    #[serde(rename = "hint")]
    _hint: IgnoredAny,
}

impl OldStory {
    fn rules(self) -> StoryFile {
        let threads = self.threads.into_iter().map(|old| ThreadEntry {
            tone: old.tone,
            fragments: old.fragments,
        });
        let discoveries = self.discoveries.into_iter().map(|old| DiscoveryEntry {
            fragment: old.fragment,
            deed: old.deed,
            species: old.species,
        });
        StoryFile {
            threads: threads.collect(),
            discoveries: discoveries.collect(),
        }
    }
}
