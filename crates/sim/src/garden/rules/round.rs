//! The round: a path from the back row to the back row, which Tend walks. Each step to a plant of
//! another tone raises a multiplier, and a step to the same tone drops it to where it began.
//!
//! The harvest is made at once. The walk that is then seen and heard changes nothing.

mod say;

use alloc::{collections::VecDeque, sync::Arc, vec, vec::Vec};

use last_garden_protocol::{
    BedTopic, Cue, NoteKey, Notes, PlotIndex, Refusal, RuleCommand, RuleCue, Rules, SpeciesId,
    SpeciesRule, Tick, Tone, Verb,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    registration::typed,
    seam::{Flaw, Rule, RuleOutline, Standing, Terms},
    table::{BySpecies, Names, Weight},
};

const ROUND: Verb = Verb::new("round").with_plots(2..=PlotIndex::COUNT);
const FORGET: Verb = Verb::new("forget-round");
/// A touch of the hand: it adds a plot to the path being drawn, or with no plot lets that go.
const STEP: Verb = Verb::new("step").with_plots(0..=1);

const NO_ROUND: &str =
    "a round goes from the back row to the back row, by steps to a side, and through no plot twice";

/// The walk begins once the harvest has been heard, and lingers at each corner.
const TICKS_TO_FIRST_STEP: i64 = 4;
const TICKS_TO_A_STEP: i64 = 2;

#[derive(Clone, Debug)]
pub(super) struct Round {
    /// None before its season.
    table: Option<Arc<Table>>,
    is_resting: bool,
    record: Record,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    /// Added to 1 for each change of tone in an unbroken run.
    per_change: Weight,
    /// A multiplier for each of the first plots of the round.
    early: BySpecies<Vec<Weight>>,
    /// The same, counted back from its end.
    last: BySpecies<Vec<Weight>>,
    at_a_turn: BySpecies,
    spreads: Vec<SpeciesId>,
    /// The changes of tone in a long run.
    long_run_from: u8,
    /// The one that a keen player draws.
    usual: Vec<PlotIndex>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Record {
    round: Vec<PlotIndex>,
    /// The path in hand, which becomes the round whenever it is one.
    draft: Vec<PlotIndex>,
    walk: VecDeque<Footfall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Footfall {
    tick: i64,
    plot: PlotIndex,
    pitch: u8,
}

/// For a class of the Show.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    path: Vec<PlotIndex>,
}

fn is_step(from: PlotIndex, to: PlotIndex) -> bool {
    from.neighbours().any(|next| next == to)
}

/// Why a path is no round, if it is not.
fn obstacle(path: &[PlotIndex]) -> Option<NoteKey> {
    let is_at_the_back = |plot: Option<&PlotIndex>| plot.is_some_and(|plot| plot.row() == 0);
    if path.len() > PlotIndex::COUNT || (1..path.len()).any(|at| path[..at].contains(&path[at])) {
        Some(say::TWICE)
    } else if !path.windows(2).all(|pair| is_step(pair[0], pair[1])) {
        Some(say::NOT_A_STEP)
    } else {
        (path.len() < 2 || !is_at_the_back(path.first()) || !is_at_the_back(path.last()))
            .then_some(say::NOT_AT_THE_BACK)
    }
}

fn turns_at(path: &[PlotIndex], place: usize) -> bool {
    let sides = place
        .checked_sub(1)
        .and_then(|before| path.get(before).zip(path.get(place + 1)));
    sides.is_some_and(|(before, after)| before.touches(*after))
}

/// The changes of tone in the run that has led to each plot. An empty one is stepped over.
fn runs<'a>(
    path: &'a [PlotIndex],
    tone_at: impl Fn(PlotIndex) -> Option<Tone> + 'a,
) -> impl Iterator<Item = u8> + 'a {
    path.iter().scan((None, 0), move |(last, run), &plot| {
        if let Some(tone) = tone_at(plot) {
            *run = if last.replace(tone).is_some_and(|last| last != tone) {
                *run + 1
            } else {
                0
            };
        }
        Some(*run)
    })
}

fn tones<'a>(bed: &'a BedPlan) -> impl Fn(PlotIndex) -> Option<Tone> + 'a {
    |plot| Some(bed.sown(plot)?.tone)
}

impl Round {
    fn in_force(&self) -> Option<&Table> {
        self.table.as_deref().filter(|_| !self.is_resting)
    }

