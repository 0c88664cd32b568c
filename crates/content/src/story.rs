//! `story.yaml`: how each fragment is come by.

use last_garden_protocol::{Deed, FragmentId, SpeciesId, Tone};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, plants::Plants, reader::Reader, season::Earlier};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Story {
    pub(crate) title: Prose,
    pub(crate) time: Prose,
    pub(crate) epigraph: Prose,
    pub(crate) turn: Option<TurnWords>,
    pub(crate) threads: Vec<ThreadEntry>,
    pub(crate) discoveries: Vec<DiscoveryEntry>,
}

/// Lines for the turn into a season.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TurnWords {
    /// Before the player chooses.
    pub offer: Prose,
    /// As the bed dies back.
    pub dying: Prose,
    /// As the light changes.
    pub begun: Prose,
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
    pub(crate) species: Option<Spanned<SpeciesId>>,
    pub(crate) hint: Prose,
}

impl Story {
    pub(crate) fn load(
        mut reader: Reader,
        plants: &Plants,
        earlier: Earlier,
    ) -> Result<Self, Faults> {
        let story: Self = reader.yaml()?;
        let taken = earlier.0.iter().flat_map(|season| season.story.fragments());
        reader.check_new(taken, story.fragments());
        match (earlier.0.is_empty(), &story.turn) {
            (true, Some(_)) => {
                reader.file_fault("no turn leads to the first season, so it takes no `turn`")
            }
            (false, None) => reader.file_fault("missing field `turn`"),
            _ => {}
        }
        for entry in &story.discoveries {
            plants.check_known(&mut reader, earlier, &entry.species);
            if entry.species.is_some() && !entry.deed.value.is_a_harvest() {
                reader.fault(
                    &entry.deed,
                    "this deed is no harvest, so it takes no `species`",
                );
            }
        }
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

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let turn = self
            .turn
            .iter()
            .flat_map(|turn| [&turn.offer, &turn.dying, &turn.begun]);
        let hints = self.discoveries.iter().map(|entry| &entry.hint);
        turn.chain(hints).chain([&self.epigraph])
    }

    pub(crate) fn fragments(&self) -> impl Iterator<Item = &Spanned<FragmentId>> {
        let told = self.threads.iter().flat_map(|thread| &thread.fragments);
        told.chain(self.discoveries.iter().map(|discovery| &discovery.fragment))
    }
}
