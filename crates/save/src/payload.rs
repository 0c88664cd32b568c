//! A garden as stored. These types are the format: a renamed field breaks every save there is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{PLOTS, Settings, UnknownFields, Watch};

/// Everything that is remembered between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Payload {
    /// The bed.
    pub garden: Garden,
    /// Ticks since the garden began.
    pub tick_count: u64,
    /// The wall time that this state corresponds to, in milliseconds since the Unix epoch.
    pub last_tick_at: i64,
    /// A number of any size, as text. The caller parses it.
    pub pigment: String,
    /// Every fragment recovered, known to today's content or not.
    pub harvested_fragment_ids: Vec<String>,
    /// The species that can be sown.
    pub unlocked_plant_types: Vec<String>,
    /// How far Lura's visits have come in this season.
    pub lura_beat_progress: LuraBeatProgress,
    /// The letter that waits to be read.
    pub offline_events: Option<OfflineEvents>,
    /// The player's preferences.
    pub settings: Settings,
    /// The season being played.
    #[serde(default = "first_season")]
    pub season: u8,
    /// What earlier seasons multiply every harvest by, as text like `pigment`.
    #[serde(default = "one")]
    pub roothold: String,
    /// The pigment spent in this season, as text.
    #[serde(default = "zero")]
    pub pigment_spent: String,
    /// The crosses whose parents the player has asked for.
    #[serde(default)]
    pub answered_crosses: Vec<String>,
    /// Memories waiting in the soil.
    #[serde(default = "full_soil")]
    pub soil_memories: u8,
    /// Fragments that the journal marks as unread.
    #[serde(default)]
    pub unread_fragment_ids: Vec<String>,
    /// Fragments waiting to be revealed, the next one first.
    #[serde(default)]
    pub reveal_queue: Vec<String>,
    /// The mendings bought.
    #[serde(default)]
    pub mendings: Vec<String>,
    /// Harvests so far, by species.
    #[serde(default)]
    pub harvest_counts: BTreeMap<String, u64>,
    /// Slots for remembered layouts.
    #[serde(default)]
    pub layouts: Vec<Option<Layout>>,
    /// The answers given to Lura.
    #[serde(default)]
    pub lura_answers: Vec<String>,
    /// Past letters.
    #[serde(default)]
    pub letters: Vec<OfflineEvents>,
    /// How many letters have been read.
    #[serde(default)]
    pub letters_read: u64,
    /// The Night Watch. It is left out until one has been kept.
    #[serde(default, skip_serializing_if = "Watch::is_untouched")]
    pub watch: Watch,
    /// What a later game added, which is written back as it was found.
    #[serde(skip)]
    pub unknown: UnknownFields,
}

fn first_season() -> u8 {
    1
}

fn zero() -> String {
    "0".to_owned()
}

fn one() -> String {
    "1".to_owned()
}

fn full_soil() -> u8 {
    3
}

impl Payload {
    /// A bare bed at tick 0, with nothing unlocked and every default.
    pub fn empty(now_ms: i64) -> Self {
        Self {
            garden: Garden {
                tiles: (0..PLOTS as u8)
                    .map(|idx| Tile {
                        idx,
                        plant: None,
                        emptied_at_tick: 0,
                    })
                    .collect(),
                rich_plots: Vec::new(),
            },
            tick_count: 0,
            last_tick_at: now_ms,
            pigment: zero(),
            harvested_fragment_ids: Vec::new(),
            unlocked_plant_types: Vec::new(),
            lura_beat_progress: LuraBeatProgress::default(),
            offline_events: None,
            settings: Settings::default(),
            season: first_season(),
            roothold: one(),
            pigment_spent: zero(),
            answered_crosses: Vec::new(),
            soil_memories: full_soil(),
            unread_fragment_ids: Vec::new(),
            reveal_queue: Vec::new(),
            mendings: Vec::new(),
            harvest_counts: BTreeMap::new(),
            layouts: Vec::new(),
            lura_answers: Vec::new(),
            letters: Vec::new(),
            letters_read: 0,
            watch: Watch::default(),
            unknown: UnknownFields::default(),
        }
    }
}

/// A species or nothing for each of the sixteen plots.
pub type Layout = Vec<Option<String>>;

/// The bed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Garden {
    /// The sixteen plots, in order.
    pub tiles: Vec<Tile>,
    /// Plots that compost has made rich, oldest first.
    #[serde(default)]
    pub rich_plots: Vec<u8>,
}

/// One plot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    /// `row * 4 + column`, with row 0 at the back.
    pub idx: u8,
    /// What grows there.
    pub plant: Option<Plant>,
    /// If nothing does, since when.
    #[serde(default)]
    pub emptied_at_tick: u64,
}

/// One plant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Plant {
    /// Its species.
    pub plant_type_id: String,
    /// When it was sown: negative for what was growing before the garden began.
    pub planted_at_tick: i64,
    /// Standing blooms that have been paid for already.
    #[serde(default)]
    pub blooms_collected: u64,
}

/// One of Lura's three visits in a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Beat {
    /// The first.
    Arrival,
    /// The second.
    Mid,
    /// The last.
    Farewell,
}

/// Which of Lura's visits are over, and which one waits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LuraBeatProgress {
    /// The first is over.
    pub arrived: bool,
    /// The second is over.
    pub mid: bool,
    /// The last is over.
    pub farewell: bool,
    /// The visit for which she stands at the gate.
    pub pending: Option<Beat>,
}

/// What happened during an absence, from which a letter is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OfflineEvents {
    /// Blooms of every species together.
    pub plants_bloomed_count: u64,
    /// Fragments pressed into the journal.
    pub harvested_fragment_ids: Vec<String>,
    /// The visit that was waiting.
    pub lura_beat_pending: Option<Beat>,
    /// Blooms by species.
    #[serde(default)]
    pub blooms: BTreeMap<String, u64>,
    /// Whether Lura put her name to it.
    #[serde(default)]
    pub signed: bool,
    /// The season in which she left it.
    #[serde(default = "first_season")]
    pub season: u8,
    /// Crosses that sprouted.
    #[serde(default)]
    pub crossed: u64,
}
