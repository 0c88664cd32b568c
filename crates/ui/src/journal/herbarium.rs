//! The herbarium: a plate for each species, and for each cross as much as is known of it.

use last_garden_content::Phrase;
use last_garden_protocol::{CrossView, Knowledge, SpeciesId, SpeciesView};

use super::entries::{Entry, Key, Section};
use crate::{Subject, describe::join, pass::Pass, widgets::Hand};

pub(super) fn write(pass: &Pass) -> Vec<Entry> {
    let snapshot = pass.snapshot;
    let view_of = |id: &SpeciesId| snapshot.species.iter().find(|view| view.id == *id);
    let is_a_cross = |id: &SpeciesId| snapshot.crosses.iter().any(|cross| cross.species == *id);
    let found = snapshot
        .crosses
        .iter()
        .filter(|cross| cross.knowledge == Knowledge::Found);
    let crosses = pass.fill(
        Phrase::ThreadProgress,
        &[
            ("title", &pass.say(Phrase::Crosses)),
            ("told", &found.count()),
            ("length", &snapshot.crosses.len()),
        ],
    );
    let sown = snapshot.species.iter().filter(|view| !is_a_cross(&view.id));
    let sown = sown.filter_map(|view| known(pass, pass.say(Phrase::Herbarium), view));
    let crossed = snapshot
        .crosses
        .iter()
        .filter_map(|cross| match view_of(&cross.species) {
            Some(view) => known(pass, &crosses, view),
            None => unknown(pass, &crosses, cross),
        });
    sown.chain(crossed).collect()
}

fn name_parents(pass: &Pass, phrase: Phrase, id: &SpeciesId) -> Option<String> {
    let [first, second] = pass.content.rules().species(id)?.parents()?;
    Some(pass.fill(
        phrase,
        &[
            ("first", &pass.species_name(first)),
            ("second", &pass.species_name(second)),
        ],
    ))
}

fn known(pass: &Pass, group: &str, view: &SpeciesView) -> Option<Entry> {
    let (species, rule) = (
        pass.content.species(&view.id)?,
        pass.content.rules().species(&view.id)?,
    );
    let growth = pass.fill(
        Phrase::GrowsIn,
        &[
            ("time", &pass.growing_time(&view.id)),
            ("amount", &rule.base_yield),
        ],
    );
    let facts = [
        name_parents(pass, Phrase::CrossOf, &view.id),
        Some(species.habit.to_string()),
        Some(growth),
        Some(pass.count(Phrase::Harvested, view.harvests)),
    ];
    let paragraphs = vec![
        (Hand::Caption, species.latin.to_string()),
        (Hand::Body, species.note.to_string()),
        (Hand::Note, join(facts)),
    ];
    let mut entry = Entry::new(
        Key::Species(view.id.clone()),
        Section::Herbarium,
        group,
        &species.name,
        paragraphs,
    );
    entry.plate = Some(Subject::Species(view.id.clone()));
    Some(entry)
}

fn unknown(pass: &Pass, group: &str, cross: &CrossView) -> Option<Entry> {
    let (id, knowledge) = (&cross.species, cross.knowledge);
    let species = pass.content.species(id)?;
    let hint = species
        .cross_hint()
        .filter(|_| knowledge != Knowledge::Silhouette);
    let paragraphs = [
        Some((
            Hand::Aside,
            hint.map_or(pass.say(Phrase::CrossOnlyAShape), |hint| hint)
                .to_owned(),
        )),
        name_parents(pass, Phrase::CrossAnswer, id)
            .filter(|_| knowledge == Knowledge::Answered)
            .map(|answer| (Hand::Body, answer)),
        Some((Hand::Note, pass.say(Phrase::CrossesHelp).into())),
    ];
    let paragraphs = paragraphs.into_iter().flatten().collect();
    let mut entry = Entry::new(
        Key::Species(id.clone()),
        Section::Herbarium,
        group,
        "",
        paragraphs,
    );
    entry.title = match knowledge {
        Knowledge::Silhouette | Knowledge::Hinted => pass.say(Phrase::UnknownCross).into(),
        _ => species.name.to_string(),
    };
    (entry.plate, entry.is_silhouette) = (Some(Subject::Species(id.clone())), true);
    entry.riddle = (knowledge == Knowledge::Hinted).then(|| id.clone());
    Some(entry)
}
