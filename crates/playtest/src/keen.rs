//! What a keen player does on looking in, going only by what the game shows.

use last_garden_protocol::{
    Bed, Command, Deed, Outlook, PlantView, PlotIndex, Rules, Snapshot, SpeciesId, Stage, Ticks,
};

use crate::{
    Player, Step, planner, posies,
    projects::{self, Use},
};

/// How long she will leave ready plants standing to tend the whole bed at once, while there is still
/// a story to hurry on.
const LONGEST_WAIT: Ticks = Ticks(600);

/// For a short sitting, which leaves no time for cards.
pub(crate) fn look_in(player: &mut Player) {
    read_and_ask(player);
    if needs_a_plan(player) {
        planner::look_in(player, false);
    } else {
        follow_hints(player);
    }
    mend_and_read(player);
}

/// The same, but she answers the cards too.
pub(crate) fn look_in_with_cards(player: &mut Player) {
    read_and_ask(player);
    if needs_a_plan(player) {
        planner::look_in(player, true);
        return mend_and_read(player);
    }
    match posies::give_and_pin(player) {
        Some(card) => {
            let seen = player.snapshot();
            let crossings = projects::crossings(&player.rules, &seen);
            posies::enrich(player, &card, &seen);
            let mut set_aside = posies::set_aside(&card);
            // A cross may have a row that the card has no use for.
            for (plot, purpose) in crossings.iter() {
                let mut row = PlotIndex::all().filter(|other| other.row() == plot.row());
                if row.all(|other| {
                    card.witness[other].species.is_none() || crossings[other].is_none()
                }) {
                    set_aside[plot] = set_aside[plot].take().or(purpose.clone());
                }
            }
            make_way(player, &set_aside);
            replant(player, &set_aside);
        }
        None => follow_hints(player),
    }
    mend_and_read(player);
}

/// Until there are trees, a plot's neighbours are all that she need think of.
fn needs_a_plan(player: &Player) -> bool {
    !player.session().appraiser().perennials().is_empty()
}

/// She takes whatever the herbarium offers to tell her.
pub(crate) fn read_and_ask(player: &mut Player) {
    player.take(&Step::Read);
    let notes = player.session().notes();
    let entries = (notes.collections().iter()).flat_map(|collection| &collection.entries);
    for offer in entries.filter_map(|entry| entry.offer.as_ref()) {
        player.play(&offer.command);
    }
}

pub(crate) fn mend_and_read(player: &mut Player) {
    while let Some(mending) = player
        .snapshot()
        .mendings
        .iter()
        .find(|mending| mending.affordable)
    {
        player.play(&Command::Mend(mending.id.clone()));
    }
    player.take(&Step::Read);
}

fn follow_hints(player: &mut Player) {
    let seen = player.snapshot();
    if !is_waiting_for_whole_bed(&player.rules, &seen) {
        bring_in(player, &seen);
    }
    replant(
        player,
        &projects::set_aside(&player.rules, &player.snapshot()),
    );
}

/// Harvests all that is ready and not as she wants it, and digs up whatever else is in the way.
fn make_way(player: &mut Player, set_aside: &Bed<Option<Use>>) {
    let seen = player.snapshot();
    for (plot, plant) in seen.plants() {
        let can_resow = projects::can_sow(&seen, &plant.species);
        match &set_aside[plot] {
            Some(Use::Grow(species)) if *species == plant.species => {}
            _ if plant.stage == Stage::Ready => player.play(&Command::Harvest(plot)),
            // Composting a larger one would move the rich plots.
            Some(_) if can_resow && plant.stage == Stage::Sprout => {
                player.play(&Command::Compost(plot))
            }
            Some(_) | None => {}
        }
    }
}

fn has_hint_for(deed: Deed, rules: &Rules, seen: &Snapshot) -> bool {
    projects::hinted(rules, seen).any(|discovery| discovery.deed == deed)
}

