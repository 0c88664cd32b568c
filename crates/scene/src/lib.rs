//! Turns a snapshot of the garden into a frame for the renderer.
//!
//! [`Art`] is every picture under `assets/`, validated. A [`FrameBuilder`] takes a [`View`] each
//! frame and gives back what to draw, with the [`Layout`] that says where everything is.

mod art;
mod book;
mod drawing;
mod frame_builder;
mod hit_test;
mod layout;
mod night;
mod pace;
mod placement;
mod plain;
mod released;
mod study;
mod swatches;
mod view;
mod watercolour;

pub use art::{Art, BookPage, PoseName};
pub use book::{Book, Movable};
pub use frame_builder::{FrameBuilder, LayerKind};
pub use hit_test::HitTest;
pub use last_garden_render::Rect;
pub use layout::{Layout, Target};
pub use pace::Pace;
pub use placement::{Placement, with_position};
#[expect(deprecated, reason = "it was released")]
pub use released::Stage;
pub use study::{Caption, Study};
pub use swatches::Swatches;
pub use view::{Camera, Exhibitor, Meadow, Mode, Panel, Plate, Subject, View};
