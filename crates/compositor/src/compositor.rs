//! One frame, from a view of the game and input to pixels. The window and the stills both draw through this.

mod messages;

use std::{
    fmt, mem,
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{FullOutput, RawInput};
use glam::{UVec2, Vec2};
use last_garden_content::{Content, Fault, Faults, Language};
use last_garden_loader::{GameData, ReloadTimes};
use last_garden_protocol::{GameView, Look, Settings, WallTime};
use last_garden_render::{DrawStats, Frame, Gpu, PassClock, Rect, Renderer, ShaderFault, Shaders};
use last_garden_scene::{Art, Camera, FrameBuilder, Meadow, Mode, Pace, View};
use last_garden_ui::{self as ui, Intent, OverlayOutput, Overlays};
use tracing::debug_span;

use crate::{
    direction::Direction, error::CompositorError, font_fallback::install_font_fallback,
    ink::InkRenderer, notice::ReloadNotice, stillness::Stillness,
};

/// The share of the window's width that is left of the page of a reveal.
const SHARE_BESIDE_PAGE: f32 = 0.62;

/// Where a frame is drawn, and at what time.
#[derive(Clone, Copy, Debug)]
pub struct Canvas<'a> {
    target: &'a wgpu::TextureView,
    moment: Moment,
}

/// The same, before there is a target.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    size_px: UVec2,
    time: Duration,
    now: WallTime,
}

impl Moment {
    /// As for [`Canvas::new`].
    pub fn new(size_px: UVec2, time: Duration, now: WallTime) -> Self {
        Self { size_px, time, now }
    }
}

/// A frame that has been made and not yet drawn.
#[derive(Debug)]
#[must_use = "later frames rely on the layers that it paints"]
pub struct Staged {
    frame: Frame,
    is_new: bool,
    started: Instant,
}

impl Staged {
    /// Whether it would look any different from the last that was drawn.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// Whether it paints part of a layer, in which case there may be more of that to come.
    pub fn paints(&self) -> bool {
        !self.frame.paintings.is_empty()
    }
}

impl<'a> Canvas<'a> {
    /// `time` moves whatever sways and pulses, and `now` places the watch between two steps.
    pub fn new(
        target: &'a wgpu::TextureView,
        size_px: UVec2,
        time: Duration,
        now: WallTime,
    ) -> Self {
        Self {
            target,
            moment: Moment::new(size_px, time, now),
        }
    }
}

