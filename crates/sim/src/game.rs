use alloc::sync::Arc;
use core::time::Duration;

use last_garden_protocol::{Command, Cue, Refusal, Rules, Snapshot, Ticks};

use crate::garden::{Garden, GardenState, ImpossibleState};

/// The whole simulation. The same commands at the same ticks always give the same state.
#[derive(Clone, Debug)]
pub struct Game {
    garden: Garden,
}

/// A stretch of time that nobody watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// The ticks that it earned.
    pub ticks: Ticks,
    /// How long it really was, which decides whether a letter is left.
    pub length: Duration,
}

impl Game {
    pub fn new(rules: Arc<Rules>) -> Self {
        Self {
            garden: Garden::new(rules),
        }
    }

    /// Swaps in a stored garden, or changes nothing if these rules cannot play it.
    pub fn restore(&mut self, state: GardenState) -> Result<(), ImpossibleState> {
        self.garden.restore(state)
    }

    /// Takes over another game's garden. Cue numbers go on rising, so hosts miss none.
    pub fn adopt(&mut self, other: Self) {
        self.garden.state = other.garden.state;
    }

    /// All that must be stored for [`Game::restore`] to carry on from here.
    pub fn state(&self) -> &GardenState {
        &self.garden.state
    }

    /// Applies a command at once. A refused one changes no state.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.garden
            .apply(command)
            .inspect_err(|&refusal| self.garden.cues.push(Cue::Refused(refusal)))
    }

    pub fn tick(&mut self) {
        self.garden.tick();
    }

    /// Reaches the state that as many single ticks would, with no cues, and keeps a record for
    /// the letter.
    pub fn catch_up(&mut self, absence: Absence) {
        self.garden.catch_up(absence);
    }

    pub fn snapshot(&self) -> Snapshot {
        self.garden.snapshot()
    }
}