fn is_waiting_for_whole_bed(rules: &Rules, seen: &Snapshot) -> bool {
    let longest = seen
        .plants()
        .map(|(_, plant)| plant.ready_in)
        .max()
        .unwrap_or_default();
    let story_is_told = seen.species.iter().all(|view| !view.has_more_to_tell);
    has_hint_for(Deed::FullTend, rules, seen)
        && longest > Ticks(0)
        && (longest <= LONGEST_WAIT || story_is_told)
}

fn bring_in(player: &mut Player, seen: &Snapshot) {
    let mut ready: Vec<_> = seen
        .plants()
        .filter(|(_, plant)| plant.stage == Stage::Ready)
        .collect();
    let rich = seen.plots.values().filter(|plot| plot.rich).count();
    let wants_richness = seen.lura.met && rich < player.rules.bed.most_rich_plots;
    let set_aside = projects::set_aside(&player.rules, seen);
    let is_spare = |(plot, plant): &(PlotIndex, &PlantView)| {
        let can_resow = projects::can_sow(seen, &plant.species);
        can_resow
            && !seen.plots[*plot].rich
            && plant.standing_blooms == 0
            && set_aside[*plot].is_none()
    };
    if wants_richness
        && !has_hint_for(Deed::FullTend, &player.rules, seen)
        && let Some(spare) = ready.iter().position(is_spare)
    {
        player.play(&Command::Compost(ready.remove(spare).0));
    }
    let held = projects::held(&set_aside, seen);
    if !seen.can_tend || !held.is_empty() {
        ready
            .iter()
            .filter(|(plot, _)| !held.contains(plot))
            .for_each(|(plot, _)| player.play(&Command::Harvest(*plot)));
    } else if !ready.is_empty() {
        // All that is ready may be standing for a cross.
        player.attempt(&Command::Tend);
    }
}

/// Reconsiders each plot that is empty or was sown this instant, which climbs to a good bed.
fn replant(player: &mut Player, set_aside: &Bed<Option<Use>>) {
    let before = player.snapshot();
    let has_a_choice = before.species.len() > 1;
    for (plot, view) in before.plots.iter() {
        match &view.plant {
            // A cross that has only just sprouted.
            Some(plant) if before.species.iter().all(|view| view.id != plant.species) => continue,
            Some(plant) if plant.planted_at == before.tick && has_a_choice => {
                player.play(&Command::Compost(plot))
            }
            Some(_) => continue,
            None => {}
        }
        let seed = match &set_aside[plot] {
            Some(Use::Grow(species)) => Some(species.clone()),
            Some(Use::Gap) => None,
            None => best_seed(&player.rules, &player.snapshot(), plot),
        };
        if let Some(species) = seed {
            player.play(&Command::Sow { plot, species });
        }
    }
}

fn best_seed(rules: &Rules, seen: &Snapshot, plot: PlotIndex) -> Option<SpeciesId> {
    let rate = |outlook: &Outlook| {
        let ticks = rules
            .species(&outlook.species)
            .map_or(1, |rule| rule.growth_ticks.get());
        outlook.worth.to_number() / ticks as f64
    };
    let score = |outlook: &Outlook| {
        let gains = outlook.influences.iter().flat_map(|influence| {
            let neighbour = seen.plots[influence.plot].outlooks.iter();
            neighbour.map(|neighbour| rate(neighbour) * (influence.change.product() - 1.0))
        });
        rate(outlook) + gains.sum::<f64>()
    };
    let is_missed = |outlook: &&Outlook| {
        let tells = seen
            .species
            .iter()
            .any(|view| view.id == outlook.species && view.has_more_to_tell);
        tells
            && seen
                .plants()
                .all(|(_, plant)| plant.species != outlook.species)
    };
    let outlooks = &seen.plots[plot].outlooks;
    let best = outlooks.iter().max_by(|a, b| score(a).total_cmp(&score(b)));
    outlooks
        .iter()
        .find(is_missed)
        .or(best)
        .map(|outlook| outlook.species.clone())
}
