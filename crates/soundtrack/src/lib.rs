//! Gives the game its sound: cues become effects, and progress becomes voices.
//!
//! A [`Soundtrack`] reads the scores under `assets/sound`, and works the audio crate's controls as
//! snapshots arrive. It must not know the simulation, saves, the window or the GPU.

mod cues;
mod director;
mod effects;
mod interface;
mod milestone;
mod place;
mod score;
#[cfg(test)]
mod tests;

pub use director::Soundtrack;
pub use interface::InterfaceSound;
