//! The released form of crosses, read as the general notes that hosts now draw.
//!
//! Crosses were released with a command, a cue, a refusal and snapshot fields of their own, and
//! programs may hand a host a bare [`Snapshot`]. This file is frozen with them: no later rule
//! belongs here. A test in `sim` holds it to what the rule itself says.

use alloc::vec::Vec;

use crate::{
    Collection, CollectionEntry, Command, CrossView, Cue, FormingCross, Knowledge, Note, NoteKey,
    NoteValue, Notes, Offer, Place, PlotIndex, Refusal, RuleCommand, RuleCue, Rules, Snapshot,
    SpeciesId, Verb,
};

impl Command {
    /// The command as a rule hears it, if it is for one.
    pub fn for_a_rule(&self) -> Option<RuleCommand> {
        if let Self::AskCross(species) = self {
            let ask = Verb::new("ask").with_species();
            return Some(ask.command(Vec::new(), Some(species.clone())));
        }
        let Self::Rule(command) = self else {
            return None;
        };
        Some(command.clone())
    }
}

impl Cue {
    /// The cue as hosts show it, if a rule gave it.
    pub fn of_a_rule(&self) -> Option<RuleCue> {
        if let Self::Crossed { plot, species } = self {
            let line = naming("cross-sprouted", NoteValue::Species(species.clone()));
            return Some(RuleCue::new(NoteKey::cue("crossed"), Some(*plot), line));
        }
        let Self::Rule(cue) = self else {
            return None;
        };
        Some(cue.clone())
    }
}

impl Refusal {
    /// The words for it, if a rule gave it.
    pub fn of_a_rule(self) -> Option<Note> {
        if let Self::Rule(key) = self {
            return Some(key.note());
        }
        (self == Self::CrossForming).then(|| plain("cross-spared"))
    }
}

impl Notes {
    /// The signs and links that a bare snapshot calls for.
    pub fn drawn_in(snapshot: &Snapshot) -> Self {
        let mut notes = Self::default();
        for (plot, cross) in forming(snapshot) {
            notes.add(Place::Link(cross.parents), NoteKey::link("paired").note());
            if cross.parents_ready {
                notes.add(Place::Link(cross.parents), NoteKey::link("crossing").note());
                let sign = NoteKey::sign("forming").note();
                notes.add(Place::Sign(plot), sign.with_progress(cross.progress));
            }
        }
        notes
    }

    /// All the notes that a bare snapshot calls for.
    pub fn of_snapshot(snapshot: &Snapshot, rules: &Rules) -> Self {
        let mut notes = Self::drawn_in(snapshot);
        notes.describe_plots(snapshot);
        notes.describe_garden(snapshot);
        if !snapshot.crosses.is_empty() {
            let entries = snapshot.crosses.iter().map(|cross| entry(cross, rules));
            notes.collect(Collection::new(plain("crosses"), entries.collect()));
        }
        notes
    }

    fn describe_plots(&mut self, snapshot: &Snapshot) {
        for (plot, view) in snapshot.plots.iter() {
            if let Some(cross) = &view.cross {
                let time = NoteValue::TimeLeft(cross.sprouts_in);
                let key = if cross.parents_ready {
                    let tag = NoteKey::words("cross-tag", &["time"]).note();
                    self.add(Place::Tag(plot), tag.with("time", time.clone()));
                    "cross-forming"
                } else {
                    "cross-waiting"
                };
                let note = NoteKey::words(key, &["species", "time"]).note();
                let note = note.with("species", name_of(&cross.species, snapshot));
                self.add(Place::Plot(plot), note.with("time", time));
            }
            let is_parent = forming(snapshot).any(|(_, cross)| cross.parents.contains(&plot));
            if is_parent {
                self.add(Place::Plot(plot), plain("plot-is-parent"));
            }
            if is_parent || view.cross.is_some() {
                self.reserve(plot);
            }
            for outlook in view.outlooks.iter().filter(|_| view.plant.is_none()) {
                let note = match (&view.cross, &outlook.makes) {
                    (Some(_), _) => plain("cross-displaced"),
                    (None, Some(made)) => naming("cross-made", name_of(made, snapshot)),
                    (None, None) => continue,
                };
                self.add(Place::Sowing(plot, outlook.species.clone()), note);
            }
        }
    }

    fn describe_garden(&mut self, snapshot: &Snapshot) {
        let due = forming(snapshot).filter(|(_, cross)| cross.parents_ready);
        if let count @ 1.. = due.count() as u64 {
            let news = NoteKey::words("news-crosses", &["count"]).note();
            self.add(Place::Summary, news.with("count", NoteValue::Count(count)));
        }
        let is_new = |id: &&SpeciesId| snapshot.species.iter().all(|view| view.id != **id);
        if let Some(new) = (snapshot.plants().map(|(_, plant)| &plant.species)).find(is_new) {
            let name = NoteValue::Species(new.clone());
            self.add(Place::Prompt, naming("teach-harvest-cross", name));
        }
        let furthest = snapshot.crosses.iter().map(|cross| cross.knowledge).max();
        if matches!(furthest, Some(Knowledge::Hinted | Knowledge::Answered))
            && forming(snapshot).next().is_none()
        {
            self.add(Place::Lesson, plain("teach-cross"));
        }
    }
}

fn forming(snapshot: &Snapshot) -> impl Iterator<Item = (PlotIndex, &FormingCross)> {
    (snapshot.plots.iter()).filter_map(|(plot, view)| Some((plot, view.cross.as_ref()?)))
}

fn plain(key: &'static str) -> Note {
    NoteKey::words(key, &[]).note()
}

fn naming(key: &'static str, species: NoteValue) -> Note {
    (NoteKey::words(key, &["species"]).note()).with("species", species)
}

fn name_of(species: &SpeciesId, snapshot: &Snapshot) -> NoteValue {
    let is_named = |it: &CrossView| it.species == *species && it.knowledge >= Knowledge::Answered;
    if snapshot.crosses.iter().any(is_named) {
        NoteValue::Species(species.clone())
    } else {
        NoteValue::UnnamedSpecies
    }
}

fn entry(cross: &CrossView, rules: &Rules) -> CollectionEntry {
    let (species, known) = (&cross.species, cross.knowledge);
    let parents = |key| {
        let [first, second] = rules.species(species)?.parents()?.clone();
        let note = NoteKey::words(key, &["first", "second"]).note();
        Some(
            (note.with("first", NoteValue::Species(first)))
                .with("second", NoteValue::Species(second)),
        )
    };
    let ask = || Offer::new(plain("ask-cross"), Command::AskCross(species.clone()));
    CollectionEntry {
        species: species.clone(),
        alias: (known < Knowledge::Answered).then(|| plain("unknown-cross")),
        instead_of_hint: (known == Knowledge::Silhouette).then(|| plain("cross-only-a-shape")),
        origin: match known {
            Knowledge::Silhouette | Knowledge::Hinted => None,
            Knowledge::Answered => parents("cross-answer"),
            Knowledge::Found => parents("cross-of"),
        },
        help: (known < Knowledge::Found).then(|| plain("crosses-help")),
        offer: (known == Knowledge::Hinted).then(ask),
    }
}
