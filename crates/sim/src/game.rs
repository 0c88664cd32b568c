use alloc::sync::Arc;
use core::time::Duration;

use last_garden_protocol::{
    Command, Cue, Refusal, Rules, Snapshot, Ticks,
    watch::{Speed, WatchView},
};

use crate::{
    garden::{Garden, GardenState, ImpossibleState},
    watch::{Jar, MemoryJar, Watch, WatchState},
};

/// The whole simulation. The same commands at the same ticks and steps always give the same state.
#[derive(Clone, Debug)]
pub struct Game<J = MemoryJar> {
    garden: Garden,
    watch: Watch<J>,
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
        Self::with_jar(rules, MemoryJar::default())
    }
}

impl<J: Jar> Game<J> {
    pub fn with_jar(rules: Arc<Rules>, jar: J) -> Self {
        Self {
            watch: Watch::new(rules.watch.clone(), jar),
            garden: Garden::new(rules),
        }
    }

    /// Swaps in a stored game, or changes nothing if these rules cannot play it. The jar stays.
    pub fn restore(
        &mut self,
        garden: GardenState,
        watch: WatchState,
    ) -> Result<(), ImpossibleState> {
        self.garden.restore(garden)?;
        self.watch.restore(watch);
        Ok(())
    }

    /// Takes over another game's garden, watch and jar. Cue numbers go on rising, so hosts miss none.
    pub fn adopt(&mut self, other: Self) {
        self.garden.state = other.garden.state;
        self.watch.adopt(other.watch);
    }

    /// What must be stored of the garden for [`Game::restore`] to carry on from here.
    pub fn state(&self) -> &GardenState {
        &self.garden.state
    }

    /// What must be stored of the watch. During a wave, that is how things stood before it.
    pub fn watch_state(&self) -> WatchState {
        self.watch.state()
    }

    pub fn jar(&self) -> &J {
        &self.watch.jar
    }

    /// Applies a command at once. A refused one changes no state.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        if let Command::Watch(command) = command {
            return Ok(self.watch.apply(command)?);
        }
        self.garden
            .apply(command)
            .inspect_err(|&refusal| self.garden.cues.push(Cue::Refused(refusal)))
    }

    pub fn tick(&mut self) {
        self.garden.tick();
    }

    /// The speed of the wave that is running. While there is none, a step does nothing.
    pub fn running_speed(&self) -> Option<Speed> {
        self.watch.running_speed()
    }

    /// Runs one step of the watch, without allocating.
    pub fn step(&mut self) {
        self.watch.step();
    }

    /// Reaches the state that as many single ticks would, with no cues, and keeps a record for
    /// the letter. A wave that was running is paused where it stood.
    pub fn catch_up(&mut self, absence: Absence) {
        self.garden.catch_up(absence);
        self.watch.pause();
    }

    pub fn snapshot(&self) -> Snapshot {
        self.garden.snapshot(self.watch_view())
    }

    /// The watch's part of a snapshot.
    pub fn watch_view(&self) -> WatchView {
        self.watch.view()
    }
}
