//! Time passing, a tick at a time or all at once, and the letter that tells of it.

use alloc::{sync::Arc, vec::Vec};
use core::{num::NonZeroU64, time::Duration};

use last_garden_protocol::{Bed, Cue, FragmentId, Refusal, Tick, Ticks};

use super::Garden;

const LETTER_AFTER: Duration = Duration::from_mins(5);
/// Keeps a save far below the limit on its size, however many years it is played.
const LETTERS_KEPT: usize = 365;

/// A stretch of time that nobody watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// The ticks that it earned.
    pub ticks: Ticks,
    /// How long it really was, which decides whether a letter is left.
    pub length: Duration,
}

impl Garden {
    pub(crate) fn tick(&mut self) {
        self.state.tick = self.state.tick + Ticks(1);
        for growing in self.state.all_growing(&self.rules) {
            if growing.age.0 == growing.rule.growth_ticks.get() {
                self.cues.push(Cue::Ripened {
                    plot: growing.plot,
                    species: growing.rule.id.clone(),
                });
            }
        }
        let cues = self.let_rules(|rule, garden| rule.tick(garden));
        self.cues.extend(cues);
        if self.since_last_rise() == 0
            && let Some(fragment) = self.raise_memory()
        {
            self.cues.push(Cue::Recovered(fragment));
            self.follow_up_aloud();
        }
    }

    /// Growth is a function of age, so only a rising memory or a rule's event changes anything but
    /// the tick.
    pub(crate) fn catch_up(&mut self, absence: Absence) {
        let bloomed_before = self.times_bloomed();
        let (mut pressed, mut cues) = (Vec::new(), Vec::new());
        let mut left = absence.ticks.0;
        // Once a memory has had nowhere to go, nor will the next, until a plant ripens or a rule acts.
        let mut is_settled = false;
        while let Some(Ticks(to_next)) = self.until_next_event(is_settled)
            && to_next <= left
        {
            self.state.tick = self.state.tick + Ticks(to_next);
            left -= to_next;
            cues.extend(self.let_rules(|rule, garden| rule.tick(garden)));
            is_settled = false;
            if self.since_last_rise() == 0 {
                let memories = self.state.soil_memories;
                let fragment = self.raise_memory();
                is_settled = fragment.is_none()
                    && self.state.soil_memories == memories
                    && self.state.all_growing(&self.rules).all(|it| it.is_ready());
                // At once, as in open play, or species would be unlocked in another order.
                if fragment.is_some() {
                    self.follow_up();
                }
                pressed.extend(fragment);
            }
        }
        self.state.tick = self.state.tick + Ticks(left);
        if absence.length >= LETTER_AFTER {
            self.leave_letter(&bloomed_before, pressed, &cues);
        }
    }

    /// Lets the plants grow and the rules act, with no memory rising, however long that is.
    pub(super) fn pass_quietly(&mut self, ticks: Ticks) {
        let end = self.state.tick + ticks;
        while let Some(wait) = self
            .until_a_rule_acts()
            .filter(|wait| *wait <= end.since(self.state.tick))
        {
            self.state.tick = self.state.tick + wait;
            self.let_rules(|rule, garden| rule.tick(garden));
        }
        self.state.tick = end;
    }

    fn until_next_event(&self, is_settled: bool) -> Option<Ticks> {
        let rise = (!is_settled).then(|| self.until_next_rise());
        self.until_a_rule_acts().into_iter().chain(rise).min()
    }

    fn until_a_rule_acts(&self) -> Option<Ticks> {
        let events = (self.rule_set.iter()).filter_map(|rule| rule.next_event(self.as_ref()));
        // One that a stored garden has overdue happens at the next tick.
        events
            .map(|at| at.since(self.state.tick).max(Ticks(1)))
            .min()
    }

    pub(super) fn until_next_rise(&self) -> Ticks {
        Ticks(self.rises_every().get() - self.since_last_rise())
    }

    fn rises_every(&self) -> NonZeroU64 {
        let this_season = self.book.soil(self.state.season).rises_every_ticks;
        this_season.unwrap_or(self.rules.soil.rises_every_ticks)
    }

    fn since_last_rise(&self) -> u64 {
        self.state.tick.since(Tick(0)).0 % self.rises_every()
    }

    fn times_bloomed(&self) -> Bed<u64> {
        Bed::from_fn(|plot| {
            self.state
                .growing(&self.rules, plot)
                .map_or(0, |growing| growing.times_bloomed())
        })
    }

    /// A letter that is still unread takes in the new absence.
    fn leave_letter(&mut self, bloomed_before: &Bed<u64>, pressed: Vec<FragmentId>, cues: &[Cue]) {
        let mut letter = self.state.letter.take().unwrap_or_default();
        for growing in self.state.all_growing(&self.rules) {
            let blooms = growing.times_bloomed() - bloomed_before[growing.plot];
            if blooms > 0 {
                letter.bloom_count += blooms;
                *letter.blooms.entry(growing.rule.id.clone()).or_default() += blooms;
            }
        }
        letter.pressed.extend(pressed);
        (self.rule_set.iter()).for_each(|rule| rule.fill_released_letter(cues, &mut letter));
        letter.season = self.state.season;
        letter.waiting = self.state.lura.waiting;
        letter.signed = self.has_met_lura();
        self.state.letter = Some(letter);
    }

    pub(super) fn read_letter(&mut self) -> Result<(), Refusal> {
        let letter = self.state.letter.take().ok_or(Refusal::NothingWaiting)?;
        let past = Arc::make_mut(&mut self.state.past_letters);
        past.push(letter);
        past.drain(..past.len().saturating_sub(LETTERS_KEPT));
        self.state.letters_read += 1;
        Ok(())
    }
}
