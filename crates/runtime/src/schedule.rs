//! When to save.

use std::{collections::VecDeque, time::Duration};

use last_garden_engine::WallTime;
use last_garden_save::Reason;

use crate::{Session, saver::Job};

/// Long enough to merge a drag across the bed, and well inside the promised two seconds.
const AFTER_COMMAND: Duration = Duration::from_millis(800);
const TIMER: Duration = Duration::from_secs(30);
const RETRY: Duration = Duration::from_secs(2);

/// Decides which job the saver gets next. Only one is ever in flight.
#[derive(Debug)]
pub(crate) struct Schedule {
    /// Changes of garden. Unlike autosaves these never merge: each keeps a garden in the history.
    replacements: VecDeque<Job>,
    wanted: Option<Wanted>,
    in_flight: Option<Job>,
    last_sent_at: WallTime,
    failure: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct Wanted {
    reason: Reason,
    since: WallTime,
}

impl Schedule {
    pub(crate) fn new(now: WallTime) -> Self {
        Self {
            replacements: VecDeque::new(),
            wanted: None,
            in_flight: None,
            last_sent_at: now,
            failure: None,
        }
    }

    /// Why the last save failed, until one succeeds.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(crate) fn want(&mut self, reason: Reason, now: WallTime) {
        if self.wanted.is_none() || reason != Reason::Command {
            self.wanted = Some(Wanted { reason, since: now });
        }
    }

    pub(crate) fn replace(&mut self, job: Job) {
        self.replacements.push_back(job);
    }

    pub(crate) fn next_due(&mut self, session: &Session, now: WallTime) -> Option<Job> {
        // A clock that went back must not put a save off for years.
        let passed =
            |since: WallTime, wait: Duration| now.since(since).is_none_or(|gone| gone >= wait);
        if passed(self.last_sent_at, TIMER) && self.wanted.is_none() {
            self.want(Reason::Timer, now);
        }
        let is_due = self.wanted.is_some_and(|wanted| {
            wanted.reason != Reason::Command || passed(wanted.since, AFTER_COMMAND)
        });
        let may_try = self.failure.is_none() || passed(self.last_sent_at, RETRY);
        if self.in_flight.is_some() || !may_try || (!is_due && self.replacements.is_empty()) {
            return None;
        }
        self.next_now(session, now)
    }

    /// The next job that is wanted at all, however soon.
    pub(crate) fn next_now(&mut self, session: &Session, now: WallTime) -> Option<Job> {
        let job = self.replacements.pop_front().or_else(|| {
            Some(Job::Save {
                payload: session.payload(),
                reason: self.wanted.take()?.reason,
            })
        })?;
        self.last_sent_at = now;
        Some(self.in_flight.insert(job).clone())
    }

    pub(crate) fn is_in_flight(&self) -> bool {
        self.in_flight.is_some()
    }

    pub(crate) fn finished(&mut self, outcome: Result<(), String>, now: WallTime) {
        match (&self.failure, &outcome) {
            (None, Err(cause)) => log::warn!("the garden is not being saved: {cause}"),
            (Some(_), Ok(())) => log::info!("the garden is being saved again"),
            _ => {}
        }
        self.failure = outcome.err();
        match self.in_flight.take().filter(|_| self.failure.is_some()) {
            Some(Job::Save { reason, .. }) => self.want(reason, now),
            Some(replacement) => self.replacements.push_front(replacement),
            None => {}
        }
    }
}
