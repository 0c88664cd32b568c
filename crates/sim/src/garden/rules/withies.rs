//! Withies: a tie joins a warm plant to a heavy one, and both gain by each tie that it crosses.
//!
//! Ties belong to plots. One is taut from the moment that both its ends are sown and there is withy
//! enough, so resowing after a harvest never loosens it.

mod say;
mod tie;

use alloc::{sync::Arc, vec, vec::Vec};

use last_garden_protocol::{
    BedTopic, MendingId, NoteKey, Notes, Place, PlotIndex, Refusal, RuleCommand, Rules,
    SpeciesRule, Tone, Verb,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::tie::Tie;
use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    registration::typed,
    seam::{Flaw, Reservation, Rule, RuleOutline, Standing, Terms},
    table::{BySpecies, Names, Weight},
};

const TIE: Verb = Verb::new("tie").with_plots(2..=2);
const UNTIE: Verb = Verb::new("untie").with_plots(1..=1);
/// A touch of the hand: it takes up an end, ties it, or with no plot lets it go.
const WITHY: Verb = Verb::new("withy").with_plots(0..=1);

#[derive(Clone, Debug)]
pub(super) struct Withies {
    /// None unless it is in force.
    table: Option<Arc<Table>>,
    is_soaked: bool,
    counts_touches: bool,
    record: Record,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    /// The lengths of withy that each plant gives.
    gives: BySpecies<u8>,
    tied: Weight,
    /// Added to 1 for each tie that its own crosses.
    per_crossing: Weight,
    /// The same, for species that differ.
    per_crossing_of: BySpecies,
    /// Added to 1 for each length of its tie.
    per_length: BySpecies,
    /// Has each plant give one length more.
    soaked_by: Option<MendingId>,
    /// Has an end that lies on another tie count as a crossing.
    touches_counted_by: Option<MendingId>,
    /// The length of a long tie, and the crossings of a woven one.
    long_from: u8,
    woven_from: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Record {
    /// Oldest first, which is how withy is shared out when it is short.
    ties: Vec<Tie>,
    in_hand: Option<PlotIndex>,
}

/// For a class of the Show.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    ties: Vec<Tie>,
}

fn can_be_tied(bed: &BedPlan, tie: Tie) -> bool {
    let tones = tie
        .ends()
        .map(|plot| bed.sown(plot).map(|plant| plant.tone));
    tones.contains(&Some(Tone::Warm)) && tones.contains(&Some(Tone::Heavy))
}

impl Withies {
    fn tie_at(&self, plot: PlotIndex) -> Option<Tie> {
        self.record
            .ties
            .iter()
            .copied()
            .find(|tie| tie.ends().contains(&plot))
    }

    fn withy_in(&self, bed: &BedPlan) -> u32 {
        let gives = |plot| self.table.as_ref()?.gives.get(&bed.sown(plot)?.id);
        PlotIndex::all()
            .filter_map(gives)
            .map(|&lengths| u32::from(lengths) + u32::from(self.is_soaked))
            .sum()
    }

    /// The ties that count, and the withy that is left over.
    fn taut(&self, bed: &BedPlan) -> (Vec<Tie>, u32) {
        let mut left = self.withy_in(bed);
        let mut ties = self.record.ties.clone();
        ties.retain(|&tie| {
            let after = left
                .checked_sub(u32::from(tie.length()))
                .filter(|_| can_be_tied(bed, tie));
            left = after.unwrap_or(left);
            after.is_some()
        });
        (ties, left)
    }

    fn crossings(&self, tie: Tie, taut: &[Tie]) -> u8 {
        let meets = |other: &&Tie| {
            tie.crossing(**other).is_some() || (self.counts_touches && tie.touches(**other))
        };
        taut.iter().filter(meets).count() as u8
    }

    fn factors_of(
        &self,
        tie: Tie,
        taut: &[Tie],
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        let Some(table) = &self.table else { return };
        factor(say::TIED_FACTOR, table.tied.0);
        let step = table
            .per_crossing_of
            .get(&species.id)
            .unwrap_or(&table.per_crossing);
        factor(say::CROSSINGS_FACTOR, step.times(self.crossings(tie, taut)));
        if let Some(step) = table.per_length.get(&species.id) {
            factor(say::LENGTH_FACTOR, step.times(tie.length()));
        }
    }

