//! The body of the sim thread's loop: a plain function of the time, with no threads or sleeps.

use std::time::Duration;

use last_garden_engine::WallTime;
use last_garden_protocol::{Command, GameView, Ticks, watch::WatchCommand};
use last_garden_save::{Change, Reason};
use last_garden_sim::Rulebook;

use crate::{Request, Session, saver::Job, schedule::Schedule};

/// How often a garden that nobody is looking at is brought up to date.
const DOZING: Ticks = Ticks(5);

#[derive(Debug)]
pub(crate) struct SimLoop {
    session: Session,
    begun: bool,
    is_dozing: bool,
    pub(crate) schedule: Schedule,
    pub(crate) requests_handled: u64,
    pub(crate) steps_taken: u64,
}

impl SimLoop {
    pub(crate) fn new(session: Session, begun: bool, now: WallTime) -> Self {
        let mut sim = Self {
            session,
            begun,
            is_dozing: false,
            schedule: Schedule::new(now),
            requests_handled: 0,
            steps_taken: 0,
        };
        sim.pass_time(now);
        sim.schedule.want(Reason::Timer, now);
        sim
    }

    /// Time first, so that a request acts on the garden as it is now. Returns a job for the saver.
    pub(crate) fn step(&mut self, now: WallTime, request: Option<Request>) -> Option<Job> {
        self.steps_taken += 1;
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
        let until_tick = (if self.is_dozing { DOZING } else { Ticks(1) })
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

    pub(crate) fn view(&self) -> GameView {
        let mut view = self.session.view();
        view.begun = self.begun;
        view.save_failure = self.schedule.failure().map(str::to_owned);
        view
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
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

    fn change_rules(&mut self, book: &Rulebook) {
        if let Err(error) = self.session.change_rules(book) {
            log::warn!("the garden keeps its old rules, as {error}");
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
            Request::Arrange(arrangement) => {
                self.session.arrange(&arrangement);
                self.schedule.want(Reason::Command, now);
            }
            Request::ChangeRulebook(book) => self.change_rules(&book),
            #[expect(deprecated, reason = "it was released")]
            Request::ChangeRules(rules) => self.change_rules(&rules.into()),
            Request::Doze(is_dozing) => self.is_dozing = is_dozing,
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
