//! `story.yaml`: how each fragment is come by.

use last_garden_protocol::{Deed, FragmentId, Tone};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, reader::Reader};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Story {
    pub(crate) threads: Vec<ThreadEntry>,
    pub(crate) discoveries: Vec<DiscoveryEntry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThreadEntry {
    pub(crate) tone: Spanned<Tone>,
    pub(crate) title: Prose,
    pub(crate) fragments: Vec<Spanned<FragmentId>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DiscoveryEntry {
    pub(crate) fragment: Spanned<FragmentId>,
    pub(crate) deed: Spanned<Deed>,
    pub(crate) hint: Prose,
}

impl Story {
    pub(crate) fn load(mut reader: Reader) -> Result<Self, Faults> {
        let story: Self = reader.yaml()?;
        reader.check_unique(story.fragments());
        for (index, thread) in story.threads.iter().enumerate() {
            if story.threads[..index]
                .iter()
                .any(|earlier| earlier.tone.value == thread.tone.value)
            {
                reader.fault(&thread.tone, "there is already a thread of this tone");
                break;
            }
        }
        reader.finish(story)
    }

    pub(crate) fn fragments(&self) -> impl Iterator<Item = &Spanned<FragmentId>> {
        let told = self.threads.iter().flat_map(|thread| &thread.fragments);
        told.chain(self.discoveries.iter().map(|discovery| &discovery.fragment))
    }
}
