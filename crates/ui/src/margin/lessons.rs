//! The game teaches by a line at a time.

use last_garden_content::Phrase;
use last_garden_protocol::{
    KeyAction, OpenCard, Place, PlotIndex, Reading, Season, SpeciesView, Stage,
};

use crate::{describe::Timing, pass::Pass};

/// The one thing most worth knowing now. Each lesson ends by itself once it has been acted on.
pub(super) fn lesson(pass: &Pass) -> Option<String> {
    let snapshot = pass.snapshot;
    let harvests: u64 = snapshot.species.iter().map(|view| view.harvests).sum();
    let planted = snapshot.plants().count();
    let any_ready = snapshot
        .plants()
        .any(|(_, plant)| plant.stage == Stage::Ready);
    let is_new = snapshot.journal.is_empty() && harvests == 0;
    let has_mended = snapshot.mendings.iter().any(|view| view.bought);
    let missing = |wanted: fn(&SpeciesView) -> bool| {
        let absent =
            |view: &&SpeciesView| snapshot.plants().all(|(_, plant)| plant.species != view.id);
        snapshot
            .species
            .iter()
            .filter(absent)
            .find(|view| wanted(view))
            .map(|view| pass.species_name(&view.id))
    };
    let when = |holds: bool, phrase| holds.then(|| pass.say(phrase).to_owned());
    let naming = |phrase| move |name| pass.fill(phrase, &[("species", &name)]);
    let of_rules = |place| pass.words_at(place, Timing::Minutes).next();
    let lessons = [
        when(harvests == 0 && any_ready, Phrase::TeachHarvest),
        when(is_new && planted == 1, Phrase::TeachSow),
        when(
            snapshot.lura.waiting().is_some() && !snapshot.lura.met,
            Phrase::TeachStranger,
        ),
        when(snapshot.lura.waiting().is_some(), Phrase::TeachLura),
        when(
            snapshot
                .journal
                .iter()
                .any(|entry| entry.reading == Reading::Pressed),
            Phrase::TeachPressed,
        ),
        when(
            pass.cards.pinned().is_some_and(OpenCard::can_be_given),
            Phrase::TeachGive,
        ),
        when(
            harvests < 16 && planted < PlotIndex::COUNT && !snapshot.can_tend,
            Phrase::TeachDrag,
        ),
        when(planted == 0, Phrase::TeachBareBed),
        of_rules(Place::Prompt),
        first_card(pass).filter(|_| snapshot.season == Season::FIRST),
        missing(|view| view.harvests == 0).map(naming(Phrase::TeachNewSpecies)),
        when(
            snapshot.can_tend && any_ready && harvests < 32,
            Phrase::TeachTend,
        ),
        when(
            !has_mended && snapshot.mendings.iter().any(|view| view.affordable),
            Phrase::TeachMend,
        ),
        missing(|view| view.has_more_to_tell)
            .filter(|_| snapshot.soil_memories > 1)
            .map(naming(Phrase::TeachMoreToTell)),
        when(
            snapshot.soil_memories == 0 && snapshot.journal.len() < 7,
            Phrase::TeachSoil,
        ),
        when(
            snapshot.season == Season::FIRST
                && snapshot.species.len() > 1
                && snapshot
                    .plants()
                    .all(|(_, plant)| plant.factors.company == 1.0),
            Phrase::TeachCompany,
        ),
        of_rules(Place::Lesson),
        // Someone who has let the cards lie for a season must still hear of all the rest.
        first_card(pass),
    ];
    lessons.into_iter().flatten().next()
}

/// Leads to the first card, and then to each of its stems in turn.
fn first_card(pass: &Pass) -> Option<String> {
    if !pass.cards.given.is_empty() || pass.cards.open.is_empty() {
        return None;
    }
    let Some(open) = pass.cards.pinned() else {
        return Some(pass.fill(
            Phrase::TeachCard,
            &[("key", &pass.key_name(KeyAction::Cards))],
        ));
    };
    let stems = pass.content.card(&open.id)?.rule.stems().zip(&open.stems);
    let mut wanting = stems
        .filter(|(_, stem)| stem.plot().is_none())
        .map(|(bunch, _)| bunch);
    let (index, bunch) = wanting.next()?;
    let count = 1 + wanting.filter(|(other, _)| *other == index).count();
    Some(pass.fill(
        Phrase::TeachStems,
        &[("bunch", &pass.describe_bunch(bunch, count))],
    ))
}
