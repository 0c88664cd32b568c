use std::{fmt::Display, ops::Deref};

use egui::{Context, Key, Rect, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, Settings};

use crate::{Errand, Inputs, Intent, Outputs, Plate, Subject, theme::Palette};

/// One run through the overlays: what they may read, and what they have asked for so far.
pub(crate) struct Pass<'a> {
    pub(crate) ctx: &'a Context,
    pub(crate) inputs: Inputs<'a>,
    pub(crate) palette: Palette,
    /// How far the open sheet has faded in.
    pub(crate) arrival: f32,
    /// Whether the last input was a key, in which case the focus is shown.
    pub(crate) by_keyboard: bool,
    pub(crate) outputs: Outputs,
}

impl<'a> Deref for Pass<'a> {
    type Target = Inputs<'a>;

    fn deref(&self) -> &Inputs<'a> {
        &self.inputs
    }
}

impl<'a> Pass<'a> {
    pub(crate) fn say(&self, phrase: Phrase) -> &'a str {
        self.inputs.content.strings().get(phrase)
    }

    pub(crate) fn fill(&self, phrase: Phrase, values: &[(&str, &dyn Display)]) -> String {
        self.content.strings().fill(phrase, values)
    }

    pub(crate) fn count(&self, phrase: Phrase, count: u64) -> String {
        self.content.strings().count(phrase, count)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    pub(crate) fn canvas(&self) -> Rect {
        self.ctx.content_rect()
    }

    pub(crate) fn pressed(&self, key: Key) -> bool {
        self.ctx.input(|input| input.key_pressed(key))
    }

    pub(crate) fn play(&mut self, command: Command) {
        self.outputs.intents.push(Intent::Play(command));
    }

    pub(crate) fn errand(&mut self, errand: Errand) {
        self.outputs.intents.push(Intent::Errand(errand));
    }

    pub(crate) fn turn_page(&mut self) {
        self.outputs.intents.push(Intent::TurnPage);
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        if settings != *self.settings {
            self.outputs.intents.push(Intent::ChangeSettings(settings));
        }
    }

    /// Asks the host for a painting in `rect`.
    pub(crate) fn plate(&mut self, ui: &Ui, rect: Rect, subject: Subject) {
        if ui.is_rect_visible(rect) && !ui.is_sizing_pass() {
            self.outputs.plates.push(Plate {
                rect,
                clip: ui.clip_rect(),
                opacity: ui.opacity(),
                subject,
            });
        }
    }
}
