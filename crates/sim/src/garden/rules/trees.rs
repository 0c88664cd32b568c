//! Trees: harvests round one give it rings, rings spread its crown, and crowns share out the light.
//!
//! Rings belong to the species, so a tree that is lifted and planted elsewhere loses nothing.

mod say;

use alloc::{collections::BTreeMap, sync::Arc, vec, vec::Vec};
use core::num::NonZeroU16;

use last_garden_protocol::{
    Bed, BedTopic, MendingId, Note, NoteKey, Notes, Place, PlotIndex, Rules, SpeciesId, SpeciesRule,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::garden::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
    registration::typed,
    seam::{Flaw, Rule, RuleOutline, Standing, Terms},
    table::{BySpecies, Names, Weight},
};

#[derive(Clone, Debug)]
pub(super) struct Trees {
    table: Arc<Table>,
    is_quickened: bool,
    is_thinned: bool,
    record: Record,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    /// What each ring adds to a multiplier of 1. These species are the trees.
    per_ring: BySpecies,
    /// Each later ring takes this many more than the one before.
    harvests_to_first_ring: NonZeroU16,
    spreads_to_corners_at_rings: u32,
    light: BySpecies<ByLight>,
    /// Has each harvest count twice.
    quickened_by: Option<MendingId>,
    /// Lets a tree stand under one crown as if in the sun.
    thinned_by: Option<MendingId>,
    /// What a keen player gives a tree in a season.
    usual_harvests: u32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ByLight {
    sun: Option<Weight>,
    dappled: Option<Weight>,
    deep: Option<Weight>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Record {
    /// How many there have been round each tree.
    harvests: BTreeMap<SpeciesId, u32>,
}

/// For a class of the Show.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    rings: BySpecies<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Light {
    Sun,
    Dappled,
    Deep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Crown {
    None,
    Sides,
    AllRound,
}

impl ByLight {
    fn at(self, light: Light) -> f64 {
        let weight = match light {
            Light::Sun => self.sun,
            Light::Dappled => self.dappled,
            Light::Deep => self.deep,
        };
        weight.map_or(1.0, |it| it.0)
    }
}

impl Table {
    /// Before the season: no species is a tree.
    const BARE: Self = Self {
        per_ring: BySpecies::new(),
        harvests_to_first_ring: NonZeroU16::MIN,
        spreads_to_corners_at_rings: 0,
        light: BySpecies::new(),
        quickened_by: None,
        thinned_by: None,
        usual_harvests: 0,
    };

    fn harvests_for(&self, rings: u32) -> u64 {
        u64::from(self.harvests_to_first_ring.get()) * u64::from(rings) * u64::from(rings + 1) / 2
    }

    /// The most whose harvests have all been made.
    fn rings_after(&self, harvests: u32) -> u32 {
        let triangle = u64::from(harvests / u32::from(self.harvests_to_first_ring.get()));
        (((8 * triangle + 1).isqrt() - 1) / 2) as u32
    }
}

impl Trees {
    fn is_tree(&self, species: &SpeciesId) -> bool {
        self.table.per_ring.contains_key(species)
    }

    fn harvests_round(&self, tree: &SpeciesId) -> u32 {
        self.record.harvests.get(tree).copied().unwrap_or(0)
    }

    fn rings(&self, tree: &SpeciesId) -> u32 {
        self.table.rings_after(self.harvests_round(tree))
    }

    fn crown(&self, species: &SpeciesId) -> Crown {
        match self.is_tree(species).then(|| self.rings(species)) {
            None | Some(0) => Crown::None,
            Some(rings) if rings < self.table.spreads_to_corners_at_rings => Crown::Sides,
            Some(_) => Crown::AllRound,
        }
    }

    fn crowns_over(&self, bed: &BedPlan, plot: PlotIndex) -> usize {
        let reaches = |&other: &PlotIndex| match bed.plants[other].map(|it| self.crown(&it.id)) {
            None | Some(Crown::None) => false,
            Some(Crown::Sides) => plot.gaps_to(other).contains(&0),
            Some(Crown::AllRound) => true,
        };
        PlotIndex::all()
            .filter(|other| other.touches(plot))
            .filter(reaches)
            .count()
    }

    fn light(&self, bed: &BedPlan, plot: PlotIndex) -> Light {
        match self.crowns_over(bed, plot) {
            0 => Light::Sun,
            1 => Light::Dappled,
            _ => Light::Deep,
        }
    }

    fn standing<'a>(
        &self,
        garden: GardenRef<'a>,
    ) -> impl Iterator<Item = (PlotIndex, &'a SpeciesId)> {
        (garden.plants().map(|it| (it.plot, &it.rule.id))).filter(|(_, id)| self.is_tree(id))
    }
}

impl Rule for Trees {
    type Table = Table;
    type Record = Record;

    fn outline() -> RuleOutline {
        RuleOutline {
            name: "trees",
            keys: say::ALL,
            verbs: &[],
            stays_for_good: true,
        }
    }

    fn new(terms: Terms<Table>, record: Record) -> Option<Self> {
        Some(Self {
            is_quickened: terms.is_bent(|table| &table.quickened_by),
            is_thinned: terms.is_bent(|table| &table.thinned_by),
            table: Arc::new(terms.in_force().unwrap_or(Table::BARE)),
            record,
        })
    }

    fn record(&self) -> Record {
        self.record.clone()
    }

