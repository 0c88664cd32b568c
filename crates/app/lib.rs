//! The Last Garden: the command line, the window and the wiring between the other crates.

mod bench;
mod cli;
mod commands;
mod compositor;
mod copies;
mod data;
mod edition;
mod embedded;
mod gauges;
mod ink;
mod live;
mod scenes;
mod sound;
mod still;
mod studio;
mod text;
mod trace;
mod window;

pub use cli::run;
pub use embedded::built_in_files;
pub use sound::Sound;
