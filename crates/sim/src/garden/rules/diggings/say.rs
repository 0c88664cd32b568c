//! What the diggings show and say: on the bed, on the plan and in section.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use last_garden_protocol::{
    Command, Handling, Note, NoteKey, Notes, Offer, Place, PlotIndex, Tool, ToolPlot, Verb,
};

use super::{
    DIG, Diggings, HINT, MOST_LAYERS, PENCIL,
    layer::{Advice, Layer, Probe, Soil, Sounding},
};
use crate::garden::{bed_plan::BedPlan, context::GardenRef, seam::keys};

keys! {
    DEPTH_TAG = words("tray-depth", &["count"]);
    LOAM_TAG = words("tray-loam", &[]);
    CHALK_TAG = words("tray-chalk", &[]);
    CLAY_TAG = words("tray-clay", &[]);
    TRENCH = sign("trench");
    LOAM = sign("clod_loam");
    CHALK = sign("clod_chalk");
    CLAY = sign("clod_clay");
    STONE = sign("stone");
    STRATA = sign("strata");
    SHAFT = sign("shaft");
    TAPROOT = sign("taproot");
    LAYER_STONE = sign("stone_below");
    LAYER_FIND = sign("find_below");
    SOUNDED = cue("sounded");
    DUG = cue("dug");
    FOUND = cue("found");
    IN_DUG = way("dug-ground");
    IN_DEEPEST = way("deepest");
    SOLITARY = way("solitary");
    IN_LOAM = way("loam");
    IN_CHALK = way("chalk");
    IN_CLAY = way("clay");
    FIND_1 = feat("find-1");
    FIND_2 = feat("find-2");
    FIND_3 = feat("find-3");
    FIND_4 = feat("find-4");
    FIND_5 = feat("find-5");
    FIND_6 = feat("find-6");
    FIND_7 = feat("find-7");
    FIND_8 = feat("find-8");
    DEPTH_FACTOR = words("depth-factor", &["factor"]);
    SOLITARY_FACTOR = words("solitary-factor", &["factor"]);
    LOAM_FACTOR = words("loam-factor", &["factor"]);
    CHALK_FACTOR = words("chalk-factor", &["factor"]);
    CLAY_FACTOR = words("clay-factor", &["factor"]);
    IS_DUG = words("plot-dug", &["count"]);
    HAS_LOAM = words("plot-loam", &[]);
    HAS_CHALK = words("plot-chalk", &[]);
    HAS_CLAY = words("plot-clay", &[]);
    DUG_LOAM = words("dug-loam", &[]);
    DUG_CHALK = words("dug-chalk", &[]);
    DUG_CLAY = words("dug-clay", &[]);
    FOUND_ONE = words("found-one", &[]);
    FOUND_BOTH = words("found-both", &[]);
    FOUND_ALL = words("found-all", &[]);
    ALREADY_DUG = words("already-dug", &[]);
    NO_SPADEFUL = words("no-spadeful", &[]);
    TOUCHING = words("sounding-touching", &["count"]);
    IN_LINE = words("sounding-in-line", &["count"]);
    DISTANCE = words("sounding-distance", &["count"]);
    TOUCHING_LABEL = words("ground-touching", &["count"]);
    IN_LINE_LABEL = words("ground-in-line", &["count"]);
    DISTANCE_LABEL = words("ground-distance", &["count"]);
    STONE_LABEL = words("ground-stone", &[]);
    DUG_LABEL = words("ground-dug", &[]);
    FIND_LABEL = words("ground-find", &[]);
    CROSS_LABEL = words("ground-crossed-out", &[]);
    RING_LABEL = words("ground-ringed", &[]);
    HAS_STONE = words("plot-stone", &[]);
    HAD_FIND = words("plot-had-find", &[]);
    HAD_NOTHING = words("plot-had-nothing", &[]);
    UNSOUNDED = words("plot-unsounded", &[]);
    IS_CROSSED_OUT = words("plot-crossed-out", &[]);
    IS_RINGED = words("plot-ringed", &[]);
    WOULD_SOUND = words("sowing-sounds", &[]);
    WOULD_STRIKE = words("sowing-strikes-stone", &[]);
    SPADEFULS = words("spadefuls", &["count"]);
    LAYER = words("ground-layer", &["count", "layer", "layers"]);
    NAME = words("tool-ground", &[]);
    DIG_LABEL = words("dig-here", &[]);
    PENCIL_LABEL = words("pencil-here", &[]);
    HINT_LABEL = words("ask-notebook", &[]);
    HINT_DIG = words("hint-dig", &["row", "column"]);
    HINT_SOUND = words("hint-sound", &["species", "row", "column"]);
    HINT_WAIT = words("hint-wait", &[]);
    TEACH_SOUND = words("teach-sound", &["species"]);
    TEACH_DIG = words("teach-dig", &[]);
}

pub(super) const FINDS: [NoteKey; 2 * MOST_LAYERS] = [
    FIND_1, FIND_2, FIND_3, FIND_4, FIND_5, FIND_6, FIND_7, FIND_8,
];

