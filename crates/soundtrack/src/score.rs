//! The scores' files: the audio crate's parts, and how the game refers to each of them.

use std::path::Path;

use last_garden_audio::{
    Effect, EffectId, Instrument, Layer, LayerId, MixerControls, Music, Noise, Room, Score,
};
use last_garden_content::{Content, Faults, Files, Spanned};
use last_garden_protocol::{Season, Snapshot};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{milestone::Milestone, place::Place};

const FOLDER: &str = "assets/sound";
const WATCH: &str = "assets/sound/watch.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile<E> {
    music: Music,
    room: Room,
    // These two are used through YAML anchors. Reading them here puts a fault where it was made.
    #[serde(rename = "instruments")]
    _instruments: Vec<Instrument>,
    #[serde(rename = "noises", default)]
    _noises: Vec<Noise>,
    layers: Vec<LayerEntry>,
    effects: E,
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

/// A score's `effects`, as they are written.
trait Effects: DeserializeOwned + Clone {
    type Ids;

    fn add_to(self, score: &mut Score) -> Self::Ids;
}

macro_rules! effects {
    ($effects:ident: $($name:ident),+) => {
        /// One `T` for each occasion that has a sound. A score that leaves one out is refused.
        #[derive(Clone, Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $effects<T = EffectId> {
            $(pub(crate) $name: T),+
        }

        impl $effects {
            /// Each in order, and round again.
            pub(crate) fn in_turn(&self, turn: usize) -> EffectId {
                let all = [$(self.$name),+];
                all[turn % all.len()]
            }
        }

        impl Effects for $effects<Effect> {
            type Ids = $effects;

            fn add_to(self, score: &mut Score) -> $effects {
                $effects { $($name: score.add_effect(self.$name)),+ }
            }
        }
    };
    (seasonal $effects:ident: $($name:ident),+) => {
        effects!($effects: $($name),+);

        impl $effects<Option<Effect>> {
            /// These where they are written, and otherwise the season's before.
            fn or(self, before: &$effects<Effect>) -> $effects<Effect> {
                $effects { $($name: self.$name.unwrap_or_else(|| before.$name.clone())),+ }
            }
        }
    };
}

effects!(
    seasonal GardenEffects: begin, button, page, sown, ripened, harvested, composted, recovered,
    unlocked, mended, lura, refused, crossed, turned
);
effects!(
    WatchEffects: begin, button, page, planted, upgraded, uprooted, wave_begun, splashed, painted,
    run_ended, flame_out, wave_held, held, lost, refused
);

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
}

impl Programme {
    pub(crate) fn load(files: &Files, content: &Content) -> Result<(MixerControls, Self), Faults> {
        let mut faults = Faults::default();
        let first_path = path_of(files, Season::FIRST)
            .ok_or_else(|| files.fault(FOLDER, "the first season has no score here"))?;
        let first = faults.keep(read(files, first_path, Place::default(), content));
        let later: Vec<(Season, ScoreFile<GardenEffects<Option<Effect>>>)> = (content.seasons())
            .filter(|&season| season != Season::FIRST)
            .filter_map(|season| {
                let file = read(
                    files,
                    path_of(files, season)?,
                    Place::Garden(season),
                    content,
                );
                Some((season, faults.keep(file)?))
            })
            .collect();
        let watch = faults.keep(read(files, WATCH, Place::Meadow, content));
        let Some((first, watch)) = first.zip(watch) else {
            return Err(faults);
        };
        let (first, watch): (
            ScoreFile<GardenEffects<Effect>>,
            ScoreFile<WatchEffects<Effect>>,
        ) = faults.or_ok((first, watch))?;

        let mut scores = Vec::new();
        let mut heritage = Heritage::of(&first);
        let programme = Self {
            first: first.wire(&mut scores),
            watch: watch.wire(&mut scores),
            later: (later.into_iter())
                .map(|(season, file)| {
                    let file = heritage.passed_to(file);
                    heritage = Heritage::of(&file);
                    (season, file.wire(&mut scores))
                })
                .collect(),
        };
        Ok((MixerControls::new(scores), programme))
    }

    /// A season with no score keeps the one before.
    pub(crate) fn garden(&self, season: Season) -> &Wiring<GardenEffects> {
        let latest = self.later.iter().rfind(|(from, _)| *from <= season);
        latest.map_or(&self.first, |(_, wiring)| wiring)
    }
}

/// What a season's score keeps from the one before: all but the music.
struct Heritage {
    ambience: Vec<(Vec<Spanned<Milestone>>, Layer)>,
    effects: GardenEffects<Effect>,
}

impl Heritage {
    fn of(file: &ScoreFile<GardenEffects<Effect>>) -> Self {
        let ambience = |entry: &LayerEntry| Some((entry.after.clone(), entry.plays.ambience()?));
        Self {
            ambience: file.layers.iter().filter_map(ambience).collect(),
            effects: file.effects.clone(),
        }
    }

    fn passed_to(
        &mut self,
        mut file: ScoreFile<GardenEffects<Option<Effect>>>,
    ) -> ScoreFile<GardenEffects<Effect>> {
        file.layers.extend(
            self.ambience
                .drain(..)
                .map(|(after, plays)| LayerEntry { after, plays }),
        );
        ScoreFile {
            music: file.music,
            room: file.room,
            _instruments: Vec::new(),
            _noises: Vec::new(),
            layers: file.layers,
            effects: file.effects.or(&self.effects),
        }
    }
}

impl<E: Effects> ScoreFile<E> {
    fn wire(self, scores: &mut Vec<Score>) -> Wiring<E::Ids> {
        let mut score = Score::new(self.music, self.room);
        let entrances = self.layers.into_iter().map(|entry| Entrance {
            layer: score.add_layer(entry.plays),
            after: entry.after.into_iter().map(|after| after.value).collect(),
        });
        let wiring = Wiring {
            score: scores.len(),
            entrances: entrances.collect(),
            effects: self.effects.add_to(&mut score),
        };
        scores.push(score);
        wiring
    }
}

/// A season's score is named as its folder is, such as `02-roots.yaml`.
fn path_of(files: &Files, season: Season) -> Option<&str> {
    let prefix = format!("{:02}-", season.number());
    let is_its = |name: &std::ffi::OsStr| name.to_string_lossy().starts_with(&prefix);
    (files.paths_under(FOLDER, "yaml")).find(|path| Path::new(path).file_name().is_some_and(is_its))
}

fn read<E: DeserializeOwned>(
    files: &Files,
    path: &str,
    place: Place,
    content: &Content,
) -> Result<ScoreFile<E>, Faults> {
    let file: ScoreFile<E> = files.yaml(path)?;
    let faults: Faults = (file.layers.iter().flat_map(|entry| &entry.after))
        .filter_map(|after| {
            Some(files.fault_at(path, after, after.value.obstacle(content, place)?))
        })
        .collect();
    faults.or_ok(file)
}