    /// The path that a touch would leave in hand. A plot that is on it already cuts it back.
    fn after_touching(&self, plot: PlotIndex) -> Result<Vec<PlotIndex>, NoteKey> {
        let Record { round, draft, .. } = &self.record;
        let until_it =
            |path: &[PlotIndex]| Some(path[..=path.iter().position(|it| *it == plot)?].to_vec());
        match (until_it(draft), draft.last()) {
            (Some(shorter), _) => Ok(shorter),
            (None, Some(&last)) if is_step(last, plot) => Ok([draft, &[plot][..]].concat()),
            (None, Some(_)) => Err(say::NOT_A_STEP),
            (None, None) if plot.row() == 0 => Ok(vec![plot]),
            (None, None) => until_it(round).ok_or(say::NOT_AT_THE_BACK),
        }
    }

    /// The pitch climbs with the run, and each tone has its own place round that.
    fn compose(&mut self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        let (round, bed) = (&self.record.round, garden.as_ref().bed());
        let was_taken = |plot| {
            taken
                .iter()
                .find(|(cut, _)| *cut == plot)
                .and_then(|(_, id)| garden.rules.species(id))
        };
        let tone_at = |plot| Some(was_taken(plot).or(bed.sown(plot))?.tone);
        let mut tick = garden.state.tick.0.saturating_add(TICKS_TO_FIRST_STEP);
        let mut walk = VecDeque::new();
        for (place, (&plot, run)) in round.iter().zip(runs(round, tone_at)).enumerate() {
            let Some(species) = was_taken(plot) else {
                continue;
            };
            let lift = match species.tone {
                Tone::Heavy => 0,
                Tone::Contemplative => 1,
                Tone::Warm => 2,
            };
            walk.push_back(Footfall {
                tick,
                plot,
                pitch: run / 2 + lift,
            });
            tick = tick.saturating_add(TICKS_TO_A_STEP + i64::from(turns_at(round, place)));
        }
        if walk.len() > 1 {
            let longest = runs(round, tone_at).max().unwrap_or(0);
            garden.cue(
                say::SET_OUT,
                walk.front().map(|it| it.plot),
                say::WALKED_LINE.counting(longest),
            );
            self.record.walk = walk;
        }
    }
}

