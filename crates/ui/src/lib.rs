//! The ink on top of the picture: a snapshot goes in, and intents come out.
//!
//! The crate knows no window, GPU or save. It asks its host where things are through [`Picture`],
//! and tells it in [`Outputs`] where to lay paper and paint plates.

mod bed;
mod begin;
mod corners;
mod describe;
mod dialogue;
mod gauges;
mod host;
mod ink;
mod journal;
mod keys;
mod layouts;
mod list;
mod margin;
mod mendings;
mod news;
mod overlays;
mod pages;
mod pass;
mod picker;
mod saving;
mod season;
mod settings;
mod sheet;
mod theme;
mod voice;
mod watch;
mod widgets;

pub use gauges::Gauges;
pub use host::{
    EarlierGarden, Errand, Gaze, Inputs, Intent, Meadow, Outputs, Paper, Picture, Plate, SaveNews,
    Spot, Subject,
};
pub use overlays::{Opening, Overlays};
pub use theme::pixels_per_point;