    /// Why a tie cannot be made, if it cannot.
    fn obstacle(&self, bed: &BedPlan, tie: Tie) -> Option<NoteKey> {
        if !can_be_tied(bed, tie) {
            Some(say::WRONG_ENDS)
        } else if tie.ends().iter().any(|&end| self.tie_at(end).is_some()) {
            Some(say::ALREADY_TIED)
        } else {
            (self.taut(bed).1 < u32::from(tie.length())).then_some(say::NO_WITHY)
        }
    }

    fn untie(&mut self, plot: PlotIndex) -> Result<Tie, Refusal> {
        let tie = self.tie_at(plot).ok_or(Refusal::Rule(say::NOT_TIED))?;
        self.record.ties.retain(|other| *other != tie);
        Ok(tie)
    }

    /// Touching a tied plot frees that end, so that it can be tied somewhere else.
    fn touch(&mut self, garden: &mut GardenMut, plot: PlotIndex) -> Result<(), Refusal> {
        let takes_an_end = |plot: &PlotIndex| {
            (garden.as_ref().growing(*plot)).is_some_and(|it| it.rule.tone != Tone::Contemplative)
        };
        match self.record.in_hand {
            Some(held) if held == plot => self.record.in_hand = None,
            Some(held) => return self.apply(garden, &TIE.command(vec![held, plot], None)),
            None if self.tie_at(plot).is_some() => {
                // The plant at the far end of a slack tie may be gone.
                let ends = [self.untie(plot)?.other_end(plot), plot];
                self.record.in_hand = ends.into_iter().find(takes_an_end);
                garden.cue(say::UNTIED, plot, say::UNTIED_LINE.note());
            }
            None if takes_an_end(&plot) => self.record.in_hand = Some(plot),
            None => return Err(Refusal::Rule(say::WRONG_ENDS)),
        }
        Ok(())
    }
}

