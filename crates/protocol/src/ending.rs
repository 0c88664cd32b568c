//! The end of the story, and the year that goes round after it.

use serde::{Deserialize, Serialize};

use crate::Season;

/// What the player has done with the letter that Lura could not deliver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    Opened,
    Kept,
}

/// One part of the ending. It waits until it has been seen through, so closing the game loses none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Passage {
    Letter,
    /// The last scene, once the letter has been read.
    Opened,
    /// The last scene, with the letter put by.
    Kept,
    /// The scene for a kept letter that is opened on another day.
    Later,
    Credits,
    /// The last thing to be painted.
    Gardener,
}

/// A garden has one from the last season's farewell on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndingView {
    /// None while the choice waits.
    pub fate: Option<Fate>,
    /// Whether the letter was kept at first, whatever has become of it since.
    pub was_kept: bool,
    /// The next that has yet to be seen.
    pub passage: Option<Passage>,
    /// Whether the credits have been seen.
    pub is_over: bool,
    /// The season whose dress, music and rule the garden has, if not the last.
    pub visiting: Option<Season>,
}
