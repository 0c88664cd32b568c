//! What a keen player does on looking in, going only by what the game shows.

use last_garden_protocol::{
    Command, Deed, Outlook, PlotIndex, Rules, Snapshot, SpeciesId, Stage, Ticks,
};

use crate::{Player, Step};

/// How long she will leave ready plants standing to tend the whole bed at once, while there is still
/// a story to hurry on.
const PATIENCE: Ticks = Ticks(600);

pub(crate) fn look_in(player: &mut Player) {
    player.take(&Step::Read);
    let seen = player.snapshot();
    if !is_waiting_for_whole_bed(&player.rules, &seen) {
        bring_in(player, &seen);
    }
    replant(player);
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

fn has_hint_for(deed: Deed, rules: &Rules, seen: &Snapshot) -> bool {
    let undiscovered = rules
        .discoveries
        .iter()
        .filter(|discovery| !seen.has_recovered(&discovery.fragment));
    // Hints come from Lura.
    !seen.lura.heard.is_empty()
        && undiscovered
            .map(|discovery| discovery.deed)
            .any(|hinted| hinted == deed)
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
        && (longest <= PATIENCE || story_is_told)
}

fn bring_in(player: &mut Player, seen: &Snapshot) {
    let mut ready: Vec<_> = seen
        .plants()
        .filter(|(_, plant)| plant.stage == Stage::Ready)
        .collect();
    let rich = seen.plots.values().filter(|plot| plot.rich).count();
    let wants_richness = !seen.lura.heard.is_empty() && rich < player.rules.bed.most_rich_plots;
    if wants_richness
        && !has_hint_for(Deed::FullTend, &player.rules, seen)
        && let Some(spare) = ready
            .iter()
            .position(|(plot, plant)| !seen.plots[*plot].rich && plant.standing_blooms == 0)
    {
        player.play(&Command::Compost(ready.remove(spare).0));
    }
    if !seen.can_tend {
        ready
            .iter()
            .for_each(|(plot, _)| player.play(&Command::Harvest(*plot)));
    } else if !ready.is_empty() {
        player.play(&Command::Tend);
    }
}

/// Reconsiders each plot that is empty or was sown this instant, which climbs to a good bed.
fn replant(player: &mut Player) {
    let before = player.snapshot();
    let has_a_choice = before.species.len() > 1;
    for (plot, view) in before.plots.iter() {
        match &view.plant {
            Some(plant) if plant.planted_at == before.tick && has_a_choice => {
                player.play(&Command::Compost(plot))
            }
            Some(_) => continue,
            None => {}
        }
        if let Some(species) = best_seed(&player.rules, &player.snapshot(), plot) {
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
