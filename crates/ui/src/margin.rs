//! The lines at the foot of the picture, and the numbers that rise from a harvest.

use egui::{Align2, FontId, Label, LayerId, Rect, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{
    Beat, BigQty, Cue, CueCursor, KeyAction, PlotIndex, Presence, Reading, Refusal, SpeciesView,
    Stage,
};

use crate::{
    Spot,
    bed::tag_neighbours,
    corners::{Control, slip},
    keys,
    pass::Pass,
    widgets::Hand,
};

pub(crate) const NAME: &str = "margin";
const LINE_SECONDS: f64 = 6.0;
/// After this, whatever is pointed at takes a passing line's place.
const UNINTERRUPTED_SECONDS: f64 = 3.0;
const GAIN_SECONDS: f64 = 1.8;

#[derive(Debug, Default)]
pub(crate) struct Margin {
    cues: CueCursor,
    /// The passing line, and when it first showed.
    line: Option<(String, Option<f64>)>,
    lines_said: u64,
    gains: Vec<Gain>,
}

#[derive(Debug)]
struct Gain {
    plot: PlotIndex,
    worth: BigQty,
    at_seconds: f64,
}

impl Margin {
    pub(crate) fn say(&mut self, line: impl Into<String>) {
        self.line = Some((line.into(), None));
    }

    pub(crate) fn follow_cues(&mut self, pass: &Pass) {
        let fresh = self.cues.fresh(&pass.snapshot.cues);
        let cues = || fresh.iter().map(|numbered| &numbered.cue);
        for cue in cues() {
            if let Cue::Harvested { plot, worth, .. } = *cue {
                self.gains.push(Gain {
                    plot,
                    worth,
                    at_seconds: pass.seconds(),
                });
            }
        }
        // A fragment gets a page in place of a line. Sixteen harvests at once get one line.
        let turn = self.lines_said.wrapping_add_signed(pass.snapshot.tick.0);
        let line = cues().rev().find_map(|cue| passing_line(pass, cue, turn));
        if let Some(line) = line.filter(|_| !cues().any(|cue| matches!(cue, Cue::Recovered(_)))) {
            self.lines_said += 1;
            self.say(line);
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, pointed_at: Option<&Spot>, tip: Option<String>) {
        self.show_gains(pass);
        let now = pass.seconds();
        self.line
            .take_if(|(_, since)| now - *since.get_or_insert(now) > LINE_SECONDS);
        // One line at a time, since the front row of the bed is just above it.
        let aside = |line: &String| Hand::Aside.set(pass.palette, line);
        let passing = |most: f64| {
            self.line
                .as_ref()
                .filter(|(_, since)| since.is_some_and(|since| now - since < most))
                .map(|(line, _)| aside(line))
        };
        let note = tip
            .or_else(|| describe(pass, pointed_at?))
            .map(|note| Hand::Note.set(pass.palette, &note).color(pass.palette.ink));
        let text = passing(UNINTERRUPTED_SECONDS)
            .or(note)
            .or(passing(LINE_SECONDS))
            .or_else(|| lesson(pass).as_ref().map(aside));
        let Some(text) = text else { return };
        let (_, rect) = slip(pass, NAME, Align2::CENTER_BOTTOM, 1240.0, |ui, _| {
            ui.add(Label::new(text).wrap())
        });
        if let Some(Spot::Plot(plot)) = pointed_at
            && let view = &pass.snapshot.plots[*plot]
            && let Some(outlook) = view.outlooks.first().filter(|_| view.plant.is_some())
        {
            tag_neighbours(pass, outlook, rect);
        }
    }

    fn show_gains(&mut self, pass: &Pass) {
        let now = pass.seconds();
        self.gains
            .retain(|gain| now - gain.at_seconds < GAIN_SECONDS);
        let painter = pass.ctx.layer_painter(LayerId::background());
        for gain in &self.gains {
            let age = ((now - gain.at_seconds) / GAIN_SECONDS) as f32;
            let rise = if pass.settings.reduced_motion {
                0.0
            } else {
                34.0 * age.sqrt()
            };
            let opacity = (3.0 * (1.0 - age)).min(1.0);
            let text = pass.fill(Phrase::Gain, &[("amount", &gain.worth.compact())]);
            let galley = painter.layout_no_wrap(
                text,
                FontId::proportional(21.0),
                pass.palette.accent.gamma_multiply(opacity),
            );
            let rect = Rect::from_center_size(
                pass.picture.plot_rect(gain.plot).center() - vec2(0.0, rise),
                galley.size(),
            );
            painter.add(crate::ink::wash(
                rect.expand2(vec2(8.0, 1.0)),
                pass.palette.paper.gamma_multiply(opacity),
            ));
            painter.galley(rect.min, galley, pass.palette.accent);
            pass.ctx.request_repaint();
        }
    }
}

fn passing_line(pass: &Pass, cue: &Cue, turn: u64) -> Option<String> {
    let content = pass.content;
    Some(match cue {
        Cue::Harvested { species, .. } => {
            content.species(species)?.passing.at_turn(turn).to_string()
        }
        Cue::Composted { enriched: true, .. } => pass.fill(
            Phrase::PlotEnriched,
            &[("line", content.compost_lines().at_turn(turn))],
        ),
        Cue::Composted { .. } => content.compost_lines().at_turn(turn).to_string(),
        Cue::Mended(id) => content.mending(id)?.done.to_string(),
        Cue::Refused(Refusal::NotReady) => pass.say(Phrase::NothingReady).into(),
        _ => return None,
    })
}

/// The one thing most worth knowing now. Each lesson ends by itself once it has been acted on.
fn lesson(pass: &Pass) -> Option<String> {
    let snapshot = pass.snapshot;
    let harvests: u64 = snapshot.species.iter().map(|view| view.harvests).sum();
    let planted = snapshot.plants().count();
    let any_ready = snapshot
        .plants()
        .any(|(_, plant)| plant.stage == Stage::Ready);
    let is_new = snapshot.journal.is_empty() && harvests == 0;
    let has_mended = snapshot.mendings.iter().any(|view| view.bought);
    let missing = |wanted: fn(&SpeciesView) -> bool| {
        let absent =
            |view: &&SpeciesView| snapshot.plants().all(|(_, plant)| plant.species != view.id);
        snapshot
            .species
            .iter()
            .filter(absent)
            .find(|view| wanted(view))
            .map(|view| pass.species_name(&view.id))
    };
    let when = |holds: bool, phrase| holds.then_some((phrase, ""));
    let lessons = [
        when(harvests == 0 && any_ready, Phrase::TeachHarvest),
        when(is_new && planted == 1, Phrase::TeachSow),
        when(
            snapshot.lura.waiting() == Some(Beat::Arrival),
            Phrase::TeachStranger,
        ),
        when(snapshot.lura.waiting().is_some(), Phrase::TeachLura),
        when(
            snapshot
                .journal
                .iter()
                .any(|entry| entry.reading == Reading::Pressed),
            Phrase::TeachPressed,
        ),
        when(
            harvests < 16 && planted < PlotIndex::COUNT && !snapshot.can_tend,
            Phrase::TeachDrag,
        ),
        missing(|view| view.harvests == 0).map(|name| (Phrase::TeachNewSpecies, name)),
        when(
            snapshot.can_tend && any_ready && harvests < 32,
            Phrase::TeachTend,
        ),
        when(
            !has_mended && snapshot.mendings.iter().any(|view| view.affordable),
            Phrase::TeachMend,
        ),
        missing(|view| view.has_more_to_tell)
            .filter(|_| snapshot.soil_memories > 1)
            .map(|name| (Phrase::TeachMoreToTell, name)),
        when(
            snapshot.soil_memories == 0 && snapshot.journal.len() < 7,
            Phrase::TeachSoil,
        ),
    ];
    let (phrase, species) = lessons.into_iter().flatten().next()?;
    Some(pass.fill(phrase, &[("species", &species)]))
}

fn describe(pass: &Pass, spot: &Spot) -> Option<String> {
    let (content, snapshot) = (pass.content, pass.snapshot);
    Some(match spot {
        Spot::Plot(plot) => {
            let view = Some(&snapshot.plots[*plot])
                .filter(|view| view.plant.is_some() || view.rich || view.shaded)?;
            let influences = view
                .plant
                .as_ref()
                .and(view.outlooks.first())
                .map(|outlook| pass.describe_influences(*plot, outlook));
            // A click on a ready plant harvests it, so the way to compost one needs saying.
            let is_ready = view
                .plant
                .as_ref()
                .is_some_and(|plant| plant.stage == Stage::Ready);
            let key = keys::key_for(pass.settings, KeyAction::Compost).name();
            let teach_compost =
                is_ready && snapshot.can_tend && snapshot.plots.values().all(|view| !view.rich);
            let tip = teach_compost.then(|| pass.fill(Phrase::PlotCompostTip, &[("key", &key)]));
            let parts = [Some(pass.describe_plot(*plot)), influences, tip]
                .into_iter()
                .flatten();
            parts
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        }
        Spot::Lura if matches!(snapshot.lura.presence, Presence::Leaning { .. }) => {
            pass.say(Phrase::PointAtLura).into()
        }
        Spot::Lura => pass.say(Phrase::Talk).into(),
        Spot::Gate => Control::Watch
            .is_offered(pass)
            .then(|| pass.say(Phrase::NightWatch))?
            .into(),
        Spot::Letter => pass.say(Phrase::LetterTitle).into(),
        Spot::Remembered(id) => content.fragment(id)?.caption.to_string(),
        Spot::Mending(id)
            if snapshot
                .mendings
                .iter()
                .any(|view| view.id == *id && view.bought) =>
        {
            content.mending(id)?.name.to_string()
        }
        Spot::Mending(id) => {
            let price = content.rules().mending(id)?.price.compact();
            pass.fill(
                Phrase::PointAtMending,
                &[("name", &content.mending(id)?.name), ("amount", &price)],
            )
        }
    })
}
