//! Where a turn has got to, as each part of its picture reads it.

use last_garden_protocol::{Bed, Season, Snapshot, SpeciesId, Stage};

use super::super::easing::ramp;
use crate::art::Setting;

/// When something happens, in seconds from the start of the turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span(pub(super) f32, pub(super) f32);

impl Span {
    /// From 0 before it to 1 after it.
    pub(super) fn at(self, seconds: f32) -> f32 {
        ramp(self.0, self.1, seconds)
    }
}

/// What stood in the garden in the last frame.
#[derive(Clone, Debug, Default)]
pub(super) struct Garden {
    pub(super) season: Season,
    pub(super) plants: Bed<Option<(SpeciesId, Stage)>>,
}

impl Garden {
    pub(super) fn of(snapshot: &Snapshot) -> Self {
        let mut garden = Self {
            season: snapshot.season,
            ..Self::default()
        };
        for (plot, plant) in snapshot.plants() {
            garden.plants[plot] = Some((plant.species.clone(), plant.stage));
        }
        garden
    }
}

/// One moment of a turn.
pub(crate) struct Turning<'a> {
    pub(crate) old: &'a Setting,
    pub(super) new: &'a Setting,
    pub(super) before: &'a Garden,
    pub(super) seconds: f32,
    /// The same less any wait, for the wash and all that comes with it.
    pub(super) wash_seconds: f32,
    pub(super) reduced: bool,
}
