//! The game as its users meet it: mostly the real executable, in a fresh folder.
//!
//! Tests that need an adapter, a display or a sound server are ignored, with the reason.
//! `scripts/test` provides those and runs them all.

#![cfg(test)]
// `json!` goes a level deeper for each key.
#![recursion_limit = "256"]

mod art;
mod bench;
mod book;
mod cards;
mod content;
mod fence;
mod fuzz;
mod headless;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod making;
mod night;
mod overlays;
mod pacing;
mod painting;
mod released;
mod replay;
mod rules;
mod saves;
mod scripts;
mod shots;
mod show;
mod sound;
mod studio;
mod support;
mod watch;
#[cfg(target_os = "linux")]
mod window;
