//! One frame, from a snapshot and input to pixels. The window and the stills both draw through this.

use std::{
    fmt, mem,
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{FullOutput, Pos2, RawInput};
use glam::{UVec2, Vec2};
use last_garden_content::{Content, Fault, Faults, ThingId};
use last_garden_loader::{GameData, ReloadTimes};
use last_garden_protocol::{PlotIndex, Settings, Snapshot, WallTime};
use last_garden_render::{DrawStats, Frame, Gpu, Rect, Renderer, ShaderFault, Shaders};
use last_garden_scene::{self as scene, Layout, Mode, Pace, Stage, Target, View};
use last_garden_ui::{
    self as ui, EarlierGarden, Gauges, Gaze, Inputs, Intent, Opening, Outputs, Overlays, Picture,
    SaveNews, Spot,
};
use tracing::debug_span;

use crate::{error::CompositorError, ink::InkRenderer, notice::ReloadNotice};

/// The share of the window's width that is left of the page of a reveal.
const SHARE_BESIDE_PAGE: f32 = 0.62;

/// The state of the game that a frame shows.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Moment<'a> {
    pub snapshot: &'a Snapshot,
    pub settings: &'a Settings,
    /// False until the player has pressed Begin.
    pub begun: bool,
    /// For drawing between the watch's steps.
    pub now: WallTime,
    /// Why the garden is not being saved, if it is not.
    pub save_failure: Option<&'a str>,
}

impl<'a> Moment<'a> {
    /// A garden that has begun and is being saved.
    pub fn new(snapshot: &'a Snapshot, settings: &'a Settings, now: WallTime) -> Self {
        Self {
            snapshot,
            settings,
            begun: true,
            now,
            save_failure: None,
        }
    }
}

/// Where a frame is drawn, and at what time.
#[derive(Clone, Copy, Debug)]
pub struct Canvas<'a> {
    target: &'a wgpu::TextureView,
    size_px: UVec2,
    time: Duration,
}

impl<'a> Canvas<'a> {
    /// `time` moves whatever sways and pulses.
    pub fn new(target: &'a wgpu::TextureView, size_px: UVec2, time: Duration) -> Self {
        Self {
            target,
            size_px,
            time,
        }
    }
}

/// [`Stage::frame`] in play, or [`Stage::finished_frame`] for a still.
type BuildFrame = fn(&mut Stage, &View<'_>) -> Frame;

/// The scene, the overlays and the renderers that draw them, on one device.
pub struct Compositor {
    egui: egui::Context,
    overlays: Overlays,
    pub(crate) mode: Mode,
    pub(crate) scene: Stage,
    pub(crate) renderer: Renderer,
    stats: DrawStats,
    /// What is wrong with edited files.
    notice: ReloadNotice,
    /// Whether a reload has thrown the layers away, so that the next frame must paint them all.
    is_bare: bool,
    /// A reload that the next frame completes.
    reload: Option<ReloadTimes>,
    gpu: Gpu,
    content: Arc<Content>,
    ink: InkRenderer,
    /// What the last pass through the overlays asked for.
    asked: Outputs,
    /// What egui has produced since the last frame.
    undrawn: FullOutput,
}

impl fmt::Debug for Compositor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compositor").finish_non_exhaustive()
    }
}

impl Compositor {
    /// For targets of this `format`, which must not be sRGB.
    pub fn new(
        gpu: &Gpu,
        data: &GameData,
        format: wgpu::TextureFormat,
    ) -> Result<Self, CompositorError> {
        Self::with_renderer(
            Renderer::new(gpu, &data.shaders, format)?,
            gpu,
            data,
            format,
        )
    }

    pub(crate) fn with_renderer(
        renderer: Renderer,
        gpu: &Gpu,
        data: &GameData,
        format: wgpu::TextureFormat,
    ) -> Result<Self, CompositorError> {
        let egui = egui::Context::default();
        Ok(Self {
            overlays: Overlays::new(&egui, &data.files)?,
            ink: InkRenderer::new(gpu, format, &egui),
            egui,
            mode: Mode::default(),
            content: data.content.clone(),
            scene: Stage::new(data.art.clone(), Pace::of(gpu)),
            renderer,
            stats: DrawStats::default(),
            notice: ReloadNotice::default(),
            is_bare: false,
            reload: None,
            gpu: gpu.clone(),
            asked: Outputs::default(),
            undrawn: FullOutput::default(),
        })
    }

    /// Carries on with another device. The overlays stay as they are, and the picture is painted again.
    pub fn move_to(
        &mut self,
        gpu: &Gpu,
        data: &GameData,
        format: wgpu::TextureFormat,
    ) -> Result<(), CompositorError> {
        self.renderer = Renderer::new(gpu, &data.shaders, format)?;
        self.scene = Stage::new(data.art.clone(), Pace::of(gpu));
        self.ink = InkRenderer::new(gpu, format, &self.egui);
        self.gpu = gpu.clone();
        self.undrawn.textures_delta.clear();
        Ok(())
    }

