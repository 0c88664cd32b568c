//! When Lura comes, and what she notices.

use alloc::vec::Vec;

use last_garden_protocol::{
    AnswerId, Beat, BedTopic, Cue, LuraView, PlotIndex, Presence, Refusal, ShowCue, Tick,
};

use super::{Garden, state::Growing};

impl Garden {
    /// Returns whether she has just come to the gate. Only fragments bring her.
    pub(super) fn call_lura_if_due(&mut self) -> bool {
        if self.state.lura.waiting.is_some() {
            return false;
        }
        let next = Beat::IN_ORDER
            .into_iter()
            .find(|beat| !self.state.lura.heard.contains(beat));
        let fragments = self.state.fragment_count(&self.rules);
        let is_due = |beat: &Beat| {
            self.season().is_some_and(|season| match beat {
                Beat::Arrival => fragments >= season.arrival_at_fragments,
                Beat::Mid => fragments >= season.mid_at_fragments,
                Beat::Farewell => (self.rules.threads_of(season.season))
                    .all(|thread| self.told(thread) == thread.fragments.len()),
            })
        };
        self.state.lura.waiting = next.filter(is_due);
        self.state.lura.waiting.is_some()
    }

    pub(super) fn talk(&mut self, beat: Beat, answers: &[AnswerId]) -> Result<(), Refusal> {
        let had_a_show = self.show_is_open();
        let lura = &mut self.state.lura;
        lura.waiting
            .take_if(|waiting| *waiting == beat)
            .ok_or(Refusal::NothingWaiting)?;
        lura.heard.push(beat);
        for answer in answers {
            if !lura.answers.contains(answer) {
                lura.answers.push(answer.clone());
            }
        }
        if !had_a_show && self.show_is_open() {
            self.cues.push(Cue::Show(ShowCue::Opened));
        }
        Ok(())
    }

    pub(super) fn has_met_lura(&self) -> bool {
        self.state.has_turned() || self.state.lura.heard.contains(&Beat::Arrival)
    }

    pub(super) fn lura_view(&self) -> LuraView {
        let (lura, rules) = (&self.state.lura, &self.rules.lura);
        let now = self.state.tick.since(Tick(0)).0;
        let presence = match lura.waiting {
            Some(beat) => Presence::Waiting(beat),
            // Once she lives here, she has something new to say as often as she used to stay.
            None if self.ending.is_over() => Presence::Leaning {
                visit: now / rules.leans_for.0.max(1),
            },
            None if !lura.heard.is_empty() && now % rules.leans_every_ticks < rules.leans_for.0 => {
                Presence::Leaning {
                    visit: now / rules.leans_every_ticks,
                }
            }
            None => Presence::Away,
        };
        LuraView {
            presence,
            met: self.has_met_lura(),
            heard: lura.heard.clone(),
            answers: lura.answers.clone(),
            topics: self.bed_topics(),
        }
    }

    fn bed_topics(&self) -> Vec<BedTopic> {
        if self.ending.is_over() {
            return [BedTopic::AtHome].into();
        }
        let plants: Vec<_> = self.state.all_growing(&self.rules).collect();
        let (bed, full) = (self.yields().bed, plants.len() == PlotIndex::COUNT);
        let topics = [
            (BedTopic::Any, true),
            (BedTopic::EmptyBed, plants.is_empty()),
            (BedTopic::FullBed, full),
            (
                BedTopic::AllReady,
                full && plants.iter().all(Growing::is_ready),
            ),
            (
                BedTopic::OneSpecies,
                full && plants.iter().all(|one| one.rule.id == plants[0].rule.id),
            ),
            (
                BedTopic::Shade,
                plants
                    .iter()
                    .any(|one| bed.is_shaded(one.plot) && one.rule.ways.in_shade > 1.0),
            ),
            (
                BedTopic::Bees,
                plants.iter().any(|one| bed.has_bees(one.plot, one.rule)),
            ),
            (BedTopic::Rich, !self.state.rich_plots.is_empty()),
            (
                BedTopic::Standing,
                plants.iter().any(|one| one.standing_blooms() > 0),
            ),
        ];
        let general = (topics.into_iter()).filter_map(|(topic, holds)| holds.then_some(topic));
        general
            .chain((self.rule_set.iter()).flat_map(|rule| rule.topics(self.as_ref())))
            .chain(self.has_said_farewell().then_some(BedTopic::AllTold))
            .collect()
    }
}
