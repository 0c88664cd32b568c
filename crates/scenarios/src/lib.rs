//! Named moments of the game, for `shot`, `sound`, the studio and the benchmarks.
//!
//! A [`Scene`] gives a garden and says how to show it. It draws nothing itself, and must not know
//! the clock, the data folder, the window or a GPU device.

mod exhibiting;
mod garden;
mod presentation;
mod scene;
mod staging;
mod start;

pub use scene::Scene;
pub use start::{START, TURN_LASTS};
