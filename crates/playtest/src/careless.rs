//! What a player who never plans does on looking in.

use last_garden_protocol::{Command, Stage};

use crate::{
    Player, keen,
    projects::{self, Use},
};

pub(crate) fn look_in(player: &mut Player) {
    keen::read_and_ask(player);
    let notes = player.session().notes();
    for (plot, plant) in player.snapshot().plants() {
        if plant.stage == Stage::Ready && !notes.is_reserved(plot) {
            player.play(&Command::Harvest(plot));
        }
    }
    let seen = player.snapshot();
    let teller = seen.species.iter().find(|view| view.has_more_to_tell);
    // Only when no seed that she has will tell any more does she do as the herbarium says.
    let crossings = projects::crossings(&player.rules, &seen);
    let is_stuck = teller.is_none()
        && seen
            .threads
            .iter()
            .any(|thread| thread.told < thread.length);
    let usual = teller.or(seen.species.first()).map(|view| view.id.clone());
    for (plot, _) in seen.plots.iter().filter(|(_, view)| view.plant.is_none()) {
        let seed = match crossings[plot].clone().filter(|_| is_stuck) {
            Some(Use::Grow(species)) => Some(species),
            Some(Use::Gap) => None,
            None => usual.clone(),
        };
        seed.into_iter()
            .for_each(|species| player.play(&Command::Sow { plot, species }));
    }
    keen::mend_and_read(player);
}
