use alloc::{sync::Arc, vec::Vec};

use serde::Serialize;

use crate::{
    Bed, BigQty, Comfort, CrossView, FormingCross, FragmentId, LayoutSlot, Letter, LuraView,
    MendingId, NumberedCue, PlotIndex, Season, SpeciesId, Tick, Ticks, Tone, TurnOffer,
    watch::WatchView,
};

/// All that a host needs to draw, voice and describe the garden at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub tick: Tick,
    pub season: Season,
    pub plots: Bed<PlotView>,
    pub pigment: BigQty,
    /// The worth of all standing blooms, which buying a mending collects first.
    pub standing_pigment: BigQty,
    /// What earlier seasons multiply every harvest by.
    pub roothold: BigQty,
    pub turn: TurnOffer,
    /// Every cross of the seasons so far, found or not.
    pub crosses: Vec<CrossView>,
    /// The unlocked species, in the order of the rules.
    pub species: Vec<SpeciesView>,
    pub can_tend: bool,
    pub soil_memories: u8,
    /// Every fragment recovered, oldest first.
    pub journal: Vec<JournalEntry>,
    /// The fragment to show now. It stays until it is read.
    pub reveal: Option<FragmentId>,
    /// This season's. Those of earlier seasons are all told.
    pub threads: Vec<ThreadView>,
    /// Every mending of the seasons so far, bought or not, in the order of the rules.
    pub mendings: Vec<MendingView>,
    pub comforts: Vec<Comfort>,
    pub layouts: [Option<Bed<Option<SpeciesId>>>; LayoutSlot::COUNT],
    pub lura: LuraView,
    /// The letter under the stone. It stays until it is read.
    pub letter: Option<Letter>,
    /// The most recent letters read, oldest first.
    pub past_letters: Arc<Vec<Letter>>,
    pub letters_read: u64,
    /// The last few things that happened, oldest first.
    pub cues: Vec<NumberedCue>,
    pub watch: WatchView,
}

impl Snapshot {
    pub fn plants(&self) -> impl Iterator<Item = (PlotIndex, &PlantView)> {
        self.plots
            .iter()
            .filter_map(|(plot, view)| Some((plot, view.plant.as_ref()?)))
    }

    pub fn has_recovered(&self, fragment: &FragmentId) -> bool {
        self.journal.iter().any(|entry| entry.fragment == *fragment)
    }

    pub fn unread(&self) -> impl Iterator<Item = &FragmentId> {
        let unread = self
            .journal
            .iter()
            .filter(|entry| entry.reading != Reading::Read);
        unread.map(|entry| &entry.fragment)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlotView {
    pub plant: Option<PlantView>,
    pub rich: bool,
    pub shaded: bool,
    /// For an empty plot, the cross that its neighbours will give it.
    pub cross: Option<FormingCross>,
    /// For a planted plot, its plant's outlook; for an empty one, that of each unlocked species.
    pub outlooks: Vec<Outlook>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlantView {
    pub species: SpeciesId,
    pub planted_at: Tick,
    pub stage: Stage,
    /// From 0 when sown to 1 when ready. For drawing only: `stage` is decided on integers.
    pub growth: f32,
    pub ready_in: Ticks,
    pub standing_blooms: u64,
    /// Whether harvesting it, once ready, would draw one of the memories now in the soil.
    pub bears_memory: bool,
    pub factors: Factors,
    /// What harvesting it would give as things stand, with its standing blooms.
    pub worth: BigQty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Sprout,
    Mature,
    Ready,
}

/// What a plant's place in the bed multiplies its yield by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factors {
    pub company: f64,
    pub shade: f64,
    pub bees: f64,
    pub richness: f64,
}

impl Factors {
    pub fn product(self) -> f64 {
        self.company * self.shade * self.bees * self.richness
    }
}

/// How a species would fare in a plot, and what it would do there, once the whole bed has grown.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub species: SpeciesId,
    pub factors: Factors,
    /// What one harvest would give.
    pub worth: BigQty,
    pub influences: Vec<Influence>,
    /// The cross that it would be a parent of, in an empty plot next to it.
    pub makes: Option<SpeciesId>,
}

/// What a plant does to one neighbour: the factors with it, over the factors without it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Influence {
    pub plot: PlotIndex,
    pub change: Factors,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpeciesView {
    pub id: SpeciesId,
    /// Whether its thread has fragments left.
    pub has_more_to_tell: bool,
    pub harvests: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalEntry {
    pub fragment: FragmentId,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Drawn by the player, and being revealed or waiting its turn.
    Queued,
    /// Pressed into the journal by a standing plant.
    Pressed,
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreadView {
    pub tone: Tone,
    pub told: usize,
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MendingView {
    pub id: MendingId,
    pub bought: bool,
    /// Whether buying it now would succeed.
    pub affordable: bool,
}
