//! Wind: it blows from one side, tall plants give lee, and it veers after so many harvests.
//!
//! Nothing that it does is a loss: every factor is 1 or more. While it rests, the ways that cards
//! ask for still hold, as they depend only on what stands where.

mod say;

use alloc::{sync::Arc, vec, vec::Vec};
use core::num::NonZeroU32;

use last_garden_protocol::{
    Bed, BedTopic, MendingId, Note, NoteKey, Notes, Place, PlotIndex, Rules, Side, SpeciesId,
    SpeciesRule, Tick,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    registration::typed,
    seam::{Flaw, Rule, RuleOutline, Standing, Terms},
    table::{BySpecies, Names},
};

#[derive(Clone, Debug)]
pub(super) struct Wind {
    /// None before its season.
    table: Option<Arc<Table>>,
    is_resting: bool,
    is_lengthened: bool,
    turns_layouts: bool,
    record: Record,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    first_from: Side,
    veers_every_harvests: NonZeroU32,
    tall: Vec<SpeciesId>,
    lee_plots: usize,
    in_lee: BySpecies,
    exposed: BySpecies,
    /// Added to 1 for each other one in its unbroken row along the wind, if it is exposed.
    per_one_in_row: BySpecies,
    /// Added to 1 for each plot downwind before anything tall.
    per_open_plot: BySpecies,
    sows_itself: Vec<SpeciesId>,
    /// Makes the lee a plot longer.
    lengthened_by: Option<MendingId>,
    layouts_turned_by: Option<MendingId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Record {
    veers: u32,
    /// Since the last veer.
    harvests: u32,
}

/// For a class of the Show.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    from: Side,
}

/// The wind while it blows.
#[derive(Clone, Copy)]
struct Blowing<'a> {
    table: &'a Table,
    from: Side,
    lee_plots: usize,
}

impl Table {
    fn is_tall(&self, bed: &BedPlan, plot: PlotIndex) -> bool {
        bed.plants[plot].is_some_and(|plant| self.tall.contains(&plant.id))
    }
}

impl Blowing<'_> {
    fn is_in_lee(self, bed: &BedPlan, plot: PlotIndex) -> bool {
        (plot.line_towards(self.from).take(self.lee_plots))
            .any(|upwind| self.table.is_tall(bed, upwind))
    }

    fn others_in_row(self, bed: &BedPlan, plot: PlotIndex, species: &SpeciesId) -> u8 {
        let run = |side| {
            plot.line_towards(side)
                .take_while(|&next| bed.has(next, species))
                .count()
        };
        (run(self.from) + run(self.from.opposite())) as u8
    }

    fn open_plots(self, bed: &BedPlan, plot: PlotIndex) -> u8 {
        let downwind = plot.line_towards(self.from.opposite());
        downwind
            .take_while(|&next| !self.table.is_tall(bed, next))
            .count() as u8
    }

    /// Only a plot that was empty already, or had its own kind, or Tend would lose a plant to it.
    fn scatter_seed(self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        for (plot, species) in taken
            .iter()
            .filter(|(_, it)| self.table.sows_itself.contains(it))
        {
            let is_free = |to: &PlotIndex| {
                garden.state.plots[*to].is_none()
                    && taken.iter().all(|(cut, its)| cut != to || its == species)
            };
            let Some(to) = plot.towards(self.from.opposite()).filter(is_free) else {
                continue;
            };
            let half = garden
                .rules
                .species(species)
                .map_or(0, |rule| rule.growth_ticks.get() / 2);
            garden.state.fill(to, species);
            if let Some(plant) = &mut garden.state.plots[to] {
                plant.planted_at = Tick(plant.planted_at.0.saturating_sub_unsigned(half));
            }
            garden.cue(say::SEEDED, to, say::SOWED_ITSELF.naming(species));
        }
    }
}

impl Wind {
    fn blowing(&self) -> Option<Blowing<'_>> {
        let table = self.table.as_deref().filter(|_| !self.is_resting)?;
        Some(Blowing {
            table,
            from: table.first_from.turned(self.record.veers),
            lee_plots: table.lee_plots.saturating_add(self.is_lengthened.into()),
        })
    }
}

/// A quarter clockwise. Each perennial changes places with whatever comes round to its plot.
fn turned(layout: &Bed<Option<SpeciesId>>, perennials: &[SpeciesId]) -> Bed<Option<SpeciesId>> {
    let mut turned = Bed::default();
    for (plot, species) in layout.iter() {
        turned[plot.turned()] = species.clone();
    }
    for (home, species) in layout.iter() {
        let is_perennial = species.as_ref().is_some_and(|id| perennials.contains(id));
        if let Some(now) = PlotIndex::all().find(|&plot| is_perennial && turned[plot] == *species) {
            turned[now] = core::mem::replace(&mut turned[home], species.clone());
        }
    }
    turned
}

