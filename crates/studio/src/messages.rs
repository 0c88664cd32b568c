//! What the workbench and its host say to one another.

use std::{fmt, time::Duration};

use glam::{UVec2, Vec2};
use last_garden_compositor::Direction;
use last_garden_content::{Files, ThingId};
use last_garden_loader::ReloadTimes;
use last_garden_protocol::{FragmentId, Look, SpeciesId};
use last_garden_render::{Control, DrawStats, PassTimes, PixelSample, Xray};
use last_garden_scene::{Caption, LayerKind, Placement, Study};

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
    /// What shaders are told, and whether the interface shows.
    pub direction: Direction,
    /// Also save a clip, unless this one has been saved already.
    pub(crate) clip: Option<ClipOrder>,
}

/// One press of the button that saves a clip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClipOrder {
    /// Tells one press from the next.
    pub(crate) pass: u64,
    pub(crate) seconds: u32,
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
    /// The files as they were last read, to find those that are written back to.
    Files(Files),
    /// Where things are in the print that comes next.
    Sheet(SheetMap),
    /// What each effect and the post pass drew at the ordered pixel, by file.
    EffectReadings(Vec<(String, [f32; 4])>),
    /// A line for the foot of the window.
    Status(String),
}

/// The scenery of a print, and how its pixels lie on the sheet.
#[derive(Clone, Debug, Default)]
pub struct SheetMap {
    pub(crate) origin: Vec2,
    pub(crate) px_per_sheet: f32,
    /// From back to front. There are none unless the print is of the garden.
    pub(crate) pieces: Vec<Placement>,
}

impl SheetMap {
    pub(crate) fn on_sheet(&self, px: Vec2) -> Vec2 {
        self.origin + px / self.px_per_sheet
    }

    pub(crate) fn in_px(&self, at: Vec2) -> Vec2 {
        (at - self.origin) * self.px_per_sheet
    }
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
