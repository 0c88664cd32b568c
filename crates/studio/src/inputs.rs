//! The panel that sets what shaders are told of the game.

use std::ops::RangeInclusive;

use egui::{CollapsingHeader, Grid, Slider, Ui};
use glam::{UVec2, Vec2};
use last_garden_compositor::Direction;
use last_garden_protocol::{PlotIndex, Season};

use crate::{theme::aside, viewport::Viewport};

const LAST_SEASON: f32 = 7.0;

/// Each is left to the scene until it is set.
#[derive(Debug, Default)]
pub(crate) struct GameInputs {
    /// Whether the pointer stays at the clicked pixel, instead of following the mouse.
    pins_pointer: bool,
    plot: Option<[f32; 1]>,
    season: Option<[f32; 1]>,
    wind: Option<[f32; 2]>,
    remembered: Option<[f32; 1]>,
}

impl GameInputs {
    pub(crate) fn direction(&self, viewport: &Viewport) -> Direction {
        let pointer = if self.pins_pointer {
            viewport.probe_px
        } else {
            viewport.pointer_px
        };
        let mut direction = Direction::default();
        direction.pointer_px = pointer.map(|px: UVec2| px.as_vec2() + 0.5);
        direction.plot = self
            .plot
            .and_then(|[plot]| PlotIndex::try_from(plot as usize).ok());
        direction.season = self
            .season
            .and_then(|[season]| Season::try_from(season as u8).ok());
        direction.wind = self.wind.map(|wind| Vec2::from(wind).clamp_length_max(1.0));
        direction.remembered = self.remembered.map(|[share]| share);
        direction
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        CollapsingHeader::new("What shaders are told").show_unindented(ui, |ui| {
            ui.label(aside("As in the scene, unless ticked."));
            ui.checkbox(&mut self.pins_pointer, "game.pointer")
                .on_hover_text("At the pixel that you clicked, instead of under the mouse");
            Grid::new("inputs").show(ui, |ui| {
                row(
                    ui,
                    "game.plot",
                    &mut self.plot,
                    0.0..=(PlotIndex::COUNT - 1) as f32,
                    0,
                );
                row(ui, "game.season", &mut self.season, 1.0..=LAST_SEASON, 0);
                row(ui, "game.wind", &mut self.wind, -1.0..=1.0, 2);
                row(ui, "game.remembered", &mut self.remembered, 0.0..=1.0, 2);
            });
        });
    }
}

fn row<const PARTS: usize>(
    ui: &mut Ui,
    name: &str,
    set: &mut Option<[f32; PARTS]>,
    range: RangeInclusive<f32>,
    decimals: usize,
) {
    let (mut is_set, mut values) = (
        set.is_some(),
        set.unwrap_or([range.start().max(0.0); PARTS]),
    );
    let tick = ui.checkbox(&mut is_set, name);
    ui.add_enabled_ui(is_set, |ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().slider_width = 50.0;
            for value in &mut values {
                let slider = Slider::new(value, range.clone());
                ui.add(slider.fixed_decimals(decimals)).labelled_by(tick.id);
            }
        })
    });
    ui.end_row();
    *set = is_set.then_some(values);
}
