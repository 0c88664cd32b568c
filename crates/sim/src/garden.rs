//! The garden. Each module adds the methods for one part of the rules.

mod bed;
mod crosses;
mod deeds;
mod lura;
mod memories;
mod mendings;
mod state;
mod time;
mod turn;
mod view;
mod yields;

use alloc::{sync::Arc, vec::Vec};

use last_garden_protocol::{Command, Cue, Refusal, Rules, SeasonRules};
pub use state::{GardenState, ImpossibleState, LuraState, Plant};

use crate::cues::CueLog;

#[derive(Clone, Debug)]
pub(crate) struct Garden {
    rules: Arc<Rules>,
    pub(crate) state: GardenState,
    pub(crate) cues: CueLog,
}

impl Garden {
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        let mut garden = Self {
            state: GardenState::new(&rules),
            rules,
            cues: CueLog::default(),
        };
        garden.follow_up();
        garden
    }

    pub(crate) fn restore(&mut self, state: GardenState) -> Result<(), ImpossibleState> {
        state.check(&self.rules)?;
        self.state = state;
        self.follow_up();
        Ok(())
    }

    pub(crate) fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Sow { plot, species } => self.sow(*plot, species),
            Command::Harvest(plot) => self.harvest(*plot),
            Command::Compost(plot) => self.compost(*plot),
            Command::Tend => self.tend(),
            Command::SowAll(species) => self.sow_all(species),
            Command::KeepLayout(slot) => self.keep_layout(*slot),
            Command::SowLayout(slot) => self.sow_layout(*slot),
            Command::Mend(id) => self.mend(id),
            Command::Read(fragment) => self.read(fragment),
            Command::Talk { beat, answers } => self.talk(*beat, answers),
            Command::ReadLetter => self.read_letter(),
            Command::Turn => self.turn(),
            Command::AskCross(species) => self.ask_cross(species),
            _ => Err(Refusal::Locked),
        }?;
        self.discover_in_bed();
        self.follow_up_aloud();
        Ok(())
    }

    fn season(&self) -> Option<&SeasonRules> {
        self.rules.season(self.state.season)
    }

    /// Brings about whatever the fragments so far have earned, and returns the cues for it.
    fn follow_up(&mut self) -> Vec<Cue> {
        let unlocked = self.unlock_what_is_due().into_iter().map(Cue::Unlocked);
        unlocked
            .chain(self.call_lura_if_due().then_some(Cue::LuraArrived))
            .collect()
    }

    fn follow_up_aloud(&mut self) {
        for cue in self.follow_up() {
            self.cues.push(cue);
        }
    }
}
