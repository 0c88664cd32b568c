//! What the withies show and say, and the tool that ties them.

use alloc::{vec, vec::Vec};

use last_garden_protocol::{
    Choice, Command, Handling, Note, NoteKey, NoteValue, Notes, Offer, Place, PlotIndex, Tone, Tool,
};

use super::{Table, UNTIE, WITHY, Withies, tie::Tie};
use crate::garden::{bed_plan::BedPlan, context::GardenRef, seam::keys};

keys! {
    TAUT = link("withy");
    SLACK = link("withy_slack");
    TRIAL = link("withy_trial");
    OVER = sign("withy_over");
    KNOT = sign("knot");
    HELD = sign("withy_held");
    TIED = cue("tied");
    UNTIED = cue("untied");
    MATCHED = way("matched");
    FIRST_TIE = feat("first-tie");
    FIRST_CROSSING = feat("first-crossing");
    LONG_TIE = feat("long-tie");
    WOVEN = feat("woven");
    TIED_FACTOR = words("tied-factor", &["factor"]);
    CROSSINGS_FACTOR = words("crossings-factor", &["factor"]);
    LENGTH_FACTOR = words("length-factor", &["factor"]);
    WRONG_ENDS = words("wrong-ends", &[]);
    ALREADY_TIED = words("already-tied", &[]);
    NO_WITHY = words("no-withy", &[]);
    NOT_TIED = words("not-tied", &[]);
    WAITS = words("waits-for-partner", &[]);
    TIED_LINE = words("withy-tied", &["count"]);
    UNTIED_LINE = words("withy-untied", &[]);
    IS_TIED = words("plot-tied", &["row", "column"]);
    IS_SLACK = words("plot-slack", &["row", "column"]);
    WOULD_SLACKEN = words("sowing-slackens", &[]);
    GAUGE = words("withy-left", &["count", "all"]);
    SUMMARY = words("news-ties", &["count"]);
    NAME = words("tool-withies", &[]);
    CHOOSE_FIRST = words("withy-choose-first", &[]);
    CHOOSE_SECOND = words("withy-choose-second", &[]);
    WARM_LABEL = words("end-warm", &[]);
    HEAVY_LABEL = words("end-heavy", &[]);
    WORTH_LABEL = words("end-worth", &["factor"]);
    CAN_START = words("withy-can-start", &["species"]);
    CAN_FREE = words("withy-can-free", &[]);
    CAN_DROP = words("withy-can-drop", &[]);
    WOULD_TIE = words("withy-would-tie", &["count", "length", "first", "one", "second", "other"]);
    UNTIE_LABEL = words("untie-it", &[]);
    TEACH_GROW = words("teach-withy", &["species"]);
    TEACH_ENDS = words("teach-ends", &[]);
    TEACH_TIE = words("teach-tie", &[]);
    TEACH_CROSS = words("teach-weave", &[]);
}

/// For each crossing, the tie that lies on top and how far along it that is. Each tie goes over
/// and under by turns, as far as the earlier ones leave it free to.
fn weave(taut: &[Tie]) -> Vec<(Tie, f32)> {
    let mut on_top: Vec<(Tie, Tie, f32)> = Vec::new();
    for &tie in taut {
        let mut crossings = Vec::from_iter(
            taut.iter()
                .filter_map(|&other| Some((tie.crossing(other)?, other))),
        );
        crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut was_over = false;
        for (along, other) in crossings {
            let settled = on_top
                .iter()
                .find(|(top, under, _)| [[*top, *under], [*under, *top]].contains(&[tie, other]));
            was_over = match settled {
                Some((top, ..)) => *top == tie,
                None if was_over => {
                    on_top.extend(other.crossing(tie).map(|along| (other, tie, along)));
                    false
                }
                None => {
                    on_top.push((tie, other, along));
                    true
                }
            };
        }
    }
    on_top
        .into_iter()
        .map(|(top, _, along)| (top, along))
        .collect()
}

impl Withies {
    pub(super) fn describe_ties(&self, table: &Table, garden: GardenRef, notes: &mut Notes) {
        let bed = garden.bed();
        let (taut, all) = (self.taut(&bed).0, self.withy_in(&bed));
        let gauge = self.describe_weave(&bed, notes);
        for plot in self.record.ties.iter().flat_map(|tie| tie.ends()) {
            let untie = Command::Rule(UNTIE.command(vec![plot], None));
            notes.offer(plot, Offer::new(UNTIE_LABEL.note(), untie));
        }
        for plot in PlotIndex::all().filter(|_| !taut.is_empty()) {
            let is_needed = self.tie_at(plot).is_some()
                || bed
                    .sown(plot)
                    .is_some_and(|it| table.gives.contains_key(&it.id));
            for seed in garden
                .sowable()
                .filter(|seed| is_needed && self.taut(&bed.with(plot, seed)).0.len() < taut.len())
            {
                notes.add(Place::Sowing(plot, seed.id.clone()), WOULD_SLACKEN.note());
            }
        }
        notes.add(Place::Gauge, gauge.clone());
        if !taut.is_empty() {
            notes.add(Place::Summary, SUMMARY.counting(taut.len() as u8));
        }
        let mut tool = self.tool(&bed, &taut, notes);
        tool.lines.push(gauge);
        let can_tie = PlotIndex::all().any(|one| {
            PlotIndex::all().any(|other| self.obstacle(&bed, Tie::between(one, other)).is_none())
        });
        tool.is_due = can_tie;
        notes.hand_over(tool);

        let Some(source) = table.gives.keys().find(|id| garden.is_of_the_season(id)) else {
            return;
        };
        match self.record.ties.len() {
            0 if all == 0 => notes.add(Place::Prompt, TEACH_GROW.naming(source)),
            0 => notes.add(
                Place::Prompt,
                if can_tie { TEACH_TIE } else { TEACH_ENDS }.note(),
            ),
            _ if taut.iter().all(|&tie| self.crossings(tie, &taut) == 0) => {
                notes.add(Place::Lesson, TEACH_CROSS.note())
            }
            _ => {}
        }
    }