impl Rule for Wind {
    type Table = Table;
    type Record = Record;

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "wind",
            keys: say::ALL,
            verbs: &[],
            stays_for_good: false,
        }
    }

    fn new(terms: Terms<Table>, record: Record) -> Option<Self> {
        Some(Self {
            is_lengthened: terms.is_bent(|table| &table.lengthened_by),
            turns_layouts: terms.is_bent(|table| &table.layouts_turned_by),
            is_resting: terms.is_resting,
            table: terms.table.map(Arc::new),
            record,
        })
    }

    fn record(&self) -> Record {
        self.record
    }

    fn check(table: &Table, rules: &Rules) -> Vec<Flaw> {
        Names::new(rules)
            .list("tall", &table.tall)
            .keys("in_lee", &table.in_lee)
            .keys("exposed", &table.exposed)
            .keys("per_one_in_row", &table.per_one_in_row)
            .keys("per_open_plot", &table.per_open_plot)
            .list("sows_itself", &table.sows_itself)
            .mending("lengthened_by", table.lengthened_by.as_ref())
            .mending("layouts_turned_by", table.layouts_turned_by.as_ref())
            .flaws
    }

    fn factors(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        let Some(wind) = self.blowing() else { return };
        let (table, id) = (wind.table, &species.id);
        let is_in_lee = || wind.is_in_lee(bed, plot);
        if let Some(weight) = table.in_lee.get(id).filter(|_| is_in_lee()) {
            factor(say::LEE_FACTOR, weight.0);
        }
        if let Some(weight) = table.exposed.get(id).filter(|_| !is_in_lee()) {
            factor(say::EXPOSED_FACTOR, weight.0);
        }
        if let Some(step) = table.per_one_in_row.get(id).filter(|_| !is_in_lee()) {
            factor(
                say::ROW_FACTOR,
                step.times(wind.others_in_row(bed, plot, id)),
            );
        }
        if let Some(step) = table.per_open_plot.get(id) {
            factor(say::OPEN_FACTOR, step.times(wind.open_plots(bed, plot)));
        }
    }

    fn minds(&self, (plot, species): Standing, (other, comer): Standing) -> bool {
        self.blowing().is_some_and(|wind| {
            let mut line =
                (plot.line_towards(wind.from)).chain(plot.line_towards(wind.from.opposite()));
            line.any(|next| next == other)
                && (wind.table.tall.contains(&comer.id) || comer.id == species.id)
        })
    }

    fn set_out(&mut self, setting: &Value) -> Result<(), Flaw> {
        let Setting { from } = typed(setting)?;
        let first = self
            .blowing()
            .ok_or(Flaw::whole("there is no wind in this season"))?
            .from;
        let mut veers = 0..Side::ALL.len() as u32;
        self.record.veers = veers
            .find(|&veers| first.turned(veers) == from)
            .unwrap_or(0);
        Ok(())
    }

    fn depict(&self, bed: &BedPlan, notes: &mut Notes) {
        if let Some(wind) = self.blowing() {
            wind.describe_tray(bed, notes);
        }
    }

    fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> bool {
        let Some(table) = &self.table else {
            return false;
        };
        let fills_line = |side: Side| {
            (plot
                .line_towards(side)
                .chain(plot.line_towards(side.opposite())))
            .all(|next| bed.has(next, &species.id))
        };
        match way {
            _ if way == say::FLANKED.name() => {
                plot.neighbours()
                    .filter(|&next| table.is_tall(bed, next))
                    .count()
                    >= 2
            }
            _ if way == say::IN_A_ROW.name() => fills_line(Side::Back) || fills_line(Side::Left),
            _ => false,
        }
    }

    /// A wind that has blown itself out counts as having gone all the way, so nothing is missed.
    fn has_achieved(&self, feat: &str, _: GardenRef) -> bool {
        let needs = [(say::VEER, 1), (say::FULL_CIRCLE, Side::ALL.len() as u32)];
        let is_met =
            |veers| self.record.veers >= veers || (self.is_resting && self.table.is_some());
        needs
            .into_iter()
            .any(|(key, veers)| key.name() == feat && is_met(veers))
    }

    fn harvested(&mut self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        let Some(wind) = self.blowing() else { return };
        wind.scatter_seed(garden, taken);
        let (every, next) = (wind.table.veers_every_harvests, wind.from.turned(1));
        let harvests = self.record.harvests.saturating_add(taken.len() as u32);
        self.record.harvests = harvests % every;
        if harvests < every.get() {
            return;
        }
        self.record.veers = self.record.veers.wrapping_add(1);
        if self.turns_layouts {
            let perennials = garden.as_ref().perennials.to_vec();
            for layout in garden.state.layouts.iter_mut().flatten() {
                *layout = turned(layout, &perennials);
            }
        }
        garden.cue(say::VEERED, None, say::of(next).news.note());
    }

    fn describe(&self, garden: GardenRef, notes: &mut Notes) {
        if let Some(wind) = self.blowing() {
            wind.describe(self.record, garden, notes);
        }
    }

    fn signs(&self, bed: &BedPlan, signs: &mut Vec<(Place, Note)>) {
        let sheltered = PlotIndex::all()
            .filter(|&plot| self.blowing().is_some_and(|wind| wind.is_in_lee(bed, plot)));
        signs.extend(sheltered.map(|plot| (Place::Sign(plot), say::LEE.note())));
    }

    fn casts_signs(&self, species: &SpeciesRule) -> bool {
        self.blowing()
            .is_some_and(|wind| wind.table.tall.contains(&species.id))
    }

    fn topics(&self, garden: GardenRef) -> Vec<BedTopic> {
        let wind = self.blowing().filter(|wind| {
            wind.table
                .in_lee
                .keys()
                .any(|id| garden.is_of_the_season(id))
        });
        let topic = wind.map(|wind| match wind.shelters_one(garden) {
            true => BedTopic::RuleUsed,
            false => BedTopic::RuleUntried,
        });
        topic.into_iter().collect()
    }

    fn report(&self, garden: GardenRef) -> Vec<(&'static str, Value)> {
        let (wind, bed) = (self.blowing(), garden.bed());
        let lee = PlotIndex::all().map(|plot| wind.is_some_and(|wind| wind.is_in_lee(&bed, plot)));
        vec![
            ("wind", json!(wind.map(|wind| wind.from))),
            (
                "veersIn",
                json!(wind.map(|wind| wind.harvests_left(self.record))),
            ),
            ("lee", lee.collect()),
        ]
    }
}
