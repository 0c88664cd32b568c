//! The last letter, the passages that follow it, and visiting the seasons afterwards.

use alloc::vec::Vec;

use last_garden_protocol::{EndingView, Fate, Passage, Refusal, Season};
use serde::{Deserialize, Serialize};

use super::Garden;

/// Part of the save format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EndingRecord {
    letter: Option<Fate>,
    /// Whether it was ever kept, even if it has been opened since.
    was_kept: bool,
    /// In order.
    unseen: Vec<Passage>,
    pub(super) visiting: Option<Season>,
}

impl EndingRecord {
    pub(super) const KEY: &str = "ending";

    pub(super) fn is_over(&self) -> bool {
        self.letter.is_some() && !self.unseen.contains(&Passage::Credits)
    }
}

impl Garden {
    pub(crate) fn ending_view(&self) -> Option<EndingView> {
        (self.state.season.next().is_none() && self.has_said_farewell()).then(|| {
            let mut view = EndingView::default();
            (view.fate, view.passage) = (self.ending.letter, self.ending.unseen.first().copied());
            (view.is_over, view.visiting) = (self.ending.is_over(), self.ending.visiting);
            view.was_kept = self.ending.was_kept;
            view
        })
    }

    pub(super) fn decide(&mut self, fate: Fate) -> Result<(), Refusal> {
        use Passage::{Credits, Gardener, Kept, Later, Letter, Opened};
        let before = self.ending_view().ok_or(Refusal::Locked)?.fate;
        let passages: &[Passage] = match (before, fate) {
            (None, Fate::Opened) => &[Letter, Opened, Credits, Gardener],
            (None, Fate::Kept) => &[Kept, Credits, Gardener],
            (Some(Fate::Kept), Fate::Opened) => &[Letter, Later],
            _ => return Err(Refusal::NothingWaiting),
        };
        self.ending.letter = Some(fate);
        self.ending.was_kept |= fate == Fate::Kept;
        self.ending.unseen.extend(passages);
        Ok(())
    }

    pub(super) fn see(&mut self, passage: Passage) -> Result<(), Refusal> {
        if self.ending.unseen.first() != Some(&passage) {
            return Err(Refusal::NothingWaiting);
        }
        self.ending.unseen.remove(0);
        Ok(())
    }

    pub(super) fn visit(&mut self, season: Season) -> Result<(), Refusal> {
        self.ending.letter.ok_or(Refusal::Locked)?;
        self.rules.season(season).ok_or(Refusal::NoSuchSeason)?;
        self.ending.visiting = Some(season).filter(|season| *season != self.state.season);
        self.renew_rules();
        Ok(())
    }
}
