//! What the seasons' rules say, in words.

use std::fmt::Display;

use egui::Ui;
use last_garden_content::Phrase;
use last_garden_protocol::{Note, NoteValue, Offer, Place, PlotIndex};

use crate::{
    describe::{Timing, factor},
    pass::Pass,
    widgets::Weight,
};

impl Pass<'_> {
    pub(crate) fn word(&self, note: &Note) -> String {
        self.word_timed(note, Timing::Seconds)
    }

    /// The notes at one place, each as its own text.
    pub(crate) fn words_at(&self, place: Place, timing: Timing) -> impl Iterator<Item = String> {
        (self.notes.at(place)).map(move |note| self.word_timed(note, timing))
    }

    fn word_timed(&self, note: &Note, timing: Timing) -> String {
        let mut count = None;
        let texts = note.values().iter().map(|(_, value)| match value {
            NoteValue::Count(number) => {
                count.get_or_insert(*number);
                number.to_string()
            }
            NoteValue::Factor(number) => factor(*number).to_string(),
            NoteValue::TimeLeft(ticks) => self.time_left(*ticks, timing),
            NoteValue::Species(id) => self.species_name(id).into(),
            NoteValue::UnnamedSpecies => self.say(Phrase::SomethingNew).into(),
            _ => String::new(),
        });
        let texts: Vec<String> = texts.collect();
        let values: Vec<_> = (note.values().iter().zip(&texts))
            .map(|((name, _), text)| (*name, text as &dyn Display))
            .collect();
        // Loading has proved that every key has words.
        (self
            .content
            .strings()
            .by_key(note.key().name(), count, &values))
        .unwrap_or_default()
    }

    /// A row of buttons, if the rules offer any on this plot. The dialog stays open after one is
    /// pressed, to show what it did.
    pub(crate) fn show_offers(&mut self, ui: &mut Ui, plot: PlotIndex) {
        let offers: Vec<_> = self.notes.offers_at(plot).collect();
        if offers.is_empty() {
            // Keeps the ids of what follows, and so the keyboard's place, as offers come and go.
            return ui.skip_ahead_auto_ids(1);
        }
        ui.horizontal_wrapped(|ui| self.show_buttons(ui, offers));
    }

    pub(crate) fn show_buttons<'o>(
        &mut self,
        ui: &mut Ui,
        offers: impl IntoIterator<Item = &'o Offer>,
    ) {
        for offer in offers {
            if (self.button(ui, Weight::Quiet, &self.word(&offer.label))).clicked() {
                self.play(offer.command.clone());
            }
        }
    }
}
