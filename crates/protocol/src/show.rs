//! The Show: what a player does there, and what can be won.

use alloc::format;
use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bed, ClassId, Command, PlotIndex, Season, SpeciesId};

const OPEN_PREFIX: &str = "open-";

/// The seedlings that an exhibitor has placed in a tray.
pub type Entry = Bed<Option<SpeciesId>>;

/// A number of the judge's marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Merit(pub u32);

impl Merit {
    /// What any plant has before its place multiplies that, and what a seedling that is spared earns.
    pub const OF_A_PLANT: Self = Self(10);
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a class is judged on. Each is put so that more marks are always better.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Aim {
    /// All the plants together.
    Most,
    /// The best single plant of a species.
    Finest(SpeciesId),
    /// The poorest plant, once the whole hand is placed.
    Weakest,
    /// The total, less twice whatever it has over this.
    Exactly(Merit),
    /// The total up to this, and then a plant's marks for each seedling that is still in hand.
    Fewest(Merit),
}

/// The better is the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Prize {
    First = 1,
    Second,
    Third,
}

impl From<Prize> for u8 {
    fn from(prize: Prize) -> Self {
        prize as Self
    }
}

impl TryFrom<u8> for Prize {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let mut all = [Self::First, Self::Second, Self::Third].into_iter();
        (all.find(|prize| u8::from(*prize) == number)).ok_or("a prize is 1, 2 or 3")
    }
}

/// How hard an open class is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grade(u8);

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    /// None unless it is from 1 to 3.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.number() == number)
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the classes that are made from a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenClass {
    pub number: u64,
    pub grade: Grade,
}

impl OpenClass {
    pub fn id(self) -> ClassId {
        format!("{OPEN_PREFIX}{}-{}", self.number, self.grade.number()).into()
    }

    /// Its number's last digit, or the first season if that is none.
    pub fn season(self) -> Season {
        Season::try_from((self.number % 10) as u8).map_or(Season::FIRST, |it| it.max(Season::FIRST))
    }
}

impl ClassId {
    /// None for a class that is written by hand.
    pub fn open(&self) -> Option<OpenClass> {
        let (number, grade) = self.as_str().strip_prefix(OPEN_PREFIX)?.split_once('-')?;
        let class = OpenClass {
            number: number.parse().ok()?,
            grade: Grade::numbered(grade.parse().ok()?)?,
        };
        // Each class has one spelling, and so one rosette.
        (class.id() == *self).then_some(class)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShowCommand {
    /// Sets out a class, with its tray as it was left. Proving its first prize may take a moment.
    Enter(ClassId),
    Leave,
    Place {
        plot: PlotIndex,
        species: SpeciesId,
    },
    Lift(PlotIndex),
    /// Lifts every seedling.
    Clear,
    /// Takes back the last placing, lifting or clearing.
    Undo,
    Judge,
    /// Has a flower grow in the colouring that its cup has brought, or in its usual one again.
    Recolour(SpeciesId),
}

impl From<ShowCommand> for Command {
    fn from(command: ShowCommand) -> Self {
        Self::Show(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShowCue {
    Opened,
    Placed(PlotIndex),
    Judged(Prize),
}
