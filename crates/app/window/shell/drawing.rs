//! One frame: input through the overlays, and then the picture onto the surface.

use std::time::Instant;

use anyhow::Result;
use egui::ViewportId;
use last_garden_compositor::Canvas;
use last_garden_loader::GameData;
use last_garden_runtime::{Clock, Request, SystemClock};
use last_garden_save::Reason;

use super::Shell;
use crate::window::{
    play::Play,
    screen::{Acquired, Screen, SurfaceImage},
};

impl Shell {
    pub(super) fn redraw(&mut self, play: &mut Play) -> Result<()> {
        let now = Instant::now();
        let _span = tracing::debug_span!("frame").entered();
        self.pacing.begin_frame(now);
        let was_blind = self.screen.is_recovering();
        // First, so that a skipped frame loses none of egui's textures.
        match self.screen.acquire()? {
            Acquired::Image(image) => return self.draw(play, image, now),
            Acquired::Nothing => {}
            Acquired::NewDevice => self.move_to_new_device(&play.data)?,
        }
        if !was_blind && self.screen.is_recovering() {
            play.step_away(Reason::Hidden)?;
        }
        self.pacing.want_frame_at(now);
        Ok(())
    }

    fn move_to_new_device(&mut self, data: &GameData) -> Result<()> {
        let Screen { gpu, format, .. } = &self.screen;
        self.input.set_longest_side_px(gpu.longest_side_px());
        self.pacing.is_software = gpu.is_software();
        let moved = self
            .screen
            .unless_lost(|| self.compositor.move_to(gpu, data, *format));
        Ok(moved.unwrap_or(Ok(()))?)
    }

    fn draw(&mut self, play: &mut Play, image: SurfaceImage, now: Instant) -> Result<()> {
        let (window, size_px) = (self.screen.window.clone(), image.size_px);
        self.compositor.fit(
            size_px,
            window.scale_factor() as f32,
            &play.sim.view().settings,
        );
        for input in self.input.passes(&window, size_px) {
            let game = play.sim.view();
            for intent in self.compositor.run_overlays(input, &game) {
                self.act(play, intent)?;
            }
            if let Some(arrangement) = self.compositor.take_arrangement() {
                play.sim.send(Request::Arrange(arrangement))?;
            }
            self.answer_for_packs(&mut play.packs);
        }

        let game = play.sim.view();
        let canvas = Canvas::new(
            &image.view,
            size_px,
            now - self.opened_at,
            SystemClock.now(),
        );
        let draw = || self.compositor.draw(canvas, &game);
        let output = self.screen.unless_lost(draw).unwrap_or_default();
        self.screen.present(image);
        if let Some(interval) = self.meter.count(now, self.compositor.stats()) {
            self.compositor.update_gauges(|| interval.gauges());
        }

        let delay = output
            .viewport_output
            .get(&ViewportId::ROOT)
            .map(|viewport| viewport.repaint_delay);
        let next = if self.compositor.is_moving() {
            Some(now)
        } else {
            delay.and_then(|delay| now.checked_add(delay))
        };
        next.into_iter()
            .for_each(|next| self.pacing.want_frame_at(next));
        self.input.apply_output(&window, output.platform_output);
        let settings = &game.settings;
        self.pacing.cap = settings.frame_cap;
        self.fullscreen.follow_setting(&window, settings.fullscreen);
        Ok(())
    }
}
