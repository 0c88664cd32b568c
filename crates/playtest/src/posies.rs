//! How a keen player answers cards: one at a time, from the sketch that each will give.

use last_garden_protocol::{Bed, CardRule, Command, Need, Snapshot, Stage};

use crate::{
    Player,
    projects::{self, Use},
};

/// Gives whatever can be given, and pins the oldest card that she has the seed for. Returns that one.
pub(crate) fn give_and_pin(player: &mut Player) -> Option<CardRule> {
    while let Some(card) = player
        .session()
        .cards()
        .open
        .into_iter()
        .find(|it| it.can_be_given())
        && player.attempt(&Command::Give(card.id))
    {}
    let (cards, seen) = (player.session().cards(), player.snapshot());
    let has_the_seed = |card: &&CardRule| {
        let mut wanted = card
            .witness
            .values()
            .filter_map(|plot| plot.species.as_ref());
        wanted.all(|id| projects::can_sow(&seen, id))
    };
    let open = cards.pinned().into_iter().chain(&cards.open);
    let mut open = open.filter_map(|card| player.session().rulebook().card(&card.id));
    let card = open.find(has_the_seed)?.clone();
    player.play(&Command::Pin(card.id.clone()));
    Some(card)
}

/// The plots of the sketch, and those round them that might spoil it.
pub(crate) fn set_aside(card: &CardRule) -> Bed<Option<Use>> {
    let mut needs = card.bunches.iter().flat_map(|bunch| &bunch.needs);
    let wants_room = needs.any(|need| matches!(need, Need::Alone | Need::Apart));
    Bed::from_fn(|plot| {
        let is_near = plot
            .neighbours()
            .any(|next| card.witness[next].species.is_some());
        let grown = card.witness[plot].species.clone().map(Use::Grow);
        grown.or((wants_room && is_near).then_some(Use::Gap))
    })
}

/// Composts a grown plant wherever the sketch has rich soil and the bed has not.
pub(crate) fn enrich(player: &mut Player, card: &CardRule, seen: &Snapshot) {
    for (plot, plant) in seen.plants() {
        if card.witness[plot].is_rich && !seen.plots[plot].rich && plant.stage >= Stage::Mature {
            player.play(&Command::Compost(plot));
        }
    }
}
