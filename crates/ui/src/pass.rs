use std::{cell::Cell, fmt::Display};

use egui::{Align2, Context, LayerId, Pos2, Rect, Sense, Ui, Vec2, vec2};
use last_garden_content::{Content, Phrase};
use last_garden_protocol::{
    CardsView, Command, EndingView, KeyAction, Notes, PlotIndex, Prospects, Season, Settings,
    ShowView, Snapshot, SpeciesId,
};
use last_garden_scene::{Book, BookPage, HitTest, Panel, Plate, Subject, Target};

use crate::{
    HostTask, Intent, OverlayOutput,
    input::{Actions, PointedControl, keymap, pad::PadMode},
    scale::Scale,
    theme::Palette,
    voice::Speech,
};

/// One run through the overlays: what they may read, and what they have asked for so far.
pub(crate) struct Pass<'a> {
    pub(crate) ctx: &'a Context,
    pub(crate) content: &'a Content,
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) notes: &'a Notes,
    pub(crate) cards: &'a CardsView,
    /// None if the host has only a snapshot.
    pub(crate) prospects: Option<&'a Prospects>,
    pub(crate) ending: Option<EndingView>,
    pub(crate) show: Option<&'a ShowView>,
    pub(crate) settings: &'a Settings,
    pub(crate) begun: bool,
    pub(crate) save_failure: Option<&'a str>,
    pub(crate) picture: &'a dyn HitTest,
    /// None if the host's picture is only the garden.
    pub(crate) book: Option<&'a Book<'a>>,
    pub(crate) actions: &'a Actions,
    pub(crate) scale: Scale,
    pub(crate) palette: Palette,
    /// How far the open dialog has faded in.
    pub(crate) arrival: f32,
    /// Whether the last input was a key, in which case the focus is shown.
    pub(crate) by_keyboard: bool,
    /// What is in front, while a gamepad is what was last used.
    pub(crate) pad: Option<PadMode>,
    /// The control that a click would land on.
    pub(crate) pointed_control: Cell<Option<PointedControl>>,
    pub(crate) output: OverlayOutput,
    pub(crate) speech: Speech,
}

impl<'a> Pass<'a> {
    pub(crate) fn say(&self, phrase: Phrase) -> &'a str {
        self.content.strings().get(phrase)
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

    /// Sets how far the dialog in front has arrived.
    pub(crate) fn fade_in(&mut self, since_seconds: f64, takes_seconds: f64) {
        if !self.settings.reduced_motion {
            self.arrival =
                ((self.seconds() - since_seconds) / takes_seconds).clamp(0.0, 1.0) as f32;
        }
        if self.arrival < 1.0 {
            self.ctx.request_repaint();
        }
    }

    pub(crate) fn key_name(&self, action: KeyAction) -> String {
        match self.button_for(action) {
            Some(button) => button.into(),
            None => keymap::key_name(self.settings, self.actions.layout, action),
        }
    }

    /// None unless a gamepad is in use and has a button for it.
    pub(crate) fn button_for(&self, action: KeyAction) -> Option<&'a str> {
        let (button, _) = self.pad?.uses().iter().find(|(_, its)| *its == action)?;
        Some(self.say(button.name()))
    }

    /// The words for whichever of keyboard and gamepad is in use.
    pub(crate) fn for_the_hands(&self, keys: Phrase, pad: Phrase) -> Phrase {
        self.pad.map_or(keys, |_| pad)
    }

    pub(crate) fn plot_rect(&self, plot: PlotIndex) -> Rect {
        self.scale.rect_in_points(self.picture.plot_rect(plot))
    }

    pub(crate) fn pick(&self, at: Pos2) -> Option<Target> {
        self.picture.pick(self.scale.in_pixels(at))
    }

    /// By the ground alone, whatever leans over it.
    pub(crate) fn plot_at(&self, at: Pos2) -> Option<PlotIndex> {
        let off_centre = |plot: &PlotIndex| {
            let rect = self.plot_rect(*plot);
            ((at - rect.center()) / rect.size()).length_sq()
        };
        let under = PlotIndex::all().filter(|plot| self.plot_rect(*plot).contains(at));
        under.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
    }

    /// Whether no slip or dialog lies over a point.
    pub(crate) fn is_on_picture(&self, at: Pos2) -> bool {
        (self.ctx.layer_id_at(at)).is_none_or(|layer| layer == LayerId::background())
    }

    /// Those that can be turned to.
    pub(crate) fn pages(&self) -> Vec<BookPage> {
        self.book.map(Book::pages).unwrap_or_default()
    }

    pub(crate) fn things_on(&self, page: BookPage) -> Vec<Target> {
        self.book
            .map(|book| book.things_on(page))
            .unwrap_or_default()
    }

    pub(crate) fn play(&mut self, command: Command) {
        self.output.intents.push(Intent::Play(command));
    }

    pub(crate) fn ask_host(&mut self, task: HostTask) {
        self.output.intents.push(Intent::Errand(task));
    }

    pub(crate) fn turn_page(&mut self) {
        self.output.intents.push(Intent::TurnPage);
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        if settings != *self.settings {
            self.output.intents.push(Intent::ChangeSettings(settings));
        }
    }

    /// Asks the picture for paper under `rect`.
    pub(crate) fn panel(&mut self, rect: Rect, opacity: f32) {
        let rect_px = self.scale.rect_in_pixels(rect);
        self.output.panels.push(Panel { rect_px, opacity });
    }

    /// Whether paper has been laid over any of `rect` in this pass.
    pub(crate) fn is_covered(&self, rect: Rect) -> bool {
        let mut panels = self.output.panels.iter();
        panels.any(|panel| self.scale.rect_in_points(panel.rect_px).intersects(rect))
    }

    /// Gives a painting of this size a row to itself.
    pub(crate) fn centred_plate(&mut self, ui: &mut Ui, size: Vec2, subject: Subject) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
        self.plate(
            ui,
            Align2::CENTER_CENTER.align_size_within_rect(size, row),
            subject,
        );
    }

    /// Asks the picture for a painting in `rect`.
    pub(crate) fn plate(&mut self, ui: &Ui, rect: Rect, subject: Subject) {
        if ui.is_rect_visible(rect) && !ui.is_sizing_pass() {
            self.output.plates.push(Plate {
                rect_px: self.scale.rect_in_pixels(rect),
                clip_px: self.scale.rect_in_pixels(ui.clip_rect()),
                opacity: ui.opacity(),
                subject,
            });
        }
    }
}

/// A species at its full growth.
pub(crate) fn grown(species: SpeciesId) -> Subject {
    Subject::Species {
        species,
        growth: 1.0,
    }
}
