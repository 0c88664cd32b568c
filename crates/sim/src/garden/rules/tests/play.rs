//! Seeded play, sensible or not.

use alloc::vec::Vec;

use last_garden_protocol::{Command, PlotIndex, Season, Ticks, Verb};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use super::CONTENT;
use crate::Game;

#[derive(Clone, Debug)]
pub(super) enum Step {
    Play(Command),
    Wait(Ticks),
}

/// Only species that have come by `season` are named.
pub(super) fn steps(verbs: &[Verb], season: Season, seed: u64) -> Vec<Step> {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let any_plot = |rng: &mut Pcg64| PlotIndex::all().choose(rng).unwrap();
    let steps = (0..400).map(|_| {
        let come = (CONTENT.rules().species.iter()).filter(|rule| rule.season <= season);
        let (species, plot) = (come.choose(rng).unwrap().id.clone(), any_plot(rng));
        Step::Play(match (rng.random_range(0..100), verbs.iter().choose(rng)) {
            (0..20, Some(verb)) => {
                let length = rng.random_range(verb.plots());
                // Mostly a walk, as ties and rounds are.
                let plots =
                    core::iter::successors(Some(plot), |last| match rng.random_ratio(1, 8) {
                        true => Some(any_plot(rng)),
                        false => last.neighbours().choose(rng),
                    });
                let plots = plots.take(length);
                let species = verb.takes_species().then_some(species);
                Command::Rule(verb.command(plots.collect(), species))
            }
            (0..50, _) => Command::Sow { plot, species },
            (50..68, _) => Command::Harvest(plot),
            (68..75, _) => Command::Compost(plot),
            (75..82, _) => Command::Tend,
            _ => return Step::Wait(Ticks(rng.random_range(0..700))),
        })
    });
    steps.collect()
}

impl Step {
    /// Whether it was allowed.
    pub(super) fn take(&self, game: &mut Game) -> bool {
        match self {
            Self::Play(command) => game.apply(command).is_ok(),
            Self::Wait(ticks) => {
                (0..ticks.0).for_each(|_| game.tick());
                true
            }
        }
    }
}
