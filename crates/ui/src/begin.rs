//! The first screen of a first run.

use egui::{Align2, FontId, Margin, RichText, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{KeyAction, Look};

use crate::{
    Intent,
    dialog::Dialog,
    pass::Pass,
    theme::italic,
    widgets::{Weight, focus_by_default},
};

pub(crate) fn show(pass: &mut Pass) {
    let canvas = pass.canvas();
    let at = canvas.center_top() + vec2(0.0, canvas.height() * 0.2);
    let dialog = Dialog {
        name: Phrase::Title,
        pivot: Align2::CENTER_CENTER,
        at,
        width: 600.0,
        margin: Margin::symmetric(30, 30),
    };
    dialog.show(pass, |ui, pass| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(pass.say(Phrase::Title)).font(FontId::proportional(64.0)));
            ui.label(
                RichText::new(pass.say(Phrase::TitleWord))
                    .font(italic(24.0))
                    .color(pass.palette.pencil)
                    .extra_letter_spacing(2.0),
            );
            pass.narrate(pass.fill(
                Phrase::BeginHelp,
                &[("key", &pass.key_name(KeyAction::Describe))],
            ));
            ui.add_space(14.0);
            let begin = pass.button(ui, Weight::Washed, pass.say(Phrase::Begin));
            focus_by_default(&begin);
            if begin.clicked() {
                pass.output.intents.push(Intent::Begin);
            }
        });
    });
    // A new garden's sky is bare paper already, and the title is written straight on to it.
    let fits_the_sky = !pass.is_cramped() && !pass.settings.high_contrast;
    if pass.settings.look == Look::Watercolour && fits_the_sky {
        pass.output.panels.clear();
    }
}
