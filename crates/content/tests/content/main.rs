//! Loading content, built in and overridden. `tests/content.rs` at the root has what needs the game.

#![cfg(test)]

mod fallback;
mod mistakes;
mod notes;
mod released;
mod support;
mod transcript;
