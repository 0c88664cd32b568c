use serde::Serialize;

use crate::{NoteKey, watch::WatchRefusal};

/// Why a command changed nothing. Scripts print the variant's name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    #[error("plots are numbered from 0 to 15")]
    NoSuchPlot,
    #[error("something already grows there")]
    Occupied,
    #[error("nothing grows there")]
    Empty,
    #[error("nothing there is ready")]
    NotReady,
    #[error("all that is ready is left standing for a cross")]
    CrossForming,
    #[error("there is no such species")]
    UnknownSpecies,
    #[error("that is not offered yet")]
    Locked,
    #[error("there is no such mending")]
    UnknownMending,
    #[error("that is already mended")]
    AlreadyMended,
    #[error("there is not enough pigment")]
    NotEnoughPigment,
    #[error("nothing like that is waiting")]
    NothingWaiting,
    #[error("the pigment would be too much to count")]
    TooLarge,
    #[error("there is no such card")]
    UnknownCard,
    #[error("that card has been given")]
    AlreadyGiven,
    #[error("not all of the card's stems are standing ready")]
    CardNotMet,
    #[error("all that is ready is left standing for a card")]
    KeptForACard,
    #[error("there is only one of those, and it is in the bed")]
    AlreadyGrowing,
    #[error("there is no such season")]
    NoSuchSeason,
    #[error("there is no such class")]
    UnknownClass,
    #[error("no class is set out")]
    NoClass,
    #[error("that plot of the tray is barred")]
    Barred,
    #[error("that plant is the Society's, and stays where it is")]
    Fixed,
    #[error("the hand has none of those")]
    NotInHand,
    #[error("that is not yet a fair try")]
    NotAFairTry,
    #[error(transparent)]
    #[serde(untagged)]
    Watch(#[from] WatchRefusal),
    /// From a season's rule. Scripts print the key, and the game shows its words.
    #[error("{0}")]
    #[serde(untagged)]
    Rule(NoteKey),
}

impl From<last_garden_engine::BigQtyError> for Refusal {
    fn from(_: last_garden_engine::BigQtyError) -> Self {
        Self::TooLarge
    }
}
