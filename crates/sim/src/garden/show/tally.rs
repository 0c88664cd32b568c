//! From each plant's marks to an entry's.

use last_garden_protocol::{Aim, Merit, SpeciesId};

/// All that any aim asks of the plants in a tray.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) total: u32,
    /// Among those of the species that the aim names.
    finest: u32,
    weakest: Option<u32>,
    /// Seedlings that are still in hand.
    pub(super) left: u32,
}

/// Whether plants of a species can be the finest.
pub(super) fn is_named(aim: &Aim, species: &SpeciesId) -> bool {
    matches!(aim, Aim::Finest(named) if named == species)
}

impl Tally {
    pub(super) fn with_left(left: u32) -> Self {
        Self {
            left,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, marks: Merit, is_named: bool) {
        self.hope_for(marks, is_named);
        self.weakest = Some(self.weakest.map_or(marks.0, |so_far| so_far.min(marks.0)));
    }

    /// For a plant that may yet be placed. It can raise the tally, and is not taken to lower it.
    pub(super) fn hope_for(&mut self, Merit(marks): Merit, is_named: bool) {
        self.total = self.total.saturating_add(marks);
        self.finest = self.finest.max(marks * u32::from(is_named));
    }

    pub(super) fn marks(self, aim: &Aim) -> Merit {
        Merit(match *aim {
            Aim::Most => self.total,
            Aim::Finest(_) => self.finest,
            Aim::Weakest => self.weakest.filter(|_| self.left == 0).unwrap_or(0),
            Aim::Exactly(Merit(mark)) => mark.saturating_sub(mark.abs_diff(self.total)),
            Aim::Fewest(Merit(mark)) if self.total < mark => self.total,
            Aim::Fewest(Merit(mark)) => mark.saturating_add(self.left * Merit::OF_A_PLANT.0),
            _ => 0,
        })
    }

    /// The most that an entry can come to, if this has each plant at its best and so many plots are
    /// still to be filled.
    pub(super) fn ceiling(self, aim: &Aim, plots: usize) -> Merit {
        match *aim {
            Aim::Weakest if self.left as usize > plots => Merit(0),
            Aim::Weakest => Merit(self.weakest.unwrap_or(u32::MAX)),
            Aim::Exactly(mark) => mark.min(Merit(self.total)),
            Aim::Most | Aim::Finest(_) | Aim::Fewest(_) => self.marks(aim),
            _ => self.marks(aim),
        }
    }

    /// What someone who looks no further than the next seedling goes by.
    pub(super) fn appeal(self, aim: &Aim) -> (Merit, u32) {
        let left = if *aim == Aim::Weakest { 0 } else { self.left };
        (Self { left, ..self }.marks(aim), self.total)
    }
}
