//! The herbarium: a plate for each species, and as much as is known of those still to be found.

use last_garden_content::Phrase;
use last_garden_protocol::{Collection, CollectionEntry, Note, SpeciesId, SpeciesView};
use last_garden_scene::Subject;

use super::entries::{Entry, Key, Section};
use crate::{
    describe::join,
    pass::{Pass, grown},
    widgets::TextKind,
};

pub(super) fn write(pass: &Pass) -> Vec<Entry> {
    let collections = pass.notes.collections();
    let collected = || {
        collections
            .iter()
            .flat_map(|collection| &collection.entries)
    };
    let given = (pass.snapshot.species.iter())
        .filter(|view| collected().all(|entry| entry.species != view.id))
        .filter_map(|view| known(pass, pass.say(Phrase::Herbarium), view, None));
    let found = collections.iter().flat_map(|it| write_collection(pass, it));
    given.chain(found).collect()
}

fn write_collection(pass: &Pass, collection: &Collection) -> Vec<Entry> {
    let view_of = |id: &SpeciesId| pass.snapshot.species.iter().find(|view| view.id == *id);
    let entries = || collection.entries.iter();
    let found = entries().filter_map(|entry| view_of(&entry.species));
    let group = pass.fill(
        Phrase::ThreadProgress,
        &[
            ("title", &pass.word(&collection.title)),
            ("told", &found.count()),
            ("length", &entries().len()),
        ],
    );
    let written = entries().filter_map(|entry| match view_of(&entry.species) {
        Some(view) => known(pass, &group, view, entry.origin.as_ref()),
        None => unknown(pass, &group, entry),
    });
    written.collect()
}

fn known(pass: &Pass, group: &str, view: &SpeciesView, origin: Option<&Note>) -> Option<Entry> {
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
        origin.map(|note| pass.word(note)),
        Some(species.habit.to_string()),
        Some(growth),
        Some(pass.count(Phrase::Harvested, view.harvests)),
    ];
    let paragraphs = vec![
        (TextKind::Caption, species.latin.to_string()),
        (TextKind::Body, species.note.to_string()),
        (TextKind::Note, join(facts)),
    ];
    let mut entry = Entry::new(
        Key::Species(view.id.clone()),
        Section::Herbarium,
        group,
        &species.name,
        paragraphs,
    );
    entry.plate = Some(grown(view.id.clone()));
    Some(entry)
}

fn unknown(pass: &Pass, group: &str, unfound: &CollectionEntry) -> Option<Entry> {
    let (id, species) = (&unfound.species, pass.content.species(&unfound.species)?);
    let word = |note: &Option<Note>| note.as_ref().map(|note| pass.word(note));
    let hint = word(&unfound.instead_of_hint).or(species.cross_hint().map(ToString::to_string));
    let paragraphs = [
        (TextKind::Aside, hint),
        (TextKind::Body, word(&unfound.origin)),
        (TextKind::Note, word(&unfound.help)),
    ];
    let paragraphs = paragraphs
        .into_iter()
        .filter_map(|(kind, text)| Some((kind, text?)));
    let key = Key::Species(id.clone());
    // The title is set afterwards, so that the search does not find it by its name.
    let mut entry = Entry::new(key, Section::Herbarium, group, "", paragraphs.collect());
    entry.title = word(&unfound.alias).unwrap_or_else(|| species.name.to_string());
    entry.plate = Some(Subject::Silhouette(id.clone()));
    entry.offer = unfound.offer.clone();
    Some(entry)
}
