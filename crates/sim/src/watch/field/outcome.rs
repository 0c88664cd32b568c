//! The systems that settle what a step has won and lost.

use last_garden_protocol::watch::{Motion, Oil, Run, Steps, WatchCue};

use super::{
    Field, Stakes,
    components::{Enemy, Health},
    retire,
};

impl Field {
    /// Pays for the pests that were finished in this step.
    pub(super) fn resolve(&mut self, stakes: &mut Stakes) {
        let rules = self.rules.run;
        if let Some(run) = &mut self.run {
            run.left.0 = run.left.0.saturating_sub(1);
        }
        for pest in self.painted.drain(..) {
            let world = &self.world;
            let by = world.get::<Health>(pest).and_then(|health| health.last_hit);
            if let (
                Some(&Enemy {
                    id, kind, bounty, ..
                }),
                Some(motion),
                Some((by, _)),
            ) = (world.get(pest), world.get::<Motion>(pest), by)
            {
                let run = self.run.get_or_insert(Run {
                    length: 0,
                    bonus: Oil(0),
                    left: Steps(0),
                });
                run.length += 1;
                run.left = rules.within;
                let bonus = if run.length.is_multiple_of(rules.pays_every) {
                    rules.bonus
                } else {
                    Oil(0)
                };
                run.bonus += bonus;
                let (oil, at, run) = (bounty + bonus, motion.current, run.length);
                *stakes.oil += oil;
                stakes.cues.push(WatchCue::Painted {
                    id,
                    kind,
                    at,
                    by,
                    oil,
                    run,
                });
            }
            retire(&mut self.world, &mut self.pests, pest);
        }
    }

    /// One that was painted as it arrived has gone already, and does no harm.
    pub(super) fn put_out_flames(&mut self, stakes: &mut Stakes) {
        for pest in self.arrived.drain(..) {
            if let Some((enemy, flames_left)) = self
                .world
                .get::<Enemy>(pest)
                .zip(stakes.flames.checked_sub(1))
            {
                *stakes.flames = flames_left;
                stakes.cues.push(WatchCue::FlameOut {
                    by: enemy.kind,
                    flames_left,
                });
            }
            retire(&mut self.world, &mut self.pests, pest);
        }
    }

    pub(super) fn close_run(&mut self, stakes: &mut Stakes) {
        let is_clear = self.is_clear();
        if let Some(Run { length, bonus, .. }) =
            self.run.take_if(|run| is_clear || run.left == Steps(0))
            && bonus > Oil(0)
        {
            stakes.cues.push(WatchCue::RunEnded { length, bonus });
        }
    }
}
