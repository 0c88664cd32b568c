//! The artist's workbench.
//!
//! The [`Workbench`] is the studio's interface. Each pass gives an [`Order`] for a picture, and a
//! [`RenderThread`] answers with [`News`]. The host carries these between the two, and owns the
//! window. This crate must not know winit or the data folder, and the game does not need it.

mod chooser;
mod clip;
mod controls;
mod folder;
mod inputs;
mod instruments;
mod messages;
mod notice;
mod placing;
mod preview;
mod released;
mod render_thread;
mod theme;
mod transport;
mod tuning;
mod viewport;
mod workbench;
mod worker;

pub use messages::{Catalogue, Latency, News, Order, Pin, Print, SceneName, SheetMap, Subject};
pub use notice::Notice;
#[expect(deprecated, reason = "it is released")]
pub use released::Watcher;
pub use render_thread::RenderThread;
pub use tuning::Tuning;
pub use workbench::Workbench;
