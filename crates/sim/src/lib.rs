//! The rules of the game, as pure functions of commands and ticks.
//!
//! The crate is `no_std`, so clocks, files and threads do not resolve here. A host passes in
//! commands, numbers of ticks and steps, and a [`Jar`], and takes out snapshots.

#![no_std]

extern crate alloc;

mod cues;
mod game;
mod garden;
mod released;
mod watch;

pub use game::Game;
pub use garden::{
    Absence, Appraiser, BedPlan, CardFault, ClassFault, GardenState, Gift, ImpossibleState,
    LuraState, Plant, Proof, RuleOutline, RuleRecords, Rulebook, TableFault,
};
pub use watch::{Jar, MemoryJar, NightState, Record, Ward, WatchState};
