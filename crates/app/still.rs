//! Finished pictures, drawn with no window.

use std::{fs::File, io::BufWriter, mem, path::Path, time::Duration};

use anyhow::Result;
use egui::RawInput;
use glam::UVec2;
use last_garden_content::ThingId;
use last_garden_protocol::{Settings, Snapshot, WallTime};
use last_garden_render::{Frame, Gpu, Offscreen};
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

/// What to take a picture of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose<'a> {
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) settings: &'a Settings,
    pub(crate) staging: &'a Staging,
    pub(crate) time: Duration,
}

/// Takes pictures of one staging, until it is started afresh.
pub(crate) struct Camera {
    pub(crate) compositor: Compositor,
    pub(crate) film: Offscreen,
    gpu: Gpu,
    size_px: UVec2,
    /// Whether the overlays have opened and come to rest.
    settled: bool,
}

impl Camera {
    pub(crate) fn new(gpu: &Gpu, data: &GameData, size_px: UVec2) -> Result<Self> {
        Self::with(Compositor::new(gpu, data, Offscreen::FORMAT)?, gpu, size_px)
    }

    pub(crate) fn with(compositor: Compositor, gpu: &Gpu, size_px: UVec2) -> Result<Self> {
        Ok(Self {
            compositor,
            film: Offscreen::new(gpu, size_px)?,
            gpu: gpu.clone(),
            size_px,
            settled: false,
        })
    }

    pub(crate) fn start_afresh(&mut self, data: &GameData, size_px: UVec2) -> Result<()> {
        (self.film, self.size_px) = (Offscreen::new(&self.gpu, size_px)?, size_px);
        self.settled = false;
        Ok(self.compositor.clear_overlays(data)?)
    }

    /// RGBA8, row by row from the top.
    pub(crate) fn shoot(
        &mut self,
        snapshot: &Snapshot,
        settings: &Settings,
        staging: Staging,
        time: Duration,
    ) -> Result<Vec<u8>> {
        let frame = self.frame(Pose {
            snapshot,
            settings,
            staging: &staging,
            time,
        });
        self.compositor.paint.draw(&frame, self.film.view());
        self.compositor.draw_ink(self.film.view());
        Ok(self.film.read()?)
    }

    /// The stage plays a turn when it sees one garden become the next. This starts one at time 0.
    pub(crate) fn begin_turn(&mut self, gardens: [&Snapshot; 2], settings: &Settings) {
        for snapshot in gardens {
            let frame = self.frame(Pose {
                snapshot,
                settings,
                staging: &Staging::Bare(Mode::Garden),
                time: Duration::ZERO,
            });
            self.compositor.paint.draw(&frame, self.film.view());
        }
    }

    /// Runs the overlays, and gives the finished picture that lies under their ink.
    pub(crate) fn frame(&mut self, pose: Pose<'_>) -> Frame {
        let Self {
            compositor,
            film,
            size_px,
            settled,
            ..
        } = self;
        let canvas = Canvas {
            target: film.view(),
            size_px: *size_px,
            time: pose.time,
        };
        let moment = Moment {
            snapshot: pose.snapshot,
            settings: pose.settings,
            begun: !matches!(pose.staging, Staging::Begin),
            now: WallTime::default(),
            save_failure: None,
        };
        match pose.staging {
            Staging::Bare(mode) => compositor.mode = mode.clone(),
            Staging::CloseOn(thing) => compositor.gaze_at(thing.clone()),
            Staging::Begin | Staging::Play(_) => {
                let mut passes = 1;
                if !mem::replace(settled, true) {
                    // So that the overlays can find the plots.
                    compositor.draw(canvas, moment, Stage::frame);
                    if let Staging::Play(Some(opening)) = pose.staging {
                        compositor.overlays.open(*opening);
                    }
                    compositor.fit(*size_px, 1.0, pose.settings);
                    passes = SETTLING_PASSES;
                }
                let size =
                    egui::Vec2::from(size_px.as_vec2().to_array()) / compositor.egui.zoom_factor();
                for _ in 0..passes {
                    let input = RawInput {
                        screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size)),
                        time: Some(compositor.egui.input(|input| input.time) + 0.5),
                        ..RawInput::default()
                    };
                    compositor.interface(input, moment);
                }
            }
        }
        compositor.frame(canvas, moment, Stage::finished_frame)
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
