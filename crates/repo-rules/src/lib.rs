//! Reads the workspace's source to find which files import which. The rules are in `tests/`.
//!
//! A file imports another when a `use` or a path in it names an item that is defined there.
//! Re-exports are followed to the definition. A `mod` declaration, a re-export that its own file
//! does not use, and code under `#[cfg(test)]` are not imports.
//!
//! Types are not inferred and macros are not expanded. So a method call is not an import of the
//! file with the `impl`, and a glob is not followed to a trait or to an item that a macro defines.

mod error;
mod graph;
mod modules;
mod names;
mod resolve;
mod workspace;

pub use error::Error;
pub use graph::{Circle, ImportGraph};
pub use workspace::crate_roots;