impl Soil {
    pub(super) fn way(self) -> NoteKey {
        [IN_LOAM, IN_CHALK, IN_CLAY][self as usize]
    }

    pub(super) fn factor(self) -> NoteKey {
        [LOAM_FACTOR, CHALK_FACTOR, CLAY_FACTOR][self as usize]
    }

    pub(super) fn news(self) -> NoteKey {
        [DUG_LOAM, DUG_CHALK, DUG_CLAY][self as usize]
    }

    fn sign_and_sentence(self) -> (NoteKey, NoteKey) {
        [(LOAM, HAS_LOAM), (CHALK, HAS_CHALK), (CLAY, HAS_CLAY)][self as usize]
    }
}

impl Sounding {
    pub(super) fn in_words(self, layer: &Layer) -> Note {
        [TOUCHING, IN_LINE, DISTANCE][self.probe as usize].counting(self.reading(layer.finds))
    }

    fn label(self, layer: &Layer) -> Note {
        [TOUCHING_LABEL, IN_LINE_LABEL, DISTANCE_LABEL][self.probe as usize]
            .counting(self.reading(layer.finds))
    }
}

fn offer(label: NoteKey, verb: Verb, plot: Option<PlotIndex>) -> Offer {
    Offer::new(
        label.note(),
        Command::Rule(verb.command(plot.into_iter().collect(), None)),
    )
}

/// As a sign's progress.
fn down(layers: usize) -> f32 {
    layers as f32 / MOST_LAYERS as f32
}

impl Diggings {
    pub(super) fn is_in_season(&self, garden: GardenRef) -> bool {
        self.table
            .sounds
            .keys()
            .any(|root| garden.is_of_the_season(root))
    }

    pub(super) fn describe_ground(&self, garden: GardenRef, notes: &mut Notes) {
        let has_more_to_dig = PlotIndex::all().any(|plot| !self.is_dug(plot));
        // Afterwards the diggings keep out of the way, unless there is still work to do.
        let is_current = self.is_in_season(garden) || has_more_to_dig;
        let bed = garden.bed();
        for plot in PlotIndex::all() {
            self.describe_soil(&bed, plot, notes);
            if !self.is_dug(plot) && self.record.spadefuls > 0 {
                notes.offer(plot, offer(DIG_LABEL, DIG, Some(plot)));
            }
            self.describe_hidden(plot, notes);
        }
        if has_more_to_dig {
            let progress =
                self.record.harvests as f32 / self.table.harvests_to_a_spadeful.get() as f32;
            notes.add(
                Place::Gauge,
                SPADEFULS
                    .counting(self.record.spadefuls)
                    .with_progress(progress),
            );
        }
        if is_current {
            self.describe_section(garden, notes);
            notes.hand_over(self.plan(garden));
        }
        self.how_far()
            .into_iter()
            .for_each(|line| notes.add(Place::Summary, line));
        (self.lesson(garden).into_iter()).for_each(|lesson| notes.add(Place::Prompt, lesson));
    }

    pub(super) fn describe_soil(&self, bed: &BedPlan, plot: PlotIndex, notes: &mut Notes) {
        if let depth @ 1.. = self.depth(plot) {
            notes.add(Place::Sign(plot), TRENCH.note().with_progress(down(depth)));
            notes.add(Place::Plot(plot), IS_DUG.counting(depth as u8));
        }
        for soil in Soil::ALL
            .into_iter()
            .filter(|&soil| self.has_soil(bed, plot, soil))
        {
            let (sign, sentence) = soil.sign_and_sentence();
            notes.add(Place::Sign(plot), sign.note());
            if bed.sown(plot).is_none() {
                notes.add(Place::Plot(plot), sentence.note());
            }
        }
    }

    /// On a tray there is no plan to look at, so each plot's depth and soils are written on it.
    pub(super) fn label_soil(&self, bed: &BedPlan, plot: PlotIndex, notes: &mut Notes) {
        let depth = Some(self.depth(plot) as u8).filter(|depth| *depth > 0);
        let soils = Soil::ALL
            .into_iter()
            .filter(|&soil| self.has_soil(bed, plot, soil));
        let soils = soils.map(|soil| [LOAM_TAG, CHALK_TAG, CLAY_TAG][soil as usize].note());
        for label in depth
            .map(|it| DEPTH_TAG.counting(it))
            .into_iter()
            .chain(soils)
        {
            notes.add(Place::Tag(plot), label);
        }
    }

    fn soundings_of(&self, plot: PlotIndex) -> impl Iterator<Item = Sounding> {
        self.record
            .soundings
            .iter()
            .copied()
            .filter(move |it| it.plot == plot)
    }

    fn describe_hidden(&self, plot: PlotIndex, notes: &mut Notes) {
        let Some((_, layer)) = self.in_hand() else {
            return;
        };
        let has_stone = layer.ground.stones[plot];
        if has_stone && !self.is_dug(plot) {
            notes.add(Place::Sign(plot), STONE.note());
            notes.add(Place::Plot(plot), HAS_STONE.note());
        }
        for (root, &probe) in &self.table.sounds {
            if !self.record.soundings.contains(&Sounding { plot, probe }) {
                let key = if has_stone { WOULD_STRIKE } else { WOULD_SOUND };
                notes.add(Place::Sowing(plot, root.clone()), key.note());
            }
        }
    }

