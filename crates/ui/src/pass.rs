use std::{fmt::Display, ops::Deref};

use egui::{Context, Key, Rect, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, Season, Settings};

use crate::{Errand, Inputs, Intent, Outputs, Plate, Subject, theme::Palette, voice::Speech};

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
    pub(crate) speech: Speech,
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

    pub(crate) fn seasons_so_far(&self) -> impl Iterator<Item = Season> {
        let now = self.snapshot.season;
        self.content.seasons().filter(move |season| *season <= now)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    pub(crate) fn canvas(&self) -> Rect {
        self.ctx.content_rect()
    }

    /// Whether words must take the place of margins and plates, as at large text sizes.
    pub(crate) fn is_cramped(&self) -> bool {
        self.canvas().height() <= 500.0
    }

    /// Sets how far the sheet in front has arrived.
    pub(crate) fn fade_in(&mut self, since_seconds: f64, takes_seconds: f64) {
        if !self.settings.reduced_motion {
            self.arrival =
                ((self.seconds() - since_seconds) / takes_seconds).clamp(0.0, 1.0) as f32;
        }
        if self.arrival < 1.0 {
            self.ctx.request_repaint();
        }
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
        self.plate_or_shape(ui, rect, subject, false);
    }

    pub(crate) fn plate_or_shape(
        &mut self,
        ui: &Ui,
        rect: Rect,
        subject: Subject,
        is_silhouette: bool,
    ) {
        if ui.is_rect_visible(rect) && !ui.is_sizing_pass() {
            self.outputs.plates.push(Plate {
                rect,
                clip: ui.clip_rect(),
                opacity: ui.opacity(),
                subject,
                is_silhouette,
            });
        }
    }
}
