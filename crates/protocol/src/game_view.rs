use alloc::string::String;

use crate::{
    Arrangement, CardsView, EndingView, Notes, Prospects, Season, Settings, ShowView, Snapshot,
};

/// The game at one moment. The picture, the interface and the sound all read this same value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameView {
    pub snapshot: Snapshot,
    pub notes: Notes,
    pub cards: CardsView,
    /// None from a host that has only a snapshot.
    pub prospects: Option<Prospects>,
    pub ending: Option<EndingView>,
    /// None until the Show has opened.
    pub show: Option<ShowView>,
    pub settings: Settings,
    pub arrangement: Arrangement,
    /// False until a first-time player presses Begin.
    pub begun: bool,
    /// Why the garden is not being saved, if it is not.
    pub save_failure: Option<String>,
}

impl GameView {
    /// A garden that has begun and is being saved.
    pub const fn new(snapshot: Snapshot, notes: Notes, settings: Settings) -> Self {
        Self {
            snapshot,
            notes,
            cards: CardsView::NONE,
            prospects: None,
            ending: None,
            show: None,
            settings,
            arrangement: Arrangement::NONE,
            begun: true,
            save_failure: None,
        }
    }

    /// The season that is seen and heard, which after the ending may be any.
    pub fn season_in_view(&self) -> Season {
        (self.ending.and_then(|ending| ending.visiting)).unwrap_or(self.snapshot.season)
    }
}
