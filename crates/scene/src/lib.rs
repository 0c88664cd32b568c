//! Turns a snapshot of the garden into a frame for the renderer.
//!
//! [`Art`] is every picture under `assets/`, validated. A [`Stage`] takes a [`View`] each frame
//! and gives back what to draw, with the [`Layout`] that says where everything is.

mod art;
mod layout;
mod night;
mod plain;
mod stage;
mod study;
mod swatches;
mod view;
mod vocabulary;
mod watercolour;

pub use art::Art;
pub use layout::{Layout, Target};
pub use stage::{LayerKind, Pace, Stage};
pub use study::{Caption, Study};
pub use swatches::Swatches;
pub use view::{Camera, Meadow, Mode, Panel, Plate, Subject, View};
