//! Loads and validates the game's files, and loads them again as they are edited.
//!
//! [`GameData`] is one whole, valid set. [`EditedFiles`] keeps the last valid set from a folder, a
//! [`Watcher`] says when that folder has been saved to, and [`LiveReload`] joins the two on a
//! thread. The built-in files come in as an argument.
//!
//! It must not know a running game, saves, the window, egui or a GPU device.

mod data;
mod edited;
mod live;
mod rulebook;
mod shaders;
#[cfg(test)]
mod tests;
mod text;
mod times;
mod watcher;

pub use data::GameData;
pub use edited::{EditedFiles, print_warnings};
pub use live::{LiveReload, Revision, loader_thread};
pub use rulebook::load_rulebook;
pub use text::read_text;
pub use times::ReloadTimes;
pub use watcher::Watcher;
