//! Finished pictures, drawn with no window.

mod instruments;

use std::{borrow::Cow, fmt, mem, time::Duration};

use egui::RawInput;
use glam::UVec2;
use last_garden_content::{Fault, ThingId};
use last_garden_loader::GameData;
use last_garden_protocol::{GameView, WallTime};
use last_garden_render::{
    DrawStats, Frame, Gpu, Offscreen, RenderError, Renderer, ShaderFault, Shaders,
};
use last_garden_scene::{BookPage, Camera, FrameBuilder, Mode, Placement};
use last_garden_ui::Opening;

pub use self::instruments::Examined;
use crate::{
    compositor::{Canvas, Compositor},
    direction::Direction,
    error::CompositorError,
};

/// An overlay takes a few passes to find its size and fade in.
const SETTLING_PASSES: u32 = 5;

/// How a garden is shown: what the view is on, and what is over the picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Presentation {
    /// No interface at all.
    Bare(Mode),
    /// No interface, and the view close on one piece of scenery.
    CloseOn(ThingId),
    /// No interface, and all of one page of the book.
    Page(BookPage),
    /// The first screen of a first run.
    Begin,
    /// As in play, with this overlay open.
    Play(Option<Opening>),
}

/// What to draw a picture of.
#[derive(Clone, Copy, Debug)]
pub struct Still<'a> {
    game: &'a GameView,
    presentation: &'a Presentation,
    time: Duration,
    direction: Direction,
}

impl<'a> Still<'a> {
    /// `time` moves whatever sways and pulses.
    pub fn new(game: &'a GameView, presentation: &'a Presentation, time: Duration) -> Self {
        Self {
            game,
            presentation,
            time,
            direction: Direction::default(),
        }
    }

    /// The same, with something that play would not show.
    pub fn directed(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }
}

/// Draws pictures of one presentation, until it is reset.
pub struct StillRenderer {
    compositor: Compositor,
    target: Offscreen,
    gpu: Gpu,
    size_px: UVec2,
    /// Whether the overlays have opened and come to rest.
    settled: bool,
}

impl fmt::Debug for StillRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StillRenderer")
            .field("size_px", &self.size_px)
            .finish_non_exhaustive()
    }
}

impl StillRenderer {
    /// Fails if the adapter refuses the shaders or the size.
    pub fn new(gpu: &Gpu, data: &GameData, size_px: UVec2) -> Result<Self, CompositorError> {
        Self::with(Compositor::new(gpu, data, Offscreen::FORMAT)?, gpu, size_px)
    }

    fn with(compositor: Compositor, gpu: &Gpu, size_px: UVec2) -> Result<Self, CompositorError> {
        Ok(Self {
            compositor,
            target: Offscreen::new(gpu, size_px)?,
            gpu: gpu.clone(),
            size_px,
            settled: false,
        })
    }

    /// Makes ready for another presentation or size.
    pub fn reset(&mut self, data: &GameData, size_px: UVec2) -> Result<(), CompositorError> {
        (self.target, self.size_px) = (Offscreen::new(&self.gpu, size_px)?, size_px);
        self.settled = false;
        Ok(self.compositor.clear_overlays(data)?)
    }

    /// As [`Compositor::set_shaders`].
    pub fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        self.compositor.set_shaders(shaders)
    }

    /// As [`Compositor::set_art`].
    pub fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        self.compositor.set_art(data)
    }

    /// RGBA8, row by row from the top.
    pub fn render(&mut self, still: Still<'_>) -> Result<Vec<u8>, RenderError> {
        self.draw(still);
        self.target.read()
    }

    /// The same, left on the adapter and not waited for.
    pub fn draw(&mut self, still: Still<'_>) -> DrawStats {
        let frame = self.frame(still);
        let stats = self.compositor.renderer.draw(&frame, self.target.view());
        self.compositor.draw_ink(self.target.view());
        stats
    }

    /// For timing its passes.
    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.compositor.renderer
    }

    /// The scene plays a turn when it sees one garden become the next. This starts one at time 0.
    pub fn begin_turn(&mut self, gardens: [&GameView; 2]) {
        let bare = Presentation::Bare(Mode::Garden);
        for game in gardens {
            let frame = self.frame(Still::new(game, &bare, Duration::ZERO));
            self.compositor.renderer.draw(&frame, self.target.view());
        }
    }

    /// The pieces on the page of the last picture, from back to front.
    pub fn placements(&self, game: &GameView) -> Vec<Placement> {
        let scene = &self.compositor.scene;
        scene.book(game).placements(scene.page())
    }

    /// Whether the last picture was in the middle of a turn.
    pub fn is_turning(&self) -> bool {
        self.compositor.scene.is_turning()
    }

    /// Runs the overlays, and gives the finished picture that lies under their ink.
    /// It must be drawn with [`Self::examine`], as it may carry layers to paint.
    pub fn frame(&mut self, still: Still<'_>) -> Frame {
        let Self {
            compositor,
            target,
            size_px,
            settled,
            ..
        } = self;
        let canvas = Canvas::new(target.view(), *size_px, still.time, WallTime::default());
        compositor.direction = still.direction;
        let mut game = Cow::Borrowed(still.game);
        if matches!(still.presentation, Presentation::Begin) {
            game.to_mut().begun = false;
        }
        match still.presentation {
            Presentation::Bare(mode) => compositor.mode = mode.clone(),
            Presentation::CloseOn(thing) => compositor.look_at(Camera::Thing(thing.clone())),
            Presentation::Page(page) => compositor.look_at(Camera::Page(*page)),
            Presentation::Begin | Presentation::Play(_) => {
                let mut passes = 1;
                if !mem::replace(settled, true) {
                    // So that the overlays can find the plots.
                    compositor.draw(canvas, &game);
                    if let Presentation::Play(Some(opening)) = still.presentation {
                        compositor.open(*opening);
                    }
                    compositor.fit(*size_px, 1.0, &game.settings);
                    passes = SETTLING_PASSES;
                }
                let size = egui::Vec2::from(size_px.as_vec2().to_array())
                    / compositor.egui().zoom_factor();
                for pass in 0..passes {
                    if pass == 1 && compositor.has_moved_the_plots() {
                        let frame = compositor.frame(canvas, &game, FrameBuilder::finished_frame);
                        compositor.renderer.draw(&frame, target.view());
                    }
                    let input = RawInput {
                        screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size)),
                        time: Some(compositor.egui().input(|input| input.time) + 0.5),
                        ..RawInput::default()
                    };
                    compositor.run_overlays(input, &game);
                }
            }
        }
        compositor.frame(canvas, &game, FrameBuilder::finished_frame)
    }
}
