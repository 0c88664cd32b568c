//! How the cards stand.

use alloc::vec::Vec;

use crate::{BigQty, CardId, Need, PlotIndex, SenderId, SpeciesId};

/// The cards' part of a [`GameView`](crate::GameView).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CardsView {
    /// Oldest first.
    pub open: Vec<OpenCard>,
    /// How many more have come, and wait for a place among those.
    pub waiting: usize,
    /// In the order given.
    pub given: Vec<Posy>,
    /// The pigment that giving one would bring now, beside the worth of its stems.
    pub reward: BigQty,
    /// Whether giving one would raise a memory.
    pub raises_a_memory: bool,
    /// Whoever has come up to the wall.
    pub caller: Option<Caller>,
}

impl CardsView {
    pub const NONE: Self = Self {
        open: Vec::new(),
        waiting: 0,
        given: Vec::new(),
        reward: BigQty::ZERO,
        raises_a_memory: false,
        caller: None,
    };

    pub fn pinned(&self) -> Option<&OpenCard> {
        self.open.iter().find(|card| card.is_pinned)
    }

    /// Whoever was given the last card, if that was their first.
    pub fn newly_back(&self) -> Option<&SenderId> {
        let (last, earlier) = self.given.split_last()?;
        earlier
            .iter()
            .all(|posy| posy.to != last.to)
            .then_some(&last.to)
    }

    /// Whether a card has brought this person back.
    pub fn is_back(&self, sender: &str) -> bool {
        self.given.iter().any(|posy| posy.to.as_str() == sender)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenCard {
    pub id: CardId,
    pub is_pinned: bool,
    /// In the order of [`CardRule::stems`](crate::CardRule::stems).
    pub stems: Vec<Stem>,
}

impl OpenCard {
    pub const fn new(id: CardId, is_pinned: bool, stems: Vec<Stem>) -> Self {
        Self {
            id,
            is_pinned,
            stems,
        }
    }

    pub fn standing(&self) -> usize {
        self.stems
            .iter()
            .filter(|stem| matches!(stem, Stem::Standing(_)))
            .count()
    }

    /// How many stems are standing, or need only time.
    pub fn in_place(&self) -> usize {
        self.stems.iter().filter_map(Stem::plot).count()
    }

    pub fn can_be_given(&self) -> bool {
        self.standing() == self.stems.len()
    }
}

/// How the bed answers one stem of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stem {
    Standing(PlotIndex),
    /// It needs only time, for itself or for a neighbour.
    Growing(PlotIndex),
    /// No plant will do. This one is of the right kind and comes nearest.
    Lacking(PlotIndex, Vec<Need>),
    Missing,
}

impl Stem {
    /// None unless a plant is in place for it.
    pub fn plot(&self) -> Option<PlotIndex> {
        match self {
            Self::Standing(plot) | Self::Growing(plot) => Some(*plot),
            Self::Lacking(..) | Self::Missing => None,
        }
    }
}

/// A card that has been given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Posy {
    pub card: CardId,
    pub to: SenderId,
    /// The very plants that were cut for it.
    pub stems: Vec<SpeciesId>,
}

impl Posy {
    pub const fn new(card: CardId, to: SenderId, stems: Vec<SpeciesId>) -> Self {
        Self { card, to, stems }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caller {
    pub who: SenderId,
    /// Counts their calls, to vary what they say.
    pub call: u64,
}

impl Caller {
    pub const fn new(who: SenderId, call: u64) -> Self {
        Self { who, call }
    }
}
