//! Released names whose work has moved to other crates.

#![expect(deprecated, reason = "this file defines the deprecated names")]

use std::{path::Path, time::Instant};

use last_garden_content::Fault;

/// Watches the `shaders`, `content` and `assets` of one folder.
#[deprecated(note = "use `last_garden_loader::Watcher`")]
#[derive(Debug)]
pub struct Watcher(last_garden_loader::Watcher);

impl Watcher {
    /// No save after this is missed.
    pub fn new(root: &Path) -> Result<Self, Fault> {
        last_garden_loader::Watcher::new(root).map(Self)
    }

    /// Blocks until files may have changed and all are whole. Gives the time of the last write.
    pub fn next_save(&mut self) -> Option<Instant> {
        self.0.next_save()
    }
}