    fn check(table: &Table, rules: &Rules) -> Vec<Flaw> {
        let names = Names::new(rules)
            .keys("per_ring", &table.per_ring)
            .keys("light", &table.light);
        let names = names.mending("quickened_by", table.quickened_by.as_ref());
        names.mending("thinned_by", table.thinned_by.as_ref()).flaws
    }

    fn skip_ahead(&mut self, seasons: f64) {
        let usual = (f64::from(self.table.usual_harvests) * seasons) as u32;
        for tree in self.table.per_ring.keys() {
            let harvests = self.record.harvests.entry(tree.clone()).or_default();
            *harvests = usual.max(*harvests);
        }
    }

    fn perennials(&self) -> Vec<SpeciesId> {
        self.table.per_ring.keys().cloned().collect()
    }

    fn factors(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
        let per_ring = self.table.per_ring.get(&species.id);
        if let Some(step) = per_ring {
            factor(say::RINGS_FACTOR, step.times(self.rings(&species.id)));
        }
        if let Some(by_light) = self.table.light.get(&species.id) {
            let light = self.light(bed, plot);
            let is_spared = self.is_thinned && per_ring.is_some() && light == Light::Dappled;
            factor(
                light.factor(),
                by_light.at(if is_spared { Light::Sun } else { light }),
            );
        }
    }

    fn minds(&self, (plot, species): Standing, (other, comer): Standing) -> bool {
        self.table.light.contains_key(&species.id) && self.is_tree(&comer.id) && other.touches(plot)
    }

    fn set_out(&mut self, setting: &Value) -> Result<(), Flaw> {
        for (tree, rings) in typed::<Setting>(setting)?.rings {
            if !self.is_tree(&tree) {
                return Err(Flaw::at(
                    ["rings", tree.as_str()],
                    "this is no tree, in this season",
                ));
            }
            let harvests = self.table.harvests_for(rings.into());
            self.record.harvests.insert(tree, harvests as u32);
        }
        Ok(())
    }

    fn depict(&self, bed: &BedPlan, notes: &mut Notes) {
        self.describe_tray(bed, notes);
    }

    fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex, _: &SpeciesRule) -> bool {
        let ways = [
            (say::SUNNY, Light::Sun),
            (say::DAPPLED, Light::Dappled),
            (say::DEEP, Light::Deep),
        ];
        (ways.iter()).any(|(key, light)| key.name() == way && self.light(bed, plot) == *light)
    }

    fn has_achieved(&self, feat: &str, garden: GardenRef) -> bool {
        let has = |crown| {
            self.table
                .per_ring
                .keys()
                .any(|tree| self.crown(tree) == crown)
        };
        match feat {
            _ if feat == say::FIRST_RING.name() => has(Crown::Sides) || has(Crown::AllRound),
            _ if feat == say::FULL_CROWN.name() => has(Crown::AllRound),
            _ if feat == say::EVERY_TREE.name() => {
                self.standing(garden).count() == self.table.per_ring.len().max(1)
            }
            _ => false,
        }
    }

    fn harvested(&mut self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {
        let trees = Vec::from_iter(
            self.standing(garden.as_ref())
                .map(|(plot, id)| (plot, id.clone())),
        );
        for (plot, tree) in trees {
            let near = taken
                .iter()
                .filter(|(other, _)| other.touches(plot))
                .count() as u32;
            if near == 0 {
                continue;
            }
            let (rings, crown) = (self.rings(&tree), self.crown(&tree));
            let harvests = self
                .harvests_round(&tree)
                .saturating_add(near << u32::from(self.is_quickened));
            self.record.harvests.insert(tree.clone(), harvests);
            if self.rings(&tree) > rings {
                garden.cue(say::RINGED, plot, self.news_of(&tree, crown));
            }
        }
    }

    fn describe(&self, garden: GardenRef, notes: &mut Notes) {
        self.describe_bed(garden, notes);
    }

    fn signs(&self, bed: &BedPlan, signs: &mut Vec<(Place, Note)>) {
        let shaded = PlotIndex::all()
            .filter_map(|plot| Some((Place::Sign(plot), self.light(bed, plot).sign()?.note())));
        signs.extend(shaded);
    }

    fn casts_signs(&self, species: &SpeciesRule) -> bool {
        self.is_tree(&species.id)
    }

    fn topics(&self, garden: GardenRef) -> Vec<BedTopic> {
        let bed = garden.bed();
        match self.standing(garden).count() {
            _ if !self
                .table
                .per_ring
                .keys()
                .any(|tree| garden.is_of_the_season(tree)) =>
            {
                Vec::new()
            }
            0 => vec![BedTopic::RuleUntried],
            _ if PlotIndex::all().any(|plot| self.light(&bed, plot) == Light::Deep) => {
                vec![BedTopic::RuleUsed]
            }
            _ => Vec::new(),
        }
    }

    fn report(&self, garden: GardenRef) -> Vec<(&'static str, Value)> {
        let rings = (self.table.per_ring.keys())
            .map(|tree| (tree.as_str().into(), json!(self.rings(tree))));
        let bed = garden.bed();
        let light = Bed::from_fn(|plot| self.crowns_over(&bed, plot));
        vec![
            ("rings", rings.collect::<Map<_, _>>().into()),
            ("light", light.values().copied().collect()),
        ]
    }
}