    /// Draws and names each tie. Returns the words for how much withy is left.
    pub(super) fn describe_weave(&self, bed: &BedPlan, notes: &mut Notes) -> Note {
        let (taut, left) = self.taut(bed);
        for &tie in &self.record.ties {
            let (link, sentence) = if taut.contains(&tie) {
                (TAUT, IS_TIED)
            } else {
                (SLACK, IS_SLACK)
            };
            notes.add(Place::Link(tie.ends()), link.note());
            for plot in tie.ends() {
                let other = tie.other_end(plot);
                notes.add(Place::Sign(plot), KNOT.note());
                let sentence = sentence.note().with_count("row", other.row() + 1);
                notes.add(
                    Place::Plot(plot),
                    sentence.with_count("column", other.column() + 1),
                );
            }
        }
        for (tie, along) in weave(&taut) {
            notes.add(Place::Along(tie.ends()), OVER.note().with_progress(along));
        }
        GAUGE.counting(left).with_count("all", self.withy_in(bed))
    }

    fn tool(&self, bed: &BedPlan, taut: &[Tie], notes: &mut Notes) -> Tool {
        let mut tool = Tool::new(NAME.note(), Handling::Ends(WITHY));
        let held = self.record.in_hand;
        tool.lines
            .push(held.map_or(CHOOSE_FIRST, |_| CHOOSE_SECOND).note());
        tool.let_go = Some(Command::Rule(WITHY.command(Vec::new(), None)));
        held.into_iter()
            .for_each(|held| notes.add(Place::Sign(held), HELD.note()));
        for plot in PlotIndex::all() {
            let (label, words) = match held {
                None => self.as_first_end(bed, plot),
                Some(held) if held == plot => (None, CAN_DROP.note()),
                Some(held) => {
                    let tie = Tie::between(held, plot);
                    let obstacle = self.obstacle(bed, tie);
                    let link = obstacle.map_or(TRIAL, |_| SLACK);
                    notes.foresee(
                        Choice::Touch(NAME, plot),
                        &[],
                        &[(Place::Link(tie.ends()), link.note())],
                    );
                    obstacle.map_or_else(
                        || self.as_second_end(bed, [held, plot], taut),
                        |why| (None, why.note()),
                    )
                }
            };
            tool.plots[plot].labels.extend(label);
            tool.plots[plot].words.push(words);
        }
        tool
    }

    fn as_first_end(&self, bed: &BedPlan, plot: PlotIndex) -> (Option<Note>, Note) {
        match bed.sown(plot).map(|plant| (plant.tone, &plant.id)) {
            _ if self.tie_at(plot).is_some() => (None, CAN_FREE.note()),
            Some((Tone::Warm, id)) => (Some(WARM_LABEL.note()), CAN_START.naming(id)),
            Some((Tone::Heavy, id)) => (Some(HEAVY_LABEL.note()), CAN_START.naming(id)),
            Some((Tone::Contemplative, _)) | None => (None, WRONG_ENDS.note()),
        }
    }

    /// The label is what the plant that is in hand would be multiplied by.
    fn as_second_end(
        &self,
        bed: &BedPlan,
        ends: [PlotIndex; 2],
        taut: &[Tie],
    ) -> (Option<Note>, Note) {
        let tie = Tie::from(ends);
        let mut words = WOULD_TIE
            .counting(self.crossings(tie, taut))
            .with_count("length", tie.length());
        let mut label = None;
        for (plant, [name, worth]) in ends
            .into_iter()
            .filter_map(|end| bed.sown(end))
            .zip([["first", "one"], ["second", "other"]])
        {
            let mut product = 1.0;
            self.factors_of(tie, taut, plant, &mut |_, factor| product *= factor);
            words = (words.with(name, NoteValue::Species(plant.id.clone())))
                .with(worth, NoteValue::Factor(product));
            label.get_or_insert_with(|| {
                WORTH_LABEL
                    .note()
                    .with("factor", NoteValue::Factor(product))
            });
        }
        (label, words)
    }
}
