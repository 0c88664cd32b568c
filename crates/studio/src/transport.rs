//! The picture's clock.

use std::time::Duration;

use egui::{Button, DragValue, Key, Modifiers, Slider, Ui, vec2};

/// One frame of `shot --frames`.
const STEP: f64 = 1.0 / 30.0;
/// The slider spans this much time, and moves on with the clock.
const PAGE: f64 = 24.0;
const LATEST: f64 = 86_400.0;

#[derive(Debug, Default)]
pub(crate) struct Transport {
    seconds: f64,
    pub(crate) paused: bool,
    /// The interface's time at the last pass.
    last_pass: Option<f64>,
}

impl Transport {
    pub(crate) fn time(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let now = ui.input(|input| input.time);
        let elapsed = now - self.last_pass.replace(now).unwrap_or(now);
        if !self.paused {
            self.seconds += elapsed;
        }
        let has_keys = ui.is_enabled() && ui.memory(|memory| memory.focused().is_none());
        let pressed = |ui: &Ui, key| {
            has_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
        };

        let toggle =
            Button::new(if self.paused { "Play" } else { "Pause" }).min_size(vec2(56.0, 0.0));
        if ui.add(toggle).on_hover_text("Space").clicked() || pressed(ui, Key::Space) {
            self.paused = !self.paused;
        }
        for (name, key, steps) in [("Back", Key::Comma, -1.0), ("Step", Key::Period, 1.0)] {
            let hint = format!("A thirtieth of a second ({})", key.symbol_or_name());
            if ui.button(name).on_hover_text(hint).clicked() || pressed(ui, key) {
                (self.seconds, self.paused) =
                    (((self.seconds / STEP).round() + steps) * STEP, true);
            }
        }
        let start = (self.seconds.max(0.0) / PAGE).floor() * PAGE;
        ui.spacing_mut().slider_width = (ui.available_width() - 76.0).max(40.0);
        let mut seconds = self.seconds;
        let scrub = Slider::new(&mut seconds, start..=start + PAGE - STEP)
            .clamping(egui::SliderClamping::Edits)
            .show_value(false);
        let scrubbed = ui.add(scrub).accessible_name("Time").changed();
        let exact = DragValue::new(&mut seconds)
            .speed(STEP)
            .fixed_decimals(2)
            .suffix(" s");
        let typed = ui.add(exact).accessible_name("Seconds").changed();
        if (typed || scrubbed) && seconds.is_finite() {
            (self.seconds, self.paused) = (seconds, true);
        }
        self.seconds = self.seconds.clamp(0.0, LATEST);
    }
}
