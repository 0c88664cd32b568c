//! What an idle game and a tower defence need, whatever they are about.
//!
//! - Idle time: [`BigQty`] for very large quantities, and [`Timestep`] for wall time as ticks.
//! - Live time: [`FixedStep`].
//! - Things: a [`World`] of entities and components, and a [`Pool`] to bound their number.
//! - Space: a [`Grid`], the [`Pathfinder`], [`Buckets`], [`nearest_in_range`] and [`sweep`].
//!
//! This crate knows nothing of gardens, and is `no_std` so that it cannot read a clock.

#![no_std]

extern crate alloc;

mod big_qty;
mod catch_up;
mod compact;
mod fixed_step;
mod grid;
mod path;
mod point;
mod pool;
mod store;
mod targeting;
mod world;

pub use big_qty::{BigQty, BigQtyError};
pub use catch_up::{CatchUp, Timestep, WallTime};
pub use compact::Compact;
pub use fixed_step::FixedStep;
pub use grid::{Cell, Grid};
pub use path::Pathfinder;
pub use point::Point;
pub use pool::Pool;
pub use store::Store;
pub use targeting::{Buckets, nearest_in_range, sweep};
pub use world::{Components, Entity, Has, World};
