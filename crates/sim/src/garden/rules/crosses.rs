//! Crosses: an empty plot between two ready parents sprouts a third species.
//!
//! When it does follows from three ticks: when the plot was emptied and when each parent was
//! ready. So nothing is counted up, and catch-up can go straight there.
//!
//! This rule was released before the seam. Its cue, its refusal and its command keep their own
//! variants, the parents are listed with each species, and what it remembers stays in
//! `GardenState::answered_crosses`, where saves have it. A new rule should follow `dew.rs`.

use alloc::{vec, vec::Vec};

use last_garden_protocol::{
    BedTopic, Collection, CollectionEntry, Command, CrossRules, CrossView, Cue, FormingCross,
    Knowledge, Letter, NoteKey, NoteValue, Notes, Offer, Place, PlotIndex, Refusal, RuleCommand,
    Snapshot, Source, SpeciesId, SpeciesRule, Tick, Ticks, Verb,
};
use serde_json::{Map, Value, json};

use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    seam::{Reservation, Rule, RuleOutline, Standing, Terms},
};

const ASK: Verb = Verb::new("ask").with_species();

const PAIRED: NoteKey = NoteKey::link("paired");
const CROSSING: NoteKey = NoteKey::link("crossing");
const SEED: NoteKey = NoteKey::sign("forming");
const CROSSED: NoteKey = NoteKey::cue("crossed");
const SPROUTED: NoteKey = NoteKey::words("cross-sprouted", &["species"]);
const SPARED: NoteKey = NoteKey::words("cross-spared", &[]);
const WAITING: NoteKey = NoteKey::words("cross-waiting", &["species", "time"]);
const FORMING: NoteKey = NoteKey::words("cross-forming", &["species", "time"]);
const TAG: NoteKey = NoteKey::words("cross-tag", &["time"]);
const IS_PARENT: NoteKey = NoteKey::words("plot-is-parent", &[]);
const WOULD_MAKE: NoteKey = NoteKey::words("cross-made", &["species"]);
const WOULD_DISPLACE: NoteKey = NoteKey::words("cross-displaced", &[]);
const SUMMARY: NoteKey = NoteKey::words("news-crosses", &["count"]);
const TEACH: NoteKey = NoteKey::words("teach-cross", &[]);
const TEACH_HARVEST: NoteKey = NoteKey::words("teach-harvest-cross", &["species"]);
const TITLE: NoteKey = NoteKey::words("crosses", &[]);
const UNKNOWN: NoteKey = NoteKey::words("unknown-cross", &[]);
const ONLY_A_SHAPE: NoteKey = NoteKey::words("cross-only-a-shape", &[]);
const HELP: NoteKey = NoteKey::words("crosses-help", &[]);
const ASK_LABEL: NoteKey = NoteKey::words("ask-cross", &[]);
const ANSWER: NoteKey = NoteKey::words("cross-answer", &["first", "second"]);
const ORIGIN: NoteKey = NoteKey::words("cross-of", &["first", "second"]);
const BETWEEN_PARENTS: NoteKey = NoteKey::way("between-parents");

type Side = fn(PlotIndex) -> Option<PlotIndex>;

/// In order of precedence.
const OPPOSITES: [[Side; 2]; 2] = [
    [PlotIndex::left, PlotIndex::right],
    [PlotIndex::behind, PlotIndex::in_front],
];

#[derive(Clone, Debug)]
pub(super) struct Crosses {
    /// None while nothing crosses. The herbarium answers for itself in any season.
    form_in: Option<Ticks>,
}

/// A cross that will sprout unless the player changes one of its three plots.
#[derive(Clone, Copy)]
struct Crossing<'a> {
    plot: PlotIndex,
    parents: [PlotIndex; 2],
    species: &'a SpeciesRule,
    forms_from: Tick,
    sprouts_at: Tick,
}

