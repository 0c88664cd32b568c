//! Loads and validates the game's files, and loads them again as they are edited.
//!
//! [`GameData`] is one whole, valid set. [`EditedFiles`] keeps the last valid set from some folders, a
//! [`Watcher`] says when they have been saved to, and [`LiveReload`] joins the two on a thread, over
//! any [`Pack`]s that are on. The built-in files come in as an argument.
//!
//! It must not know a running game, saves, the window, egui or a GPU device.

mod changes;
mod data;
mod edited;
mod live;
mod pack;
mod rulebook;
mod shaders;
#[cfg(test)]
mod tests;
mod text;
mod times;
mod watcher;

pub use data::GameData;
pub use edited::{EditedFiles, print_warnings, stack};
pub use live::{LiveReload, PackSwitch, Revision, loader_thread};
pub use pack::{Pack, PackFault, PackId, load_with_packs};
pub use rulebook::{check_rule_words, load_rulebook, prove_classes};
pub use text::read_text;
pub use times::ReloadTimes;
pub use watcher::Watcher;
