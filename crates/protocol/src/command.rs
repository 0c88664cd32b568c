use alloc::{boxed::Box, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{
    AnswerId, Beat, Bed, CardId, Fate, FragmentId, MendingId, Passage, PlotIndex, RuleCommand,
    Season, ShowCommand, SpeciesId, watch::WatchCommand,
};

/// Something that the player does. It takes no time, and applies whole or not at all.
///
/// Recordings hold these as serde writes them, so no name may change.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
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
    /// For the season's rule that has its verb. Only the rules know their verbs, so serde cannot read it.
    #[serde(skip)]
    Rule(RuleCommand),
    /// Sows a plot whatever it has: a ready plant is harvested first, and any other composted.
    Replace {
        plot: PlotIndex,
        species: SpeciesId,
    },
    /// Remembers a bed that has been drawn. An empty one clears the slot.
    DrawLayout(LayoutSlot, Box<Bed<Option<SpeciesId>>>),
    /// Has Tend leave a card's stems standing, in place of any other's.
    Pin(CardId),
    Unpin,
    /// Cuts a card's stems for a posy.
    Give(CardId),
    /// Opens or keeps the last letter. One that is kept can be opened later.
    Decide(Fate),
    /// Marks the waiting part of the ending as seen.
    See(Passage),
    /// After the ending, gives the garden any season's dress, music and rule.
    Visit(Season),
    Show(ShowCommand),
}

/// One of the places where an arrangement of the bed can be remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "usize")]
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

impl TryFrom<usize> for LayoutSlot {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::all().nth(index).ok_or("there is no such layout")
    }
}

impl From<WatchCommand> for Command {
    fn from(command: WatchCommand) -> Self {
        Self::Watch(command)
    }
}
