//! The end of one season and the start of the next.

mod offer;
mod title;

use egui::{Align2, Rect, Sense, Ui, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::TurnOffer;
pub(crate) use title::Turning;

use last_garden_scene::Subject;

use crate::{
    dialog::{Dialog, Flow},
    pages::show_page,
    pass::{Pass, grown},
    widgets::TextKind,
};

/// The offer of the turn or, after the last season that is written, a word of thanks.
pub(crate) fn show_ending(pass: &mut Pass) -> Flow {
    match &pass.snapshot.turn {
        TurnOffer::LastSeason if pass.ending.is_some() => Flow::Close,
        TurnOffer::NotYet => Flow::Close,
        TurnOffer::Offered(preview) => offer::show(pass, preview),
        TurnOffer::LastSeason => {
            let dialog = Dialog::centred(pass, Phrase::GoesOnTitle, 720.0);
            show_page(pass, dialog, Phrase::BackToTheGarden, |ui, pass| {
                let species = pass.snapshot.species.iter();
                let plates = species.map(|view| grown(view.id.clone())).collect();
                show_plates(ui, pass, plates, 84.0);
                ui.vertical_centered(|ui| {
                    pass.unspoken_text(ui, TextKind::Heading, pass.say(Phrase::GoesOnTitle));
                });
                pass.rule(ui);
                pass.paragraphs(ui, TextKind::Body, pass.say(Phrase::GoesOn));
            })
        }
    }
}

/// Plates side by side, if there is room for them.
fn show_plates(ui: &mut Ui, pass: &mut Pass, subjects: Vec<Subject>, height: f32) {
    if pass.is_cramped() {
        return;
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let count = subjects.len().max(1) as f32;
    let size = vec2((rect.width() / count).min(height * 1.4), height);
    let row = Align2::CENTER_CENTER.align_size_within_rect(size * vec2(count, 1.0), rect);
    for (place, subject) in subjects.into_iter().enumerate() {
        let corner = row.min + vec2(size.x * place as f32, 0.0);
        pass.plate(ui, Rect::from_min_size(corner, size), subject);
    }
}
