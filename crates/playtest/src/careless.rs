//! What a player who never plans does on looking in.

use last_garden_protocol::{Command, SpeciesId, Stage};

use crate::{
    Player, keen,
    projects::{self, Use},
    spade,
};

pub(crate) fn look_in(player: &mut Player) {
    keen::read_and_ask(player);
    let notes = player.session().notes();
    for (plot, plant) in player.snapshot().plants() {
        if plant.stage == Stage::Ready && !notes.is_reserved(plot) {
            player.play(&Command::Harvest(plot));
        }
    }
    spade::dig_anywhere(player);
    let seen = player.snapshot();
    let teller = seen.species.iter().find(|view| view.has_more_to_tell);
    // Only when no seed that she has will tell any more does she do as the herbarium says.
    let crossings = projects::crossings(&player.rules, &seen);
    let is_stuck = teller.is_none()
        && seen
            .threads
            .iter()
            .any(|thread| thread.told < thread.length);
    let perennials = player.session().appraiser().perennials();
    let tellers = Vec::from_iter(
        seen.species
            .iter()
            .filter(|view| view.has_more_to_tell)
            .map(|view| &view.id),
    );
    // A tree that has something to tell goes in the first plot that comes free.
    for species in tellers.iter().copied().filter(|id| perennials.contains(id)) {
        let empty = player
            .snapshot()
            .plots
            .iter()
            .find_map(|(plot, view)| view.plant.is_none().then_some(plot));
        if let Some(plot) = empty {
            player.attempt(&Command::Sow {
                plot,
                species: species.clone(),
            });
        }
    }
    let is_seed = |id: &&SpeciesId| !perennials.contains(id);
    let of_the_season = seen.species.iter().map(|view| &view.id).filter(|id| {
        !perennials.is_empty()
            && player
                .rules
                .species(id)
                .is_some_and(|it| it.season == seen.season)
    });
    let usual = (tellers
        .into_iter()
        .chain(of_the_season)
        .chain(seen.species.first().map(|view| &view.id)))
    .find(is_seed)
    .cloned();
    let seen = player.snapshot();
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