impl Rule for Round {
    type Table = Table;
    type Record = Record;

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "round",
            keys: say::ALL,
            verbs: &[ROUND, FORGET, STEP],
            stays_for_good: false,
        }
    }

    fn new(terms: Terms<Table>, mut record: Record) -> Option<Self> {
        // A save that has been edited may hold any path at all.
        if obstacle(&record.round).is_some() {
            record.round.clear();
        }
        record.draft.truncate(PlotIndex::COUNT);
        Some(Self {
            is_resting: terms.is_resting,
            table: terms.table.map(Arc::new),
            record,
        })
    }

    fn record(&self) -> Record {
        self.record.clone()
    }

    fn check(table: &Table, rules: &Rules) -> Vec<Flaw> {
        let names = Names::new(rules)
            .keys("early", &table.early)
            .keys("last", &table.last)
            .keys("at_a_turn", &table.at_a_turn)
            .list("spreads", &table.spreads);
        names
            .flaws
            .into_iter()
            .chain(obstacle(&table.usual).map(|_| Flaw::at(["usual"], NO_ROUND)))
            .collect()
    }

    fn apply(&mut self, garden: &mut GardenMut, command: &RuleCommand) -> Result<(), Refusal> {
        self.in_force().ok_or(Refusal::Locked)?;
        let before = self.record.round.clone();
        self.record.draft = match (command.verb, &command.plots[..]) {
            (STEP, &[plot]) => self.after_touching(plot).map_err(Refusal::Rule)?,
            (STEP, _) => Vec::new(),
            _ => self
                .arrange(&BedPlan::default(), command)
                .map(|()| Vec::new())?,
        };
        if obstacle(&self.record.draft).is_none() {
            self.record.round = self.record.draft.clone();
        }
        if let Some(&end) = self
            .record
            .round
            .last()
            .filter(|_| self.record.round != before)
        {
            garden.cue(
                say::DRAWN,
                end,
                say::DRAWN_LINE.counting(self.record.round.len() as u8),
            );
        }
        Ok(())
    }

    fn arrange(&mut self, _: &BedPlan, command: &RuleCommand) -> Result<(), Refusal> {
        self.in_force().ok_or(Refusal::Locked)?;
        self.record.round = match (command.verb, obstacle(&command.plots)) {
            (ROUND, None) => command.plots.clone(),
            (ROUND, Some(why)) => return Err(Refusal::Rule(why)),
            (FORGET, _) if !self.record.round.is_empty() => Vec::new(),
            _ => return Err(Refusal::NothingWaiting),
        };
        Ok(())
    }

    fn skip_ahead(&mut self, _: f64) {
        if let Some(table) = self.table.as_ref().filter(|_| self.record.round.is_empty()) {
            self.record.round = table.usual.clone();
        }
    }

    fn factors(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        let round = &self.record.round;
        let Some((table, place)) = self.in_force().zip(round.iter().position(|it| *it == plot))
        else {
            return;
        };
        let tone_at = |other| {
            if other == plot {
                Some(species.tone)
            } else {
                tones(bed)(other)
            }
        };
        factor(
            say::RUN_FACTOR,
            table
                .per_change
                .times(runs(round, tone_at).nth(place).unwrap_or(0)),
        );
        let id = &species.id;
        let own = [
            (
                say::EARLY_FACTOR,
                table.early.get(id).and_then(|it| it.get(place)),
            ),
            (
                say::LAST_FACTOR,
                table
                    .last
                    .get(id)
                    .and_then(|it| it.get(round.len() - 1 - place)),
            ),
            (
                say::TURN_FACTOR,
                table.at_a_turn.get(id).filter(|_| turns_at(round, place)),
            ),
        ];
        own.into_iter()
            .filter_map(|(key, weight)| Some((key, weight?.0)))
            .for_each(|(key, weight)| factor(key, weight));
    }

    fn minds(&self, (plot, _): Standing, (other, _): Standing) -> bool {
        let mut onwards = self.order().iter().skip_while(|it| **it != other);
        onwards.any(|it| *it == plot)
    }

    fn set_out(&mut self, setting: &Value) -> Result<(), Flaw> {
        self.in_force()
            .ok_or(Flaw::whole("there is no round in this season"))?;
        let Setting { path } = typed(setting)?;
        obstacle(&path).map_or(Ok(()), |_| Err(Flaw::at(["path"], NO_ROUND)))?;
        self.record.round = path;
        Ok(())
    }

    fn depict(&self, bed: &BedPlan, notes: &mut Notes) {
        say::describe_path(self.order(), say::PATH, bed, notes);
        self.describe_places(bed, notes);
    }

    fn is_grown(&self, way: &str, _: &BedPlan, plot: PlotIndex, _: &SpeciesRule) -> bool {
        let round = &self.record.round;
        round
            .iter()
            .position(|it| *it == plot)
            .is_some_and(|place| match way {
                _ if way == say::ON_THE_ROUND.name() => true,
                _ if way == say::AT_THE_START.name() => place == 0,
                _ if way == say::AT_A_TURN.name() => turns_at(round, place),
                _ if way == say::AT_THE_END.name() => place + 1 == round.len(),
                _ => false,
            })
    }

    fn has_achieved(&self, feat: &str, garden: GardenRef) -> bool {
        let (round, bed) = (&self.record.round, garden.bed());
        self.in_force().is_some_and(|table| match feat {
            _ if feat == say::WALKED.name() => !self.record.walk.is_empty(),
            _ if feat == say::WHOLE_ROUND.name() => round.len() == PlotIndex::COUNT,
            _ if feat == say::LONG_RUN.name() => {
                runs(round, tones(&bed)).any(|run| run >= table.long_run_from)
            }
            _ => false,
        })
    }

    fn order(&self) -> &[PlotIndex] {
        self.in_force().map_or(&[], |_| &self.record.round)
    }

    fn harvested(&mut self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        let Some(table) = self.table.clone().filter(|_| !self.is_resting) else {
            return;
        };
        self.compose(garden, taken);
        for (plot, species) in taken.iter().filter(|(_, it)| table.spreads.contains(it)) {
            let was_left = |next: &PlotIndex| {
                garden.state.plots[*next].is_none() && taken.iter().all(|(cut, _)| cut != next)
            };
            if let Some(next) = plot.neighbours().find(was_left) {
                garden.state.fill(next, species);
                garden.cue(say::SPREAD, next, say::SPREAD_LINE.naming(species));
            }
        }
    }

    fn next_event(&self, _: GardenRef) -> Option<Tick> {
        self.record.walk.front().map(|next| Tick(next.tick))
    }

    fn tick(&mut self, garden: &mut GardenMut) {
        if let Some(step) = self
            .record
            .walk
            .pop_front_if(|next| next.tick <= garden.state.tick.0)
        {
            let note = say::PITCHES[usize::from(step.pitch).min(say::PITCHES.len() - 1)];
            garden
                .cues
                .push(Cue::Rule(RuleCue::wordless(note, step.plot)));
        }
    }

    fn describe(&self, garden: GardenRef, notes: &mut Notes) {
        if let Some(table) = self.in_force() {
            self.describe_round(table, garden, notes);
        }
    }

    fn topics(&self, _: GardenRef) -> Vec<BedTopic> {
        let topic = if self.record.round.is_empty() {
            BedTopic::RuleUntried
        } else {
            BedTopic::RuleUsed
        };
        self.in_force().map(|_| topic).into_iter().collect()
    }

    fn report(&self, _: GardenRef) -> Vec<(&'static str, Value)> {
        vec![("round", json!(self.order()))]
    }
}