impl Rule for Crosses {
    type Table = CrossRules;
    type Record = ();

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "crosses",
            keys: &[
                PAIRED,
                CROSSING,
                SEED,
                CROSSED,
                SPROUTED,
                SPARED,
                WAITING,
                FORMING,
                TAG,
                IS_PARENT,
                WOULD_MAKE,
                WOULD_DISPLACE,
                SUMMARY,
                TEACH,
                TEACH_HARVEST,
                TITLE,
                UNKNOWN,
                ONLY_A_SHAPE,
                HELP,
                ASK_LABEL,
                ANSWER,
                ORIGIN,
                BETWEEN_PARENTS,
            ],
            verbs: &[ASK],
            stays_for_good: true,
        }
    }

    fn new(terms: Terms<CrossRules>, (): ()) -> Option<Self> {
        let form_in = terms
            .in_force()
            .map(|table| Ticks(table.form_in_ticks.get()));
        Some(Self { form_in })
    }

    fn apply(&mut self, garden: &mut GardenMut, command: &RuleCommand) -> Result<(), Refusal> {
        let asked = (command.species.as_ref()).and_then(|id| garden.rules.species(id));
        let asked = asked.ok_or(Refusal::UnknownSpecies)?;
        match knowledge(garden.as_ref(), asked) {
            Some(Knowledge::Hinted) => garden.state.answered_crosses.push(asked.id.clone()),
            Some(Knowledge::Silhouette) => return Err(Refusal::Locked),
            Some(Knowledge::Answered | Knowledge::Found) | None => {
                return Err(Refusal::NothingWaiting);
            }
        }
        Ok(())
    }

    /// From the moment that both parents are sown. They ripen at different speeds, so Tend would
    /// otherwise keep taking the quicker one.
    fn reservations(&self, garden: GardenRef) -> Vec<Reservation> {
        let plots = (self.crossings(garden)).flat_map(|it| [it.plot, it.parents[0], it.parents[1]]);
        let refusal = Refusal::CrossForming;
        plots.map(|plot| Reservation { plot, refusal }).collect()
    }

    fn minds(&self, _: Standing, _: Standing) -> bool {
        false
    }

    fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> bool {
        let has_them = |sides: &[Side; 2]| {
            let pair = sides.map(|side| Some(&bed.plants[side(plot)?]?.id));
            (species.parents())
                .is_some_and(|parents| parents.iter().all(|id| pair.contains(&Some(id))))
        };
        way == BETWEEN_PARENTS.name() && OPPOSITES.iter().any(has_them)
    }

    fn unlocks(&self, garden: GardenRef, species: &SpeciesRule) -> bool {
        let harvests = garden.state.harvests.get(&species.id);
        species.parents().is_some() && harvests.is_some_and(|&count| count > 0)
    }

    fn next_event(&self, garden: GardenRef) -> Option<Tick> {
        self.crossings(garden).map(|cross| cross.sprouts_at).min()
    }

    fn tick(&mut self, garden: &mut GardenMut) {
        let due = (self.crossings(garden.as_ref()))
            .filter(|cross| cross.sprouts_at <= garden.state.tick)
            .map(|cross| (cross.plot, cross.species.id.clone()));
        for (plot, species) in due.collect::<Vec<_>>() {
            garden.state.fill(plot, &species);
            garden.cues.push(Cue::Crossed { plot, species });
        }
    }

    fn describe(&self, garden: GardenRef, notes: &mut Notes) {
        let crossings: Vec<_> = self.crossings(garden).collect();
        crossings.iter().for_each(|it| it.describe(garden, notes));
        for plot in PlotIndex::all() {
            if crossings.iter().any(|cross| cross.parents.contains(&plot)) {
                notes.add(Place::Plot(plot), IS_PARENT.note());
            } else if garden.state.plots[plot].is_none() {
                let is_taken = crossings.iter().any(|cross| cross.plot == plot);
                self.describe_sowings(garden, plot, is_taken, notes);
            }
        }
        let has_begun = |cross: &&Crossing| cross.has_begun(garden.state.tick);
        if let count @ 1.. = crossings.iter().filter(has_begun).count() as u64 {
            let summary = SUMMARY.note().with("count", NoteValue::Count(count));
            notes.add(Place::Summary, summary);
        }
        if let Some(new) = never_harvested(garden) {
            let name = NoteValue::Species(new.clone());
            notes.add(Place::Prompt, TEACH_HARVEST.note().with("species", name));
        }
        let Some(furthest) = herbarium(garden).map(|(_, known)| known).max() else {
            return;
        };
        if matches!(furthest, Knowledge::Hinted | Knowledge::Answered) && crossings.is_empty() {
            notes.add(Place::Lesson, TEACH.note());
        }
        let entries = herbarium(garden).map(|(species, known)| herbarium_entry(species, known));
        notes.collect(Collection::new(TITLE.note(), entries.collect()));
    }

    fn topics(&self, garden: GardenRef) -> Vec<BedTopic> {
        let forming = (self.crossings(garden).next()).map(|_| BedTopic::CrossForming);
        let growing = never_harvested(garden).map(|_| BedTopic::CrossGrowing);
        forming.into_iter().chain(growing).collect()
    }

    fn report(&self, garden: GardenRef) -> Vec<(&'static str, Value)> {
        let known = herbarium(garden).map(|(it, known)| (it.id.as_str().into(), json!(known)));
        vec![("crosses", known.collect::<Map<_, _>>().into())]
    }

    fn fill_released_snapshot(&self, garden: GardenRef, snapshot: &mut Snapshot) {
        let now = garden.state.tick;
        let views = herbarium(garden).map(|(species, knowledge)| CrossView {
            species: species.id.clone(),
            knowledge,
        });
        snapshot.crosses = views.collect();
        for plot in PlotIndex::all() {
            let view = &mut snapshot.plots[plot];
            view.cross = self.crossing(garden, plot).map(|cross| FormingCross {
                species: cross.species.id.clone(),
                parents: cross.parents,
                parents_ready: cross.has_begun(now),
                progress: cross.progress(now),
                sprouts_in: cross.sprouts_at.since(now),
            });
            for outlook in &mut view.outlooks {
                let made = self.made_by(garden, plot, &outlook.species);
                outlook.makes = made.map(|cross| cross.id.clone());
            }
        }
    }

    fn fill_released_letter(&self, cues: &[Cue], letter: &mut Letter) {
        let crossed = cues.iter().filter(|cue| matches!(cue, Cue::Crossed { .. }));
        letter.crossed += crossed.count() as u64;
    }
}

