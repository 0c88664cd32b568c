//! What a season adds to the rules, and what hosts see of the turn and of crosses.

use alloc::vec::Vec;
use core::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::{BigQty, PlotIndex, Season, SpeciesId, Ticks};

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonRules {
    pub season: Season,
    pub arrival_at_fragments: usize,
    pub mid_at_fragments: usize,
    /// What the turn into this season gives. The first season has none.
    pub roothold: Option<RootholdRule>,
    /// Set from the season that brings crosses onwards.
    pub crosses: Option<CrossRules>,
}

/// A turn multiplies Roothold by `1 + (most − 1) × (g / (g + levels_off_at))^¼`, for `g` pigment
/// gathered. The root keeps the next season's prices within reach of a player who gathered little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RootholdRule {
    pub most: BigQty,
    pub levels_off_at: BigQty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CrossRules {
    /// How long a plot must have been empty, and both parents ready.
    pub form_in_ticks: NonZeroU64,
}

/// Whether the season can be turned.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum TurnOffer {
    /// Lura has not said farewell.
    #[default]
    NotYet,
    Offered(TurnPreview),
    /// She has, and no later season is written. The garden goes on.
    LastSeason,
}

/// What turning the season now would do.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnPreview {
    pub to: Season,
    /// All of this season's pigment: spent, in hand, and in the plants that are ready.
    pub gathered: BigQty,
    /// Roothold after the turn.
    pub roothold: BigQty,
    /// What it would approach with any amount of pigment.
    pub most_roothold: BigQty,
    /// What this season's mendings multiply a harvest by, which goes.
    pub mendings_multiplier: f64,
    /// The species that can be sown as soon as the season has turned.
    pub brings: Vec<SpeciesId>,
}

/// A cross as the herbarium has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrossView {
    pub species: SpeciesId,
    pub knowledge: Knowledge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knowledge {
    Silhouette,
    Hinted,
    /// The player has asked for its parents.
    Answered,
    /// It has been harvested, and can be sown.
    Found,
}

/// The cross that an empty plot will sprout if it and the parents are left alone.
#[derive(Clone, Debug, PartialEq)]
pub struct FormingCross {
    pub species: SpeciesId,
    pub parents: [PlotIndex; 2],
    /// Only then does its time begin to run. Tend leaves them standing either way.
    pub parents_ready: bool,
    /// From 0 until the parents are ready to 1 as it sprouts. For drawing only.
    pub progress: f32,
    pub sprouts_in: Ticks,
}
