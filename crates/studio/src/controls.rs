//! The panel of sliders and colours that the shaders declare.

use egui::{Button, RichText, Slider, SliderClamping, Ui};
use last_garden_render::{Control, Widget};

use crate::{
    Tuning,
    folder::Folder,
    theme::{ALARM, CHALK, OCHRE, aside, heading},
    tuning::write_back,
};

#[derive(Debug, Default)]
pub(crate) struct Controls {
    pub(crate) tuning: Tuning,
    /// The control that could not be written back, and why.
    refusal: Option<(Control, String)>,
}

impl Controls {
    pub(crate) fn show(&mut self, ui: &mut Ui, controls: &[Control], folder: &Folder) {
        heading(ui, "Controls");
        if controls.is_empty() {
            ui.label(aside(
                "End a constant's line with // @slider 0..1 or // @colour.",
            ));
        }
        for file in controls.chunk_by(|a, b| a.path == b.path) {
            ui.separator();
            ui.label(aside(&file[0].path));
            for control in file {
                ui.push_id((&control.path, &control.name), |ui| {
                    self.show_one(ui, control, folder)
                });
            }
        }
    }

    fn show_one(&mut self, ui: &mut Ui, control: &Control, folder: &Folder) {
        let moved = self.tuning.values(control);
        let (is_moved, mut values) = (moved.is_some(), moved.unwrap_or(&control.values).to_vec());
        let mut changed = false;
        let title = ui.horizontal(|ui| {
            let name = RichText::new(&control.name).size(13.0);
            let mut label = ui.label(name.color(if is_moved { OCHRE } else { CHALK }));
            if !control.about.is_empty() {
                label = label.on_hover_text(&control.about);
            }
            if let (Widget::Colour, Ok(colour)) = (&control.widget, values[..].try_into()) {
                changed |= pick(ui, colour, &mut values);
            }
            label.id
        });
        if let Widget::Slider { range, whole } = &control.widget {
            ui.spacing_mut().slider_width = ui.available_width() - 62.0;
            for value in &mut values {
                // A copy, as a slider rounds what it is given even if nobody touches it.
                let mut copy = *value;
                let slider = Slider::new(&mut copy, range.clone()).clamping(SliderClamping::Edits);
                let slider = if *whole { slider.integer() } else { slider };
                if ui.add(slider).labelled_by(title.inner).changed() {
                    (*value, changed) = (copy, true);
                }
            }
        }
        if is_moved {
            ui.horizontal(|ui| {
                if ui.add(Button::new("Write back").small()).clicked() {
                    let written = write_back(folder, control, &values);
                    self.refusal = written.err().map(|error| {
                        (
                            control.clone(),
                            format!("{} was not changed: {error}", control.path),
                        )
                    });
                }
                if ui.add(Button::new("Reset").small()).clicked() {
                    (values, changed) = (control.values.clone(), true);
                }
            });
            if let Some((_, why)) = self.refusal.as_ref().filter(|(of, _)| of == control) {
                ui.label(aside(why).color(ALARM));
            }
        }
        if changed {
            self.tuning.set(control, values);
        }
    }
}

fn pick(ui: &mut Ui, colour: [f32; 3], values: &mut Vec<f32>) -> bool {
    let mut bytes = colour.map(|channel| (channel * 255.0).round() as u8);
    let changed = ui.color_edit_button_srgb(&mut bytes).changed();
    if changed {
        // Three places are enough to tell 256 levels apart.
        *values = bytes
            .map(|byte| (f32::from(byte) / 0.255).round() / 1000.0)
            .into();
    }
    changed
}
