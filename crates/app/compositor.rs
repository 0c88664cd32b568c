//! Puts a frame together: the picture, the paper that the overlays ask for, and their ink.
//! The window and `shot` both draw through this.

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Result;
use egui::{FullOutput, Pos2, RawInput};
use glam::{UVec2, Vec2};
use last_garden_content::{Content, Fault, ThingId};
use last_garden_protocol::{PlotIndex, Settings, Snapshot, WallTime};
use last_garden_render::{DrawStats, Frame, Gpu, Rect, Renderer, ShaderFault, Shaders};
use last_garden_scene::{self as scene, Layout, Mode, Pace, Stage, Target, View};
use last_garden_studio::{Latency, Notice};
use last_garden_ui::{self as ui, Gaze, Inputs, Intent, Outputs, Overlays, Picture, Spot};
use tracing::debug_span;

use crate::{data::GameData, ink::Ink};

/// The share of the window's width that is left of the page of a reveal.
const SHARE_BESIDE_PAGE: f32 = 0.62;

/// The state of the game that a frame shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment<'a> {
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) settings: &'a Settings,
    pub(crate) begun: bool,
    /// For drawing between the watch's steps.
    pub(crate) now: WallTime,
    pub(crate) save_failure: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Canvas<'a> {
    pub(crate) target: &'a wgpu::TextureView,
    pub(crate) size_px: UVec2,
    pub(crate) time: Duration,
}