/// [`FrameBuilder::frame`] in play, or [`FrameBuilder::finished_frame`] for a still.
type BuildFrame = fn(&mut FrameBuilder, &View<'_>) -> Frame;

/// The scene, the overlays and the renderers that draw them, on one device.
pub struct Compositor {
    egui: egui::Context,
    overlays: Overlays,
    pub(crate) mode: Mode,
    pub(crate) direction: Direction,
    pub(crate) scene: FrameBuilder,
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
    /// What the system's fonts are chosen for.
    language: Language,
    art: Arc<Art>,
    ink: InkRenderer,
    /// What the last pass through the overlays asked for.
    asked: OverlayOutput,
    /// What egui has produced since the last frame.
    undrawn: FullOutput,
    stillness: Stillness,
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
        install_font_fallback(&egui, &data.files);
        Ok(Self {
            overlays: overlays(&egui, data)?,
            ink: InkRenderer::new(gpu, format, &egui),
            egui,
            mode: Mode::default(),
            direction: Direction::default(),
            content: data.content.clone(),
            language: data.files.language().clone(),
            art: data.art.clone(),
            scene: FrameBuilder::new(data.art.clone(), Pace::of(gpu)),
            renderer,
            stats: DrawStats::default(),
            notice: ReloadNotice::default(),
            is_bare: false,
            reload: None,
            gpu: gpu.clone(),
            asked: OverlayOutput::default(),
            undrawn: FullOutput::default(),
            stillness: Stillness::default(),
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
        self.scene = FrameBuilder::new(data.art.clone(), Pace::of(gpu));
        self.ink = InkRenderer::new(gpu, format, &self.egui);
        self.gpu = gpu.clone();
        self.stillness.forget();
        self.undrawn.textures_delta.clear();
        Ok(())
    }

    /// If the adapter refuses them, those in use stay.
    pub fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        let before = self.renderer.shaders();
        let paints_alike =
            shaders.paint_like(before) && shaders.effects_in_use() == before.effects_in_use();
        self.renderer.set_shaders(shaders)?;
        self.stillness.forget();
        if !paints_alike {
            self.repaint();
        }
        Ok(())
    }

    /// Takes the content and assets of `data`, if they are not those in use. An open overlay stays open.
    pub fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        if !Arc::ptr_eq(&self.content, &data.content) {
            ui::install_faces(&self.egui, &data.files)?;
            if self.language != *data.files.language() {
                install_font_fallback(&self.egui, &data.files);
                self.language = data.files.language().clone();
            }
            self.content = data.content.clone();
        }
        self.overlays.set_inks(data.inks);
        if !Arc::ptr_eq(&self.art, &data.art) {
            self.art = data.art.clone();
            self.scene = FrameBuilder::new(data.art.clone(), Pace::of(&self.gpu));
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
        self.overlays = overlays(&self.egui, data)?;
        (self.asked, self.mode) = Default::default();
        Ok(())
    }

    /// Has the next frame timed, and the whole reload logged.
    pub fn time_reload(&mut self, so_far: ReloadTimes) {
        self.reload = Some(so_far);
    }

    /// Sizes the overlays for the window. Call it before gathering input.
    pub fn fit(&self, size_px: UVec2, display_scale: f32, settings: &Settings) {
        let size_px = egui::Vec2::from(size_px.as_vec2().to_array());
        let scale = match self.overlays.companion() {
            Some(companion) => (size_px / companion.size()).min_elem().clamp(0.25, 8.0),
            None => ui::pixels_per_point(size_px, display_scale, settings),
        };
        self.egui
            .options_mut(|options| options.zoom_factor = scale / display_scale);
    }

    /// Holds until the overlays next run.
    pub(crate) fn look_at(&mut self, camera: Camera) {
        self.asked.camera = camera;
    }

    /// Shows what is wrong with edited files, which may be nothing, and prints it too.
    pub fn report_faults(&mut self, faults: Faults) {
        self.notice = ReloadNotice::print_and_quote(faults);
    }

    /// The context that the overlays run in, for the window to gather input with.
    pub fn egui(&self) -> &egui::Context {
        &self.egui
    }

    /// Has whatever sways, pulses or goes round stand where it is, or go on from there.
    pub fn hold_still(&mut self, is_still: bool) {
        self.stillness.is_held = is_still;
    }

    /// Whether something is playing that a player watches without touching anything.
    pub fn is_eventful(&self, game: &GameView) -> bool {
        self.scene.is_turning()
            || game
                .snapshot
                .watch
                .attended()
                .is_some_and(|it| it.is_running())
    }

    /// Has the passes of each frame timed, or with None no longer.
    pub fn time_passes(&mut self, clock: Option<PassClock>) {
        if clock.is_some() != self.renderer.is_timing() {
            self.renderer.time_passes(clock);
        }
    }

    /// For its [times](Renderer::profile) and its memory.
    pub fn renderer(&self) -> &Renderer {
        &self.renderer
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
    pub fn run_overlays(&mut self, input: RawInput, game: &GameView) -> Vec<Intent> {
        let _span = debug_span!("overlays").entered();
        let mut intents = Vec::new();
        let output = self.egui.run_pass(input, |ctx| {
            self.asked = self.overlays.run(ctx, &self.content, game, &self.scene);
            intents.append(&mut self.asked.intents);
            self.notice.show(ctx, ctx.content_rect());
        });
        self.undrawn.append(output);
        intents
    }

    /// Draws and submits the frame. Returns what else egui wants of the window.
    pub fn draw(&mut self, canvas: Canvas<'_>, game: &GameView) -> FullOutput {
        let staged = self.stage(canvas.moment, game);
        self.draw_staged(staged, canvas.target)
    }

    /// Makes the next frame, which must then be drawn or passed over.
    pub fn stage(&mut self, moment: Moment, game: &GameView) -> Staged {
        let started = Instant::now();
        let frame = self.frame_at(moment, game, FrameBuilder::frame);
        let has_a_clock = game.settings.look == Look::Watercolour || self.scene.is_moving();
        let is_new = self.stillness.is_new(&frame, has_a_clock, &self.undrawn);
        Staged {
            frame,
            is_new,
            started,
        }
    }

    /// For a frame that shows nothing new, or has nowhere to be shown.
    pub fn pass_over(&mut self, staged: Staged) -> FullOutput {
        if staged.is_new {
            self.renderer.paint(&staged.frame);
            self.stillness.forget();
        }
        let mut output = mem::take(&mut self.undrawn);
        self.undrawn.textures_delta = mem::take(&mut output.textures_delta);
        output
    }

    /// As [`Self::draw`].
    pub fn draw_staged(&mut self, staged: Staged, target: &wgpu::TextureView) -> FullOutput {
        let Staged { frame, started, .. } = staged;
        self.stats = debug_span!("paint").in_scope(|| self.renderer.draw(&frame, target));
        if let Some(mut times) = self.reload.take().filter(|_| self.gpu.wait().is_ok()) {
            times.painting = started.elapsed();
            log::info!("{times}");
            self.notice = ReloadNotice::of_reload(times);
        }
        self.draw_ink(target)
    }

    /// All that lies under the ink. It must be drawn with `renderer`.
    pub(crate) fn frame(
        &mut self,
        canvas: Canvas<'_>,
        game: &GameView,
        build: BuildFrame,
    ) -> Frame {
        self.frame_at(canvas.moment, game, build)
    }

    fn frame_at(&mut self, moment: Moment, game: &GameView, build: BuildFrame) -> Frame {
        let _span = debug_span!("stage").entered();
        let asked = &self.asked;
        let mut view = View::of(game, moment.size_px, moment.time);
        view.stilled_for = self.stillness.stilled_for(moment.time);
        view.effects = self.renderer.shaders().effects_in_use();
        view.pointer_px = asked.pointer_px;
        view.focus = asked.focus;
        view.considered = asked.considered.clone();
        view.meadow =
            (asked.meadow.zip(game.snapshot.watch.attended())).map(|(meadow, night)| Meadow {
                blend: night.blend(moment.now),
                ..meadow
            });
        view.mode = self.mode.clone();
        view.camera = asked.camera.clone();
        let beside_page = moment.size_px.as_vec2() * Vec2::new(SHARE_BESIDE_PAGE, 1.0);
        view.camera_room_px =
            (!asked.panels.is_empty()).then_some(Rect::new(Vec2::ZERO, beside_page));
        (view.panels, view.plates) = (&asked.panels, &asked.plates);
        self.direction.change_view(&mut view, self.scene.layout());
        let mut frame = match mem::take(&mut self.is_bare) {
            true => self.scene.finished_frame(&view),
            false => build(&mut self.scene, &view),
        };
        self.direction.change_inputs(&mut frame.inputs);
        if self.direction.hides_interface {
            self.discard_ink();
        }
        frame
    }

    /// Whether the overlays have asked for a view in which the plots lie elsewhere.
    pub(crate) fn has_moved_the_plots(&self) -> bool {
        matches!(
            self.asked.camera,
            Camera::Tray(_) | Camera::CloseOnBed | Camera::Row
        )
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
        (self.ink).draw_timed(&self.egui, &mut output, target, Some(&self.renderer));
        output
    }
}

fn overlays(egui: &egui::Context, data: &GameData) -> Result<Overlays, Fault> {
    let mut overlays = Overlays::new(egui, &data.files)?;
    overlays.set_inks(data.inks);
    Ok(overlays)
}
