//! The scores' files: the audio crate's parts, and how the game refers to each of them.

use std::{collections::BTreeMap, path::Path};

use last_garden_audio::{
    Effect, Instrument, Layer, LayerId, MixerControls, Music, Noise, Room, Score,
};
use last_garden_content::{Content, Fault, Faults, Files, Spanned};
use last_garden_protocol::{NoteKey, Season, Snapshot};
use serde::Deserialize;

use crate::{
    effects::{self, GardenEffects, WatchEffects, Written},
    milestone::Milestone,
    place::Place,
};

const FOLDER: &str = "assets/sound";
const WATCH: &str = "assets/sound/watch.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    #[serde(default)]
    ambience: Ambience,
    music: Music,
    room: Room,
    // These two are used through YAML anchors. Reading them here puts a fault where it was made.
    #[serde(rename = "instruments")]
    _instruments: Vec<Instrument>,
    #[serde(rename = "noises", default)]
    _noises: Vec<Noise>,
    layers: Vec<LayerEntry>,
    effects: BTreeMap<String, Spanned<Effect>>,
}

/// Whether a season's score has the airs and calls of the one before, beside its own.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ambience {
    #[default]
    Kept,
    Own,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LayerEntry {
    #[serde(default)]
    after: Vec<Spanned<Milestone>>,
    plays: Layer,
}

/// A layer, and the milestones of which any one brings it in. With none, it always plays.
#[derive(Debug)]
struct Entrance {
    layer: LayerId,
    after: Vec<Milestone>,
}

/// How the game refers to what is in a [`Score`].
#[derive(Debug)]
pub(crate) struct Wiring<E> {
    /// The score's index in the mixer.
    score: usize,
    entrances: Vec<Entrance>,
    pub(crate) effects: E,
}

impl<E> Wiring<E> {
    /// Switches to this score, with the layers that are due.
    pub(crate) fn follow(&self, controls: &MixerControls, snapshot: &Snapshot) {
        controls.turn_to(self.score);
        for Entrance { layer, after } in &self.entrances {
            let is_due = after.is_empty() || after.iter().any(|after| after.is_reached(snapshot));
            controls.set_layer(*layer, is_due);
        }
    }
}

/// Every score.
#[derive(Debug)]
pub(crate) struct Programme {
    first: Wiring<GardenEffects>,
    later: Vec<(Season, Wiring<GardenEffects>)>,
    pub(crate) watch: Wiring<WatchEffects>,
    /// The folder of scores, as a fault with no message yet.
    folder: Fault,
}

impl Programme {
    pub(crate) fn load(files: &Files, content: &Content) -> Result<(MixerControls, Self), Faults> {
        let mut faults = Faults::default();
        let first_path = paths_of(files, Season::FIRST)
            .next()
            .ok_or_else(|| files.fault(FOLDER, "the first season has no score here"))?;
        let mut read = |path, place| faults.keep(Draft::read(files, path, place, content));
        let first = read(first_path, Place::default());
        let later = content.seasons().filter(|&season| season != Season::FIRST);
        let later: Vec<_> = later
            .filter_map(|season| {
                // The game's own score follows a story that a home-made season does not tell.
                let suits = |path: &&str| !content.is_home_made(season) || files.layer_of(path) > 0;
                let path = paths_of(files, season).find(suits)?;
                Some((season, read(path, Place::Garden(season))?))
            })
            .collect();
        let watch = read(WATCH, Place::Meadow);
        let Some(drafts) = first.zip(watch) else {
            return Err(faults);
        };
        let (first, watch) = faults.or_ok(drafts)?;

        let mut scores = Vec::new();
        let mut heritage = Heritage::of(&first);
        let mut programme = Self {
            first: first.wire(&mut scores, GardenEffects::take)?,
            watch: watch.wire(&mut scores, WatchEffects::take)?,
            later: Vec::new(),
            folder: files.fault(FOLDER, ""),
        };
        for (season, mut draft) in later {
            heritage.pass_to(&mut draft);
            heritage = Heritage::of(&draft);
            (programme.later).push((season, draft.wire(&mut scores, GardenEffects::take)?));
        }
        Ok((MixerControls::new(scores), programme))
    }

    /// A season with no score keeps the one before.
    pub(crate) fn garden(&self, season: Season) -> &Wiring<GardenEffects> {
        let latest = self.later.iter().rfind(|(from, _)| *from <= season);
        latest.map_or(&self.first, |(_, wiring)| wiring)
    }