impl Crosses {
    /// Every cross on its way, even if a parent is still growing.
    fn crossings<'a>(&self, garden: GardenRef<'a>) -> impl Iterator<Item = Crossing<'a>> {
        PlotIndex::all().filter_map(move |plot| self.crossing(garden, plot))
    }

    /// With parents both ways, the pair that is due first wins, and left and right win a tie.
    fn crossing<'a>(&self, garden: GardenRef<'a>, plot: PlotIndex) -> Option<Crossing<'a>> {
        let form_in = (self.form_in).filter(|_| garden.state.plots[plot].is_none())?;
        let pairs = OPPOSITES.iter().filter_map(|sides| {
            let [one, other] = sides.map(|side| garden.growing(side(plot)?));
            let (one, other) = one.zip(other)?;
            let forms_from = garden.state.emptied_at[plot]
                .max(one.ready_at())
                .max(other.ready_at());
            Some(Crossing {
                plot,
                parents: [one.plot, other.plot],
                species: cross_of(garden, &one.rule.id, &other.rule.id)?,
                forms_from,
                sprouts_at: forms_from + form_in,
            })
        });
        pairs.min_by_key(|cross| cross.sprouts_at)
    }

    /// The cross that `species` in `plot` would make with the plant beyond an empty neighbour.
    fn made_by<'a>(
        &self,
        garden: GardenRef<'a>,
        plot: PlotIndex,
        species: &SpeciesId,
    ) -> Option<&'a SpeciesRule> {
        self.form_in?;
        let plots = &garden.state.plots;
        OPPOSITES.iter().flatten().find_map(|side| {
            let gap = side(plot).filter(|&gap| plots[gap].is_none())?;
            cross_of(garden, species, &plots[side(gap)?].as_ref()?.species)
        })
    }

    fn describe_sowings(
        &self,
        garden: GardenRef,
        plot: PlotIndex,
        is_taken: bool,
        notes: &mut Notes,
    ) {
        for seed in garden.sowable() {
            let note = if is_taken {
                WOULD_DISPLACE.note()
            } else if let Some(made) = self.made_by(garden, plot, &seed.id) {
                WOULD_MAKE.note().with("species", name_of(garden, made))
            } else {
                continue;
            };
            notes.add(Place::Sowing(plot, seed.id.clone()), note);
        }
    }
}

