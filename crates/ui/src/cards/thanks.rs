//! The posy that has just been given, and the note that comes back.

use egui::vec2;
use last_garden_content::Phrase;
use last_garden_protocol::BigQty;
use last_garden_scene::{Camera, Subject};

use crate::{
    describe::join,
    dialog::Flow,
    pages::{beside_the_picture, show_page},
    pass::Pass,
    widgets::TextKind,
};

const TALLEST_POSY: f32 = 220.0;
/// The room that the words take, at their usual length.
const WORDS: f32 = 450.0;

/// For the last card that was given.
#[derive(Debug, Default)]
pub(crate) struct Thanks {
    /// None if it is not known any more.
    pub(crate) reward: Option<BigQty>,
}

impl Thanks {
    /// The view goes to the sender, who is painted back meanwhile if this was their first.
    pub(crate) fn show(&self, pass: &mut Pass) -> Flow {
        let last = pass.cards.given.last();
        let Some((posy, card)) = last.and_then(|it| Some((it, pass.content.card(&it.card)?)))
        else {
            return Flow::Close;
        };
        let is_painted = pass.book.is_some_and(|book| book.has_painted(&posy.to));
        if is_painted {
            pass.output.camera = Camera::Thing(posy.to.as_str().into());
        }
        let dialog = beside_the_picture(pass, Phrase::ThanksSheet);
        let height = (dialog.room(pass).y - WORDS).min(TALLEST_POSY);
        show_page(pass, dialog, Phrase::Keep, |ui, pass| {
            let show_posy = |ui: &mut egui::Ui, pass: &mut Pass, height: f32| {
                pass.centred_plate(ui, vec2(1.3, 1.0) * height, Subject::Posy(posy.clone()));
            };
            // With little room the words come first.
            let leads = height > TALLEST_POSY / 2.0;
            if leads {
                show_posy(ui, pass, height);
            }
            pass.text(ui, TextKind::Caption, &pass.card_from(&posy.to));
            pass.text(ui, TextKind::Heading, &card.title);
            pass.rule(ui);
            pass.paragraphs(ui, TextKind::Body, &card.thanks);
            let name = pass.sender_name(&posy.to);
            let notes = [
                self.reward
                    .map(|it| pass.fill(Phrase::ThanksPigment, &[("amount", &pass.amount(it))])),
                (is_painted && pass.cards.newly_back().is_some())
                    .then(|| pass.fill(Phrase::PaintedPerson, &[("name", &name)])),
            ];
            pass.text(ui, TextKind::Caption, &join(notes));
            if !leads {
                show_posy(ui, pass, TALLEST_POSY * 0.7);
            }
        })
    }
}
