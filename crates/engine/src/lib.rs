//! Arithmetic that any idle game needs: very large quantities, and wall time turned into ticks.
//!
//! This crate knows nothing of gardens, and is `no_std` so that it cannot read a clock.

#![no_std]

extern crate alloc;

mod big_qty;
mod catch_up;
mod compact;
mod grid;
mod path;
mod point;

pub use big_qty::{BigQty, BigQtyError};
pub use catch_up::{CatchUp, Timestep, WallTime};
pub use compact::Compact;
pub use grid::{Cell, Grid};
pub use path::Pathfinder;
pub use point::Point;
