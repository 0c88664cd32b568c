//! The score's file: the audio crate's parts, and what in the game brings each of them in.

use last_garden_audio::{Effect, EffectId, Instrument, Layer, LayerId, Music, Noise, Room, Score};
use last_garden_content::{Content, Faults, Files, Spanned};
use last_garden_protocol::{FragmentId, MendingId, Snapshot, Tone};
use serde::Deserialize;

pub(super) const PATH: &str = "assets/sound/01-soil.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    music: Music,
    room: Room,
    // These two are used through YAML anchors. Reading them here puts a fault where it was made.
    #[serde(rename = "instruments")]
    _instruments: Vec<Instrument>,
    #[serde(rename = "noises")]
    _noises: Vec<Noise>,
    layers: Vec<LayerEntry>,
    effects: Effects<Effect>,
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
    Thread { tone: Tone, told: usize },
    Fragment(FragmentId),
    Mending(MendingId),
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
        }
    }

    /// Why no garden could ever reach it, if none could.
    fn obstacle(&self, content: &Content) -> Option<String> {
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
        }
    }
}

/// A layer, and the milestones of which any one brings it in. With none, it always plays.
#[derive(Debug)]
pub(super) struct Entrance {
    pub(super) layer: LayerId,
    after: Vec<Milestone>,
}

impl Entrance {
    pub(super) fn is_due(&self, snapshot: &Snapshot) -> bool {
        self.after.is_empty()
            || self
                .after
                .iter()
                .any(|milestone| milestone.is_reached(snapshot))
    }
}

macro_rules! effects {
    ($($name:ident),+) => {
        /// One `T` for each occasion that has a sound. A score that leaves one out is refused.
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct Effects<T> {
            $(pub(super) $name: T),+
        }

        impl<T> Effects<T> {
            pub(super) fn iter(&self) -> impl Iterator<Item = &T> + Clone {
                [$(&self.$name),+].into_iter()
            }

            fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Effects<U> {
                Effects { $($name: convert(self.$name)),+ }
            }
        }
    };
}

effects!(
    begin, button, page, sown, ripened, harvested, composted, recovered, unlocked, mended, lura,
    refused
);

/// How the game refers to what is in a [`Score`].
#[derive(Debug)]
pub(super) struct Wiring {
    pub(super) entrances: Vec<Entrance>,
    pub(super) effects: Effects<EffectId>,
}

pub(super) fn load(files: &Files, content: &Content) -> Result<(Score, Wiring), Faults> {
    let file: ScoreFile = files.yaml(PATH)?;
    let faults: Faults = (file.layers.iter().flat_map(|entry| &entry.after))
        .filter_map(|after| Some(files.fault_at(PATH, after, after.value.obstacle(content)?)))
        .collect();
    let mut score = Score::new(file.music, file.room);
    let entrances = file.layers.into_iter().map(|entry| Entrance {
        layer: score.add_layer(entry.plays),
        after: entry.after.into_iter().map(|after| after.value).collect(),
    });
    let entrances = entrances.collect();
    let effects = file.effects.map(|effect| score.add_effect(effect));
    faults.or_ok((score, Wiring { entrances, effects }))
}
