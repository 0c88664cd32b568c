//! What a keen player does once the rules reach across the whole bed: she plans it, and then
//! works towards the plan.

use last_garden_protocol::{
    Bed, CardRule, Command, Deed, Medium, Need, PlotIndex, Rules, Snapshot, SpeciesId, SpeciesRule,
    Stage,
};
use last_garden_runtime::{Appraiser, Rulebook};

use crate::{
    Player, Search, Wish,
    plan::{Grounds, Plan},
    posies,
    projects::{self, Use},
    spade,
    verbs::command,
};

const STEPS: u32 = 1_500;
const STEPS_WITH_TIES: u32 = 5_000;
/// Down one column and up the next.
const ROUND: [usize; PlotIndex::COUNT] = [0, 4, 8, 12, 13, 9, 5, 1, 2, 6, 10, 14, 15, 11, 7, 3];

pub(crate) fn look_in(player: &mut Player, gives_cards: bool) {
    let card = gives_cards.then(|| posies::give_and_pin(player)).flatten();
    let seen = player.snapshot();
    let mut set_aside = card.as_ref().map_or_else(
        || projects::set_aside(&player.rules, &seen),
        posies::set_aside,
    );
    card.iter()
        .for_each(|card| posies::enrich(player, card, &seen));
    let wanted = Vec::from_iter(PlotIndex::all().filter(|&plot| set_aside[plot].is_some()));
    if let Some((plot, root)) = spade::dig_by_the_hint(player, &wanted) {
        set_aside[plot] = Some(Use::Grow(root));
    }
    player.attempt_verb(
        "round",
        &Vec::from_iter(ROUND.into_iter().flat_map(PlotIndex::try_from)),
    );

    let held = if card.is_some() {
        Vec::new()
    } else {
        projects::held(&set_aside, &seen)
    };
    let is_set_aside = |plot: PlotIndex| set_aside[plot].is_some();
    enrich(player, &seen, is_set_aside);
    // Tend keeps whichever plants suit a card soonest, which may not be those of the sketch.
    let must_bloom_again = card
        .iter()
        .flat_map(|card| &card.bunches)
        .any(|bunch| bunch.needs.contains(&Need::Again));
    if held.is_empty() && !must_bloom_again {
        player.attempt(&Command::Tend);
    }
    // Tend leaves a card's stems, which may be tied or stand where something else is wanted.
    let seen = player.snapshot();
    for (plot, plant) in seen
        .plants()
        .filter(|(_, plant)| plant.stage == Stage::Ready)
    {
        let is_kept = set_aside[plot] == Some(Use::Grow(plant.species.clone()))
            && (card.is_some() || held.contains(&plot));
        if !is_kept && !player.attempt(&Command::Harvest(plot)) && is_set_aside(plot) {
            player.attempt_verb("untie", &[plot]);
        }
    }
    think(player, set_aside, card.as_ref());
    replant(player);
}

/// One ready plant at each look, until she has all the rich plots that she can.
fn enrich(player: &mut Player, seen: &Snapshot, is_set_aside: impl Fn(PlotIndex) -> bool) {
    let perennials = player.session().appraiser().perennials();
    let spare = seen.plants().find(|(plot, plant)| {
        plant.stage == Stage::Ready
            && plant.standing_blooms == 0
            && !(seen.plots[*plot].rich
                || is_set_aside(*plot)
                || perennials.contains(&plant.species))
    });
    let rich = seen.plots.values().filter(|plot| plot.rich).count();
    if let Some((plot, _)) =
        spare.filter(|_| rich < player.rules.bed.most_rich_plots && !seen.lura.heard.is_empty())
    {
        player.play(&Command::Compost(plot));
    }
}

/// Whatever has more to tell, and whatever a hint asks for.
fn wishes<'a>(player: &Player, rules: &'a Rules, seen: &Snapshot) -> Vec<Wish<'a>> {
    let tellers = seen.species.iter().filter(|view| view.has_more_to_tell);
    let mut wishes = Vec::from_iter(
        tellers
            .filter_map(|view| rules.species(&view.id))
            .map(Wish::new),
    );
    for found in projects::hinted(rules, seen) {
        let species = found
            .species
            .as_ref()
            .filter(|id| projects::can_sow(seen, id));
        if let Some(mut wish) = species.and_then(|id| rules.species(id)).map(Wish::new) {
            let key = player.session().rulebook().deed_of(&found.fragment);
            wish.way = key
                .filter(|key| key.medium() == Medium::Way)
                .map(|key| key.name());
            wish.in_rich = found.deed == Deed::Rich;
            wishes.push(wish);
        }
    }
    wishes
}

