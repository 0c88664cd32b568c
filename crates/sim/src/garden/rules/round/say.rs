//! What the round shows and says, and the tool that draws it.

use alloc::vec::Vec;

use last_garden_protocol::{
    Choice, Command, Handling, Note, NoteKey, NoteValue, Notes, Offer, Place, PlotIndex, Tone, Tool,
};

use super::{FORGET, Round, STEP, Table, obstacle, runs, tones};
use crate::garden::{bed_plan::BedPlan, context::GardenRef, seam::keys};

keys! {
    PATH = link("footpath");
    DRAFT = link("footpath_draft");
    GATE = sign("round_start");
    WALKER = sign("walker");
    DRAWN = cue("round_drawn");
    SET_OUT = cue("set_out");
    SPREAD = cue("spread");
    STEP_1 = cue("step_1");
    STEP_2 = cue("step_2");
    STEP_3 = cue("step_3");
    STEP_4 = cue("step_4");
    STEP_5 = cue("step_5");
    STEP_6 = cue("step_6");
    STEP_7 = cue("step_7");
    STEP_8 = cue("step_8");
    STEP_9 = cue("step_9");
    STEP_10 = cue("step_10");
    ON_THE_ROUND = way("on-the-round");
    AT_THE_START = way("at-the-start");
    AT_A_TURN = way("at-a-turn");
    AT_THE_END = way("at-the-end");
    WALKED = feat("walked");
    WHOLE_ROUND = feat("whole-round");
    LONG_RUN = feat("long-run");
    RUN_FACTOR = words("run-factor", &["factor"]);
    EARLY_FACTOR = words("early-factor", &["factor"]);
    LAST_FACTOR = words("last-factor", &["factor"]);
    TURN_FACTOR = words("turn-factor", &["factor"]);
    TWICE = words("round-twice", &[]);
    NOT_A_STEP = words("not-a-step", &[]);
    NOT_AT_THE_BACK = words("not-at-the-back", &[]);
    DRAWN_LINE = words("round-is-drawn", &["count"]);
    WALKED_LINE = words("round-walked", &["count"]);
    SPREAD_LINE = words("round-spread", &["species"]);
    IS_ON_IT = words("plot-on-round", &["place", "all"]);
    BREAKS_RUN = words("plot-breaks-run", &[]);
    SUMMARY = words("news-round", &["count", "factor"]);
    WORTH = words("step-worth", &["factor"]);
    WARM = words("step-warm", &[]);
    CONTEMPLATIVE = words("step-contemplative", &[]);
    HEAVY = words("step-heavy", &[]);
    NAME = words("tool-round", &[]);
    BEGIN = words("round-begin", &[]);
    GO_ON = words("round-go-on", &[]);
    IS_WHOLE = words("round-is-whole", &[]);
    WOULD_STEP = words("round-would-step", &["place", "factor"]);
    FORGET_LABEL = words("round-forget", &[]);
    TEACH_DRAW = words("teach-round", &[]);
    TEACH_TONES = words("teach-tones", &[]);
}

/// From the lowest.
pub(super) const PITCHES: [NoteKey; 10] = [
    STEP_1, STEP_2, STEP_3, STEP_4, STEP_5, STEP_6, STEP_7, STEP_8, STEP_9, STEP_10,
];

/// Each step grows with the run that it leads to.
fn links(path: &[PlotIndex], key: NoteKey, bed: &BedPlan) -> Vec<(Place, Note)> {
    let steps = path.windows(2).zip(runs(path, tones(bed)).skip(1));
    let link = |(pair, run): (&[PlotIndex], u8)| {
        (
            Place::Link([pair[0], pair[1]]),
            key.note()
                .with_progress(f32::from(run) / (PlotIndex::COUNT - 1) as f32),
        )
    };
    steps.map(link).collect()
}

/// Returns the links that it has drawn.
pub(super) fn describe_path(
    path: &[PlotIndex],
    key: NoteKey,
    bed: &BedPlan,
    notes: &mut Notes,
) -> Vec<(Place, Note)> {
    let drawn = links(path, key, bed);
    (drawn.iter().cloned()).for_each(|(place, link)| notes.add(place, link));
    (path.first().into_iter()).for_each(|&first| notes.add(Place::Sign(first), GATE.note()));
    drawn
}

