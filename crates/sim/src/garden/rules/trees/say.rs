//! What the trees show and say.

use last_garden_protocol::{Note, NoteKey, Notes, Place, PlotIndex, SpeciesId};

use super::{Crown, Light, Trees};
use crate::garden::{bed_plan::BedPlan, context::GardenRef, seam::keys};

/// A tree is drawn no larger after this many.
const TALLEST_AT_RINGS: f32 = 8.0;

keys! {
    DAPPLE = sign("dapple");
    GLOOM = sign("gloom");
    RINGED = cue("ringed");
    SUNNY = way("sunny");
    DAPPLED = way("dappled");
    DEEP = way("deep");
    FIRST_RING = feat("first-ring");
    FULL_CROWN = feat("full-crown");
    EVERY_TREE = feat("every-tree");
    RINGS_FACTOR = words("rings-factor", &["factor"]);
    SUN_FACTOR = words("sun-factor", &["factor"]);
    DAPPLED_FACTOR = words("dappled-factor", &["factor"]);
    DEEP_FACTOR = words("deep-factor", &["factor"]);
    IS_DAPPLED = words("plot-dappled", &[]);
    IS_DEEP = words("plot-deep", &[]);
    HAS_RINGS = words("tree-rings", &["count"]);
    NEXT_RING = words("tree-next-ring", &["count"]);
    WILL_HAVE_CROWN = words("tree-no-crown", &[]);
    COVERS_SIDES = words("tree-covers-sides", &["count"]);
    COVERS_ALL = words("tree-covers-all", &[]);
    NEW_RING = words("tree-ringed", &["species"]);
    NEW_CROWN = words("tree-crowned", &["species"]);
    SPREAD = words("tree-spread", &["species"]);
    SUMMARY = words("news-light", &["dappled", "deep"]);
    TRAY_SIDES = words("tray-tree-sides", &["species", "count"]);
    TRAY_ALL_ROUND = words("tray-tree-all-round", &["species", "count"]);
    TEACH_PLANT = words("teach-tree", &["species"]);
    TEACH_RING = words("teach-ring", &["species", "count"]);
    TEACH_DAPPLED = words("teach-dappled", &["species"]);
    TEACH_DEEP = words("teach-deep", &["species"]);
}

impl Light {
    pub(super) fn factor(self) -> NoteKey {
        match self {
            Self::Sun => SUN_FACTOR,
            Self::Dappled => DAPPLED_FACTOR,
            Self::Deep => DEEP_FACTOR,
        }
    }

    pub(super) fn sign(self) -> Option<NoteKey> {
        match self {
            Self::Sun => None,
            Self::Dappled => Some(DAPPLE),
            Self::Deep => Some(GLOOM),
        }
    }
}

impl Trees {
    pub(super) fn describe_bed(&self, garden: GardenRef, notes: &mut Notes) {
        if self.table.per_ring.is_empty() {
            return;
        }
        let bed = garden.bed();
        for (plot, tree) in self.standing(garden) {
            let rings = self.rings(tree);
            notes.stand(plot, rings as f32 / TALLEST_AT_RINGS);
            notes.add(Place::Plot(plot), HAS_RINGS.counting(rings));
            notes.add(
                Place::Plot(plot),
                NEXT_RING.counting(self.harvests_to_next_ring(tree)),
            );
            notes.add(Place::Plot(plot), self.reach_of(tree));
        }
        let [dappled, deep] = self.describe_light(&bed, notes);
        if dappled + deep > 0 {
            let summary = SUMMARY.note().with_count("dappled", dappled);
            notes.add(Place::Summary, summary.with_count("deep", deep));
        }
        for tree in self
            .table
            .per_ring
            .keys()
            .filter(|tree| garden.can_sow(tree))
        {
            for plot in PlotIndex::all().filter(|&plot| !garden.stands_elsewhere(plot, tree)) {
                notes.add(Place::Sowing(plot, tree.clone()), self.reach_of(tree));
            }
        }
        (self.lesson(garden, &bed).into_iter()).for_each(|lesson| notes.add(Place::Prompt, lesson));
    }