    pub(crate) fn check_cues(&self, cues: &[(NoteKey, Season)]) -> Result<(), Faults> {
        let unheard = (cues.iter())
            .filter(|(key, season)| {
                !self
                    .garden(*season)
                    .effects
                    .of_rules
                    .contains_key(key.name())
            })
            .map(|(key, season)| Fault {
                message: format!(
                    "a rule gives `{key}`, and no score up to season {} has an effect of that name",
                    season.number()
                ),
                ..self.folder.clone()
            });
        // The last season's score has every effect of those before it.
        let last = self.later.last().map_or(&self.first, |(_, wiring)| wiring);
        let unused = (last.effects.of_rules.iter())
            .filter(|(name, _)| cues.iter().all(|(key, _)| key.name() != *name))
            .map(|(name, (_, place))| effects::unused(name, place));
        unheard.chain(unused).collect::<Faults>().or_ok(())
    }
}

/// A score that has been read, and not yet given to the mixer.
struct Draft {
    file: ScoreFile,
    effects: Written,
    /// The file, as a fault with no message yet.
    place: Fault,
}

impl Draft {
    /// An effect that an override lacks is the built-in file's.
    fn read(files: &Files, path: &str, place: Place, content: &Content) -> Result<Self, Faults> {
        let mut file: ScoreFile = files.yaml(path)?;
        let mut effects = Written::new();
        let mut add = |files: &Files, written: BTreeMap<String, Spanned<Effect>>| {
            for (name, effect) in written {
                let place = files.fault_at(path, &effect, "");
                effects.entry(name).or_insert((effect.value, place));
            }
        };
        add(files, std::mem::take(&mut file.effects));
        for (_, beneath) in files.versions_of(path).rev().skip(1) {
            add(beneath, beneath.yaml::<ScoreFile>(path)?.effects);
        }
        let faults: Faults = (file.layers.iter().flat_map(|entry| &entry.after))
            .filter_map(|after| {
                Some(files.fault_at(path, after, after.value.obstacle(content, place)?))
            })
            .collect();
        let place = files.fault(path, "");
        faults.or_ok(Self {
            file,
            effects,
            place,
        })
    }

    fn wire<E>(
        mut self,
        scores: &mut Vec<Score>,
        take: fn(&mut Written, &mut Score) -> Result<E, &'static str>,
    ) -> Result<Wiring<E>, Faults> {
        let mut score = Score::new(self.file.music, self.file.room);
        let entrances = self.file.layers.into_iter().map(|entry| Entrance {
            layer: score.add_layer(entry.plays),
            after: entry.after.into_iter().map(|after| after.value).collect(),
        });
        let wiring = Wiring {
            score: scores.len(),
            entrances: entrances.collect(),
            effects: take(&mut self.effects, &mut score).map_err(|name| Fault {
                message: format!("missing field `{name}` in `effects`"),
                ..self.place
            })?,
        };
        scores.push(score);
        let left = (self.effects.iter()).map(|(name, (_, place))| effects::unused(name, place));
        left.collect::<Faults>().or_ok(wiring)
    }
}

/// What a season's score keeps from the one before: all but the music.
struct Heritage {
    ambience: Vec<LayerEntry>,
    effects: Written,
}

impl Heritage {
    fn of(draft: &Draft) -> Self {
        let ambience = draft.file.layers.iter().filter_map(|entry| {
            Some(LayerEntry {
                after: entry.after.clone(),
                plays: entry.plays.ambience()?,
            })
        });
        Self {
            ambience: ambience.collect(),
            effects: draft.effects.clone(),
        }
    }

    fn pass_to(mut self, draft: &mut Draft) {
        if draft.file.ambience == Ambience::Kept {
            draft.file.layers.extend(self.ambience);
        }
        self.effects.append(&mut draft.effects);
        draft.effects = self.effects;
    }
}

/// A season's score is named as its folder is, such as `02-roots.yaml`.
fn paths_of(files: &Files, season: Season) -> impl Iterator<Item = &str> {
    let prefix = format!("{:02}-", season.number());
    let is_its = move |name: &std::ffi::OsStr| name.to_string_lossy().starts_with(&prefix);
    (files.paths_under(FOLDER, "yaml"))
        .filter(move |path| Path::new(path).file_name().is_some_and(&is_its))
}
