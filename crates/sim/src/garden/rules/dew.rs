//! Dew: a small rule that is built only for tests, and is the pattern to copy for a new one.
//!
//! A drop gathers every so often. `water PLOT` spends one, and the next harvest there is worth more.

use alloc::{collections::BTreeMap, collections::BTreeSet, format, vec, vec::Vec};
use core::num::{NonZeroU8, NonZeroU64};

use last_garden_protocol::{
    Command, NoteKey, NoteValue, Notes, Offer, Place, PlotIndex, Refusal, RuleCommand, Rules,
    SpeciesId, SpeciesRule, Tick, Ticks, Verb,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    seam::{Flaw, Rule, RuleOutline, Terms},
};

const WATER: Verb = Verb::new("water").with_plots(1..=1);

const WET: NoteKey = NoteKey::sign("wet");
const WATERED: NoteKey = NoteKey::cue("watered");
const WATERED_LINE: NoteKey = NoteKey::words("dew-watered", &[]);
const IS_WET: NoteKey = NoteKey::words("dew-on-plot", &[]);
const FACTOR: NoteKey = NoteKey::words("dew-factor", &["factor"]);
const DROPS: NoteKey = NoteKey::words("dew-drops", &["count"]);
const WATER_LABEL: NoteKey = NoteKey::words("dew-water", &[]);
const NO_DEW: NoteKey = NoteKey::words("no-dew", &[]);

#[derive(Clone, Debug)]
pub(super) struct Dew {
    table: Table,
    record: Record,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    gathers_every_ticks: NonZeroU64,
    most_drops: NonZeroU8,
    /// What a wet plot multiplies each species by. Those not listed gain nothing.
    when_wet: BTreeMap<SpeciesId, f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Record {
    drops: u8,
    wet_plots: BTreeSet<PlotIndex>,
}

impl Dew {
    fn has_room(&self) -> bool {
        self.record.drops < self.table.most_drops.get()
    }

    fn since_last_drop(&self, now: Tick) -> u64 {
        now.since(Tick(0)).0 % self.table.gathers_every_ticks
    }
}

impl Rule for Dew {
    type Table = Table;
    type Record = Record;

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "dew",
            keys: &[
                WET,
                WATERED,
                WATERED_LINE,
                IS_WET,
                FACTOR,
                DROPS,
                WATER_LABEL,
                NO_DEW,
            ],
            verbs: &[WATER],
            stays_for_good: false,
        }
    }

    fn new(terms: Terms<Table>, record: Record) -> Option<Self> {
        Some(Self {
            table: terms.in_force()?,
            record,
        })
    }

    fn record(&self) -> Record {
        self.record.clone()
    }

    fn check(table: &Table, rules: &Rules) -> Vec<Flaw> {
        let flaws = table.when_wet.iter().filter_map(|(id, factor)| {
            let message = if rules.species(id).is_none() {
                format!("there is no species `{id}`")
            } else if !(1.0..=100.0).contains(factor) {
                format!("{factor} is not between 1 and 100")
            } else {
                return None;
            };
            Some(Flaw::at(["when_wet", id.as_str()], message))
        });
        flaws.collect()
    }

    fn apply(&mut self, garden: &mut GardenMut, command: &RuleCommand) -> Result<(), Refusal> {
        let [plot] = command.plots[..] else {
            return Err(Refusal::NoSuchPlot);
        };
        let left = (self.record.drops.checked_sub(1)).ok_or(Refusal::Rule(NO_DEW))?;
        if !self.record.wet_plots.insert(plot) {
            return Err(Refusal::Rule(IS_WET));
        }
        self.record.drops = left;
        garden.cue(WATERED, plot, WATERED_LINE.note());
        Ok(())
    }

    fn factors(
        &self,
        _: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        if self.record.wet_plots.contains(&plot)
            && let Some(&when_wet) = self.table.when_wet.get(&species.id)
        {
            factor(FACTOR, when_wet);
        }
    }

    fn harvested(&mut self, _: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        for (plot, _) in taken {
            self.record.wet_plots.remove(plot);
        }
    }

    fn turned(&mut self, _: &mut GardenMut) {
        self.record.wet_plots.clear();
    }

    fn next_event(&self, garden: GardenRef) -> Option<Tick> {
        let now = garden.state.tick;
        let wait = Ticks(self.table.gathers_every_ticks.get() - self.since_last_drop(now));
        self.has_room().then_some(now + wait)
    }

    fn tick(&mut self, garden: &mut GardenMut) {
        if self.has_room() && self.since_last_drop(garden.state.tick) == 0 {
            self.record.drops += 1;
        }
    }

    fn describe(&self, _: GardenRef, notes: &mut Notes) {
        let (drops, most) = (self.record.drops, self.table.most_drops.get());
        let gauge = DROPS.note().with("count", NoteValue::Count(drops.into()));
        notes.add(
            Place::Gauge,
            gauge.with_progress(f32::from(drops) / f32::from(most)),
        );
        for plot in PlotIndex::all() {
            if self.record.wet_plots.contains(&plot) {
                notes.add(Place::Sign(plot), WET.note());
                notes.add(Place::Plot(plot), IS_WET.note());
            } else if drops > 0 {
                let water = Command::Rule(WATER.command(vec![plot], None));
                notes.offer(plot, Offer::new(WATER_LABEL.note(), water));
            }
        }
    }

    fn report(&self, _: GardenRef) -> Vec<(&'static str, Value)> {
        let Record { drops, wet_plots } = &self.record;
        vec![("drops", json!(drops)), ("wet", json!(wet_plots))]
    }
}
