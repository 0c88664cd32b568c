//! Diggings: layers lie under the bed, roots sound them, and spadefuls bring up what is hidden.
//!
//! A spadeful digs a plot right down to the layer in hand, and the plot keeps every soil on the
//! way. So digging only ever adds, and what is found follows from the depths alone.

mod layer;
mod say;

use alloc::{collections::BTreeSet, format, sync::Arc, vec, vec::Vec};
use core::num::NonZeroU32;

use last_garden_protocol::{
    BedTopic, MendingId, NoteKey, Notes, PlotIndex, Refusal, RuleCommand, Rules, Side, SpeciesId,
    SpeciesRule, Verb,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::layer::{Advice, Layer, Probe, Soil, Sounding};
use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    registration::typed,
    seam::{Flaw, Rule, RuleOutline, Standing, Terms},
    table::{BySpecies, Names, Weight},
};

const DIG: Verb = Verb::new("dig").with_plots(1..=1);
const PENCIL: Verb = Verb::new("pencil").with_plots(1..=1);
const HINT: Verb = Verb::new("hint");

const MOST_LAYERS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Diggings {
    table: Arc<Table>,
    is_quickened: bool,
    lifts_to_corners: bool,
    record: Record,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    harvests_to_a_spadeful: NonZeroU32,
    sounds: BySpecies<Probe>,
    /// Added to 1 for each layer that its plot is dug through.
    per_depth: BySpecies,
    wants: BySpecies<Want>,
    /// Those that bring the soils under them up to their neighbours.
    lifts_soil: Vec<SpeciesId>,
    /// With no other of its kind in its row or column.
    solitary: BySpecies,
    /// Has each harvest count twice.
    quickened_by: Option<MendingId>,
    /// Has soil lifted to the corners too.
    widened_by: Option<MendingId>,
    layers: Vec<Layer>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Want {
    soil: Soil,
    yields: Weight,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Record {
    depth: [u8; PlotIndex::COUNT],
    spadefuls: u32,
    /// Towards the next spadeful.
    harvests: u32,
    /// This and the rest are of the layer in hand.
    soundings: BTreeSet<Sounding>,
    crossed_out: BTreeSet<PlotIndex>,
    ringed: BTreeSet<PlotIndex>,
    wants_hint: bool,
}

/// For a class of the Show.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    /// In rows, from the back.
    depth: [[u8; PlotIndex::SIDE as usize]; PlotIndex::SIDE as usize],
}

impl Table {
    /// Before the season: there is nothing to dig.
    const BARE: Self = Self {
        harvests_to_a_spadeful: NonZeroU32::MIN,
        sounds: BySpecies::new(),
        per_depth: BySpecies::new(),
        wants: BySpecies::new(),
        lifts_soil: Vec::new(),
        solitary: BySpecies::new(),
        quickened_by: None,
        widened_by: None,
        layers: Vec::new(),
    };
}

impl Diggings {
    /// In layers.
    fn depth(&self, plot: PlotIndex) -> usize {
        usize::from(self.record.depth[plot.index()]).min(self.table.layers.len())
    }

    /// Whether each find is up, from the top layer down.
    fn finds(&self) -> impl Iterator<Item = bool> {
        let layers = self.table.layers.iter().enumerate();
        layers.flat_map(move |(index, layer)| layer.finds.map(|plot| self.depth(plot) > index))
    }

    /// The first that still hides something, and its index.
    fn in_hand(&self) -> Option<(usize, &Layer)> {
        let mut layers = self.table.layers.iter().enumerate();
        layers.find(|(index, layer)| layer.finds.iter().any(|&plot| self.depth(plot) <= *index))
    }

    /// How deep a spadeful goes.
    fn reach(&self) -> usize {
        self.in_hand()
            .map_or(self.table.layers.len(), |(index, _)| index + 1)
    }

    fn is_dug(&self, plot: PlotIndex) -> bool {
        self.depth(plot) >= self.reach()
    }

    fn lies_under(&self, plot: PlotIndex, soil: Soil) -> bool {
        (self.table.layers.iter().take(self.depth(plot)))
            .any(|layer| layer.ground.soil[plot] == soil)
    }

    fn is_lifted_to(&self, bed: &BedPlan, plot: PlotIndex, soil: Soil) -> bool {
        let mut near = PlotIndex::all().filter(|other| {
            other.touches(plot) && (self.lifts_to_corners || other.gaps_to(plot).contains(&0))
        });
        near.any(|other| {
            bed.plants[other].is_some_and(|it| self.table.lifts_soil.contains(&it.id))
                && self.lies_under(other, soil)
        })
    }

    fn has_soil(&self, bed: &BedPlan, plot: PlotIndex, soil: Soil) -> bool {
        self.lies_under(plot, soil) || self.is_lifted_to(bed, plot, soil)
    }

    /// From the soundings and diggings so far, and so from nothing that the player cannot see.
    fn advice(&self, garden: GardenRef) -> Option<Advice> {
        let probes = (self.table.sounds.iter())
            .filter(|(id, _)| garden.can_sow(id))
            .map(|(_, probe)| *probe);
        let (_, layer) = self.in_hand().filter(|_| self.record.wants_hint)?;
        Some(layer.advice(
            &self.record.soundings,
            |plot| self.is_dug(plot),
            &Vec::from_iter(probes),
        ))
    }

    fn root_for(&self, probe: Probe) -> Option<&SpeciesId> {
        self.table
            .sounds
            .iter()
            .find_map(|(id, its)| (*its == probe).then_some(id))
    }

    fn dig(&mut self, garden: &mut GardenMut, plot: PlotIndex) -> Result<(), Refusal> {
        if self.is_dug(plot) {
            return Err(Refusal::Rule(say::ALREADY_DUG));
        }
        let left = self
            .record
            .spadefuls
            .checked_sub(1)
            .ok_or(Refusal::Rule(say::NO_SPADEFUL))?;
        let (reach, was_hiding) = (self.reach(), self.in_hand().map(|(index, _)| index));
        let is_find = self
            .in_hand()
            .is_some_and(|(_, layer)| layer.finds.contains(&plot));
        (self.record.spadefuls, self.record.depth[plot.index()]) = (left, reach as u8);
        let (cue, line) = match self.in_hand().map(|(index, _)| index) {
            _ if !is_find => (
                say::DUG,
                self.table.layers[reach - 1].ground.soil[plot].news(),
            ),
            hiding if hiding == was_hiding => (say::FOUND, say::FOUND_ONE),
            hiding => {
                self.forget_the_layer();
                (
                    say::FOUND,
                    hiding.map_or(say::FOUND_ALL, |_| say::FOUND_BOTH),
                )
            }
        };
        self.record.wants_hint &= !is_find;
        garden.cue(cue, plot, line.note());
        Ok(())
    }

    fn forget_the_layer(&mut self) {
        let Record {
            depth,
            spadefuls,
            harvests,
            ..
        } = self.record;
        self.record = Record {
            depth,
            spadefuls,
            harvests,
            ..Record::default()
        };
    }

    /// A cross, then a ring, and then nothing again.
    fn pencil(&mut self, plot: PlotIndex) {
        if self.record.crossed_out.remove(&plot) {
            self.record.ringed.insert(plot);
        } else if !self.record.ringed.remove(&plot) {
            self.record.crossed_out.insert(plot);
        }
    }
}

fn is_solitary(bed: &BedPlan, plot: PlotIndex, species: &SpeciesId) -> bool {
    (Side::ALL
        .into_iter()
        .flat_map(|side| plot.line_towards(side)))
    .all(|other| bed.sown(other).is_none_or(|it| it.id != *species))
}

impl Rule for Diggings {
    type Table = Table;
    type Record = Record;

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "diggings",
            keys: say::ALL,
            verbs: &[DIG, PENCIL, HINT],
            stays_for_good: true,
        }
    }

    fn new(terms: Terms<Table>, record: Record) -> Option<Self> {
        Some(Self {
            is_quickened: terms.is_bent(|table| &table.quickened_by),
            lifts_to_corners: terms.is_bent(|table| &table.widened_by),
            table: Arc::new(terms.in_force().unwrap_or(Table::BARE)),
            record,
        })
    }

    fn record(&self) -> Record {
        self.record.clone()
    }

    fn check(table: &Table, rules: &Rules) -> Vec<Flaw> {
        if !(1..=MOST_LAYERS).contains(&table.layers.len()) {
            return vec![Flaw::at(
                ["layers"],
                format!("there are from 1 to {MOST_LAYERS} layers"),
            )];
        }
        let names = Names::new(rules)
            .keys("sounds", &table.sounds)
            .keys("per_depth", &table.per_depth)
            .keys("wants", &table.wants)
            .list("lifts_soil", &table.lifts_soil)
            .keys("solitary", &table.solitary)
            .mending("quickened_by", table.quickened_by.as_ref())
            .mending("widened_by", table.widened_by.as_ref());
        let probes = Vec::from_iter(table.sounds.values().copied());
        let unsound = table
            .layers
            .iter()
            .enumerate()
            .filter_map(|(index, layer)| {
                Some(Flaw::at(
                    ["layers", &format!("{index}"), "finds"],
                    layer.prove(&probes).err()?,
                ))
            });
        names.flaws.into_iter().chain(unsound).collect()
    }

    fn apply(&mut self, garden: &mut GardenMut, command: &RuleCommand) -> Result<(), Refusal> {
        match (command.verb, &command.plots[..]) {
            _ if self.table.layers.is_empty() => return Err(Refusal::Locked),
            (DIG, &[plot]) => return self.dig(garden, plot),
            _ if self.in_hand().is_none() => return Err(Refusal::Rule(say::FOUND_ALL)),
            (PENCIL, &[plot]) => self.pencil(plot),
            (HINT, []) => self.record.wants_hint = true,
            _ => return Err(Refusal::NoSuchPlot),
        }
        Ok(())
    }

    /// The finds come up at an even pace, and by the end every plot is dug.
    fn skip_ahead(&mut self, seasons: f64) {
        let layers = self.table.layers.len();
        let done = ((seasons * layers as f64) as usize).min(layers);
        for plot in PlotIndex::all() {
            let deepest_find = self.table.layers[..done]
                .iter()
                .rposition(|layer| layer.finds.contains(&plot));
            // Until then, the other plots lag behind by different amounts.
            let lag = if done == layers { 0 } else { plot.index() % 3 };
            let depth = deepest_find
                .map_or(0, |index| index + 1)
                .max(done.saturating_sub(lag));
            self.record.depth[plot.index()] = depth.max(self.depth(plot)) as u8;
        }
        self.forget_the_layer();
    }

    fn factors(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        let (table, id) = (&self.table, &species.id);
        if let Some(step) = table.per_depth.get(id) {
            factor(say::DEPTH_FACTOR, step.times(self.depth(plot) as u8));
        }
        if let Some(want) = table
            .wants
            .get(id)
            .filter(|want| self.has_soil(bed, plot, want.soil))
        {
            factor(want.soil.factor(), want.yields.0);
        }
        if let Some(weight) = table
            .solitary
            .get(id)
            .filter(|_| is_solitary(bed, plot, id))
        {
            factor(say::SOLITARY_FACTOR, weight.0);
        }
    }

    fn minds(&self, (plot, species): Standing, (other, comer): Standing) -> bool {
        let table = &self.table;
        let may_lift =
            table.wants.contains_key(&species.id) && table.lifts_soil.contains(&comer.id);
        let may_crowd = table.solitary.contains_key(&species.id) && comer.id == species.id;
        (may_lift && other.touches(plot)) || (may_crowd && other.gaps_to(plot).contains(&0))
    }

    fn set_out(&mut self, setting: &Value) -> Result<(), Flaw> {
        let (Setting { depth }, layers) = (typed(setting)?, self.table.layers.len());
        if depth
            .as_flattened()
            .iter()
            .any(|&it| usize::from(it) > layers)
        {
            return Err(Flaw::at(
                ["depth"],
                format!("there are {layers} layers, in this season"),
            ));
        }
        self.record.depth.copy_from_slice(depth.as_flattened());
        Ok(())
    }

    fn depict(&self, bed: &BedPlan, notes: &mut Notes) {
        for plot in PlotIndex::all() {
            self.describe_soil(bed, plot, notes);
            self.label_soil(bed, plot, notes);
        }
    }

    fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> bool {
        match way {
            _ if way == say::IN_DUG.name() => self.depth(plot) > 0,
            _ if way == say::IN_DEEPEST.name() => {
                self.depth(plot) == self.table.layers.len().max(1)
            }
            _ if way == say::SOLITARY.name() => is_solitary(bed, plot, &species.id),
            _ => Soil::ALL
                .into_iter()
                .any(|soil| way == soil.way().name() && self.has_soil(bed, plot, soil)),
        }
    }

    fn has_achieved(&self, feat: &str, _: GardenRef) -> bool {
        (say::FINDS.iter().zip(self.finds())).any(|(key, is_up)| is_up && key.name() == feat)
    }

    fn harvested(&mut self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        if PlotIndex::all().all(|plot| self.depth(plot) == self.table.layers.len()) {
            return;
        }
        for &(plot, ref species) in taken {
            let layer = self
                .in_hand()
                .map(|(_, layer)| layer)
                .filter(|layer| !layer.ground.stones[plot]);
            if let Some((layer, &probe)) = layer.zip(self.table.sounds.get(species))
                && let sounding = (Sounding { plot, probe })
                && let line = sounding.in_words(layer)
                && self.record.soundings.insert(sounding)
            {
                garden.cue(say::SOUNDED, plot, line);
            }
        }
        let harvests = self
            .record
            .harvests
            .saturating_add((taken.len() as u32) << u32::from(self.is_quickened));
        let each = self.table.harvests_to_a_spadeful;
        self.record.spadefuls = self.record.spadefuls.saturating_add(harvests / each);
        self.record.harvests = harvests % each;
    }

    fn describe(&self, garden: GardenRef, notes: &mut Notes) {
        if !self.table.layers.is_empty() {
            self.describe_ground(garden, notes);
        }
    }

    fn topics(&self, garden: GardenRef) -> Vec<BedTopic> {
        let topic = match self.finds().any(|is_up| is_up) {
            true => BedTopic::RuleUsed,
            false => BedTopic::RuleUntried,
        };
        self.is_in_season(garden)
            .then_some(topic)
            .into_iter()
            .collect()
    }

    fn report(&self, garden: GardenRef) -> Vec<(&'static str, Value)> {
        let layer = self.in_hand().map(|(_, layer)| layer);
        let soundings = layer.into_iter().flat_map(|layer| {
            let all = self.record.soundings.iter();
            all.map(|it| json!({"plot": it.plot, "by": self.root_for(it.probe), "count": it.reading(layer.finds)}))
        });
        let hint = self.advice(garden).map(|advice| match advice {
            Advice::Dig(plot) => json!({"dig": plot}),
            Advice::Sound(it) => json!({"sound": it.plot, "with": self.root_for(it.probe)}),
            Advice::Wait => json!({}),
        });
        vec![
            ("layer", json!(self.reach())),
            ("spadefuls", json!(self.record.spadefuls)),
            (
                "depth",
                PlotIndex::all().map(|plot| self.depth(plot)).collect(),
            ),
            ("finds", json!(self.finds().filter(|is_up| *is_up).count())),
            (
                "stones",
                json!(Vec::from_iter(layer.into_iter().flat_map(Layer::stones))),
            ),
            ("soundings", soundings.collect()),
            ("hint", json!(hint)),
        ]
    }
}
