use alloc::vec::Vec;

use last_garden_protocol::{
    CardsView, Command, Cue, EndingView, Notes, Prospects, Refusal, ShowView, Snapshot,
    watch::{Speed, WatchView},
};
use serde_json::Value;

use crate::{
    garden::{
        Absence, Appraiser, Garden, GardenState, Gift, ImpossibleState, RuleRecords, Rulebook,
    },
    watch::{Jar, MemoryJar, Watch, WatchState},
};

/// The whole simulation. The same commands at the same ticks and steps always give the same state.
#[derive(Clone, Debug)]
pub struct Game<J = MemoryJar> {
    garden: Garden,
    watch: Watch<J>,
}

impl<J: Jar> Game<J> {
    /// A new garden.
    pub fn start(book: &Rulebook, jar: J) -> Self {
        Self {
            watch: Watch::new(book.rules().watch.clone(), jar),
            garden: Garden::new(book),
        }
    }

    /// Swaps in a stored game, or changes nothing if these rules cannot play it. The jar stays.
    pub fn resume(
        &mut self,
        garden: GardenState,
        records: RuleRecords,
        watch: WatchState,
    ) -> Result<(), ImpossibleState> {
        self.garden.restore(garden, records)?;
        self.watch.restore(watch);
        Ok(())
    }

    /// Plays on under other rules, or changes nothing if they cannot play this garden. Cue numbers
    /// go on rising, and a wave in progress ends under the rules that it began with.
    pub fn change_rules(&mut self, book: &Rulebook) -> Result<(), ImpossibleState> {
        let mut garden = Garden::new(book);
        garden.restore(self.garden.state.clone(), self.garden.records())?;
        garden.cues = self.garden.cues.clone();
        self.garden = garden;
        self.watch.change_rules(book.rules().watch.clone());
        Ok(())
    }

    /// Takes over another game's garden, watch and jar. Cue numbers go on rising, so hosts miss none.
    pub fn adopt(&mut self, other: Self) {
        self.garden.adopt(other.garden);
        self.watch.adopt(other.watch);
    }

    /// What must be stored of the garden for [`Game::resume`] to carry on from here.
    pub fn state(&self) -> &GardenState {
        &self.garden.state
    }

    /// What must be stored of the seasons' rules.
    pub fn records(&self) -> RuleRecords {
        self.garden.records()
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

    pub fn give(&mut self, gift: &Gift) {
        self.garden.give(gift);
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

    /// What the seasons' rules have to show and say.
    pub fn notes(&self) -> Notes {
        self.garden.notes()
    }

    pub fn cards(&self) -> CardsView {
        self.garden.cards_view()
    }

    /// None until the last season's farewell.
    pub fn ending(&self) -> Option<EndingView> {
        self.garden.ending_view()
    }

    /// None until the Show has opened.
    pub fn show(&self) -> Option<ShowView> {
        self.garden.show_view()
    }

    pub fn prospects(&self) -> Prospects {
        self.garden.prospects()
    }

    pub fn rulebook(&self) -> &Rulebook {
        &self.garden.book
    }

    /// The seasons' rules' keys in what a script's `show` prints.
    pub fn rule_report(&self) -> Vec<(&'static str, Value)> {
        self.garden.rule_report()
    }

    /// Values beds under the seasons' rules as they now stand in this garden.
    pub fn appraiser(&self) -> Appraiser {
        self.garden.appraiser()
    }

    /// The watch's part of a snapshot.
    pub fn watch_view(&self) -> WatchView {
        self.watch.view()
    }
}