    fn describe_section(&self, garden: GardenRef, notes: &mut Notes) {
        notes.add(
            Place::Section,
            STRATA.note().with_progress(down(self.reach())),
        );
        for plot in PlotIndex::all() {
            let mut under = |key: NoteKey, layers| {
                notes.add(Place::Under(plot), key.note().with_progress(down(layers)))
            };
            if self.depth(plot) > 0 {
                under(SHAFT, self.depth(plot));
            }
            for (index, layer) in self.table.layers.iter().enumerate().take(self.reach()) {
                match self.depth(plot) > index {
                    true if layer.finds.contains(&plot) => under(LAYER_FIND, index + 1),
                    false if layer.ground.stones[plot] => under(LAYER_STONE, index + 1),
                    true | false => {}
                }
            }
            if garden.bed().plants[plot].is_some() {
                under(TAPROOT, self.depth(plot));
            }
        }
    }

    fn how_far(&self) -> Option<Note> {
        let (index, layer) = self.in_hand()?;
        let left = layer
            .finds
            .iter()
            .filter(|&&plot| !self.is_dug(plot))
            .count();
        let line = LAYER
            .counting(left as u8)
            .with_count("layer", index as u8 + 1);
        Some(line.with_count("layers", self.table.layers.len() as u8))
    }

    fn plan(&self, garden: GardenRef) -> Tool {
        let mut tool = Tool::new(NAME.note(), Handling::Plan);
        let at = |note: Note, plot: PlotIndex| {
            note.with_count("row", plot.row() + 1)
                .with_count("column", plot.column() + 1)
        };
        let hint = self.advice(garden).and_then(|advice| match advice {
            Advice::Dig(plot) => Some(at(HINT_DIG.note(), plot)),
            Advice::Sound(it) => Some(at(HINT_SOUND.naming(self.root_for(it.probe)?), it.plot)),
            Advice::Wait => Some(HINT_WAIT.note()),
        });
        tool.is_due = self.record.spadefuls > 0 && !self.record.soundings.is_empty();
        if hint.is_none() && self.in_hand().is_some() {
            tool.offers.push(offer(HINT_LABEL, HINT, None));
        }
        tool.lines = vec![
            self.how_far().unwrap_or(FOUND_ALL.note()),
            SPADEFULS.counting(self.record.spadefuls),
        ];
        tool.lines.extend(hint);
        PlotIndex::all().for_each(|plot| self.write_on(plot, &mut tool.plots[plot]));
        tool
    }

    fn write_on(&self, plot: PlotIndex, cell: &mut ToolPlot) {
        let is_dug = self.is_dug(plot);
        cell.offers
            .extend((!is_dug).then(|| offer(DIG_LABEL, DIG, Some(plot))));
        let Some((_, layer)) = self.in_hand() else {
            cell.labels.extend(is_dug.then(|| DUG_LABEL.note()));
            return cell.words.push(IS_DUG.counting(self.depth(plot) as u8));
        };
        let has_stone = layer.ground.stones[plot];
        let is_pencilled = |marks: &BTreeSet<_>| has_stone && !is_dug && marks.contains(&plot);
        let facts = [
            (is_dug && layer.finds.contains(&plot), FIND_LABEL, HAD_FIND),
            (
                is_dug && has_stone && !layer.finds.contains(&plot),
                DUG_LABEL,
                HAD_NOTHING,
            ),
            (has_stone && !is_dug, STONE_LABEL, HAS_STONE),
            (
                is_pencilled(&self.record.crossed_out),
                CROSS_LABEL,
                IS_CROSSED_OUT,
            ),
            (is_pencilled(&self.record.ringed), RING_LABEL, IS_RINGED),
        ];
        let facts = facts
            .into_iter()
            .filter(|(holds, ..)| *holds)
            .map(|(_, label, words)| (label.note(), words.note()));
        let soundings = self
            .soundings_of(plot)
            .map(|it| (it.label(layer), it.in_words(layer)));
        (cell.labels, cell.words) = facts.chain(soundings).unzip::<_, _, Vec<_>, Vec<_>>();
        if cell.words.is_empty() {
            cell.words.push(UNSOUNDED.note());
        }
        cell.offers
            .extend((has_stone && !is_dug).then(|| offer(PENCIL_LABEL, PENCIL, Some(plot))));
    }

    /// Until the first find is up.
    fn lesson(&self, garden: GardenRef) -> Option<Note> {
        if self.finds().any(|is_up| is_up) || !self.is_in_season(garden) {
            None
        } else if self.record.soundings.is_empty() {
            let is_sown = garden
                .plants()
                .any(|it| self.table.sounds.contains_key(&it.rule.id));
            self.root_for(Probe::Touching)
                .filter(|_| !is_sown)
                .map(|root| TEACH_SOUND.naming(root))
        } else {
            Some(TEACH_DIG.note())
        }
    }
}
