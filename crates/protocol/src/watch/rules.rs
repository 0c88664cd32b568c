use alloc::{sync::Arc, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Oil, Steps};
use crate::MeadowId;

/// The tables that the watch is played by, built from `content/meadows/`.
#[derive(Clone, Debug, PartialEq)]
pub struct WatchRules {
    pub flames: u32,
    /// While this many pests are about, the next waits.
    pub most_pests: usize,
    /// While this many shots are in the air, wards hold their fire.
    pub most_shots: usize,
    pub run: RunRules,
    pub endless: EndlessRules,
    /// In the order of [`WardKind::ALL`].
    pub wards: [WardRule; WardKind::ALL.len()],
    /// In the order of [`PestKind::ALL`].
    pub pests: [PestRule; PestKind::ALL.len()],
    /// Each opens when the one before it is held.
    pub meadows: Vec<Arc<MeadowRule>>,
}

impl WatchRules {
    pub fn ward(&self, kind: WardKind) -> &WardRule {
        &self.wards[kind as usize]
    }

    pub fn pest(&self, kind: PestKind) -> &PestRule {
        &self.pests[kind as usize]
    }

    pub fn meadow(&self, id: &MeadowId) -> Option<&Arc<MeadowRule>> {
        self.meadows.iter().find(|meadow| meadow.id == *id)
    }
}

/// Pests painted in quick succession pay a little more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunRules {
    pub within: Steps,
    /// The bonus is paid each time that the run grows by this many.
    pub pays_every: u32,
    pub bonus: Oil,
}

/// After a meadow's last wave, its final few come round again and again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EndlessRules {
    pub repeats_last: usize,
    /// What health is multiplied by for each wave since the one repeated.
    pub health_growth: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WardKind {
    Rosemary,
    Yarrow,
    WinterRose,
    Hedge,
}

impl WardKind {
    pub const ALL: [Self; 4] = [Self::Rosemary, Self::Yarrow, Self::WinterRose, Self::Hedge];

    /// Its name in content, saves and scripts. For a plant, that is the id of its species.
    pub const fn id(self) -> &'static str {
        ["rosemary", "yarrow", "winter-rose", "hedge"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PestKind {
    Snail,
    Silverfish,
    Booklouse,
    Moth,
}

impl PestKind {
    pub const ALL: [Self; 4] = [Self::Snail, Self::Silverfish, Self::Booklouse, Self::Moth];

    /// Its name in content.
    pub const fn id(self) -> &'static str {
        ["snail", "silverfish", "booklouse", "moth"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WardRule {
    pub levels: Vec<WardLevel>,
}

impl WardRule {
    /// Levels count from 1.
    pub fn level(&self, level: u8) -> Option<&WardLevel> {
        self.levels.get(usize::from(level).checked_sub(1)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WardLevel {
    /// To plant it, or to grow it from the level before.
    pub price: Oil,
    /// None for a ward that only blocks.
    pub attack: Option<Attack>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub range_cells: f32,
    /// The paint in one shot.
    pub damage: u32,
    /// From one shot to the next.
    pub reload: Steps,
    pub shot_cells_per_second: f32,
    /// The radius over which a shot bursts, if it does.
    pub splash_cells: Option<f32>,
    pub slow: Option<Slow>,
    pub reaches_fliers: bool,
}

impl Attack {
    pub fn shots_per_second(&self) -> f32 {
        self.reload.seconds().recip()
    }
}

/// Slows do not add up: the strongest holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slow {
    /// What speed is multiplied by. It is above 0, so every wave ends.
    pub pace: f32,
    pub lasts: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PestRule {
    pub cells_per_second: f32,
    pub radius_cells: f32,
    /// Paint that runs off with each hit. At least 1 always stays.
    pub shell: u32,
    /// Whether it goes straight to the lantern, over everything.
    pub flies: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MeadowRule {
    pub id: MeadowId,
    pub terrain: Grid<Terrain>,
    /// The pests of a group take these in turn.
    pub entrances: Vec<Cell>,
    pub lantern: Cell,
    /// Whether pests keep to a road. If not, they cross open ground and wards make the maze.
    pub has_road: bool,
    pub starting_oil: Oil,
    pub most_from_jar: Oil,
    /// Paid for each wave held.
    pub wave_oil: Oil,
    pub waves: Vec<Wave>,
}

impl MeadowRule {
    /// Where pests can walk before anything is planted.
    pub fn walkable(&self) -> Grid<bool> {
        self.terrain.map(|terrain| match terrain {
            Terrain::Ground => !self.has_road,
            Terrain::Road | Terrain::Entrance | Terrain::Lantern => true,
            Terrain::Thicket | Terrain::Stone | Terrain::Water => false,
        })
    }
}

/// Only ground can be planted. Thicket, stone and water are scenery that nothing walks on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Ground,
    Road,
    Thicket,
    Stone,
    Water,
    Entrance,
    Lantern,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wave {
    pub groups: Vec<Group>,
}

/// Pests of one kind that come in single file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: PestKind,
    pub count: u32,
    /// From the start of the wave to the first of them.
    pub after: Steps,
    pub every: Steps,
    /// The paint that each takes.
    pub health: u32,
    pub bounty: Oil,
}
