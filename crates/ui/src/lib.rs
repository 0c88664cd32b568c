//! The ink on top of the picture: a view of the game goes in, and intents come out.
//!
//! The crate knows no window, GPU or save. It asks its host where things are through a
//! `HitTest`, and tells it in [`OverlayOutput`] where to lay paper and paint plates.

mod amounts;
mod arrange;
mod bed;
mod begin;
mod book;
mod book_words;
mod cards;
mod companion;
mod corners;
mod describe;
mod dialog;
mod ending;
mod gauges;
mod host;
mod ink;
mod input;
mod journal;
mod layouts;
mod line_breaks;
mod list;
mod margin;
mod mendings;
mod news;
mod note_words;
mod overlays;
mod pad_signs;
mod pages;
mod pass;
mod picker;
mod plan;
mod prospects;
mod released;
mod saving;
mod scale;
mod season;
mod settings;
mod show;
mod stores;
mod talk;
mod theme;
mod tool;
mod voice;
mod watch;
mod widgets;

pub use gauges::{Gauges, PassGauges};
pub use host::{
    AdapterList, Companion, EarlierGarden, HostTask, Intent, OverlayOutput, PackList, PackRequest,
    SaveNews, WindowRequest,
};
pub use input::pad::{Gamepad, PadButton, PadEvent};
pub use overlays::{Opening, Overlays};
#[expect(deprecated, reason = "they were released")]
pub use released::{Errand, Gaze, Inputs, Meadow, Outputs, Paper, Picture, Plate, Spot, Subject};
pub use theme::{install_faces, pixels_per_point};
