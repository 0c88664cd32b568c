//! `story.yaml`, of rules and of words: how each fragment is come by, and what the season is called.

use std::collections::BTreeMap;

use last_garden_protocol::{Deed, FragmentId, Season, SpeciesId, Tone};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, checker::Checker, words::Key};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoryFile {
    pub(crate) threads: Vec<ThreadEntry>,
    pub(crate) discoveries: Vec<DiscoveryEntry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThreadEntry {
    pub(crate) tone: Spanned<Tone>,
    pub(crate) fragments: Vec<Spanned<FragmentId>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DiscoveryEntry {
    pub(crate) fragment: Spanned<FragmentId>,
    pub(crate) deed: Spanned<Deed>,
    pub(crate) species: Option<Spanned<SpeciesId>>,
}

impl StoryFile {
    pub(crate) fn check<'a>(
        &'a self,
        mut checker: Checker,
        species: &[&SpeciesId],
        earlier: impl Iterator<Item = &'a Self>,
    ) -> Result<(), Faults> {
        checker.check_new(earlier.flat_map(Self::fragments), self.fragments());
        for entry in &self.discoveries {
            checker.check_species(species, &entry.species);
            if entry.species.is_some() && !entry.deed.value.is_a_harvest() {
                checker.fault(
                    &entry.deed,
                    "this deed is no harvest, so it takes no `species`",
                );
            }
        }
        for (index, thread) in self.threads.iter().enumerate() {
            if self.threads[..index]
                .iter()
                .any(|earlier| earlier.tone.value == thread.tone.value)
            {
                checker.fault(&thread.tone, "there is already a thread of this tone");
                break;
            }
        }
        checker.finish(())
    }

    pub(crate) fn fragments(&self) -> impl Iterator<Item = &Spanned<FragmentId>> {
        let told = self.threads.iter().flat_map(|thread| &thread.fragments);
        told.chain(self.discoveries.iter().map(|discovery| &discovery.fragment))
    }
}

#[derive(Debug)]
pub(crate) struct Story {
    pub(crate) rules: StoryFile,
    pub(crate) title: Prose,
    pub(crate) time: Prose,
    pub(crate) epigraph: Prose,
    pub(crate) turn: Option<TurnWords>,
    pub(crate) page: Option<PageWords>,
    pub(crate) thread_titles: Vec<(Tone, Prose)>,
    /// Lura's hint at each discovery.
    pub(crate) hints: BTreeMap<FragmentId, Prose>,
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

/// What is said of a season's page in the book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PageWords {
    /// The name of its place.
    pub title: Prose,
    /// The picture in a sentence or two, for a screen reader.
    pub about: Prose,
}

impl Story {
    pub(crate) fn read(rules: StoryFile, season: Season, words: &Key) -> Self {
        let (threads, hints) = (words.get("threads"), words.get("hints"));
        let thread_titles = rules.threads.iter().map(|thread| {
            let tone = thread.tone.value;
            (tone, threads.get_variant(tone).prose())
        });
        let hints = rules.discoveries.iter().map(|discovery| {
            let id = &discovery.fragment.value;
            (id.clone(), hints.get(id.as_str()).prose())
        });
        let turn = (season != Season::FIRST).then(|| words.get("turn"));
        Self {
            title: words.get("title").prose(),
            time: words.get("time").prose(),
            epigraph: words.get("epigraph").prose(),
            turn: turn.map(|turn| TurnWords {
                offer: turn.get("offer").prose(),
                dying: turn.get("dying").prose(),
                begun: turn.get("begun").prose(),
            }),
            page: words.optional("page").map(|page| PageWords {
                title: page.get("title").prose(),
                about: page.get("about").prose(),
            }),
            thread_titles: thread_titles.collect(),
            hints: hints.collect(),
            rules,
        }
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let turn = self
            .turn
            .iter()
            .flat_map(|turn| [&turn.offer, &turn.dying, &turn.begun]);
        turn.chain(self.hints.values()).chain([&self.epigraph])
    }
}
