//! A score's file: the audio crate's parts, and what in the game brings each of them in.

use last_garden_audio::{
    Desk, Effect, EffectId, Instrument, Layer, LayerId, Music, Noise, Room, Score,
};
use last_garden_content::{Content, Faults, Files, Spanned};
use last_garden_protocol::{FragmentId, MendingId, Snapshot, Tone};
use serde::{Deserialize, de::DeserializeOwned};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile<E> {
    music: Music,
    room: Room,
    // These two are used through YAML anchors. Reading them here puts a fault where it was made.
    #[serde(rename = "instruments")]
    _instruments: Vec<Instrument>,
    #[serde(rename = "noises")]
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
enum Milestone {
    Thread {
        tone: Tone,
        told: usize,
    },
    Fragment(FragmentId),
    Mending(MendingId),
    /// Holds only while this wave, or a later one, is running.
    Wave(u32),
}

impl Milestone {
    fn is_reached(&self, snapshot: &Snapshot) -> bool {
        match self {
            Self::Thread { tone, told } => snapshot
                .threads
                .iter()
                .any(|thread| thread.tone == *tone && thread.told >= *told),
            Self::Fragment(id) => snapshot.has_recovered(id),
            Self::Mending(id) => snapshot
                .mendings
                .iter()
                .any(|mending| mending.id == *id && mending.bought),
            Self::Wave(first) => (snapshot.watch.attended())
                .is_some_and(|night| night.is_running() && night.wave >= *first),
        }
    }

    /// Why no garden could ever reach it, if none could.
    fn obstacle(&self, content: &Content, has_waves: bool) -> Option<String> {
        let rules = content.rules();
        match self {
            Self::Thread { tone, told } => {
                let thread = rules.threads.iter().find(|thread| thread.tone == *tone);
                let length = thread.map_or(0, |thread| thread.fragments.len());
                (*told > length).then(|| {
                    format!("that thread has {length} fragments, so {told} are never told")
                })
            }
            Self::Fragment(id) => {
                let threaded = rules.threads.iter().flat_map(|thread| &thread.fragments);
                let discovered = rules
                    .discoveries
                    .iter()
                    .map(|discovery| &discovery.fragment);
                let is_known = threaded.chain(discovered).any(|known| known == id);
                (!is_known).then(|| format!("there is no fragment `{id}`"))
            }
            Self::Mending(id) => content
                .mending(id)
                .is_none()
                .then(|| format!("there is no mending `{id}`")),
            Self::Wave(_) => (!has_waves).then(|| "this score is never heard in a wave".into()),
        }
    }
}

/// A layer, and the milestones of which any one brings it in. With none, it always plays.
#[derive(Debug)]
struct Entrance {
    layer: LayerId,
    after: Vec<Milestone>,
}

impl Entrance {
    fn is_due(&self, snapshot: &Snapshot) -> bool {
        self.after.is_empty()
            || self
                .after
                .iter()
                .any(|milestone| milestone.is_reached(snapshot))
    }
}

/// A score's `effects`, as they are written.
pub(super) trait Effects: DeserializeOwned {
    type Ids;

    fn add_to(self, score: &mut Score) -> Self::Ids;
}

macro_rules! effects {
    ($effects:ident: $($name:ident),+) => {
        /// One `T` for each occasion that has a sound. A score that leaves one out is refused.
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $effects<T = EffectId> {
            $(pub(super) $name: T),+
        }

        impl $effects {
            /// Each in order, and round again.
            pub(super) fn in_turn(&self, turn: usize) -> EffectId {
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
}

effects!(
    GardenEffects: begin, button, page, sown, ripened, harvested, composted, recovered, unlocked,
    mended, lura, refused
);
effects!(
    WatchEffects: begin, button, page, planted, upgraded, uprooted, wave_begun, splashed, painted,
    run_ended, flame_out, wave_held, held, lost, refused
);

/// Where the player is. Each place has a score, and the desk has them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Place {
    #[default]
    Garden,
    Meadow,
}

impl Place {
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Garden => "assets/sound/01-soil.yaml",
            Self::Meadow => "assets/sound/watch.yaml",
        }
    }
}

/// How the game refers to what is in a [`Score`].
#[derive(Debug)]
pub(super) struct Wiring<E> {
    entrances: Vec<Entrance>,
    pub(super) effects: E,
}

impl<E> Wiring<E> {
    /// The desk must be turned to this score.
    pub(super) fn set_layers(&self, desk: &Desk, snapshot: &Snapshot) {
        for entrance in &self.entrances {
            desk.set_layer(entrance.layer, entrance.is_due(snapshot));
        }
    }
}

pub(super) fn load<E: Effects>(
    place: Place,
    files: &Files,
    content: &Content,
) -> Result<(Score, Wiring<E::Ids>), Faults> {
    let file: ScoreFile<E> = files.yaml(place.path())?;
    let faults: Faults = (file.layers.iter().flat_map(|entry| &entry.after))
        .filter_map(|after| {
            let obstacle = after.value.obstacle(content, place == Place::Meadow)?;
            Some(files.fault_at(place.path(), after, obstacle))
        })
        .collect();
    let mut score = Score::new(file.music, file.room);
    let entrances = file.layers.into_iter().map(|entry| Entrance {
        layer: score.add_layer(entry.plays),
        after: entry.after.into_iter().map(|after| after.value).collect(),
    });
    let entrances = entrances.collect();
    let effects = file.effects.add_to(&mut score);
    faults.or_ok((score, Wiring { entrances, effects }))
}
