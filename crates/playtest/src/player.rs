use std::{collections::BTreeMap, mem, sync::Arc};

use last_garden_protocol::{
    AnswerId, Beat, Command, PlotIndex, Refusal, Rules, Season, Snapshot, Ticks, WallTime,
    watch::Steps,
};
use last_garden_runtime::Session;

use crate::{Report, plan::Plan, verbs};

/// The first answer on each page of each of Lura's scenes.
pub type FirstAnswers = BTreeMap<(Season, Beat), Vec<AnswerId>>;

/// One thing that a headless player does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    Play(Command),
    /// Something that the rules refuse before it can become a command, such as plot 16.
    Refused(Refusal),
    /// Reads all that waits.
    Read,
    /// Single ticks, as in open play.
    Wait(Ticks),
    /// Steps of the watch alone, up to the end of the wave.
    Watch(Steps),
    /// An absence. The clock may also go back.
    Away {
        offset_ms: i64,
    },
}

/// A garden and a pretended wall clock.
#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) rules: Arc<Rules>,
    session: Session,
    now: WallTime,
    first_answers: FirstAnswers,
    refused: Vec<Refusal>,
    /// A keen bot's, from one look to the next.
    pub(crate) plan: Plan,
}

impl Player {
    /// The clock starts at the session's own time.
    pub fn new(rules: &Arc<Rules>, session: Session, first_answers: FirstAnswers) -> Self {
        Self {
            rules: rules.clone(),
            now: session.last_tick_at(),
            session,
            first_answers,
            refused: Vec::new(),
            plan: Plan::default(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn snapshot(&self) -> Snapshot {
        self.session.snapshot()
    }

    pub fn take(&mut self, step: &Step) {
        match step {
            Step::Play(command) => self.play(command),
            Step::Refused(refusal) => self.refused.push(*refusal),
            Step::Read => self.read(),
            Step::Wait(ticks) => {
                self.session.run(*ticks);
                self.now = self.now.plus_ms(ticks.duration().as_millis() as i64);
            }
            Step::Watch(steps) => {
                self.session.run_watch(*steps);
            }
            Step::Away { offset_ms } => {
                self.now = self.now.plus_ms(*offset_ms);
                self.session.advance_to(self.now);
            }
        }
    }

    /// The state now, with the refusals since the last report.
    pub fn report(&mut self) -> Report {
        Report::new(&self.session, mem::take(&mut self.refused))
    }

    pub(crate) fn forget_refusals(&mut self) {
        self.refused.clear();
    }

    pub(crate) fn has_reached(&self, season: Option<Season>) -> bool {
        season.is_some_and(|season| self.snapshot().season >= season)
    }

    pub(crate) fn play(&mut self, command: &Command) {
        self.refused.extend(self.session.apply(command).err());
    }

    /// Returns whether the command was allowed, and keeps no record of a refusal.
    pub(crate) fn attempt(&mut self, command: &Command) -> bool {
        self.session.apply(command).is_ok()
    }

    /// The same for a rule's verb.
    pub(crate) fn attempt_verb(&mut self, verb: &str, plots: &[PlotIndex]) -> bool {
        verbs::command(verb, plots).is_some_and(|command| self.attempt(&Command::Rule(command)))
    }

    /// One of the rules' keys of `show`.
    pub(crate) fn shown(&self, key: &str) -> serde_json::Value {
        let mut report = self.session.rule_report().into_iter();
        report
            .find_map(|(its, value)| (its == key).then_some(value))
            .unwrap_or_default()
    }

    fn read(&mut self) {
        let snapshot = self.snapshot();
        if snapshot.letter.is_some() {
            self.play(&Command::ReadLetter);
        }
        for fragment in snapshot.unread() {
            self.play(&Command::Read(fragment.clone()));
        }
        let mut waiting = snapshot.lura.waiting();
        while let Some(beat) = waiting {
            let answers = self
                .first_answers
                .get(&(snapshot.season, beat))
                .cloned()
                .unwrap_or_default();
            self.play(&Command::Talk { beat, answers });
            waiting = self.snapshot().lura.waiting();
        }
        while let Some(passage) = self.session.ending().and_then(|ending| ending.passage) {
            self.play(&Command::See(passage));
        }
    }
}
