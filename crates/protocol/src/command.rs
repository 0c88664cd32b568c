use alloc::vec::Vec;

use serde::Serialize;

use crate::{
    AnswerId, Beat, FragmentId, MendingId, PlotIndex, SpeciesId,
    watch::{WatchCommand, WatchRefusal},
};

/// Something that the player does. It takes no time, and applies whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Sow {
        plot: PlotIndex,
        species: SpeciesId,
    },
    Harvest(PlotIndex),
    Compost(PlotIndex),
    /// Harvests every ready plant and sows the same again.
    Tend,
    /// Sows every empty plot.
    SowAll(SpeciesId),
    /// Remembers what grows where.
    KeepLayout(LayoutSlot),
    /// Harvests every ready plant and sows the empty plots as remembered.
    SowLayout(LayoutSlot),
    Mend(MendingId),
    /// Marks a revealed or pressed fragment as read.
    Read(FragmentId),
    /// Ends the waiting scene. Answers arrive together, so an interrupted talk starts afresh.
    Talk {
        beat: Beat,
        answers: Vec<AnswerId>,
    },
    ReadLetter,
    /// Ends the season and begins the next.
    Turn,
    /// Asks the herbarium for the parents of a cross that it has hinted at.
    AskCross(SpeciesId),
    Watch(WatchCommand),
}

/// One of the places where an arrangement of the bed can be remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayoutSlot(u8);

impl LayoutSlot {
    pub const COUNT: usize = 3;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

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
    #[error(transparent)]
    #[serde(untagged)]
    Watch(#[from] WatchRefusal),
}

impl From<last_garden_engine::BigQtyError> for Refusal {
    fn from(_: last_garden_engine::BigQtyError) -> Self {
        Self::TooLarge
    }
}
