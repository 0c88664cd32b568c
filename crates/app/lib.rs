//! The Last Garden: the command line, the window and the wiring between the other crates.

mod embedded;
pub mod sound;

pub use embedded::built_in_files;
