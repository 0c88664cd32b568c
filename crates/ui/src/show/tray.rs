//! Placing and lifting in the tray, and the marks that are written on it.

use std::cmp::Ordering;

use egui::{Align2, CursorIcon, FontId, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{
    Aim, Choice, ClassView, Look, Merit, Place, Placing, PlotIndex, PlotUse, ShowCommand, TrayView,
};
use last_garden_scene::Exhibitor;

use super::{CARD_SHARE, Sitting};
use crate::{
    bed::tag,
    corners::{MARGIN, slip},
    pass::Pass,
    theme::{BODY, SMALL, italic},
    widgets::TextKind,
};

pub(super) fn can_lift(tray: &TrayView, plot: PlotIndex) -> bool {
    tray.uses[plot] == PlotUse::Open && tray.plots[plot].plant.is_some()
}

impl Sitting {
    fn tray<'c>(&self, class: &'c ClassView) -> &'c TrayView {
        match self.on_the_table {
            Exhibitor::Player => &class.own,
            Exhibitor::Rival => &class.rival,
        }
    }

    fn placing<'c>(&self, class: &'c ClassView, plot: PlotIndex) -> Option<&'c Placing> {
        let seedling = self
            .seedling
            .as_ref()
            .filter(|_| self.on_the_table == Exhibitor::Player);
        class.placing(plot, seedling?)
    }

    /// Returns a plot that was chosen. The tray `takes_focus` if nothing else has it.
    pub(super) fn follow_keys(
        &mut self,
        pass: &mut Pass,
        class: &ClassView,
        takes_focus: bool,
    ) -> Option<PlotIndex> {
        let lines = last_garden_protocol::Bed::from_fn(|plot| {
            pass.describe_tray_plot(self.tray(class), plot, self.placing(class, plot))
        });
        (self.keys).choose_by_keys_if(pass, takes_focus, |_, plot| lines[plot].clone())
    }

    pub(super) fn show_tray(
        &mut self,
        pass: &mut Pass,
        class: &ClassView,
        by_keys: Option<PlotIndex>,
        passing: Option<String>,
    ) {
        let (tray, pointer) = (self.tray(class), pass.actions.pointer);
        let under = |at| pass.plot_at(at).filter(|_| pass.is_on_picture(at));
        let (pressed, hovered) = (
            pointer.pressed_at.and_then(under),
            pointer.at.and_then(under),
        );
        let hovered = hovered.filter(|_| !pass.by_keyboard);
        if let Some(plot) = by_keys
            .or(pressed)
            .filter(|_| self.on_the_table == Exhibitor::Player)
        {
            self.touch(pass, tray, plot);
        }
        let pointed_at = hovered.or(pass.output.focus);
        let placing = pointed_at.and_then(|plot| self.placing(class, plot));
        pass.output.focus = pointed_at;
        pass.output.considered = placing.map(|it| Choice::Sowing(it.plot, it.species.clone()));
        if hovered.is_some_and(|plot| tray.uses[plot] == PlotUse::Open) {
            pass.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        let about = pointed_at.map(|plot| pass.describe_tray_plot(tray, plot, placing));
        let is_refusal = |_: &String| pass.was_just_refused();
        let line = (passing.filter(is_refusal))
            .or(about)
            .or_else(|| lesson(pass, class));
        if let Some(line) = line {
            let room = pass.canvas().width() * (1.0 - CARD_SHARE) - 70.0;
            slip(pass, MARGIN, Align2::LEFT_BOTTOM, room, |ui, pass| {
                pass.unspoken_text(ui, TextKind::Entry, &line)
            });
        }
        show_labels(pass, tray);
        show_marks(pass, &class.aim, tray, placing);
    }

    fn touch(&mut self, pass: &mut Pass, tray: &TrayView, plot: PlotIndex) {
        self.keys.focus = plot;
        let command = match (&tray.plots[plot].plant, self.seedling.clone()) {
            (None, Some(species)) => ShowCommand::Place { plot, species },
            (None, None) if tray.uses[plot] == PlotUse::Open => return,
            (None, None) | (Some(_), _) => ShowCommand::Lift(plot),
        };
        pass.play(command.into());
    }
}

