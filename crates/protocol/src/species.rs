//! What the rules know of a species.

use core::num::NonZeroU64;

use serde::Deserialize;

use crate::{Season, SpeciesId, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct SpeciesRule {
    pub id: SpeciesId,
    /// The season that brings it, and whose thread it draws.
    pub season: Season,
    pub growth_ticks: NonZeroU64,
    pub tone: Tone,
    pub base_yield: f64,
    pub source: Source,
    pub ways: Ways,
}

impl SpeciesRule {
    /// The two species that it comes from, if it is a cross.
    pub fn parents(&self) -> Option<&[SpeciesId; 2]> {
        match &self.source {
            Source::Cross { parents, .. } => Some(parents),
            Source::Fragments(_) => None,
        }
    }
}

/// How a species comes to be sown. Counts are of its own season's fragments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Fragments(usize),
    /// It sprouts between its parents, and can be sown once it has been harvested.
    Cross {
        parents: [SpeciesId; 2],
        hint_at_fragments: usize,
    },
}

/// What a species does to its neighbours, and what its place multiplies its yield by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ways {
    pub casts_shade: bool,
    pub draws_bees: Bees,
    /// How many species of company it is to a neighbour.
    pub counts_as: u8,
    /// Added to a multiplier of 1 for each other species next to it.
    pub company_step: f64,
    pub in_shade: f64,
    pub with_bees: f64,
    pub in_rich: f64,
}

/// Where a species sends bees. They visit only other species.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bees {
    #[default]
    Nowhere,
    Sideways,
    AllRound,
}