/// [`Stage::frame`] in play, or [`Stage::finished_frame`] for a still.
pub(crate) type Staged = fn(&mut Stage, &View<'_>) -> Frame;

pub(crate) struct Compositor {
    pub(crate) egui: egui::Context,
    pub(crate) overlays: Overlays,
    pub(crate) mode: Mode,
    pub(crate) stage: Stage,
    pub(crate) paint: Renderer,
    /// What the last frame took, without its ink.
    pub(crate) stats: DrawStats,
    /// What is wrong with edited files.
    pub(crate) notice: Notice,
    /// Whether a reload has thrown the layers away, so that the next frame must paint them all.
    is_bare: bool,
    /// A reload that the next frame completes.
    reload: Option<Latency>,
    gpu: Gpu,
    content: Arc<Content>,
    ink: Ink,
    /// What the last pass through the overlays asked for.
    asked: Outputs,
    /// What egui has produced since the last frame.
    undrawn: FullOutput,
}

impl Compositor {
    pub(crate) fn new(gpu: &Gpu, data: &GameData, format: wgpu::TextureFormat) -> Result<Self> {
        Self::painting_with(
            Renderer::new(gpu, &data.shaders, format)?,
            gpu,
            data,
            format,
        )
    }

    pub(crate) fn painting_with(
        paint: Renderer,
        gpu: &Gpu,
        data: &GameData,
        format: wgpu::TextureFormat,
    ) -> Result<Self> {
        let egui = egui::Context::default();
        Ok(Self {
            overlays: Overlays::new(&egui, &data.files)?,
            ink: Ink::new(gpu, format, &egui),
            egui,
            mode: Mode::default(),
            content: data.content.clone(),
            stage: Stage::new(data.art.clone(), Pace::of(gpu)),
            paint,
            stats: DrawStats::default(),
            notice: Notice::default(),
            is_bare: false,
            reload: None,
            gpu: gpu.clone(),
            asked: Outputs::default(),
            undrawn: FullOutput::default(),
        })
    }

    /// Carries on with another device. The overlays stay as they are, and the picture is painted again.
    pub(crate) fn move_to(
        &mut self,
        gpu: &Gpu,
        data: &GameData,
        format: wgpu::TextureFormat,
    ) -> Result<()> {
        self.paint = Renderer::new(gpu, &data.shaders, format)?;
        self.stage = Stage::new(data.art.clone(), Pace::of(gpu));
        self.ink = Ink::new(gpu, format, &self.egui);
        self.gpu = gpu.clone();
        self.undrawn.textures_delta.clear();
        Ok(())
    }

    /// If the adapter refuses them, those in use stay.
    pub(crate) fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        let paints_alike = shaders.paint_like(self.paint.shaders());
        self.paint.set_shaders(shaders)?;
        if !paints_alike {
            self.repaint();
        }
        Ok(())
    }

    /// Takes the content and assets of `data`, if they are not those in use. An open sheet stays open.
    pub(crate) fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        if !Arc::ptr_eq(&self.content, &data.content) {
            // Only for its fonts.
            Overlays::new(&self.egui, &data.files)?;
            self.content = data.content.clone();
            self.stage = Stage::new(data.art.clone(), Pace::of(&self.gpu));
            self.repaint();
        }
        Ok(())
    }

    fn repaint(&mut self) {
        self.stage.restart();
        self.paint.forget_layers();
        self.is_bare = true;
    }

    /// Closes whatever is open, and looks at the bed.
    pub(crate) fn clear_overlays(&mut self, data: &GameData) -> Result<(), Fault> {
        self.overlays = Overlays::new(&self.egui, &data.files)?;
        (self.asked, self.mode) = Default::default();
        Ok(())
    }

    /// Has the next frame timed, and the whole reload logged.
    pub(crate) fn time_reload(&mut self, so_far: Latency) {
        self.reload = Some(so_far);
    }

    /// Sizes the overlays for the window. Call it before gathering input.
    pub(crate) fn fit(&self, size_px: UVec2, display_scale: f32, settings: &Settings) {
        let scale =
            ui::pixels_per_point(size_px.as_vec2().to_array().into(), display_scale, settings);
        self.egui
            .options_mut(|options| options.zoom_factor = scale / display_scale);
    }

    /// Holds until the overlays next run.
    pub(crate) fn gaze_at(&mut self, thing: ThingId) {
        self.asked.gaze = Gaze::Thing(thing);
    }

    pub(crate) fn wants_gauges(&self) -> bool {
        self.asked.wants_gauges
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.stage.is_moving()
    }

    /// Runs the overlays once. Several passes may come before one frame.
    pub(crate) fn interface(&mut self, input: RawInput, moment: Moment<'_>) -> Vec<Intent> {
        let Moment {
            snapshot,
            settings,
            begun,
            save_failure,
            ..
        } = moment;
        let _span = debug_span!("overlays").entered();
        let mut intents = Vec::new();
        let output = self.egui.run_pass(input, |ctx| {
            let picture = InPoints {
                layout: self.stage.layout(),
                is_turning: self.stage.is_turning(),
                pixels_per_point: ctx.pixels_per_point(),
            };
            let inputs = Inputs {
                content: &self.content,
                snapshot,
                settings,
                begun,
                save_failure,
                picture: &picture,
            };
            self.asked = self.overlays.show(ctx, inputs);
            intents.append(&mut self.asked.intents);
            self.notice.show(ctx, ctx.content_rect());
        });
        self.undrawn.append(output);
        intents
    }

    /// Draws and submits the frame. Returns what else egui wants of the window.
    pub(crate) fn draw(
        &mut self,
        canvas: Canvas<'_>,
        moment: Moment<'_>,
        staged: Staged,
    ) -> FullOutput {
        let started = Instant::now();
        let frame = self.frame(canvas, moment, staged);
        self.stats = debug_span!("paint").in_scope(|| self.paint.draw(&frame, canvas.target));
        if let Some(so_far) = self.reload.take().filter(|_| self.gpu.wait().is_ok()) {
            let painting = started.elapsed();
            let latency = Latency { painting, ..so_far };
            log::info!("{latency}");
            self.notice = Notice::of_reload(latency);
        }
        self.draw_ink(canvas.target)
    }

    /// All that lies under the ink. It must be drawn with `paint`.
    pub(crate) fn frame(
        &mut self,
        canvas: Canvas<'_>,
        moment: Moment<'_>,
        staged: Staged,
    ) -> Frame {
        let _span = debug_span!("stage").entered();
        let scale = self.egui.pixels_per_point();
        let to_px = |point: Pos2| Vec2::new(point.x, point.y) * scale;
        let rect_px = |rect: egui::Rect| Rect::new(to_px(rect.min), to_px(rect.max));
        let Outputs {
            papers,
            plates,
            pointer,
            focus,
            gaze,
            ..
        } = &self.asked;
        let panels: Vec<_> = papers
            .iter()
            .map(|paper| scene::Panel {
                rect_px: rect_px(paper.rect),
                opacity: paper.opacity,
            })
            .collect();
        let plates: Vec<_> = plates
            .iter()
            .map(|plate| scene::Plate {
                rect_px: rect_px(plate.rect),
                clip_px: rect_px(plate.clip),
                opacity: plate.opacity,
                subject: subject_of(plate),
            })
            .collect();

        let mut view = View::new(moment.snapshot, canvas.size_px, canvas.time);
        view.look = moment.settings.look;
        view.reduced_motion = moment.settings.reduced_motion;
        view.high_contrast = moment.settings.high_contrast;
        view.hover = pointer.and_then(|at| self.stage.layout().pick(to_px(at)));
        view.focus = *focus;
        view.meadow =
            self.asked
                .meadow
                .zip(moment.snapshot.watch.attended())
                .map(|(meadow, night)| scene::Meadow {
                    grid_px: rect_px(meadow.grid),
                    cursor: meadow.cursor,
                    blend: night.blend(moment.now),
                });
        view.mode = self.mode.clone();
        view.camera = match gaze {
            Gaze::Bed => scene::Camera::Bed,
            Gaze::OverTheWall => scene::Camera::OverWall,
            Gaze::Thing(thing) => scene::Camera::Thing(thing.clone()),
        };
        let beside_page = canvas.size_px.as_vec2() * Vec2::new(SHARE_BESIDE_PAGE, 1.0);
        view.camera_room_px = (!panels.is_empty()).then_some(Rect::new(Vec2::ZERO, beside_page));
        (view.panels, view.plates) = (&panels, &plates);
        match mem::take(&mut self.is_bare) {
            true => self.stage.finished_frame(&view),
            false => staged(&mut self.stage, &view),
        }
    }

    pub(crate) fn has_ink(&self) -> bool {
        !self.undrawn.shapes.is_empty()
    }

    /// Leaves the next frame without its ink.
    pub(crate) fn blot_ink(&mut self) {
        self.undrawn.shapes.clear();
    }

    pub(crate) fn draw_ink(&mut self, target: &wgpu::TextureView) -> FullOutput {
        let _span = debug_span!("ink").entered();
        let mut output = mem::take(&mut self.undrawn);
        self.ink.draw(&self.egui, &mut output, target);
        output
    }
}

