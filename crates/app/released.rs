//! Released names whose work has moved to other crates.

#![expect(deprecated, reason = "this file defines the deprecated names")]

use std::num::NonZeroU32;

use last_garden_audio::Mixer;
use last_garden_content::{Content, Faults, Files};
use last_garden_protocol::{GameView, Notes, Settings, Snapshot};
use last_garden_soundtrack::Soundtrack;

/// The game's sound. Clones share it, any thread may use one, and no method waits for a device.
#[deprecated(note = "use `last_garden_soundtrack::Soundtrack`")]
#[derive(Clone, Debug)]
pub struct Sound(Soundtrack);

impl Sound {
    /// Reads and validates the scores. No device is touched.
    pub fn load(files: &Files, content: &Content) -> Result<Self, Faults> {
        Soundtrack::load(files, content).map(Self)
    }

    /// The sound as samples, instead of aloud.
    pub fn mixer(&self, sample_rate_hz: NonZeroU32, seed: u64) -> Mixer {
        self.0.mixer(sample_rate_hz, seed)
    }

    /// Brings the sound up to date. Call it whenever the snapshot or the settings change.
    pub fn follow(&self, snapshot: &Snapshot, settings: &Settings) {
        let notes = Notes::default();
        (self.0).follow(&GameView::new(snapshot.clone(), notes, settings.clone()));
    }
}