impl Table {
    fn worth(&self, run: u8) -> NoteValue {
        NoteValue::Factor(self.per_change.times(run))
    }
}

impl Round {
    pub(super) fn describe_round(&self, table: &Table, garden: GardenRef, notes: &mut Notes) {
        let (bed, round, draft) = (garden.bed(), &self.record.round, &self.record.draft);
        let (shown, key) = match draft.is_empty() || draft == round {
            true => (round, PATH),
            false => (draft, DRAFT),
        };
        let drawn = describe_path(shown, key, &bed, notes);
        let breaks = self.describe_places(&bed, notes);
        for (&plot, run) in round.iter().zip(runs(round, tones(&bed))) {
            if self
                .record
                .walk
                .front()
                .is_some_and(|next| next.plot == plot)
            {
                notes.add(Place::Sign(plot), WALKER.note());
                notes.add(
                    Place::Tag(plot),
                    WORTH.note().with("factor", table.worth(run)),
                );
            }
        }
        let longest = runs(round, tones(&bed)).max();
        let summary = longest.map(|run| {
            SUMMARY
                .counting(round.len() as u8)
                .with("factor", table.worth(run))
        });
        (summary.iter().cloned()).for_each(|summary| notes.add(Place::Summary, summary));
        match longest {
            None => notes.add(Place::Prompt, TEACH_DRAW.note()),
            Some(run) if breaks > 0 && run < table.long_run_from => {
                notes.add(Place::Lesson, TEACH_TONES.note())
            }
            Some(_) => {}
        }

        let mut tool = self.tool(table, &bed, shown);
        tool.lines.extend(summary);
        for plot in PlotIndex::all() {
            if let Ok(path) = self.after_touching(plot)
                && !draft.is_empty()
            {
                notes.foresee(
                    Choice::Touch(NAME, plot),
                    &drawn,
                    &links(&path, DRAFT, &bed),
                );
            }
        }
        notes.hand_over(tool);
    }

    /// Says where each plot comes on the round. Returns how many of them break a run.
    pub(super) fn describe_places(&self, bed: &BedPlan, notes: &mut Notes) -> usize {
        let (round, mut breaks, mut follows_one) = (&self.record.round, 0, false);
        for (place, (&plot, run)) in (1_u8..).zip(round.iter().zip(runs(round, tones(bed)))) {
            let sentence = IS_ON_IT.note().with_count("place", place);
            notes.add(
                Place::Plot(plot),
                sentence.with_count("all", round.len() as u8),
            );
            if bed.sown(plot).is_some() && core::mem::replace(&mut follows_one, true) && run == 0 {
                breaks += 1;
                notes.add(Place::Plot(plot), BREAKS_RUN.note());
            }
        }
        breaks
    }

    fn tool(&self, table: &Table, bed: &BedPlan, shown: &[PlotIndex]) -> Tool {
        let mut tool = Tool::new(NAME.note(), Handling::Path(STEP));
        let draft = &self.record.draft;
        tool.is_due = self.record.round.is_empty();
        tool.let_go = Some(Command::Rule(STEP.command(Vec::new(), None)));
        tool.lines.push(match obstacle(draft) {
            _ if draft.is_empty() => BEGIN.note(),
            Some(_) => GO_ON.note(),
            None => IS_WHOLE.note(),
        });
        let forget = Offer::new(
            FORGET_LABEL.note(),
            Command::Rule(FORGET.command(Vec::new(), None)),
        );
        tool.offers.extend((!tool.is_due).then_some(forget));
        for plot in PlotIndex::all() {
            let tone = tones(bed)(plot).map(|tone| match tone {
                Tone::Warm => WARM.note(),
                Tone::Contemplative => CONTEMPLATIVE.note(),
                Tone::Heavy => HEAVY.note(),
            });
            let touch = self
                .after_touching(plot)
                .map_or_else(NoteKey::note, |path| {
                    let worth = table.worth(runs(&path, tones(bed)).last().unwrap_or(0));
                    WOULD_STEP
                        .note()
                        .with_count("place", path.len() as u8)
                        .with("factor", worth)
                });
            tool.plots[plot].labels.extend(tone);
            tool.plots[plot].words.push(touch);
        }
        for (&plot, run) in shown.iter().zip(runs(shown, tones(bed))) {
            tool.plots[plot]
                .labels
                .push(WORTH.note().with("factor", table.worth(run)));
        }
        tool
    }
}