    pub(super) fn describe_tray(&self, bed: &BedPlan, notes: &mut Notes) {
        for (plot, plant) in bed.plants.iter() {
            if let Some(tree) = plant.map(|it| &it.id).filter(|id| self.is_tree(id)) {
                notes.stand(plot, self.rings(tree) as f32 / TALLEST_AT_RINGS);
            }
        }
        for tree in self.record.harvests.keys() {
            let key = match self.crown(tree) {
                Crown::None => continue,
                Crown::Sides => TRAY_SIDES,
                Crown::AllRound => TRAY_ALL_ROUND,
            };
            notes.add(
                Place::Summary,
                key.naming(tree).with_count("count", self.rings(tree)),
            );
        }
        self.describe_light(bed, notes);
    }

    /// Returns how many plots are dappled, and how many are in deep shade.
    fn describe_light(&self, bed: &BedPlan, notes: &mut Notes) -> [u8; 2] {
        let [mut dappled, mut deep] = [0_u8; 2];
        for plot in PlotIndex::all() {
            let (count, key) = match self.light(bed, plot) {
                Light::Sun => continue,
                Light::Dappled => (&mut dappled, IS_DAPPLED),
                Light::Deep => (&mut deep, IS_DEEP),
            };
            *count += 1;
            // A plant that minds has it among its factors.
            if bed.sown(plot).is_none() {
                notes.add(Place::Plot(plot), key.note());
            }
        }
        [dappled, deep]
    }

    fn harvests_to_next_ring(&self, tree: &SpeciesId) -> u64 {
        let left =
            self.table.harvests_for(self.rings(tree) + 1) - u64::from(self.harvests_round(tree));
        left.div_ceil(1 + u64::from(self.is_quickened))
    }

    fn reach_of(&self, tree: &SpeciesId) -> Note {
        match self.crown(tree) {
            Crown::None => WILL_HAVE_CROWN.note(),
            Crown::Sides => COVERS_SIDES.counting(self.table.spreads_to_corners_at_rings),
            Crown::AllRound => COVERS_ALL.note(),
        }
    }

    /// For a tree that has just put on a ring, and had this crown before.
    pub(super) fn news_of(&self, tree: &SpeciesId, before: Crown) -> Note {
        let key = match self.crown(tree) {
            crown if crown == before => NEW_RING,
            Crown::AllRound => SPREAD,
            Crown::None | Crown::Sides => NEW_CROWN,
        };
        key.naming(tree)
    }

    /// A tree, its first ring, and then each plant that wants shade, until it has been harvested.
    fn lesson(&self, garden: GardenRef, bed: &BedPlan) -> Option<Note> {
        let mut trees = self
            .table
            .per_ring
            .keys()
            .filter(|tree| garden.is_of_the_season(tree));
        trees.clone().next()?;
        if trees.clone().all(|tree| self.rings(tree) == 0) {
            return match self.standing(garden).next() {
                None => trees
                    .find(|tree| garden.can_sow(tree))
                    .map(|tree| TEACH_PLANT.naming(tree)),
                Some((_, tree)) => Some(
                    TEACH_RING
                        .naming(tree)
                        .with_count("count", self.harvests_to_next_ring(tree)),
                ),
            };
        }
        let mut under = self
            .table
            .light
            .iter()
            .filter(|(id, _)| !self.is_tree(id) && garden.is_untried(id));
        under.find_map(|(id, by_light)| {
            let (light, key) = match by_light.at(Light::Deep) > by_light.at(Light::Dappled) {
                true => (Light::Deep, TEACH_DEEP),
                false => (Light::Dappled, TEACH_DAPPLED),
            };
            let is_placed = garden
                .plants()
                .any(|it| it.rule.id == *id && self.light(bed, it.plot) == light);
            (!is_placed).then(|| key.naming(id))
        })
    }
}
