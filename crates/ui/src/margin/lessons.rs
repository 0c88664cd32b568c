//! The game teaches by a line at a time.

use last_garden_content::Phrase;
use last_garden_protocol::{Knowledge, PlotIndex, Reading, SpeciesView, Stage};

use crate::pass::Pass;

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
    let unharvested_cross = snapshot
        .plants()
        .map(|(_, plant)| &plant.species)
        .find(|id| snapshot.species.iter().all(|view| view.id != **id))
        .map(|id| pass.species_name(id));
    let has_yet_to_cross = snapshot
        .crosses
        .iter()
        .all(|cross| cross.knowledge != Knowledge::Found)
        && snapshot
            .crosses
            .iter()
            .any(|cross| cross.knowledge != Knowledge::Silhouette)
        && snapshot.plots.values().all(|view| view.cross.is_none());
    let when = |holds: bool, phrase| holds.then_some((phrase, ""));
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
            harvests < 16 && planted < PlotIndex::COUNT && !snapshot.can_tend,
            Phrase::TeachDrag,
        ),
        when(planted == 0, Phrase::TeachBareBed),
        unharvested_cross.map(|name| (Phrase::TeachHarvestCross, name)),
        missing(|view| view.harvests == 0).map(|name| (Phrase::TeachNewSpecies, name)),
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
            .map(|name| (Phrase::TeachMoreToTell, name)),
        when(
            snapshot.soil_memories == 0 && snapshot.journal.len() < 7,
            Phrase::TeachSoil,
        ),
        when(has_yet_to_cross, Phrase::TeachCross),
    ];
    let (phrase, species) = lessons.into_iter().flatten().next()?;
    Some(pass.fill(phrase, &[("species", &species)]))
}