impl Rule for Withies {
    type Table = Table;
    type Record = Record;

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "withies",
            keys: say::ALL,
            verbs: &[TIE, UNTIE, WITHY],
            stays_for_good: false,
        }
    }

    fn new(terms: Terms<Table>, mut record: Record) -> Option<Self> {
        // A save that has been edited may give a plot two ties.
        let mut taken = Vec::new();
        record.ties.retain(|tie| {
            let is_free = tie.ends().iter().all(|end| !taken.contains(end));
            taken.extend(tie.ends().into_iter().filter(|_| is_free));
            is_free
        });
        Some(Self {
            is_soaked: terms.is_bent(|table| &table.soaked_by),
            counts_touches: terms.is_bent(|table| &table.touches_counted_by),
            table: terms.in_force().map(Arc::new),
            record,
        })
    }

    fn record(&self) -> Record {
        self.record.clone()
    }

    fn check(table: &Table, rules: &Rules) -> Vec<Flaw> {
        Names::new(rules)
            .keys("gives", &table.gives)
            .keys("per_crossing_of", &table.per_crossing_of)
            .keys("per_length", &table.per_length)
            .mending("soaked_by", table.soaked_by.as_ref())
            .mending("touches_counted_by", table.touches_counted_by.as_ref())
            .flaws
    }

    fn apply(&mut self, garden: &mut GardenMut, command: &RuleCommand) -> Result<(), Refusal> {
        self.table.as_ref().ok_or(Refusal::Locked)?;
        match (command.verb, &command.plots[..]) {
            (WITHY, &[plot]) => return self.touch(garden, plot),
            (WITHY, []) => {}
            (_, plots) => {
                let bed = garden.as_ref().bed();
                self.arrange(&bed, command)?;
                let plot = plots.last().copied();
                match plot.and_then(|plot| self.tie_at(plot)) {
                    Some(tie) => {
                        let line = say::TIED_LINE.counting(self.crossings(tie, &self.taut(&bed).0));
                        garden.cue(say::TIED, plot, line);
                    }
                    None => garden.cue(say::UNTIED, plot, say::UNTIED_LINE.note()),
                }
            }
        }
        self.record.in_hand = None;
        Ok(())
    }

    fn arrange(&mut self, bed: &BedPlan, command: &RuleCommand) -> Result<(), Refusal> {
        match (command.verb, &command.plots[..]) {
            _ if self.table.is_none() => Err(Refusal::Locked),
            (TIE, &[one, other]) => {
                let tie = Tie::between(one, other);
                self.obstacle(bed, tie)
                    .map_or(Ok(()), |why| Err(Refusal::Rule(why)))?;
                self.record.ties.push(tie);
                Ok(())
            }
            (UNTIE, &[plot]) => self.untie(plot).map(drop),
            _ => Err(Refusal::NoSuchPlot),
        }
    }

    fn factors(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        if let Some(tie) = self.table.as_ref().and_then(|_| self.tie_at(plot))
            && let (taut, _) = self.taut(&bed.with(plot, species))
            && taut.contains(&tie)
        {
            self.factors_of(tie, &taut, species, factor);
        }
    }

    /// Each osier and each other tie bears on whether there is withy enough.
    fn minds(&self, (plot, _): Standing, (other, comer): Standing) -> bool {
        let table = self.table.as_ref().filter(|_| self.tie_at(plot).is_some());
        table.is_some_and(|it| it.gives.contains_key(&comer.id) || self.tie_at(other).is_some())
    }

    fn set_out(&mut self, setting: &Value) -> Result<(), Flaw> {
        self.table
            .as_ref()
            .ok_or(Flaw::whole("nothing is tied in this season"))?;
        for tie in typed::<Setting>(setting)?.ties {
            if tie.length() == 0 || tie.ends().iter().any(|&end| self.tie_at(end).is_some()) {
                return Err(Flaw::at(["ties"], "a plot is an end of only one tie"));
            }
            self.record.ties.push(tie);
        }
        Ok(())
    }

    fn depict(&self, bed: &BedPlan, notes: &mut Notes) {
        if !self.record.ties.is_empty() {
            let gauge = self.describe_weave(bed, notes);
            notes.add(Place::Summary, gauge);
        }
    }

    /// It asks nothing of the ties, so it holds while they rest.
    fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> bool {
        way == say::MATCHED.name()
            && can_be_tied(
                &bed.with(plot, species),
                Tie::between(plot, plot.turned().turned()),
            )
    }

    fn has_achieved(&self, feat: &str, garden: GardenRef) -> bool {
        let Some(table) = &self.table else {
            return false;
        };
        let (taut, _) = self.taut(&garden.bed());
        taut.iter().any(|&tie| match feat {
            _ if feat == say::FIRST_TIE.name() => true,
            _ if feat == say::FIRST_CROSSING.name() => self.crossings(tie, &taut) > 0,
            _ if feat == say::LONG_TIE.name() => tie.length() >= table.long_from,
            _ if feat == say::WOVEN.name() => self.crossings(tie, &taut) >= table.woven_from,
            _ => false,
        })
    }

    fn partner(&self, garden: GardenRef, plot: PlotIndex) -> Option<PlotIndex> {
        let tie = self.table.as_ref().and(self.tie_at(plot))?;
        self.taut(&garden.bed())
            .0
            .contains(&tie)
            .then(|| tie.other_end(plot))
    }

    fn reservations(&self, garden: GardenRef) -> Vec<Reservation> {
        if self.table.is_none() {
            return Vec::new();
        }
        let is_ready = |plot| garden.growing(plot).is_some_and(|plant| plant.is_ready());
        let ends = self.taut(&garden.bed()).0.into_iter().map(Tie::ends);
        let waiting = ends
            .filter(|ends| !ends.iter().copied().all(is_ready))
            .flatten();
        waiting
            .map(|plot| Reservation {
                plot,
                refusal: Refusal::Rule(say::WAITS),
            })
            .collect()
    }

    fn turned(&mut self, _: &mut GardenMut) {
        self.record = Record::default();
    }

    fn describe(&self, garden: GardenRef, notes: &mut Notes) {
        if let Some(table) = &self.table {
            self.describe_ties(table, garden, notes);
        }
    }

    fn topics(&self, garden: GardenRef) -> Vec<BedTopic> {
        let is_in_season = (self.table.iter().flat_map(|table| table.gives.keys()))
            .any(|id| garden.is_of_the_season(id));
        match self.record.ties.len() {
            0 if is_in_season => vec![BedTopic::RuleUntried],
            2.. if is_in_season => vec![BedTopic::RuleUsed],
            _ => Vec::new(),
        }
    }

    fn report(&self, garden: GardenRef) -> Vec<(&'static str, Value)> {
        let (taut, left) = self.taut(&garden.bed());
        let ties = Vec::from_iter(self.record.ties.iter().filter(|_| self.table.is_some()));
        let slack = Vec::from_iter(ties.iter().filter(|tie| !taut.contains(tie)));
        vec![
            ("ties", json!(ties)),
            ("slack", json!(slack)),
            ("withy", json!(left)),
        ]
    }
}
