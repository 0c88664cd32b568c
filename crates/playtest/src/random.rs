use std::sync::Arc;

use last_garden_protocol::{Command, LayoutSlot, PlotIndex, Rules, SpeciesId, Ticks};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use crate::{Step, verbs::verbs};

/// An endless, seeded stream of steps, sensible or not, weighted so that a garden gets somewhere.
#[derive(Clone, Debug)]
pub struct RandomSteps {
    rules: Arc<Rules>,
    rng: Pcg64,
}

impl RandomSteps {
    pub fn new(rules: &Arc<Rules>, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            rng: Pcg64::seed_from_u64(seed),
        }
    }
}

impl Iterator for RandomSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let Self { rules, rng } = self;
        let plot = PlotIndex::all().choose(rng)?;
        let slot = LayoutSlot::all().choose(rng)?;
        let species = rules.species.iter().choose(rng)?.id.clone();
        let mending = rules
            .mendings
            .iter()
            .choose(rng)
            .map(|rule| Command::Mend(rule.id.clone()));
        Some(match rng.random_range(0..100) {
            0..30 => Step::Play(Command::Sow { plot, species }),
            30..48 => Step::Play(Command::Harvest(plot)),
            48..53 => Step::Play(Command::Compost(plot)),
            53..59 => Step::Play(Command::Tend),
            59..65 => Step::Play(mending.unwrap_or(Command::Tend)),
            65..67 => Step::Play(Command::SowAll(species)),
            67..69 => Step::Play(Command::KeepLayout(slot)),
            69..71 => Step::Play(Command::SowLayout(slot)),
            71..75 => Step::Read,
            75 => Step::Play(Command::Turn),
            76 => Step::Play(for_a_rule(plot, species, rng)?),
            77..97 => Step::Wait(Ticks(rng.random_range(0..400))),
            _ => Step::Away {
                offset_ms: 200 * rng.random_range(-3_000..12_000),
            },
        })
    }
}

/// The plot picks the verb, so that a seed's other steps do not depend on how many rules there are.
fn for_a_rule(plot: PlotIndex, species: SpeciesId, rng: &mut Pcg64) -> Option<Command> {
    let verb = verbs().cycle().nth(plot.index())?;
    let count = match verb.plots() {
        counts if counts.start() == counts.end() => *counts.start(),
        counts => rng.random_range(counts),
    };
    let plots = (0..count).filter_map(|_| PlotIndex::all().choose(rng));
    let species = verb.takes_species().then_some(species);
    Some(Command::Rule(verb.command(plots.collect(), species)))
}