/// Until the first rosette.
fn lesson(pass: &Pass, class: &ClassView) -> Option<String> {
    pass.show.filter(|show| show.rosettes.is_empty())?;
    Some(
        match PlotIndex::all().any(|plot| can_lift(&class.own, plot)) {
            true => pass.say(Phrase::TeachLift).into(),
            false => pass.fill(Phrase::TeachTray, &[("each", &Merit::OF_A_PLANT)]),
        },
    )
}

/// What the rules write on the plots that are still to be filled, in two lines at most.
fn show_labels(pass: &Pass, tray: &TrayView) {
    let is_free =
        |plot: &PlotIndex| tray.uses[*plot] == PlotUse::Open && tray.plots[*plot].plant.is_none();
    for plot in PlotIndex::all().filter(is_free) {
        let words = Vec::from_iter(tray.notes.at(Place::Tag(plot)).map(|note| pass.word(note)));
        let lines = Vec::from_iter(words.chunks(2).map(|line| line.join(" · ")));
        if !lines.is_empty() {
            let rect = pass.plot_rect(plot);
            let at = rect.center() - vec2(0.0, rect.height() * 0.14);
            tag(
                pass,
                at,
                lines.join("\n"),
                italic(SMALL - 3.0),
                pass.palette.ink,
            );
        }
    }
}

/// Each plant's own, as they are or as a placing would leave them.
fn show_marks(pass: &Pass, aim: &Aim, tray: &TrayView, placing: Option<&Placing>) {
    let then = placing.map_or(&tray.marking, |it| &it.marking);
    for (plot, marks) in (then.plants.iter()).filter_map(|(plot, it)| Some((plot, (*it)?))) {
        let species = (tray.plots[plot].plant.as_ref().map(|it| &it.species))
            .or(placing.map(|it| &it.species));
        let is_marked = !matches!(aim, Aim::Finest(named) if Some(named) != species);
        let now = tray.marking.plants[plot].unwrap_or_default();
        let change = |phrase| pass.fill(phrase, &[("amount", &marks.0.abs_diff(now.0))]);
        let changed = |phrase| {
            pass.fill(
                Phrase::TrayChange,
                &[("marks", &marks), ("change", &change(phrase))],
            )
        };
        let (text, colour) = match marks.cmp(&now) {
            _ if now == Merit(0) => (change(Phrase::Gain), pass.palette.good),
            Ordering::Greater => (changed(Phrase::Gain), pass.palette.good),
            Ordering::Less => (changed(Phrase::Loss), pass.palette.accent),
            Ordering::Equal => (marks.to_string(), pass.palette.ink),
        };
        let rect = pass.plot_rect(plot);
        let is_plain = pass.settings.look == Look::Plain;
        if is_marked {
            let off_the_stem = if is_plain {
                vec2(0.0, 0.36)
            } else {
                vec2(0.2, 0.3)
            };
            let size = if pass.is_cramped() { SMALL - 3.0 } else { BODY };
            tag(
                pass,
                rect.center() + rect.size() * off_the_stem,
                text,
                // The Society's own plants are labelled in its own hand.
                if tray.uses[plot] == PlotUse::Planted {
                    italic(size)
                } else {
                    FontId::proportional(size)
                },
                colour,
            );
        }
        // The plain look tells its plants apart only by their tints.
        if let Some(species) = species.filter(|_| is_plain && !pass.is_cramped()) {
            let (at, name) = (
                rect.center() - vec2(0.0, rect.height() * 0.38),
                pass.species_name(species),
            );
            tag(
                pass,
                at,
                name.into(),
                FontId::proportional(SMALL - 4.0),
                pass.palette.ink,
            );
        }
    }
}
