//! `ending.yaml`, among the last season's words: the letter, the last scenes and the credits.

use std::collections::BTreeSet;

use last_garden_protocol::{AnswerId, Passage};

use crate::{Page, Prose, words::Key};

#[derive(Debug)]
#[non_exhaustive]
pub struct EndingWords {
    pub title: Prose,
    /// Beside the envelope, while the choice waits.
    pub offer: Prose,
    /// The same, once it has been kept.
    pub still_kept: Prose,
    pub open: Prose,
    pub keep: Prose,
    /// What is written on the envelope.
    pub address: Prose,
    pub letter: Prose,
    /// One for each season's page.
    pub credits: Vec<Prose>,
    /// As the gardener is painted.
    pub gardener: Prose,
    scenes: [(Passage, Prose, Vec<Page>); 3],
}

impl EndingWords {
    /// The scenes may remember any of the answers `offered`.
    pub(crate) fn read(words: &Key, mut offered: BTreeSet<AnswerId>) -> Self {
        let scenes = [Passage::Opened, Passage::Kept, Passage::Later].map(|passage| {
            let scene = words.get("scenes").get_variant(passage);
            let pages = scene.get("pages").filled_items().into_iter();
            (
                passage,
                scene.get("title").prose(),
                pages.map(|page| Page::read(&page, &mut offered)).collect(),
            )
        });
        Self {
            title: words.get("title").prose(),
            offer: words.get("offer").prose(),
            still_kept: words.get("still_kept").prose(),
            open: words.get("open").prose(),
            keep: words.get("keep").prose(),
            address: words.get("address").prose(),
            letter: words.get("letter").prose(),
            credits: words
                .get("credits")
                .filled_items()
                .iter()
                .map(Key::prose)
                .collect(),
            gardener: words.get("gardener").prose(),
            scenes,
        }
    }

    /// Its title and its pages. None for a passage that is no scene.
    pub fn scene(&self, passage: Passage) -> Option<(&Prose, &[Page])> {
        (self.scenes.iter())
            .find_map(|(its, title, pages)| (*its == passage).then_some((title, &pages[..])))
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let pages = self.scenes.iter().flat_map(|(.., pages)| pages);
        (pages.flat_map(Page::prose)).chain(&self.credits).chain([
            &self.offer,
            &self.still_kept,
            &self.letter,
            &self.gardener,
        ])
    }
}
