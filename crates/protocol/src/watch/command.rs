use serde::{Deserialize, Serialize};

use super::{Cell, WardKind};
use crate::MeadowId;

/// Something that the player does on the watch.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WatchCommand {
    /// Begins a night with oil from the jar, in place of any that is in progress.
    Start(MeadowId),
    /// Goes back to the garden. The night is kept, and a wave in progress is paused.
    Leave,
    /// Goes back to the night that was left or saved.
    Resume,
    /// Gives the night up, or closes one that is over.
    End,
    Plant(Planting),
    Upgrade(#[serde(with = "RecordedCell")] Cell),
    /// Takes a ward out between waves, for all that was spent on it.
    Uproot(#[serde(with = "RecordedCell")] Cell),
    /// Asks for a [`Preview`](super::Preview) in every snapshot, until this is sent with none.
    Consider(Option<Planting>),
    /// Lets the next wave in, and ends a pause.
    CallWave,
    SetPaused(bool),
    SetSpeed(Speed),
    /// Goes back to just before the wave that was lost.
    Retry,
    /// Plays on without end in a meadow that has just been held.
    StayOn,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Cell")]
struct RecordedCell {
    x: u16,
    y: u16,
}

/// A kind of ward, and where it would go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Planting {
    #[serde(with = "RecordedCell")]
    pub cell: Cell,
    pub kind: WardKind,
}

/// How many steps run in a second. It never changes what they do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    #[default]
    Normal = 1,
    Double = 2,
    Fourfold = 4,
    Eightfold = 8,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Normal, Self::Double, Self::Fourfold, Self::Eightfold];

    pub const fn times(self) -> u32 {
        self as u32
    }
}

/// Why a command of the watch changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WatchRefusal {
    #[error("there is no such meadow")]
    UnknownMeadow,
    #[error("the meadow before it has not been held")]
    MeadowClosed,
    #[error("no watch is being kept")]
    NoWatch,
    #[error("only open ground can be planted")]
    NotGround,
    #[error("a ward already grows there")]
    Taken,
    #[error("that ward is no use in this meadow")]
    NotOffered,
    #[error("there is not enough oil")]
    NotEnoughOil,
    #[error("a pest stands there")]
    PestInTheWay,
    #[error("that would cut an entrance off from the lantern")]
    CutsOffEntrance,
    #[error("that would shut a pest in")]
    CutsOffPest,
    #[error("no ward grows there")]
    NoWard,
    #[error("that ward is fully grown")]
    FullyGrown,
    #[error("that must wait until the wave is over")]
    DuringWave,
    #[error("the watch is over")]
    Over,
    #[error("the watch has not ended that way")]
    NotOver,
}