/// So that the rest of the bed does not spoil the sketch, as a crown from outside it could.
fn stems_of<'a>(card: &CardRule, rules: &'a Rules) -> Vec<Wish<'a>> {
    let sketched = card
        .witness
        .iter()
        .filter_map(|(plot, it)| Some((plot, rules.species(it.species.as_ref()?)?)));
    let wishes = sketched.flat_map(|(plot, species)| {
        let needs = card
            .bunches
            .iter()
            .filter(|bunch| bunch.kind.includes(species))
            .flat_map(|bunch| &bunch.needs);
        needs.filter_map(move |need| {
            let mut keys = Rulebook::outlines().flat_map(|rule| rule.keys);
            let way = keys.find(|key| matches!(need, Need::OfARule(name) if name == key.name()))?;
            Some(Wish {
                way: Some(way.name()),
                at: Some(plot),
                ..Wish::new(species)
            })
        })
    });
    wishes.collect()
}

/// The same with no ties, and whether any could be made.
fn untied(mut appraiser: Appraiser, player: &Player) -> (Appraiser, bool) {
    for untie in PlotIndex::all().filter_map(|plot| command("untie", &[plot])) {
        appraiser.arrange(&Default::default(), &untie).ok();
    }
    let has_withies = player
        .session()
        .notes()
        .tools()
        .iter()
        .any(|tool| tool.name.key().name() == "tool-withies");
    (appraiser, has_withies)
}

fn think(player: &mut Player, set_aside: Bed<Option<Use>>, card: Option<&CardRule>) {
    let (rules, seen) = (player.rules.clone(), player.snapshot());
    let mut wishes = wishes(player, &rules, &seen);
    wishes.extend(card.into_iter().flat_map(|card| stems_of(card, &rules)));
    let crowns = player
        .shown("rings")
        .as_object()
        .into_iter()
        .flatten()
        .map(|(_, rings)| rings.as_u64().min(Some(4)))
        .collect();
    let grounds = Grounds {
        rich: Bed::from_fn(|plot| seen.plots[plot].rich),
        counts: [
            seen.species.len(),
            seen.mendings.iter().filter(|it| it.bought).count(),
            wishes.len(),
        ],
        shown: [player.shown("wind"), player.shown("depth"), crowns],
        set_aside,
    };
    if player.plan.grounds == grounds {
        return;
    }
    let (appraiser, makes_ties) = untied(player.session().appraiser(), player);
    let perennials = appraiser.perennials();
    let species = seen
        .species
        .iter()
        .filter_map(|view| rules.species(&view.id));
    // The oldest seeds are never worth a plot now, and trying them would only slow her down.
    let is_recent = |it: &&SpeciesRule| {
        it.season.number() + 1 >= seen.season.number() || perennials.contains(&it.id)
    };
    let species = species
        .filter(is_recent)
        .chain(wishes.iter().map(|wish| wish.species));
    let mut search = Search::new(
        appraiser,
        species.collect(),
        if makes_ties { STEPS_WITH_TIES } else { STEPS },
    );
    let is_spoken_for = |id: &SpeciesId| {
        perennials.contains(id)
            && grounds
                .set_aside
                .values()
                .any(|it| *it == Some(Use::Grow(id.clone())))
    };
    search.start.plants = Bed::from_fn(|plot| match &grounds.set_aside[plot] {
        Some(Use::Grow(id)) => rules.species(id),
        Some(Use::Gap) => None,
        None => rules.species(
            &seen.plots[plot]
                .plant
                .as_ref()
                .filter(|it| !is_spoken_for(&it.species))?
                .species,
        ),
    });
    search.start.rich = grounds.rich;
    search.fixed = Bed::from_fn(|plot| grounds.set_aside[plot].is_some());
    (search.makes_ties, search.wishes) = (makes_ties, wishes);
    let found = search.run(seen.tick.0.cast_unsigned());
    player.plan = Plan {
        grounds,
        plants: Bed::from_fn(|plot| Some(found.bed.plants[plot]?.id.clone())),
        ties: found.ties,
    };
}

/// She digs up what was sown this instant and any tree that is out of place, and lets the rest ripen.
fn replant(player: &mut Player) {
    let (seen, plan) = (player.snapshot(), player.plan.clone());
    let perennials = player.session().appraiser().perennials();
    for (plot, plant) in seen
        .plants()
        .filter(|(plot, plant)| plan.plants[*plot].as_ref() != Some(&plant.species))
    {
        let is_in_the_way = plan.grounds.set_aside[plot].is_some() && plant.stage == Stage::Sprout;
        if (plant.planted_at == seen.tick || is_in_the_way || perennials.contains(&plant.species))
            && projects::can_sow(&seen, &plant.species)
        {
            player.play(&Command::Compost(plot));
        }
    }
    for (plot, species) in plan
        .plants
        .iter()
        .filter_map(|(plot, it)| Some((plot, it.clone()?)))
    {
        player.attempt(&Command::Sow { plot, species });
    }
    let made: Vec<[PlotIndex; 2]> =
        serde_json::from_value(player.shown("ties")).unwrap_or_default();
    for [one, other] in made {
        if !plan.ties.contains(&[one, other]) && !plan.ties.contains(&[other, one]) {
            player.attempt_verb("untie", &[one]);
        }
    }
    for tie in &plan.ties {
        player.attempt_verb("tie", tie);
    }
}
