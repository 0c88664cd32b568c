use alloc::{collections::BTreeMap, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{AnswerId, FragmentId, Season, SpeciesId};

/// The mood of a species, and of the thread that its harvests draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Warm,
    Contemplative,
    Heavy,
}

/// One of Lura's three scenes in a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beat {
    Arrival,
    Mid,
    Farewell,
}

impl Beat {
    pub const IN_ORDER: [Self; 3] = [Self::Arrival, Self::Mid, Self::Farewell];
}

/// Where Lura is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    Away,
    /// At the gate, until spoken to.
    Waiting(Beat),
    /// Leaning on the wall for a while. `visit` counts these, to vary her small talk.
    Leaning { visit: u64 },
}

/// Something about the bed that Lura might remark on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BedTopic {
    Any,
    EmptyBed,
    FullBed,
    AllReady,
    OneSpecies,
    Shade,
    Bees,
    Rich,
    Standing,
    CrossForming,
    /// A cross of a kind that has never been harvested is in the bed.
    CrossGrowing,
    /// This season's farewell has been said.
    AllTold,
    /// What the season's rule teaches first has yet to be tried.
    RuleUntried,
    /// The season's rule is being put to good use.
    RuleUsed,
    /// The story is over, and she lives in the garden.
    AtHome,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LuraView {
    pub presence: Presence,
    /// Whether she has ever introduced herself.
    pub met: bool,
    /// This season's scenes already played, in order. In earlier seasons all three were.
    pub heard: Vec<Beat>,
    pub answers: Vec<AnswerId>,
    /// What is true of the bed now.
    pub topics: Vec<BedTopic>,
}

impl LuraView {
    pub fn waiting(&self) -> Option<Beat> {
        match self.presence {
            Presence::Waiting(beat) => Some(beat),
            Presence::Away | Presence::Leaning { .. } => None,
        }
    }
}

/// The record of an absence, from which the letter is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letter {
    /// The season in which it was left.
    pub season: Season,
    /// How many times anything came into bloom.
    pub bloom_count: u64,
    pub blooms: BTreeMap<SpeciesId, u64>,
    /// How many crosses sprouted.
    pub crossed: u64,
    pub pressed: Vec<FragmentId>,
    pub waiting: Option<Beat>,
    /// Whether Lura had arrived when she left it.
    pub signed: bool,
}
