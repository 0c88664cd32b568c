//! What the workbench and its host say to one another.

use std::{fmt, time::Duration};

use glam::UVec2;
use last_garden_content::ThingId;
use last_garden_loader::ReloadTimes;
use last_garden_protocol::{FragmentId, Look, SpeciesId};
use last_garden_render::{Control, DrawStats, PassTimes, PixelSample, Xray};
use last_garden_scene::{Caption, LayerKind, Study};

use crate::{notice::Notice, tuning::Tuning};

/// The picture that the artist wants now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    pub subject: Subject,
    pub size_px: UVec2,
    pub time: Duration,
    pub look: Look,
    pub high_contrast: bool,
    /// Show these layers and no others.
    pub alone: Option<LayerKind>,
    pub xray: Option<Xray>,
    /// The pixel to take [`PixelSample`]s at.
    pub probe_px: Option<UVec2>,
    pub tuning: Tuning,
    /// Also draw the files and tuning as they were when this was first ordered.
    pub pin: Option<Pin>,
}

/// Tells one pinning from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pin(pub(crate) u64);

/// One of the host's named moments of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneName(pub String);

impl fmt::Display for SceneName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What the picture is of.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Scene(SceneName),
    /// A fragment's page, as it is revealed.
    Fragment(FragmentId),
    /// A piece of scenery among its neighbours.
    InPlace(ThingId),
    Study(Study),
}

/// What the host has to tell.
#[derive(Debug)]
#[non_exhaustive]
pub enum News {
    /// The files were loaded.
    Catalogue(Catalogue),
    /// What is wrong now, which may be nothing.
    Notice(Notice),
    /// An order is being worked on that will take a while.
    Busy,
    Print(Print),
    /// What lies at the ordered pixel, from back to front.
    Readings(Vec<(LayerKind, PixelSample)>),
    /// A save has reached the picture.
    Latency(Latency),
}

/// All that can be shown or tuned.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub scenes: Vec<SceneName>,
    pub species: Vec<SpeciesId>,
    pub things: Vec<ThingId>,
    pub fragments: Vec<FragmentId>,
    pub controls: Vec<Control>,
    /// The name of the adapter that paints.
    pub adapter: String,
}

/// A finished picture.
#[derive(Debug, Default)]
pub struct Print {
    pub size_px: UVec2,
    /// RGBA8, row by row from the top.
    pub pixels: Vec<u8>,
    /// The same by the pinned version.
    pub pinned: Option<Vec<u8>>,
    pub captions: Vec<Caption>,
    /// The layers that it has, whether shown or not.
    pub layers: Vec<LayerKind>,
    pub stats: DrawStats,
    /// None if the adapter cannot time its passes.
    pub pass_times: Option<PassTimes>,
}

/// Where the time went between a save and its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Latency {
    /// Until the editor had finished, and the picture being drawn too.
    pub waiting: Duration,
    /// Reading and checking the files.
    pub loading: Duration,
    pub compiling: Duration,
    pub painting: Duration,
}

impl Latency {
    pub(crate) fn times(self) -> ReloadTimes {
        let mut times = ReloadTimes::default();
        (times.waiting, times.loading) = (self.waiting, self.loading);
        (times.compiling, times.painting) = (self.compiling, self.painting);
        times
    }
}

impl fmt::Display for Latency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.times().fmt(f)
    }
}
