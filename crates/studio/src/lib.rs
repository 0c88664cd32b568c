//! The artist's workbench.
//!
//! The [`Workbench`] is the studio's interface. Each pass gives an [`Order`] for a picture, and its
//! host answers with [`News`]. It knows no window, GPU or save. The [`Watcher`] and the [`Notice`]
//! also serve the game, when that runs on edited files.

mod chooser;
mod controls;
mod instruments;
mod messages;
mod notice;
mod theme;
mod transport;
mod tuning;
mod viewport;
mod watcher;
mod workbench;

pub use messages::{Catalogue, Latency, News, Order, Pin, Print, SceneName, Subject};
pub use notice::Notice;
pub use tuning::Tuning;
pub use watcher::Watcher;
pub use workbench::Workbench;
