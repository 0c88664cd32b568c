//! What can be changed about a workload.

use std::{num::NonZeroU32, path::PathBuf, sync::Arc};

use glam::UVec2;
use last_garden_protocol::Season;
use last_garden_render::{Gpu, PassClock};
use last_garden_scenarios::Scene;

use crate::turns::Turns;

/// Whatever is None is left to the workload, which also ignores what does not concern it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How many quads, pests or routes.
    pub count: Option<NonZeroU32>,
    /// How many samples to time.
    pub samples: Option<NonZeroU32>,
    pub size_px: Option<UVec2>,
    /// The map to find routes on, in the Moving AI format.
    pub map: Option<PathBuf>,
    /// Whose garden or page to use.
    pub season: Option<Season>,
    /// What `passes` draws, in place of that garden.
    pub scene: Option<Scene>,
    /// What `replay` plays.
    pub recording: Option<PathBuf>,
    /// Whether that may have been cut short.
    pub is_unfinished: bool,
    /// Times passes by waiting for each, as on an adapter with no timestamps.
    pub without_timestamps: bool,
    /// How many times to run it all from the start. Only their differences show how sure a time is.
    pub rounds: Option<NonZeroU32>,
    pub(crate) turns: Option<Arc<Turns>>,
}

impl Options {
    pub(crate) fn scene(&self) -> Scene {
        self.season.map_or(Scene::FullBed, Scene::Garden)
    }

    pub(crate) fn clock(&self, gpu: &Gpu) -> PassClock {
        match self.without_timestamps {
            true => PassClock::Waiting,
            false => PassClock::of(gpu),
        }
    }

    pub(crate) fn rounds_or(&self, usual: u32) -> u32 {
        self.rounds.map_or(usual, NonZeroU32::get)
    }

    pub(crate) fn count_or(&self, usual: u32) -> u32 {
        self.count.map_or(usual, NonZeroU32::get)
    }

    pub(crate) fn samples_or(&self, usual: u32) -> u32 {
        self.samples.map_or(usual, NonZeroU32::get)
    }
}