fn subject_of(plate: &ui::Plate) -> scene::Subject {
    match &plate.subject {
        ui::Subject::Species(species) if plate.is_silhouette => {
            scene::Subject::Silhouette(species.clone())
        }
        ui::Subject::Species(species) => scene::Subject::Species {
            species: species.clone(),
            growth: 1.0,
        },
        ui::Subject::Thing(thing) => scene::Subject::Thing(thing.clone()),
        ui::Subject::Mending { id, bought: true } => scene::Subject::Thing(id.as_str().into()),
        ui::Subject::Mending { id, bought: false } => scene::Subject::Sketch(id.as_str().into()),
    }
}

/// The scene's layout as the overlays measure it.
#[derive(Debug)]
struct InPoints<'a> {
    layout: &'a Layout,
    is_turning: bool,
    pixels_per_point: f32,
}

impl Picture for InPoints<'_> {
    fn is_turning(&self) -> bool {
        self.is_turning
    }

    fn plot_rect(&self, plot: PlotIndex) -> egui::Rect {
        // The bed has no place before the first frame, or in the frame after a night.
        let Some(Rect { min, max }) = self.layout.rect(&Target::Plot(plot)) else {
            return egui::Rect::ZERO;
        };
        egui::Rect::from_min_max(min.to_array().into(), max.to_array().into())
            / self.pixels_per_point
    }

    fn pick(&self, at: Pos2) -> Option<Spot> {
        match self
            .layout
            .pick(Vec2::new(at.x, at.y) * self.pixels_per_point)?
        {
            Target::Plot(plot) => Some(Spot::Plot(plot)),
            Target::Lura => Some(Spot::Lura),
            Target::Gate => Some(Spot::Gate),
            Target::Letter => Some(Spot::Letter),
            Target::Memory(fragment) => Some(Spot::Remembered(fragment)),
            Target::Mending(mending) => Some(Spot::Mending(mending)),
            _ => None,
        }
    }
}
