//! The renderer by itself, with the game's shaders and nothing else of the game.
//!
//! Only `pixels` needs an adapter. Its tests are ignored, and `scripts/test` runs them.

#![cfg(test)]

mod comments;
mod contract;
mod controls;
mod files;
mod geometry;
mod imports;
mod marks;
mod pixels;
