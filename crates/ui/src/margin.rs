//! The lines at the foot of the picture, and the numbers that rise from a harvest.

mod lessons;

use egui::{Align2, FontId, Label, LayerId, Rect, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{
    Beat, BigQty, Caller, Cue, KeyAction, NumberedCue, Place, PlotIndex, Presence, Refusal,
    SenderId, ShowCue, Stage,
};

use last_garden_scene::Target;

use crate::{
    bed::tag_neighbours,
    book_words,
    corners::{Control, MARGIN, slip},
    describe::{Timing, join},
    mendings, news,
    pass::Pass,
    widgets::TextKind,
};

/// After this much of its time, whatever is pointed at takes a passing line's place.
const UNINTERRUPTED_SHARE: f64 = 0.5;
const GAIN_SECONDS: f64 = 1.8;

#[derive(Debug, Default)]
pub(crate) struct Margin {
    /// The passing line, and when it first showed.
    line: Option<(String, Option<f64>)>,
    lines_said: u64,
    gains: Vec<Gain>,
    /// The lesson last announced.
    lesson: Option<String>,
    /// The last to have spoken over the wall.
    caller: Option<Caller>,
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

    /// The same, and to a screen reader too.
    pub(crate) fn say_aloud(&mut self, pass: &Pass, line: String) {
        pass.announce(&line);
        self.say(line);
    }

    pub(crate) fn follow_cues(&mut self, pass: &Pass, fresh: &[NumberedCue]) {
        news::announce_cues(pass, fresh);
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
        let has_a_page = |cue: &Cue| matches!(cue, Cue::Recovered(_) | Cue::CardGiven { .. });
        let line = line.filter(|_| !cues().any(has_a_page));
        // A card comes with a fragment, and its line waits until that has been read.
        let came = cues()
            .any(|cue| *cue == Cue::CardCame)
            .then(|| pass.say(Phrase::PointAtCard).to_owned());
        // So does each new seed.
        let seeds = cues().map(|cue| {
            let Cue::Unlocked(species) = cue else {
                return None;
            };
            Some(pass.fill(
                Phrase::NewsUnlocked,
                &[("species", &pass.species_name(species))],
            ))
        });
        let news = join(seeds.chain([came.filter(|_| !pass.cards.given.is_empty())]));
        if let Some(line) = Some(news).filter(|it| !it.is_empty()).or(line) {
            self.lines_said += 1;
            self.say_aloud(pass, line);
        }
    }

    /// Has someone say the next of their lines.
    pub(crate) fn hear(&mut self, pass: &Pass, who: &SenderId) {
        self.lines_said += 1;
        if let Some(line) = pass.person_says(Phrase::PersonSays, who, self.lines_said) {
            self.say_aloud(pass, line);
        }
    }

    /// A caller speaks once, when nothing else is being said. Nobody jokes on the heels of a farewell.
    fn hear_caller(&mut self, pass: &Pass) {
        let is_over = pass.ending.is_some_and(|it| it.fate.is_some());
        if pass.snapshot.lura.heard.contains(&Beat::Farewell) && !is_over {
            return;
        }
        let unheard = pass
            .cards
            .caller
            .as_ref()
            .filter(|it| self.line.is_none() && self.caller.as_ref() != Some(it));
        if let Some(line) =
            unheard.and_then(|it| pass.person_says(Phrase::CallerSays, &it.who, it.call))
        {
            self.caller = unheard.cloned();
            self.say_aloud(pass, line);
        }
    }

    /// Until it has had its time.
    pub(crate) fn passing_line(&mut self, pass: &Pass) -> Option<String> {
        let now = pass.seconds();
        self.line
            .take_if(|(line, since)| now - *since.get_or_insert(now) > reading_seconds(line));
        self.line.as_ref().map(|(line, _)| line.clone())
    }

    pub(crate) fn show(
        &mut self,
        pass: &mut Pass,
        pointed_at: Option<&Target>,
        tip: Option<String>,
    ) {
        self.show_gains(pass);
        let now = pass.seconds();
        self.hear_caller(pass);
        self.passing_line(pass);
        let lesson = lessons::lesson(pass);
        if lesson != self.lesson {
            lesson.iter().for_each(|lesson| pass.announce(lesson));
            self.lesson = lesson;
        }
        // One line at a time, since the front row of the bed is just above it.
        let aside = |line: &String| TextKind::Aside.set(pass.palette, line);
        let passing = |share: f64| {
            self.line
                .as_ref()
                .filter(|(line, since)| {
                    since.is_some_and(|since| now - since < share * reading_seconds(line))
                })
                .map(|(line, _)| aside(line))
        };
        let note = tip.or_else(|| describe(pass, pointed_at?)).map(|note| {
            TextKind::Note
                .set(pass.palette, &note)
                .color(pass.palette.ink)
        });
        let text = passing(UNINTERRUPTED_SHARE)
            .or(note)
            .or(passing(1.0))
            .or_else(|| self.lesson.as_ref().map(aside));
        let Some(text) = text else { return };
        show_line(pass, text);
        if let Some(Target::Plot(plot)) = pointed_at
            && let view = &pass.snapshot.plots[*plot]
            && let Some(outlook) = view.outlooks.first().filter(|_| view.plant.is_some())
        {
            tag_neighbours(pass, *plot, outlook);
        }
    }

    /// Under a plot's sheet, whose buttons may have an answer.
    pub(crate) fn show_passing_line(&mut self, pass: &mut Pass) {
        let foot = pass.canvas().with_min_y(pass.canvas().bottom() - 70.0);
        if let Some(line) = self.passing_line(pass).filter(|_| !pass.is_covered(foot)) {
            show_line(pass, TextKind::Aside.set(pass.palette, &line));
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
            let text = pass.fill(Phrase::Gain, &[("amount", &pass.amount(gain.worth))]);
            let galley = painter.layout_no_wrap(
                text,
                FontId::proportional(21.0),
                pass.palette.accent.gamma_multiply(opacity),
            );
            let rect = Rect::from_center_size(
                pass.plot_rect(gain.plot).center() - vec2(0.0, rise),
                galley.size(),
            );
            painter.add(crate::ink::tag(
                rect.expand2(vec2(8.0, 1.0)),
                pass.palette.paper.gamma_multiply(opacity),
                pass.palette.accent.gamma_multiply(0.3 * opacity),
            ));
            painter.galley(rect.min, galley, pass.palette.accent);
            pass.ctx.request_repaint();
        }
    }
}

fn show_line(pass: &mut Pass, text: egui::RichText) {
    slip(pass, MARGIN, Align2::CENTER_BOTTOM, 1240.0, |ui, _| {
        ui.add(Label::new(text).wrap())
    });
}

/// Long enough for a slow reader.
fn reading_seconds(line: &str) -> f64 {
    (line.chars().count() as f64 / 9.0).max(6.0)
}

fn passing_line(pass: &Pass, cue: &Cue, turn: u64) -> Option<String> {
    let content = pass.content;
    let compost_line = || {
        content
            .season(pass.snapshot.season)
            .compost_lines()
            .at_turn(turn)
    };
    Some(match cue {
        Cue::Harvested { species, .. } => {
            content.species(species)?.passing.at_turn(turn).to_string()
        }
        Cue::Composted { enriched: true, .. } => {
            pass.fill(Phrase::PlotEnriched, &[("line", compost_line())])
        }
        Cue::Composted { .. } => compost_line().to_string(),
        Cue::Mended(id) => content.mending(id)?.done.to_string(),
        Cue::Refused(refusal) => refusal_line(pass, *refusal)?,
        Cue::Show(ShowCue::Opened) => pass.say(Phrase::ShowOpened).into(),
        Cue::Sown { .. }
        | Cue::Show(_)
        | Cue::Ripened { .. }
        | Cue::Turned { .. }
        | Cue::Recovered(_)
        | Cue::Unlocked(_)
        | Cue::CardCame
        | Cue::CardGiven { .. }
        | Cue::LuraArrived => return None,
        Cue::Rule(_) | Cue::Crossed { .. } => pass.word(&cue.of_a_rule()?.line?),
        _ => return None,
    })
}

/// A refusal makes a sound, and nothing is told by sound alone.
fn refusal_line(pass: &Pass, refusal: Refusal) -> Option<String> {
    if let Some(note) = refusal.of_a_rule() {
        return Some(pass.word(&note));
    }
    if matches!(refusal, Refusal::Watch(_) | Refusal::NothingWaiting) {
        return None;
    }
    if refusal == Refusal::NotReady && pass.snapshot.plants().next().is_none() {
        return Some(pass.say(Phrase::TeachBareBed).into());
    }
    let particular = [
        (Refusal::NotReady, Phrase::NothingReady),
        (Refusal::Empty, Phrase::NothingThere),
        (Refusal::KeptForACard, Phrase::RefusedKept),
        (Refusal::AlreadyGrowing, Phrase::RefusedAlreadyGrowing),
        (Refusal::Barred, Phrase::RefusedBarred),
        (Refusal::Fixed, Phrase::RefusedFixed),
        (Refusal::NotInHand, Phrase::RefusedNotInHand),
        (Refusal::NotAFairTry, Phrase::RefusedNotFair),
        (Refusal::CardNotMet, Phrase::RefusedCard),
    ];
    let phrase = particular.into_iter().find(|(known, _)| *known == refusal);
    Some(
        pass.say(phrase.map_or(Phrase::RefusedOther, |(_, phrase)| phrase))
            .into(),
    )
}

pub(crate) fn describe(pass: &Pass, target: &Target) -> Option<String> {
    let (content, snapshot) = (pass.content, pass.snapshot);
    Some(match target {
        Target::Plot(plot) => {
            let view = Some(&snapshot.plots[*plot]).filter(|view| {
                let is_noted = pass.notes.at(Place::Plot(*plot)).next().is_some();
                view.plant.is_some() || is_noted || view.rich || view.shaded
            })?;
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
            let key = pass.key_name(KeyAction::Compost);
            let teach_compost =
                is_ready && snapshot.can_tend && snapshot.plots.values().all(|view| !view.rich);
            let tip = teach_compost.then(|| pass.fill(Phrase::PlotCompostTip, &[("key", &key)]));
            join([
                Some(pass.describe_plot(*plot, Timing::Seconds)),
                influences,
                tip,
            ])
        }
        Target::Lura if matches!(snapshot.lura.presence, Presence::Leaning { .. }) => {
            pass.say(Phrase::PointAtLura).into()
        }
        Target::Lura => pass.say(Phrase::Talk).into(),
        Target::Gate => Control::Watch
            .is_offered(pass)
            .then(|| pass.say(Phrase::NightWatch))?
            .into(),
        Target::Letter => pass.say(Phrase::LetterTitle).into(),
        Target::Card => pass.say(Phrase::PointAtCard).into(),
        Target::Person(who) => pass.sender_name(who).into(),
        Target::Page(page) => pass.fill(
            Phrase::PointAtPage,
            &[("title", &book_words::title(pass, *page))],
        ),
        Target::Memory(id) => content.fragment(id)?.caption.to_string(),
        Target::Mending(id)
            if snapshot
                .mendings
                .iter()
                .any(|view| view.id == *id && view.bought) =>
        {
            content.mending(id)?.name.to_string()
        }
        Target::Mending(id) => {
            let rule = content.rules().mending(id)?;
            let price = pass.fill(
                Phrase::PointAtMending,
                &[
                    ("name", &content.mending(id)?.name),
                    ("amount", &pass.amount(rule.price)),
                ],
            );
            let view = snapshot.mendings.iter().find(|view| view.id == *id);
            let short = view.and_then(|view| mendings::hidden_shortfall(pass, view, rule));
            join([Some(price), short.map(|it| mendings::say_short(pass, it))])
        }
        _ => return None,
    })
}
