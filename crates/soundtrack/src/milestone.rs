//! What in the game brings a layer of a score in.

use last_garden_content::Content;
use last_garden_protocol::{FragmentId, MendingId, Snapshot, Tone};
use serde::Deserialize;

use crate::place::Place;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub(crate) enum Milestone {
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
    pub(crate) fn is_reached(&self, snapshot: &Snapshot) -> bool {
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
    pub(crate) fn obstacle(&self, content: &Content, place: Place) -> Option<String> {
        let rules = content.rules();
        match self {
            Self::Thread { tone, told } => {
                let threads = rules.threads.iter().filter(|thread| {
                    thread.tone == *tone
                        && [Place::Meadow, Place::Garden(thread.season)].contains(&place)
                });
                let length = threads
                    .map(|thread| thread.fragments.len())
                    .max()
                    .unwrap_or(0);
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
            Self::Wave(_) => {
                (place != Place::Meadow).then(|| "this score is never heard in a wave".into())
            }
        }
    }
}
