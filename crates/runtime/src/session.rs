use std::{fmt, sync::Arc, time::Duration};

use last_garden_engine::{CatchUp, WallTime};
use last_garden_protocol::{Command, Refusal, Rules, Settings, Snapshot, TIMESTEP, Ticks};
use last_garden_save::Payload;
use last_garden_sim::{Absence, Game};

use crate::{Unplayable, stored};

/// A gap up to this long is a stall rather than an absence, and keeps its cues.
const LONGEST_STALL: Duration = Duration::from_secs(30);

/// A garden, the wall time that it corresponds to, and the player's settings.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    last_tick_at: WallTime,
    pub(crate) settings: Settings,
}

/// A digest of the rules' state. It leaves out the letters, so that watched and unwatched time
/// can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Session {
    /// A new garden.
    pub fn new(rules: &Arc<Rules>, now: WallTime) -> Self {
        Self {
            game: Game::new(rules.clone()),
            last_tick_at: now,
            settings: Settings::default(),
        }
    }

    /// A stored garden, exactly as it was saved.
    pub fn from_payload(rules: &Arc<Rules>, payload: &Payload) -> Result<Self, Unplayable> {
        let mut session = Self::new(
            rules,
            WallTime {
                unix_ms: payload.last_tick_at,
            },
        );
        session.game.restore(stored::state_from(payload)?)?;
        session.settings = stored::settings_from(&payload.settings);
        Ok(session)
    }

    /// For choosing among saves. The outer error is damage. The inner one is a sound save that
    /// needs other content, which is no reason to fall back to an older one.
    pub fn accept(
        rules: &Arc<Rules>,
        payload: &Payload,
    ) -> Result<Result<Self, Unplayable>, Unplayable> {
        match Self::from_payload(rules, payload) {
            Err(error) if !error.needs_other_content() => Err(error),
            sound => Ok(sound),
        }
    }

    pub fn payload(&self) -> Payload {
        stored::payload_from(self.game.state(), self.last_tick_at, &self.settings)
    }

    pub fn snapshot(&self) -> Snapshot {
        self.game.snapshot()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn last_tick_at(&self) -> WallTime {
        self.last_tick_at
    }

    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.game.apply(command)
    }

    /// Runs single ticks, as in open play, and moves the session's own time on to match.
    pub fn run(&mut self, ticks: Ticks) {
        (0..ticks.0).for_each(|_| self.game.tick());
        self.last_tick_at = self
            .last_tick_at
            .plus_ms(ticks.duration().as_millis() as i64);
    }

    /// Brings the garden up to `now`, whether it was open, closed or asleep meanwhile.
    pub fn advance_to(&mut self, now: WallTime) -> CatchUp {
        let due = TIMESTEP.catch_up(self.last_tick_at, now);
        let ticks = Ticks(due.ticks.into());
        if due.elapsed <= LONGEST_STALL {
            self.run(ticks);
        } else {
            self.game.catch_up(Absence {
                ticks,
                length: due.elapsed,
            });
        }
        if due.capped {
            log::info!(
                "credited {:?} of an absence of {:?}",
                due.credited,
                due.elapsed
            );
        }
        self.last_tick_at = due.resume_at;
        due
    }

    /// Lets time go by without the garden growing.
    pub(crate) fn hold_until(&mut self, now: WallTime) {
        self.last_tick_at = now;
    }

    /// Takes over another session's garden. Cues go on counting, and the settings stay.
    pub(crate) fn adopt(&mut self, other: Self) {
        self.game.adopt(other.game);
        self.last_tick_at = other.last_tick_at;
    }

    pub fn hash(&self) -> StateHash {
        let payload =
            stored::payload_from(self.game.state(), WallTime::default(), &Settings::default());
        let rules_only = Payload {
            offline_events: None,
            letters: Vec::new(),
            letters_read: 0,
            ..payload
        };
        // FNV-1a, because the standard hasher may change between releases of Rust.
        let bytes = serde_json::to_vec(&rules_only).unwrap_or_default();
        StateHash(bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }
}
