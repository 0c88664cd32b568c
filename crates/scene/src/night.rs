//! The Night Watch's meadow, in both looks. `docs/night-art.md` is the manual of its files.
//!
//! A night is first laid out as a [`Tableau`] of figures, which either look can then draw.

mod art;
mod ground;
mod memory;
mod painted;
mod plain;
mod region;
mod tableau;

use glam::Vec2;
use last_garden_protocol::watch::Point;

pub(crate) use art::NightArt;
pub(crate) use memory::Memory;
pub(crate) use tableau::Tableau;

/// The side of a cell, in the units that everything here is drawn in.
const CELL: f32 = 60.0;

fn on_sheet(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y) * CELL
}
