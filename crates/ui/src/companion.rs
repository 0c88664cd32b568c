//! The companion: the bed alone, in a small window beside someone's work. It opens nothing.

use egui::{Align2, FontId, Ui, Vec2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, KeyAction, Stage};
use last_garden_scene::{Camera, Target};

use crate::{
    Companion, WindowRequest,
    bed::BedInput,
    corners::slip_at,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, Weight},
};

impl Companion {
    pub(crate) fn camera(self) -> Camera {
        match self.is_along_the_foot {
            true => Camera::Row,
            false => Camera::CloseOnBed,
        }
    }

    /// `has_notice` if there is news of the save. `shows_more` is whether the lesser controls are out.
    pub(crate) fn show(
        self,
        pass: &mut Pass,
        bed: &mut BedInput,
        has_notice: bool,
        shows_more: &mut bool,
    ) {
        let by_keys = bed.follow_keys(pass);
        let sign = waiting(pass, has_notice);
        let (edge, room) = match self.is_along_the_foot {
            true => (Align2::RIGHT_CENTER, 142.0),
            false => (Align2::RIGHT_TOP, pass.canvas().width() - 40.0),
        };
        let place = (edge, edge.to_sign() * vec2(-4.0, -3.0));
        slip_at(pass, "companion", place, room, |ui, pass| {
            ui.style_mut().override_font_id = Some(FontId::proportional(SMALL - 2.0));
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            ui.horizontal_wrapped(|ui| {
                match *shows_more {
                    true => self.show_lesser_controls(ui, pass),
                    false => show_controls(ui, pass, sign),
                }
                .then(|| *shows_more = !*shows_more)
            });
        });
        if !self.is_along_the_foot && !*shows_more {
            let pigment = pass.fill(
                Phrase::Pigment,
                &[("amount", &pass.amount(pass.snapshot.pigment))],
            );
            let place = (Align2::LEFT_TOP, vec2(4.0, 3.0));
            slip_at(pass, crate::corners::MARGIN, place, room, |ui, pass| {
                ui.label(
                    TextKind::Note
                        .set(pass.palette, &pigment)
                        .size(SMALL - 3.0)
                        .line_height(None),
                )
            });
        }

        // It has no title bar, so it is moved by whatever is not a plot.
        let pressed = pass
            .actions
            .pointer
            .pressed_at
            .filter(|at| pass.is_on_picture(*at));
        if pressed.is_some_and(|at| !matches!(pass.pick(at), Some(Target::Plot(_)))) {
            pass.output.window_request = Some(WindowRequest::Drag);
        } else if let Some(Target::Plot(plot)) = bed.follow_pointer(pass).or(by_keys)
            && pass.snapshot.plots[plot].plant.is_none()
            && let Some(species) = bed.seed(pass)
        {
            pass.play(Command::Sow { plot, species });
        }
        match pass.actions.bound {
            Some(KeyAction::Tend) if pass.snapshot.can_tend => pass.play(Command::Tend),
            Some(KeyAction::Companion | KeyAction::Settings) => {
                pass.output.window_request = Some(WindowRequest::WholeGarden)
            }
            Some(_) | None => {}
        }
    }

    /// Returns whether the others are asked for.
    fn show_lesser_controls(self, ui: &mut Ui, pass: &mut Pass) -> bool {
        let mut wanted = self;
        let shape = if self.is_along_the_foot {
            Phrase::CompanionCorner
        } else {
            Phrase::CompanionFoot
        };
        wanted.is_along_the_foot ^= pass.button(ui, Weight::Quiet, pass.say(shape)).clicked();
        let on_top = Weight::Option {
            chosen: self.stays_on_top,
        };
        wanted.stays_on_top ^= pass
            .button(ui, on_top, pass.say(Phrase::CompanionOnTop))
            .clicked();
        if wanted != self {
            pass.output.window_request = Some(WindowRequest::Companion(Some(wanted)));
        }
        more(ui, pass) || wanted.is_along_the_foot != self.is_along_the_foot
    }
}

/// Returns whether the lesser ones are asked for.
fn show_controls(ui: &mut Ui, pass: &mut Pass, sign: Option<Phrase>) -> bool {
    let weight = |asks| if asks { Weight::Washed } else { Weight::Quiet };
    let way_back = pass.say(sign.unwrap_or(Phrase::CompanionLeave));
    if pass.button(ui, weight(sign.is_some()), way_back).clicked() {
        pass.output.window_request = Some(WindowRequest::WholeGarden);
    }
    let is_due = (pass.snapshot.plants())
        .any(|(plot, it)| it.stage == Stage::Ready && !pass.notes.is_reserved(plot));
    if pass.snapshot.can_tend
        && pass
            .button(ui, weight(is_due), pass.say(Phrase::Tend))
            .clicked()
    {
        pass.play(Command::Tend);
    }
    more(ui, pass)
}

fn more(ui: &mut Ui, pass: &Pass) -> bool {
    let button = pass.button(ui, Weight::Quiet, pass.say(Phrase::CompanionMoreMark));
    button
        .accessible_name(pass.say(Phrase::CompanionMore))
        .clicked()
}

/// The most pressing of whatever the whole garden would show.
fn waiting(pass: &Pass, has_notice: bool) -> Option<Phrase> {
    let snapshot = pass.snapshot;
    let signs = [
        (
            has_notice || pass.save_failure.is_some(),
            Phrase::CompanionNotice,
        ),
        (snapshot.lura.waiting().is_some(), Phrase::CompanionLura),
        (snapshot.reveal.is_some(), Phrase::CompanionFragment),
        (snapshot.letter.is_some(), Phrase::CompanionLetter),
    ];
    signs
        .into_iter()
        .find_map(|(holds, sign)| holds.then_some(sign))
}
