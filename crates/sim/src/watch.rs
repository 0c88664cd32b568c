//! The Night Watch: which meadows are open, the jar, and the night in progress.

mod field;
mod jar;
mod maze;
mod night;
mod planting;
mod state;
mod view;

use alloc::{collections::BTreeMap, sync::Arc};
use core::mem;

pub use jar::{Jar, MemoryJar};
use last_garden_protocol::{
    MeadowId,
    watch::{MeadowRule, Oil, Phase, Speed, WatchCommand, WatchCue, WatchRefusal, WatchRules},
};
use night::Night;
pub use state::{NightState, Record, Ward, WatchState};

use crate::cues::CueLog;

#[derive(Clone, Debug)]
pub(crate) struct Watch<J> {
    rules: Arc<WatchRules>,
    pub(crate) jar: J,
    /// The night's meadow always has one, so that a step need not allocate it.
    records: BTreeMap<MeadowId, Record>,
    night: Option<Night>,
    cues: CueLog<WatchCue>,
}

impl<J: Jar> Watch<J> {
    pub(crate) fn new(rules: Arc<WatchRules>, jar: J) -> Self {
        Self {
            rules,
            jar,
            records: BTreeMap::new(),
            night: None,
            cues: CueLog::default(),
        }
    }

    pub(crate) fn state(&self) -> WatchState {
        WatchState {
            records: self.records.clone(),
            night: self.night.as_ref().map(|night| night.saved().clone()),
        }
    }

    /// A night in a meadow that is gone is given up, since it must never keep a garden shut.
    pub(crate) fn restore(&mut self, state: WatchState) {
        self.records = state.records;
        self.night = None;
        if let Some(Ok(night)) = state.night.map(|night| Night::new(&self.rules, night)) {
            self.keep(night);
        }
    }

    /// Cue numbers go on rising.
    pub(crate) fn adopt(&mut self, other: Self) {
        *self = Self {
            cues: mem::take(&mut self.cues),
            ..other
        };
    }

    pub(crate) fn change_rules(&mut self, rules: Arc<WatchRules>) {
        if rules != self.rules {
            self.rules = rules;
            self.refit_night();
        }
    }

    /// Brings a night under edited rules, once no wave is out. If its meadow is gone it stays as
    /// it is, as an edit may be half done.
    fn refit_night(&mut self) {
        if let Some(night) = &mut self.night
            && night.called.is_none()
            && !Arc::ptr_eq(&night.rules, &self.rules)
            && let Ok(refitted) = Night::new(&self.rules, night.state.clone())
        {
            *night = Night {
                attended: night.attended,
                paused: night.paused,
                speed: night.speed,
                ..refitted
            };
        }
    }

    pub(crate) fn apply(&mut self, command: &WatchCommand) -> Result<(), WatchRefusal> {
        let outcome = self.obey(command);
        if let Some(cue) = outcome.unwrap_or_else(|refusal| Some(WatchCue::Refused(refusal))) {
            self.cues.push(cue);
        }
        outcome.map(drop)
    }

    pub(crate) fn running_speed(&self) -> Option<Speed> {
        self.night
            .as_ref()
            .filter(|night| night.is_running())
            .map(|night| night.speed)
    }

    pub(crate) fn pause(&mut self) {
        if let Some(night) = &mut self.night {
            night.paused |= night.is_running();
        }
    }

    pub(crate) fn step(&mut self) {
        let Some(night) = self.night.as_mut().filter(|night| night.is_running()) else {
            return;
        };
        if night.step(&mut self.cues)
            && let Some(record) = self.records.get_mut(&night.state.meadow)
        {
            record.most_waves = record.most_waves.max(night.state.waves_held);
            if night.phase() == Phase::Held {
                let to_jar = mem::take(&mut night.state.oil);
                self.jar.add(to_jar);
                let first_time = !mem::replace(&mut record.held, true);
                self.cues.push(WatchCue::Held { first_time, to_jar });
            }
        }
        self.refit_night();
    }

    fn obey(&mut self, command: &WatchCommand) -> Result<Option<WatchCue>, WatchRefusal> {
        let night = self.night.as_mut().ok_or(WatchRefusal::NoWatch);
        match *command {
            WatchCommand::Plant(planting) => return night?.plant(planting).map(Some),
            WatchCommand::Upgrade(cell) => return night?.upgrade(cell).map(Some),
            WatchCommand::Uproot(cell) => return night?.uproot(cell).map(Some),
            WatchCommand::CallWave => return night?.call_wave().map(Some),
            WatchCommand::Start(ref meadow) => self.start(meadow)?,
            WatchCommand::Leave => {
                let night = night?;
                (night.attended, night.considering) = (false, None);
                self.pause();
            }
            WatchCommand::Resume => night?.attended = true,
            WatchCommand::End => drop(self.night.take().ok_or(WatchRefusal::NoWatch)?),
            WatchCommand::Consider(planting) => night?.considering = planting,
            WatchCommand::SetPaused(paused) => night?.paused = paused,
            WatchCommand::SetSpeed(speed) => night?.speed = speed,
            WatchCommand::Retry => {
                night?.retry()?;
                self.refit_night();
            }
            WatchCommand::StayOn => night?.stay_on()?,
            _ => return Err(WatchRefusal::NoWatch),
        }
        Ok(None)
    }

    fn start(&mut self, id: &MeadowId) -> Result<(), WatchRefusal> {
        let meadow = self.rules.meadow(id).ok_or(WatchRefusal::UnknownMeadow)?;
        if !self.is_open(id) {
            return Err(WatchRefusal::MeadowClosed);
        }
        let state = Night::fresh_state(&self.rules, meadow, self.share_of_jar(meadow));
        let night = Night::new(&self.rules, state)?;
        self.jar.clear();
        self.keep(Night {
            attended: true,
            ..night
        });
        Ok(())
    }

    fn keep(&mut self, night: Night) {
        self.records.entry(night.state.meadow.clone()).or_default();
        self.night = Some(night);
    }

    fn share_of_jar(&self, meadow: &MeadowRule) -> Oil {
        Oil(self.jar.load().0 / 2).min(meadow.most_from_jar)
    }

    fn record(&self, id: &MeadowId) -> Record {
        self.records.get(id).copied().unwrap_or_default()
    }

    fn is_open(&self, id: &MeadowId) -> bool {
        let earlier = self
            .rules
            .meadows
            .iter()
            .take_while(|meadow| meadow.id != *id);
        earlier
            .last()
            .is_none_or(|before| self.record(&before.id).held)
    }
}
