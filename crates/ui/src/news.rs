//! What the picture shows at a glance, put into words for those who can't see it.

use last_garden_content::Phrase;
use last_garden_protocol::{BigQty, Cue, NumberedCue, Place, Stage, TurnOffer};

use crate::{
    describe::{Timing, join},
    pass::Pass,
    stores,
};

fn ready_count(pass: &Pass) -> u64 {
    let plants = pass.snapshot.plants();
    plants
        .filter(|(_, plant)| plant.stage == Stage::Ready)
        .count() as u64
}

pub(crate) fn announce_cues(pass: &Pass, cues: &[NumberedCue]) {
    let count = |is_one: fn(&Cue) -> bool| cues.iter().filter(|it| is_one(&it.cue)).count() as u64;
    let harvested = count(|cue| matches!(cue, Cue::Harvested { .. }));
    let sown = count(|cue| matches!(cue, Cue::Sown { .. }));
    let ripened = count(|cue| matches!(cue, Cue::Ripened { .. }));
    let mut gained = BigQty::ZERO;
    for numbered in cues {
        if let Cue::Harvested { worth, .. } = numbered.cue {
            gained = gained.checked_add(worth).unwrap_or(gained);
        }
    }
    if harvested > 0 {
        pass.announce(pass.fill(Phrase::NewsHarvested, &[("amount", &pass.amount(gained))]));
    }
    if sown > 0 {
        pass.announce(pass.count(Phrase::NewsSown, sown));
    }
    // Only the first to ripen: sixteen plants would otherwise never stop talking.
    if ripened > 0 && ripened == ready_count(pass) {
        pass.announce(pass.count(Phrase::NewsReady, ripened));
    }
}

/// How things stand in the garden.
pub(crate) fn summary(pass: &Pass) -> String {
    let snapshot = pass.snapshot;
    let empty = snapshot.plots.values().filter(|view| view.plant.is_none());
    let counted = |phrase, count: u64| (count > 0).then(|| pass.count(phrase, count));
    let said = |holds: bool, phrase| holds.then(|| pass.say(phrase).to_owned());
    let sentences = [
        Some(pass.fill(
            Phrase::NewsPigment,
            &[("amount", &pass.amount(snapshot.pigment))],
        )),
        pass.describe_rate(),
        stores::soil(pass, Timing::Minutes)
            .map(|text| pass.fill(Phrase::Sentence, &[("text", &text)])),
        counted(Phrase::NewsReady, ready_count(pass)).or(said(true, Phrase::NothingReady)),
        counted(Phrase::NewsEmpty, empty.count() as u64),
        counted(Phrase::NewsUnread, snapshot.unread().count() as u64),
        said(
            snapshot.mendings.iter().any(|view| view.affordable),
            Phrase::TeachMend,
        ),
        pass.cards
            .pinned()
            .map(|card| pass.card_progress(card))
            .or(said(!pass.cards.open.is_empty(), Phrase::PointAtCard)),
        said(snapshot.lura.waiting().is_some(), Phrase::TeachStranger),
        Some(join(
            pass.words_at(Place::Summary, Timing::Minutes).map(Some),
        )),
        said(
            matches!(snapshot.turn, TurnOffer::Offered(_)),
            Phrase::NewsCanTurn,
        ),
        said(pass.save_failure.is_some(), Phrase::NewsUnsaved),
    ];
    join(sentences)
}
