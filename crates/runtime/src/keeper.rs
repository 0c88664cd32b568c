//! The body of the sim thread's loop: a plain function of the time, with no threads or sleeps.

use std::{sync::Arc, time::Duration};

use last_garden_engine::WallTime;
use last_garden_protocol::{Command, Rules, Settings, Snapshot, Ticks, watch::WatchCommand};
use last_garden_save::{Change, Reason};

use crate::{Session, saver::Job, schedule::Schedule};

/// What a host can ask of the sim thread.
#[derive(Debug)]
#[non_exhaustive]
pub enum Request {
    /// Starts a new garden's time. Until then nothing grows and nothing is saved.
    Begin,
    Play(Command),
    ChangeSettings(Settings),
    /// Plays the same garden on under edited rules, unless it does not fit them. A wave in
    /// progress goes back to its start, as it does on closing.
    ChangeRules(Arc<Rules>),
    /// Saves as soon as the saver is free.
    Save(Reason),
    /// Swaps in another garden, keeping this one in the history and the settings as they are.
    Replace(Change, Box<Session>),
}

/// What the sim thread publishes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    pub snapshot: Snapshot,
    /// The state behind the snapshot, from which a copy can be made.
    pub session: Session,
    pub begun: bool,
    /// Why the garden is not being saved, if it is not.
    pub save_failure: Option<String>,
    pub(crate) requests_handled: u64,
}

#[derive(Debug)]
pub(crate) struct Keeper {
    session: Session,
    begun: bool,
    pub(crate) schedule: Schedule,
    requests_handled: u64,
}

impl Keeper {
    pub(crate) fn new(session: Session, begun: bool, now: WallTime) -> Self {
        let mut keeper = Self {
            session,
            begun,
            schedule: Schedule::new(now),
            requests_handled: 0,
        };
        keeper.pass_time(now);
        keeper.schedule.want(Reason::Timer, now);
        keeper
    }

    /// Time first, so that a request acts on the garden as it is now. Returns a job for the saver.
    pub(crate) fn step(&mut self, now: WallTime, request: Option<Request>) -> Option<Job> {
        self.pass_time(now);
        if let Some(request) = request {
            self.handle(request, now);
            self.requests_handled += 1;
        }
        self.begun
            .then(|| self.schedule.next_due(&self.session, now))?
    }

    /// The next job that must be done before stopping.
    pub(crate) fn last_job(&mut self, now: WallTime) -> Option<Job> {
        self.begun
            .then(|| self.schedule.next_now(&self.session, now))?
    }

    pub(crate) fn until_next_frame(&self, now: WallTime) -> Duration {
        let into_tick = now
            .since(self.session.last_tick_at())
            .filter(|_| self.begun);
        let until_tick = Ticks(1)
            .duration()
            .saturating_sub(into_tick.unwrap_or_default());
        self.watch_frame_in(now)
            .map_or(until_tick, |sooner| sooner.min(until_tick))
    }

    fn watch_frame_in(&self, now: WallTime) -> Option<Duration> {
        self.session
            .until_next_watch_frame(now)
            .filter(|_| self.begun)
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame {
            snapshot: self.session.snapshot(),
            session: self.session.clone(),
            begun: self.begun,
            save_failure: self.schedule.failure().map(str::to_owned),
            requests_handled: self.requests_handled,
        }
    }

    fn pass_time(&mut self, now: WallTime) {
        if self.begun {
            let was_in_wave = self.watch_frame_in(now).is_some();
            self.session.advance_to(now);
            if was_in_wave && self.watch_frame_in(now).is_none() {
                self.schedule.want(Reason::Command, now);
            }
        } else {
            self.session.hold_until(now);
        }
    }

    fn handle(&mut self, request: Request, now: WallTime) {
        match request {
            Request::Begin if self.begun => {}
            Request::Begin => {
                self.begun = true;
                // As a replacement, in case the folder holds a garden that could not be read.
                self.schedule.replace(Job::Replace {
                    change: Change::FreshStart,
                    before: None,
                    after: self.session.payload(),
                });
            }
            Request::Play(Command::Turn) => {
                let before = Some(Box::new(self.session.payload()));
                if self.session.apply(&Command::Turn).is_ok() {
                    self.schedule.replace(Job::Replace {
                        change: Change::Turn,
                        before,
                        after: self.session.payload(),
                    });
                }
            }
            Request::Play(command) => {
                // A refusal reaches the host as a cue.
                if self.session.apply(&command).is_ok() && changes_the_save(&command) {
                    self.schedule.want(Reason::Command, now);
                }
            }
            Request::ChangeSettings(settings) => {
                self.session.settings = settings;
                self.schedule.want(Reason::Command, now);
            }
            Request::ChangeRules(rules) => {
                match Session::from_payload(&rules, &self.session.payload()) {
                    Ok(session) => self.session = session,
                    Err(error) => log::warn!("the garden keeps its old rules, as {error}"),
                }
            }
            Request::Save(reason) => self.schedule.want(reason, now),
            Request::Replace(change, other) => {
                let before = self.begun.then(|| Box::new(self.session.payload()));
                self.session.adopt(*other);
                self.begun = true;
                self.session.advance_to(now);
                self.schedule.replace(Job::Replace {
                    change,
                    before,
                    after: self.session.payload(),
                });
            }
        }
    }
}

/// Hovering over a meadow must not write to the disk.
fn changes_the_save(command: &Command) -> bool {
    use WatchCommand::{Consider, SetPaused, SetSpeed};
    !matches!(
        command,
        Command::Watch(Consider(_) | SetPaused(_) | SetSpeed(_))
    )
}
