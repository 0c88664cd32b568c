//! Standing aside while the season turns in the picture, and then naming the new one.

use egui::{Align2, FontId, Margin, RichText, vec2};
use last_garden_content::Phrase;

use crate::{
    dialog::{Dialog, Flow, scrolling},
    input::Action,
    pass::Pass,
    theme::italic,
    widgets::{TextKind, Weight, focus_by_default},
};

/// The picture learns of the turn only when it is next drawn.
const GRACE_SECONDS: f64 = 0.4;
const FADE_SECONDS: f64 = 1.2;
/// About as long as the bed takes to die back.
const CAPTION_SECONDS: f64 = 5.5;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Turning {
    Watching { since_seconds: f64 },
    Titled { since_seconds: f64 },
}

impl Turning {
    pub(crate) fn begin(pass: &Pass) -> Self {
        if let Some(turn) = &pass.content.season(pass.snapshot.season).turn {
            pass.announce(&*turn.dying);
        }
        Self::Watching {
            since_seconds: pass.seconds(),
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass) -> Flow {
        let now = pass.seconds();
        match *self {
            Self::Watching { since_seconds } => {
                let is_over = now - since_seconds > GRACE_SECONDS && !pass.picture.is_turning();
                let is_clicked = pass.actions.pointer.pressed_at.is_some();
                if is_over || is_clicked || pass.actions.has(Action::Back) {
                    *self = Self::Titled { since_seconds: now };
                }
                if pass.picture.is_turning() {
                    show_caption(pass, now - since_seconds);
                }
                pass.ctx.request_repaint();
                Flow::Stay
            }
            Self::Titled { since_seconds } => {
                pass.fade_in(since_seconds, FADE_SECONDS);
                show_title(pass)
            }
        }
    }
}

/// One line at the foot of the picture, which has gone before the light changes.
fn show_caption(pass: &mut Pass, age_seconds: f64) {
    let words = pass.content.season(pass.snapshot.season).turn.as_ref();
    let Some(turn) = words.filter(|_| age_seconds < CAPTION_SECONDS) else {
        return;
    };
    if !pass.settings.reduced_motion {
        pass.arrival = age_seconds.min(CAPTION_SECONDS - age_seconds).min(1.0) as f32;
    }
    let mut dialog = Dialog::above(Phrase::TurnSeason, pass.canvas().center_bottom(), 660.0);
    dialog.margin = Margin::symmetric(14, 4);
    dialog.show(pass, |ui, pass| {
        ui.vertical_centered(|ui| pass.unspoken_text(ui, TextKind::Aside, &turn.dying));
    });
}

fn show_title(pass: &mut Pass) -> Flow {
    let season = pass.snapshot.season;
    let words = pass.content.season(season);

    // Over the bare bed, to leave the new country in view.
    let dialog = Dialog {
        pivot: Align2::CENTER_BOTTOM,
        at: pass.canvas().center_bottom() - vec2(0.0, 24.0),
        margin: Margin::symmetric(30, 18),
        ..Dialog::centred(pass, Phrase::SeasonSheet, 560.0)
    };
    let height = dialog.room(pass).y - 48.0;
    let (done, _) = dialog.show(pass, |ui, pass| {
        scrolling(ui, pass.actions, "page", height, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let time = RichText::new(&*words.time).font(italic(21.0));
                ui.label(time.color(pass.palette.pencil).extra_letter_spacing(1.5));
                ui.label(RichText::new(&*words.title).font(FontId::proportional(60.0)));
                pass.narrate(&*words.title);
                pass.narrate(&*words.time);
                ui.spacing_mut().item_spacing.y = 10.0;
                pass.text(ui, TextKind::Aside, &words.epigraph);
                words
                    .turn
                    .iter()
                    .for_each(|turn| pass.narrate(&*turn.begun));
            });
        });
        ui.add_space(4.0);
        let button =
            ui.vertical_centered(|ui| pass.button(ui, Weight::Washed, pass.say(Phrase::GoOn)));
        focus_by_default(&button.inner);
        button.inner.clicked()
    });
    Flow::close_if(done || pass.actions.has(Action::Back))
}
