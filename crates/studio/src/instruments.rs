//! The panels that tell how the picture was made: one pixel's history, and the passes' times.

use egui::{Color32, Grid, Label, RichText, Ui, color_picker::show_color, vec2};
use last_garden_render::{Pass, PassTimes, PixelSample};
use last_garden_scene::LayerKind;

use crate::{
    theme::{ALARM, CHALK, aside, heading},
    viewport::Viewport,
};

const FILE_WIDTH: f32 = 108.0;

#[derive(Debug, Default)]
pub(crate) struct Instruments {
    pub(crate) samples: Vec<(LayerKind, PixelSample)>,
    /// What each effect and the post pass drew there, by file.
    pub(crate) effects: Vec<(String, [f32; 4])>,
    /// None if the adapter has no timestamps.
    times: Option<PassTimes>,
}

impl Instruments {
    /// Most frames paint no layer, or only a bird's wing, so painting is timed only after a change.
    pub(crate) fn note_times(&mut self, latest: Option<PassTimes>, after_a_change: bool) {
        self.times = latest.map(|latest| {
            let mut times = self.times.take().unwrap_or_default();
            times.retain(|pass, _| is_painting(*pass));
            times.extend(
                latest
                    .into_iter()
                    .filter(|(pass, _)| after_a_change || !is_painting(*pass)),
            );
            times
        });
    }

    pub(crate) fn show_pixel(&self, ui: &mut Ui, viewport: &mut Viewport) {
        heading(ui, "Pixel");
        let at = viewport.probe_px.or(viewport.pointer_px);
        ui.horizontal(|ui| {
            let Some((at, [r, g, b])) = at.and_then(|at| Some((at, viewport.colour_at(at)?)))
            else {
                ui.label(aside("Click the picture to inspect a pixel."));
                return;
            };
            show_color(ui, Color32::from_rgb(r, g, b), vec2(26.0, 16.0));
            ui.label(format!("#{r:02x}{g:02x}{b:02x} at {}, {}", at.x, at.y));
            if viewport.probe_px.is_some() && ui.small_button("Clear").clicked() {
                viewport.probe_px = None;
            }
        });
        if viewport.probe_px.is_none() {
            return;
        }
        let effects = self.effects.iter();
        let effects = effects.map(|(path, output)| (path.trim_start_matches("shaders/"), *output));
        if let Some(verdict) = verdict(effects.clone()) {
            ui.label(RichText::new(format!("{verdict}.")).color(ALARM));
        }
        for (kind, sample) in &self.samples {
            if let Some(verdict) = verdict(sample.outputs.iter().copied()) {
                ui.label(RichText::new(format!("{verdict}, in {}.", name_of(*kind))).color(ALARM));
            }
        }
        // From the front, and leaving out the clear margins of layers.
        let shows =
            |sample: &PixelSample| sample.outputs.iter().any(|(_, output)| *output != [0.0; 4]);
        let shown = self
            .samples
            .iter()
            .rev()
            .filter(|(_, sample)| shows(sample));
        Grid::new("samples")
            .min_col_width(30.0)
            .min_row_height(0.0)
            .spacing([7.0, 2.0])
            .show(ui, |ui| {
                for (file, output) in effects.rev().filter(|(_, output)| *output != [0.0; 4]) {
                    show_output(ui, file, output);
                }
                for (kind, sample) in shown {
                    ui.label(RichText::new(name_of(*kind)).small());
                    if sample.marks > 0 {
                        ui.label(aside(sample.marks.to_string()));
                        ui.label(aside("marks"));
                    }
                    ui.end_row();
                    for (file, output) in &sample.outputs {
                        show_output(ui, &format!("   {file}"), *output);
                    }
                }
            });
    }

    pub(crate) fn show_times(&self, ui: &mut Ui, viewport: &Viewport) {
        let stats = viewport.print.stats;
        ui.label(aside(format!(
            "Draws {}, quads {}",
            stats.draw_calls, stats.quads
        )));
        let Some(times) = &self.times else {
            ui.label(aside("This adapter cannot time its passes."));
            return;
        };
        let each = |(pass, time): (&Pass, &std::time::Duration)| {
            format!("{} {:.2} ms", pass.name(), time.as_secs_f64() * 1e3)
        };
        let passes: Vec<_> = times.iter().map(each).collect();
        ui.label(aside(format!("GPU: {}", passes.join(", ")))).on_hover_text(
            "Marks and paper are from the last change that repainted layers. The rest are from this frame.",
        );
    }
}

fn is_painting(pass: Pass) -> bool {
    matches!(pass, Pass::Marks | Pass::Paper)
}

fn show_output(ui: &mut Ui, file: &str, output: [f32; 4]) {
    // A long name must not push the numbers out of the panel.
    ui.scope(|ui| {
        ui.set_max_width(FILE_WIDTH);
        ui.add(Label::new(aside(file)).truncate());
    });
    for value in output {
        let colour = if value.is_finite() { CHALK } else { ALARM };
        ui.label(aside(format!("{value:.3}")).color(colour));
    }
    ui.end_row();
}

/// Names the first shader whose output is not a finite number: those after it only pass it on.
fn verdict<'a>(mut outputs: impl Iterator<Item = (&'a str, [f32; 4])>) -> Option<String> {
    outputs.find_map(|(file, output)| {
        let bad = output.iter().filter(|value| !value.is_finite());
        let is_nan = bad.map(|value| value.is_nan()).max()?;
        Some(format!(
            "{} from {file}",
            if is_nan { "NaN" } else { "Infinity" }
        ))
    })
}

pub(crate) fn name_of(kind: LayerKind) -> String {
    match kind {
        LayerKind::Shapes => "plain shapes".into(),
        LayerKind::Backdrop => "backdrop".into(),
        LayerKind::Plant(plot) => format!("plant {}", plot.index()),
        LayerKind::Motions => "motions".into(),
        LayerKind::Cards => "cards".into(),
        LayerKind::Plates => "plates".into(),
        LayerKind::Ink => "ink".into(),
    }
}
