//! The Last Garden: the command line, the window and the wiring between the other crates.
//!
//! It is the only package that embeds the game's files. It must not know the rules, or how anything
//! is drawn or sounded.

mod cli;
mod commands;
mod computer;
mod copies;
mod embedded;
mod fatal;
mod languages;
mod places;
mod released;
mod studio;
mod trace;
mod window;
#[cfg(windows)]
mod windows;

pub use cli::run;
pub use embedded::built_in_files;
#[expect(deprecated, reason = "it is released")]
pub use released::Sound;
