//! Finished pictures, drawn with no window.

use std::{fs::File, io::BufWriter, path::Path, time::Duration};

use anyhow::Result;
use egui::RawInput;
use glam::UVec2;
use last_garden_content::ThingId;
use last_garden_protocol::{Settings, Snapshot, WallTime};
use last_garden_render::{Gpu, Offscreen};
use last_garden_scene::{Mode, Stage};
use last_garden_ui::Opening;

use crate::{
    compositor::{Canvas, Compositor, Moment},
    data::GameData,
};

/// A sheet takes a few passes to find its size and fade in.
const SETTLING_PASSES: u32 = 5;

/// What is over the picture.
#[derive(Clone, Debug)]
pub(crate) enum Staging {
    /// No interface at all.
    Bare(Mode),
    /// No interface, and the view close on one piece of scenery.
    CloseOn(ThingId),
    Begin,
    Play(Option<Opening>),
}

pub(crate) struct Camera {
    compositor: Compositor,
    film: Offscreen,
    size_px: UVec2,
}

impl Camera {
    pub(crate) fn new(gpu: &Gpu, data: &GameData, size_px: UVec2) -> Result<Self> {
        let film = Offscreen::new(gpu, size_px)?;
        Ok(Self {
            compositor: Compositor::new(gpu, data, film.view().texture().format())?,
            film,
            size_px,
        })
    }

    /// RGBA8, row by row from the top.
    pub(crate) fn shoot(
        &mut self,
        snapshot: &Snapshot,
        settings: &Settings,
        staging: Staging,
        time: Duration,
    ) -> Result<Vec<u8>> {
        let Self {
            compositor,
            film,
            size_px,
        } = self;
        let canvas = Canvas {
            target: film.view(),
            size_px: *size_px,
            time,
        };
        let moment = Moment {
            snapshot,
            settings,
            begun: !matches!(staging, Staging::Begin),
            now: WallTime::default(),
            save_failure: None,
        };
        match staging {
            Staging::Bare(mode) => compositor.mode = mode,
            Staging::CloseOn(thing) => compositor.gaze_at(thing),
            Staging::Begin | Staging::Play(_) => {
                // So that the overlays can find the plots.
                compositor.draw(canvas, moment, Stage::frame);
                if let Staging::Play(Some(opening)) = staging {
                    compositor.overlays.open(opening);
                }
                compositor.fit(*size_px, 1.0, settings);
                let size =
                    egui::Vec2::from(size_px.as_vec2().to_array()) / compositor.egui.zoom_factor();
                for _ in 0..SETTLING_PASSES {
                    let time = Some(compositor.egui.input(|input| input.time) + 0.5);
                    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
                    compositor.interface(
                        RawInput {
                            screen_rect,
                            time,
                            ..RawInput::default()
                        },
                        moment,
                    );
                }
            }
        }
        compositor.draw(canvas, moment, Stage::finished_frame);
        Ok(film.read()?)
    }
}

pub(crate) fn write_png(path: &Path, size_px: UVec2, rgba: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    Ok(writer.finish()?)
}