impl Crossing<'_> {
    /// Whether both parents are ready, so that its time is running.
    fn has_begun(self, now: Tick) -> bool {
        self.forms_from <= now
    }

    fn progress(self, now: Tick) -> f32 {
        let whole = self.sprouts_at.since(self.forms_from);
        now.since(self.forms_from).min(whole).0 as f32 / whole.0.max(1) as f32
    }

    fn describe(self, garden: GardenRef, notes: &mut Notes) {
        let (plot, now) = (self.plot, garden.state.tick);
        let time = NoteValue::TimeLeft(self.sprouts_at.since(now));
        notes.add(Place::Link(self.parents), PAIRED.note());
        if self.has_begun(now) {
            notes.add(Place::Link(self.parents), CROSSING.note());
            notes.add(
                Place::Sign(plot),
                SEED.note().with_progress(self.progress(now)),
            );
            notes.add(Place::Tag(plot), TAG.note().with("time", time.clone()));
        }
        let key = if self.has_begun(now) {
            FORMING
        } else {
            WAITING
        };
        let sentence = key.note().with("species", name_of(garden, self.species));
        notes.add(Place::Plot(plot), sentence.with("time", time));
    }
}

fn cross_of<'a>(
    garden: GardenRef<'a>,
    one: &SpeciesId,
    other: &SpeciesId,
) -> Option<&'a SpeciesRule> {
    let is_theirs = |[a, b]: &[SpeciesId; 2]| (a, b) == (one, other) || (b, a) == (one, other);
    let mut species = garden.rules.species.iter();
    species.find(|rule| rule.season <= garden.state.season && rule.parents().is_some_and(is_theirs))
}

/// The first plant in the bed that cannot be sown yet.
fn never_harvested(garden: GardenRef<'_>) -> Option<&SpeciesId> {
    (garden.plants().map(|plant| &plant.rule.id)).find(|id| !garden.can_sow(id))
}

/// Every cross of the seasons so far.
fn herbarium(garden: GardenRef<'_>) -> impl Iterator<Item = (&SpeciesRule, Knowledge)> {
    (garden.rules.species.iter()).filter_map(move |rule| Some((rule, knowledge(garden, rule)?)))
}

/// None for a species that is no cross, or whose season has not come.
fn knowledge(garden: GardenRef, species: &SpeciesRule) -> Option<Knowledge> {
    let Source::Cross {
        hint_at_fragments, ..
    } = species.source
    else {
        return None;
    };
    let GardenRef { rules, state, .. } = garden;
    (species.season <= state.season).then(|| {
        if garden.can_sow(&species.id) {
            Knowledge::Found
        } else if state.answered_crosses.contains(&species.id) {
            Knowledge::Answered
        } else if state.has_reached(rules, species.season, hint_at_fragments) {
            Knowledge::Hinted
        } else {
            Knowledge::Silhouette
        }
    })
}

/// A cross goes unnamed until the herbarium names it.
fn name_of(garden: GardenRef, species: &SpeciesRule) -> NoteValue {
    if knowledge(garden, species) >= Some(Knowledge::Answered) {
        NoteValue::Species(species.id.clone())
    } else {
        NoteValue::UnnamedSpecies
    }
}

fn herbarium_entry(species: &SpeciesRule, known: Knowledge) -> CollectionEntry {
    let naming_parents = |key: NoteKey| {
        let [first, second] = species.parents()?.clone().map(NoteValue::Species);
        Some(key.note().with("first", first).with("second", second))
    };
    let mut entry = CollectionEntry::new(species.id.clone());
    entry.alias = (known < Knowledge::Answered).then(|| UNKNOWN.note());
    entry.help = (known < Knowledge::Found).then(|| HELP.note());
    match known {
        Knowledge::Silhouette => entry.instead_of_hint = Some(ONLY_A_SHAPE.note()),
        Knowledge::Hinted => {
            let ask = Command::AskCross(species.id.clone());
            entry.offer = Some(Offer::new(ASK_LABEL.note(), ask));
        }
        Knowledge::Answered => entry.origin = naming_parents(ANSWER),
        Knowledge::Found => entry.origin = naming_parents(ORIGIN),
    }
    entry
}
