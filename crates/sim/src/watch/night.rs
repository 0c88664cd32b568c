//! One watch in one meadow, from wave to wave.

use alloc::{sync::Arc, vec::Vec};
use core::mem;

use last_garden_protocol::watch::{
    MeadowRule, Oil, Phase, Planting, Speed, WatchCue, WatchRefusal, WatchRules, Wave,
};

use super::{
    NightState,
    field::{Field, Stakes},
    maze::Maze,
};
use crate::cues::CueLog;

#[derive(Clone, Debug)]
pub(super) struct Night {
    pub(super) rules: Arc<WatchRules>,
    pub(super) meadow: Arc<MeadowRule>,
    pub(super) state: NightState,
    pub(super) maze: Maze,
    /// The wave that is running, or was lost.
    pub(super) called: Option<Called>,
    pub(super) attended: bool,
    pub(super) paused: bool,
    pub(super) speed: Speed,
    pub(super) considering: Option<Planting>,
}

#[derive(Clone, Debug)]
pub(super) struct Called {
    /// What is saved meanwhile, and what trying again goes back to.
    before: NightState,
    pub(super) field: Field,
}

impl Night {
    /// If the meadow or the wards have been edited since `state` was saved, any ward that no
    /// longer fits is refunded.
    pub(super) fn new(
        rules: &Arc<WatchRules>,
        mut state: NightState,
    ) -> Result<Self, WatchRefusal> {
        let meadow = rules
            .meadow(&state.meadow)
            .ok_or(WatchRefusal::UnknownMeadow)?;
        let wards = mem::take(&mut state.wards);
        let mut night = Self {
            rules: rules.clone(),
            meadow: meadow.clone(),
            state,
            maze: Maze::unplanted(meadow)?,
            called: None,
            attended: false,
            paused: false,
            speed: Speed::Normal,
            considering: None,
        };
        for ward in wards {
            let site = rules
                .ward(ward.kind)
                .level(ward.level)
                .and_then(|_| night.site(ward.cell).ok());
            match site {
                Some(site) => night.set(site, ward),
                None => night.state.oil += ward.worth(rules),
            }
        }
        Ok(night)
    }

    pub(super) fn fresh_state(
        rules: &WatchRules,
        meadow: &MeadowRule,
        from_jar: Oil,
    ) -> NightState {
        NightState {
            meadow: meadow.id.clone(),
            waves_held: 0,
            flames: rules.flames,
            oil: meadow.starting_oil + from_jar,
            endless: false,
            wards: Vec::new(),
        }
    }

    pub(super) fn saved(&self) -> &NightState {
        self.called
            .as_ref()
            .map_or(&self.state, |called| &called.before)
    }

    pub(super) fn phase(&self) -> Phase {
        match self.called {
            Some(_) if self.state.flames == 0 => Phase::Lost,
            Some(_) => Phase::InWave,
            None if self.wave_count() > self.state.waves_held || self.state.endless => {
                Phase::BetweenWaves
            }
            None => Phase::Held,
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.phase() == Phase::InWave && !self.paused
    }

    pub(super) fn wave_count(&self) -> u32 {
        self.meadow.waves.len() as u32
    }

    /// The wave that follows `earlier` others, if this night has one.
    pub(super) fn wave_after(&self, earlier: u32) -> Option<Wave> {
        let (waves, endless) = (&self.meadow.waves, self.rules.endless);
        let Some(beyond) = (earlier as usize).checked_sub(waves.len()) else {
            return waves.get(earlier as usize).cloned();
        };
        let repeated = endless.repeats_last.min(waves.len());
        let original = waves.len() - repeated + beyond.checked_rem(repeated)?;
        let growth = libm::powf(endless.health_growth, (earlier as usize - original) as f32);
        let mut wave = waves[original].clone();
        for group in &mut wave.groups {
            group.health = (group.health as f32 * growth) as u32;
        }
        self.state.endless.then_some(wave)
    }

    pub(super) fn check_not_over(&self) -> Result<(), WatchRefusal> {
        match self.phase() {
            Phase::BetweenWaves | Phase::InWave => Ok(()),
            Phase::Held | Phase::Lost => Err(WatchRefusal::Over),
        }
    }

    pub(super) fn check_between_waves(&self) -> Result<(), WatchRefusal> {
        self.check_not_over()?;
        self.called
            .is_none()
            .then_some(())
            .ok_or(WatchRefusal::DuringWave)
    }

    /// Each wave has a new field, so it runs the same whether or not the night was just loaded.
    pub(super) fn call_wave(&mut self) -> Result<WatchCue, WatchRefusal> {
        self.check_between_waves()?;
        let wave = self
            .wave_after(self.state.waves_held)
            .ok_or(WatchRefusal::Over)?;
        let field = Field::new(&self.rules, &self.meadow, &wave, &self.state.wards);
        self.called = Some(Called {
            before: self.state.clone(),
            field,
        });
        self.paused = false;
        Ok(WatchCue::WaveBegun {
            wave: self.state.waves_held.saturating_add(1),
        })
    }

    pub(super) fn retry(&mut self) -> Result<(), WatchRefusal> {
        if self.phase() != Phase::Lost {
            return Err(WatchRefusal::NotOver);
        }
        *self = Self {
            attended: self.attended,
            speed: self.speed,
            ..Self::new(&self.rules, self.saved().clone())?
        };
        Ok(())
    }

    pub(super) fn stay_on(&mut self) -> Result<(), WatchRefusal> {
        if self.phase() != Phase::Held {
            return Err(WatchRefusal::NotOver);
        }
        self.state.endless = true;
        Ok(())
    }

    /// Runs one step of the wave, and returns whether that held it.
    pub(super) fn step(&mut self, cues: &mut CueLog<WatchCue>) -> bool {
        let (state, Some(Called { field, .. })) = (&mut self.state, &mut self.called) else {
            return false;
        };
        let mut stakes = Stakes {
            oil: &mut state.oil,
            flames: &mut state.flames,
            cues,
        };
        field.step(&self.maze, &mut stakes);
        if state.flames == 0 {
            cues.push(WatchCue::Lost);
            return false;
        }
        if !field.is_clear() {
            return false;
        }
        self.called = None;
        state.waves_held = state.waves_held.saturating_add(1);
        state.oil += self.meadow.wave_oil;
        cues.push(WatchCue::WaveHeld {
            wave: state.waves_held,
            oil: self.meadow.wave_oil,
        });
        true
    }
}
