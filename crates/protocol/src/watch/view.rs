use alloc::{sync::Arc, vec::Vec};

use serde::Serialize;

use super::{
    Attack, Cell, MeadowRule, Oil, PestKind, Planting, Point, STEPS_PER_SECOND, Speed, Steps,
    WardKind, WardLevel, WatchCue, WatchRefusal, Wave,
};
use crate::{MeadowId, NumberedCue, WallTime};

/// The watch's part of a [`Snapshot`](crate::Snapshot).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WatchView {
    /// In the order of the rules.
    pub meadows: Vec<MeadowView>,
    pub jar: Oil,
    /// The night in progress, whether or not the player is there.
    pub night: Option<NightView>,
    /// The last few things that happened, oldest first.
    pub cues: Vec<NumberedCue<WatchCue>>,
}

impl WatchView {
    /// The night to show in place of the garden, if the player is out in the meadow.
    pub fn attended(&self) -> Option<&NightView> {
        self.night.as_ref().filter(|night| night.attended)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MeadowView {
    pub id: MeadowId,
    pub open: bool,
    /// Whether its last wave has ever been held, which earns its page and its lantern.
    pub held: bool,
    pub wave_count: u32,
    /// The most waves held in one night. Endless play takes this past `wave_count`.
    pub most_waves: u32,
    /// What starting here now would take from the jar.
    pub from_jar: Oil,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NightView {
    pub meadow: Arc<MeadowRule>,
    /// False after leaving, and in a garden that has just been loaded.
    pub attended: bool,
    pub phase: Phase,
    pub paused: bool,
    pub speed: Speed,
    pub flames: u32,
    pub oil: Oil,
    /// Counted from 1: between waves the one to come, and otherwise the one last called.
    pub wave: u32,
    pub wave_count: u32,
    pub endless: bool,
    /// What the next wave to be called holds. None once the last has been, outside endless play.
    pub next_wave: Option<Wave>,
    /// The pests of this wave that have yet to come in.
    pub pests_to_come: u32,
    pub run: Option<Run>,
    /// The wards that can be planted in this meadow.
    pub offers: Vec<Offer>,
    /// Row by row from the top.
    pub wards: Vec<WardView>,
    pub pests: Vec<PestView>,
    pub shots: Vec<ShotView>,
    /// One for each entrance. Fliers ignore them.
    pub routes: Arc<[Route]>,
    pub preview: Option<Preview>,
    /// Since the wave was called.
    pub elapsed: Steps,
    /// When the latest step fell due. None unless steps are running by a clock.
    pub stepped_at: Option<WallTime>,
}

impl NightView {
    /// Whether steps are running, so that the picture changes with every frame.
    pub fn is_running(&self) -> bool {
        self.phase == Phase::InWave && !self.paused
    }

    /// How far through the latest step to draw things at `now`, for [`Motion::at`].
    pub fn blend(&self, now: WallTime) -> f32 {
        let steps_per_second = (STEPS_PER_SECOND * self.speed.times()) as f32;
        let since = self.stepped_at.and_then(|then| now.since(then));
        since.map_or(1.0, |since| {
            (since.as_secs_f32() * steps_per_second).min(1.0)
        })
    }

    pub fn ward_at(&self, cell: Cell) -> Option<&WardView> {
        self.wards.iter().find(|ward| ward.cell == cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    BetweenWaves,
    InWave,
    Held,
    Lost,
}

/// The cells from an entrance to the lantern, with both.
pub type Route = Vec<Cell>;

/// Pests painted in quick succession.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub length: u32,
    /// What it has earned so far, on top of the bounties.
    pub bonus: Oil,
    /// It ends unless another pest is painted within this.
    pub left: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub kind: WardKind,
    pub level: WardLevel,
    pub affordable: bool,
}

/// What would come of the planting being considered, as things stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub planting: Planting,
    pub range_cells: Option<f32>,
    /// None if it would be allowed.
    pub refusal: Option<WatchRefusal>,
    /// As they would become if the place is allowed, oil aside, and otherwise as they are.
    pub routes: Arc<[Route]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WardView {
    pub cell: Cell,
    pub kind: WardKind,
    /// Counted from 1.
    pub level: u8,
    /// Its range, damage and rate. None for a hedge.
    pub attack: Option<Attack>,
    /// The next level, with its price. None if it is fully grown.
    pub upgrade: Option<WardLevel>,
    pub refund: Oil,
    /// None if it has not fired in this wave.
    pub since_fired: Option<Steps>,
}

/// Where something was before the latest step, and where it is after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub previous: Point,
    pub current: Point,
}

impl Motion {
    pub fn at(self, blend: f32) -> Point {
        self.previous.lerp(self.current, blend)
    }
}

/// No two pests of a wave share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PestId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PestView {
    pub id: PestId,
    pub kind: PestKind,
    pub motion: Motion,
    /// The paint that it still needs.
    pub health: u32,
    pub full_health: u32,
    /// Its speed now, with any slowing.
    pub cells_per_second: f32,
    pub slowed: bool,
    pub shell: u32,
    pub bounty: Oil,
    /// The ward that hit it last, and how long ago.
    pub since_hit: Option<(WardKind, Steps)>,
}

impl PestView {
    /// From 0, bare paper, towards 1.
    pub fn painted(&self) -> f32 {
        1.0 - self.health as f32 / self.full_health as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotView {
    /// The ward that fired it.
    pub kind: WardKind,
    pub motion: Motion,
}
