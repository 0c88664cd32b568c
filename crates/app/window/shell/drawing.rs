//! One frame: input through the overlays, and then the picture onto the surface.

use std::{mem, time::Instant};

use anyhow::Result;
use egui::ViewportId;
use glam::UVec2;
use last_garden_compositor::{Moment, Recorded, Setting};
use last_garden_content::Phrase;
use last_garden_render::{PassClock, Profile};
use last_garden_runtime::{Clock, Request, SystemClock};
use last_garden_save::Reason;
use tracing::Level;

use super::Shell;
use crate::window::{
    pacing::Alertness,
    play::Play,
    screen::{Acquired, Screen, SurfaceImage},
};

impl Shell {
    pub(super) fn redraw(&mut self, play: &mut Play) -> Result<()> {
        let _span = tracing::debug_span!("frame").entered();
        let now = self.pacing.begin_frame(Instant::now());
        let is_ours = mem::take(&mut self.has_asked_for_a_frame);
        let may_be_spared =
            !mem::take(&mut self.was_uncovered) && is_ours && self.screen.is_steady();
        // A frame that must be shown has its image first, so that input waits while there is none.
        let mut image = None;
        if !may_be_spared {
            let Some(first) = self.acquire(play, now)? else {
                return Ok(());
            };
            image = Some(first);
        }
        let size_px = (image.as_ref()).map_or(self.screen.size_px(), |it| it.size_px);
        let is_resting = self.pacing.alertness(now) == Alertness::Resting;
        let scale = self.screen.window.scale_factor() as f32;
        (play.recording).follow(Setting::new(
            size_px,
            scale,
            self.compositor.companion(),
            is_resting,
        ));
        self.run_overlays(play, size_px, scale, now)?;

        let game = play.sim.view();
        let (time, wall_time) = (now - self.opened_at, SystemClock.now());
        play.recording.note(|| Recorded::frame(time, wall_time));
        self.compositor.hold_still(is_resting);
        let is_profiled = self.compositor.wants_gauges() || tracing::enabled!(Level::DEBUG);
        (self.compositor).time_passes(is_profiled.then(|| PassClock::of(&self.screen.gpu)));
        let staged = (self.compositor).stage(Moment::new(size_px, time, wall_time), &game);
        self.pacing.is_painting = staged.paints();
        if image.is_none() && staged.is_new() {
            image = self.screen.acquire_if_steady(size_px);
        }
        let is_missed = image.is_none() && staged.is_new();
        let output = self.screen.unless_lost(|| match &image {
            Some(image) => self.compositor.draw_staged(staged, &image.view),
            None => self.compositor.pass_over(staged),
        });
        let output = output.unwrap_or_default();
        // A lost device is noticed when the next image is asked for.
        let profile = self
            .screen
            .unless_lost(|| self.compositor.renderer().profile().ok()?);
        if let Some(image) = image {
            self.screen.present(image);
            self.count_frame(now, profile.flatten());
        }

        let viewport = output.viewport_output.get(&ViewportId::ROOT);
        let wanted = [
            (is_missed || self.compositor.is_moving()).then_some(now),
            viewport.and_then(|viewport| now.checked_add(viewport.repaint_delay)),
            self.gamepad.repeats_at().map(|at| self.opened_at + at),
        ];
        (wanted.into_iter().flatten()).for_each(|next| self.pacing.want_frame_at(next));
        if self.compositor.is_eventful(&game) {
            self.pacing.attend(now);
        }
        let (window, settings) = (&self.screen.window, &game.settings);
        self.input.apply_output(window, output.platform_output);
        self.pacing.cap = settings.frame_cap;
        (self.fullscreen).follow_setting(
            window,
            settings.fullscreen && self.compositor.companion().is_none(),
        );
        Ok(())
    }

    fn count_frame(&mut self, begun_at: Instant, profile: Option<Profile>) {
        if let Some(interval) = self.meter.count(begun_at, self.compositor.stats(), profile) {
            let texture_bytes = self.compositor.renderer().texture_bytes();
            self.compositor
                .update_gauges(|| interval.gauges(texture_bytes));
            self.compositor.set_pass_gauges(interval.passes());
        }
    }

    /// None if there is nothing to draw on yet, in which case another frame is asked for.
    fn acquire(&mut self, play: &mut Play, now: Instant) -> Result<Option<SurfaceImage>> {
        let was_blind = self.screen.is_recovering();
        match self.screen.acquire()? {
            Acquired::Image(image) => return Ok(Some(image)),
            Acquired::Nothing => {}
            Acquired::NewDevice => self.move_to_new_device(play)?,
        }
        if !was_blind && self.screen.is_recovering() {
            play.step_away(Reason::Hidden)?;
        }
        self.pacing.attend(now);
        Ok(None)
    }

    fn move_to_new_device(&mut self, play: &Play) -> Result<()> {
        self.list_adapters(play);
        if mem::take(&mut self.screen.is_let_down) {
            let news = play.data.content.strings().get(Phrase::AdapterInSoftware);
            log::warn!("{news}");
            self.compositor.report_status(news.into());
        }
        let Screen { gpu, format, .. } = &self.screen;
        self.input.set_longest_side_px(gpu.longest_side_px());
        self.pacing.is_software = gpu.is_software();
        let moved = (self.screen).unless_lost(|| self.compositor.move_to(gpu, &play.data, *format));
        Ok(moved.unwrap_or(Ok(()))?)
    }

    fn run_overlays(
        &mut self,
        play: &mut Play,
        size_px: UVec2,
        scale: f32,
        now: Instant,
    ) -> Result<()> {
        let window = self.screen.window.clone();
        self.compositor
            .fit(size_px, scale, &play.sim.view().settings);
        self.input.add(self.gamepad.repeat(now - self.opened_at));
        for input in self.input.passes(&window, size_px) {
            let _span = tracing::debug_span!("pass").entered();
            for id in self.untraced_presses.by_ref() {
                tracing::debug!(target: "last_garden::flow", name = "press", stage = "ends", id);
            }
            let game = play.sim.view();
            play.recording.note(|| Recorded::pass(&input));
            for intent in self.compositor.run_overlays(input, &game) {
                self.act(play, intent)?;
            }
            if let Some(arrangement) = self.compositor.take_arrangement() {
                play.sim.send(Request::Arrange(arrangement))?;
            }
            self.answer_for_packs(play)?;
            self.answer_for_the_window(play)?;
        }
        Ok(())
    }
}