    /// If the adapter refuses them, those in use stay.
    pub fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        let paints_alike = shaders.paint_like(self.renderer.shaders());
        self.renderer.set_shaders(shaders)?;
        if !paints_alike {
            self.repaint();
        }
        Ok(())
    }

    /// Takes the content and assets of `data`, if they are not those in use. An open overlay stays open.
    pub fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        if !Arc::ptr_eq(&self.content, &data.content) {
            // Only for its fonts.
            Overlays::new(&self.egui, &data.files)?;
            self.content = data.content.clone();
            self.scene = Stage::new(data.art.clone(), Pace::of(&self.gpu));
            self.repaint();
        }
        Ok(())
    }

    fn repaint(&mut self) {
        self.scene.restart();
        self.renderer.forget_layers();
        self.is_bare = true;
    }

    /// Closes whatever is open, and looks at the bed.
    pub(crate) fn clear_overlays(&mut self, data: &GameData) -> Result<(), Fault> {
        self.overlays = Overlays::new(&self.egui, &data.files)?;
        (self.asked, self.mode) = Default::default();
        Ok(())
    }

    /// Has the next frame timed, and the whole reload logged.
    pub fn time_reload(&mut self, so_far: ReloadTimes) {
        self.reload = Some(so_far);
    }

    /// Sizes the overlays for the window. Call it before gathering input.
    pub fn fit(&self, size_px: UVec2, display_scale: f32, settings: &Settings) {
        let scale =
            ui::pixels_per_point(size_px.as_vec2().to_array().into(), display_scale, settings);
        self.egui
            .options_mut(|options| options.zoom_factor = scale / display_scale);
    }

    /// Holds until the overlays next run.
    pub(crate) fn gaze_at(&mut self, thing: ThingId) {
        self.asked.gaze = Gaze::Thing(thing);
    }

    /// Shows what is wrong with edited files, which may be nothing, and prints it too.
    pub fn report_faults(&mut self, faults: Faults) {
        self.notice = ReloadNotice::print_and_quote(faults);
    }

    /// The context that the overlays run in, for the window to gather input with.
    pub fn egui(&self) -> &egui::Context {
        &self.egui
    }

    /// Opens an overlay, as if the player had.
    pub fn open(&mut self, opening: Opening) {
        self.overlays.open(opening);
    }

    /// Tells the player what was amiss in the data folder.
    pub fn tell_of_save(&mut self, news: SaveNews) {
        self.overlays.tell_of_save(news);
    }

    /// Tells the player what came of something that they asked for.
    pub fn report_status(&mut self, status: String) {
        self.overlays.report(status);
    }

    /// Answers the overlays' request for the history.
    pub fn list_earlier_gardens(&mut self, gardens: Vec<EarlierGarden>) {
        self.overlays.list_earlier_gardens(gardens);
    }

    /// Has the overlays forget the garden that they were showing.
    pub fn garden_replaced(&mut self) {
        self.overlays.garden_replaced();
    }

    /// Calls `measure` only if the gauges are showing.
    pub fn update_gauges(&mut self, measure: impl FnOnce() -> Gauges) {
        if self.asked.wants_gauges {
            self.overlays.set_gauges(measure());
        }
    }

    /// What the last frame took, without its ink.
    pub fn stats(&self) -> DrawStats {
        self.stats
    }

    /// Whether the next frame will differ from the last even if the game does not.
    pub fn is_moving(&self) -> bool {
        self.scene.is_moving()
    }

    /// Runs the overlays once. Several passes may come before one frame.
    pub fn run_overlays(&mut self, input: RawInput, moment: Moment<'_>) -> Vec<Intent> {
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
                layout: self.scene.layout(),
                is_turning: self.scene.is_turning(),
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
    pub fn draw(&mut self, canvas: Canvas<'_>, moment: Moment<'_>) -> FullOutput {
        let started = Instant::now();
        let frame = self.frame(canvas, moment, Stage::frame);
        self.stats = debug_span!("paint").in_scope(|| self.renderer.draw(&frame, canvas.target));
        if let Some(mut times) = self.reload.take().filter(|_| self.gpu.wait().is_ok()) {
            times.painting = started.elapsed();
            log::info!("{times}");
            self.notice = ReloadNotice::of_reload(times);
        }
        self.draw_ink(canvas.target)
    }

    /// All that lies under the ink. It must be drawn with `renderer`.
    pub(crate) fn frame(
        &mut self,
        canvas: Canvas<'_>,
        moment: Moment<'_>,
        build: BuildFrame,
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
        view.hover = pointer.and_then(|at| self.scene.layout().pick(to_px(at)));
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
            true => self.scene.finished_frame(&view),
            false => build(&mut self.scene, &view),
        }
    }

    pub(crate) fn has_ink(&self) -> bool {
        !self.undrawn.shapes.is_empty()
    }

    /// Leaves the next frame without its ink.
    pub(crate) fn discard_ink(&mut self) {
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
