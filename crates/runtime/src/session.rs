use std::{collections::BTreeMap, fmt, time::Duration};

use last_garden_engine::{CatchUp, WallTime};
use last_garden_protocol::{
    Arrangement, CardsView, Command, EndingView, GameView, Notes, Refusal, Settings, ShowView,
    Snapshot, TIMESTEP, Ticks,
    watch::{NightView, Steps},
};
use last_garden_save::{Payload, UnknownFields};
use last_garden_sim::{Absence, Appraiser, Game, Gift, Rulebook};
use serde_json::Value;

use crate::{
    Unplayable, stored, stored_arrangement,
    stored_watch::{self, PayloadJar},
    watch_clock::{self, WatchClock},
};

/// A gap up to this long is a stall rather than an absence, and keeps its cues.
const LONGEST_STALL: Duration = Duration::from_secs(30);

/// A garden, the wall time that it corresponds to, and the player's settings.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game<PayloadJar>,
    last_tick_at: WallTime,
    watch_clock: WatchClock,
    pub(crate) settings: Settings,
    unknown: UnknownFields,
    /// Keys bound to actions that only a later game has. They belong with the settings.
    unknown_keys: BTreeMap<String, String>,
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
    pub fn start(book: &Rulebook, now: WallTime) -> Self {
        Self::with_jar(book, PayloadJar::default(), now)
    }

    fn with_jar(book: &Rulebook, jar: PayloadJar, now: WallTime) -> Self {
        Self {
            game: Game::start(book, jar),
            last_tick_at: now,
            watch_clock: WatchClock::new(now),
            settings: Settings::default(),
            unknown: UnknownFields::default(),
            unknown_keys: BTreeMap::new(),
        }
    }

    /// A stored garden, exactly as it was saved.
    pub fn restore(book: &Rulebook, payload: &Payload) -> Result<Self, Unplayable> {
        let mut session = Self::with_jar(
            book,
            PayloadJar(payload.watch.jar),
            WallTime {
                unix_ms: payload.last_tick_at,
            },
        );
        session.game.resume(
            stored::state_from(payload)?,
            stored::records_from(payload)?,
            stored_watch::state_from(&payload.watch),
        )?;
        session.settings = stored::settings_from(&payload.settings);
        session.unknown = payload.unknown.clone();
        session.unknown_keys = stored::unknown_keys(&payload.settings);
        Ok(session)
    }

    /// For choosing among saves. The outer error is damage. The inner one is an intact save that
    /// needs other content, which is no reason to fall back to an older one.
    pub fn restore_if_intact(
        book: &Rulebook,
        payload: &Payload,
    ) -> Result<Result<Self, Unplayable>, Unplayable> {
        match Self::restore(book, payload) {
            Err(error) if !error.needs_other_content() => Err(error),
            intact => Ok(intact),
        }
    }

    pub fn payload(&self) -> Payload {
        let mut payload = self.payload_with(self.last_tick_at, &self.settings);
        payload.settings.keys.extend(self.unknown_keys.clone());
        payload
    }

    fn payload_with(&self, last_tick_at: WallTime, settings: &Settings) -> Payload {
        let watch = stored_watch::stored(self.game.watch_state(), *self.game.jar());
        Payload {
            unknown: stored::with_records(&self.unknown, self.game.records()),
            ..stored::payload_from(self.game.state(), watch, last_tick_at, settings)
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.game.snapshot();
        if let Some((night, speed)) = snapshot.watch.night.as_mut().zip(self.game.running_speed()) {
            night.stepped_at = Some(self.watch_clock.stepped_at(speed));
        }
        snapshot
    }

    pub fn view(&self) -> GameView {
        let mut view = GameView::new(self.snapshot(), self.game.notes(), self.settings.clone());
        (view.cards, view.prospects) = (self.cards(), Some(self.game.prospects()));
        (view.ending, view.show) = (self.ending(), self.show());
        view.arrangement = stored_arrangement::read(&self.unknown);
        view
    }

    /// The same as in a view, without the cost of the rest.
    pub fn notes(&self) -> Notes {
        self.game.notes()
    }

    /// The same as in a view, without the cost of the rest.
    pub fn cards(&self) -> CardsView {
        self.game.cards()
    }

    /// None until the last season's farewell.
    pub fn ending(&self) -> Option<EndingView> {
        self.game.ending()
    }

    /// None until the Show has opened.
    pub fn show(&self) -> Option<ShowView> {
        self.game.show()
    }

    pub fn rulebook(&self) -> &Rulebook {
        self.game.rulebook()
    }

    pub fn arrange(&mut self, arrangement: &Arrangement) {
        self.unknown = stored_arrangement::write(&self.unknown, arrangement);
    }

    /// The seasons' rules' keys in what a script's `show` prints.
    pub fn rule_report(&self) -> Vec<(&'static str, Value)> {
        self.game.rule_report()
    }

    /// Values beds under the seasons' rules as they now stand in this garden.
    pub fn appraiser(&self) -> Appraiser {
        self.game.appraiser()
    }

    /// The night in progress, without the cost of a whole snapshot.
    pub fn night(&self) -> Option<NightView> {
        self.game.watch_view().night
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

    pub fn give(&mut self, gift: &Gift) {
        self.game.give(gift);
    }

    /// Runs single ticks, as in open play, and moves the session's own time on to match. A wave
    /// that is running goes on meanwhile.
    pub fn run(&mut self, ticks: Ticks) {
        (0..ticks.0).for_each(|_| self.game.tick());
        let length = ticks.duration();
        if let Some(speed) = self.game.running_speed() {
            let steps = length.as_millis() * u128::from(watch_clock::rate(speed)) / 1_000;
            self.run_watch(Steps(steps.try_into().unwrap_or(u32::MAX)));
        }
        self.watch_clock.skip(length);
        self.last_tick_at = self.last_tick_at.plus_ms(length.as_millis() as i64);
    }

    /// Runs steps of the watch alone, and stops early if the wave ends. Returns how many ran.
    pub fn run_watch(&mut self, most: Steps) -> Steps {
        let mut ran = Steps(0);
        while ran < most && self.game.running_speed().is_some() {
            self.game.step();
            ran.0 += 1;
        }
        ran
    }

    /// How soon a running wave has more to show. None if there is none.
    pub(crate) fn until_next_watch_frame(&self, now: WallTime) -> Option<Duration> {
        Some(
            self.watch_clock
                .until_next_frame(now, self.game.running_speed()?),
        )
    }

    /// Brings the garden up to `now`, whether it was open, closed or asleep meanwhile. The watch
    /// gets only the steps that it can play live.
    pub fn advance_to(&mut self, now: WallTime) -> CatchUp {
        let due = TIMESTEP.catch_up(self.last_tick_at, now);
        let ticks = Ticks(due.ticks.into());
        if due.elapsed <= LONGEST_STALL {
            (0..ticks.0).for_each(|_| self.game.tick());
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
        let steps = self.watch_clock.advance_to(now, self.game.running_speed());
        self.run_watch(steps);
        due
    }

    /// Lets time go by without the garden growing.
    pub(crate) fn hold_until(&mut self, now: WallTime) {
        self.last_tick_at = now;
    }

    /// Plays on under other rules, or changes nothing if the garden does not fit them.
    pub(crate) fn change_rules(&mut self, book: &Rulebook) -> Result<(), Unplayable> {
        Ok(self.game.change_rules(book)?)
    }

    /// Takes over another session's garden. Cues go on counting, and the settings stay.
    pub(crate) fn adopt(&mut self, other: Self) {
        self.game.adopt(other.game);
        self.last_tick_at = other.last_tick_at;
        self.unknown = other.unknown;
    }

    pub fn hash(&self) -> StateHash {
        let payload = self.payload_with(WallTime::default(), &Settings::default());
        let rules_only = Payload {
            offline_events: None,
            letters: Vec::new(),
            letters_read: 0,
            ..payload
        };
        // FNV-1a, because the standard hasher may change between releases of Rust.
        let mut bytes = serde_json::to_vec(&rules_only).unwrap_or_default();
        let records = Some(self.game.records()).filter(|records| !records.is_empty());
        bytes.extend(records.iter().flat_map(serde_json::to_vec).flatten());
        bytes.extend(
            self.night()
                .iter()
                .flat_map(wave_in_progress)
                .flat_map(u32::to_le_bytes),
        );
        StateHash(bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }
}

/// What a save leaves out, as numbers to hash.
fn wave_in_progress(night: &NightView) -> impl Iterator<Item = u32> {
    let wards = night.wards.iter().map(|ward| ward.refund.0);
    let healths = night.pests.iter().map(|pest| pest.health);
    let motions = night
        .pests
        .iter()
        .map(|pest| pest.motion)
        .chain(night.shots.iter().map(|shot| shot.motion));
    let places = motions.flat_map(|motion| <[f32; 2]>::from(motion.current).map(f32::to_bits));
    [night.elapsed.0, night.oil.0, night.flames]
        .into_iter()
        .chain(wards)
        .chain(healths)
        .chain(places)
}
