//! An open window, and all that lasts only as long as it does. Each of its jobs has a file.

mod drawing;
mod events;
mod intents;
mod packs;
mod reload;

use std::time::Instant;

use anyhow::Result;
use last_garden_compositor::Compositor;
use last_garden_content::Phrase;
use last_garden_ui::{Opening, SaveNews};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};

use super::{
    fullscreen::FullscreenSync, input::Input, meter::Meter, pacing::Pacing, play::Play,
    screen::Screen, wake::Wake, window_manager::WindowManager,
};
use crate::embedded::built_in_files;

pub(super) struct Shell {
    compositor: Compositor,
    input: Input,
    screen: Screen,
    pacing: Pacing,
    meter: Meter,
    opened_at: Instant,
    occluded: bool,
    fullscreen: FullscreenSync,
}

impl Shell {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Wake>,
        play: &mut Play,
        news: Option<SaveNews>,
        overlay: Option<Opening>,
    ) -> Result<Self> {
        let manager = WindowManager::connect(event_loop);
        let attributes = play
            .placement
            .attributes(event_loop, &manager)
            .with_title(play.data.content.strings().get(Phrase::Title))
            .with_visible(false);
        let screen = Screen::open(event_loop, attributes)?;
        let mut compositor =
            Compositor::new(&screen.gpu, &play.data, screen.format).or_else(|_| {
                // The first revision offers the refused shaders again, and the refusal is told then.
                play.data = play.data.with_shaders_of(&built_in_files())?;
                anyhow::Ok(Compositor::new(&screen.gpu, &play.data, screen.format)?)
            })?;
        if let Some(news) = news {
            compositor.tell_of_save(news);
        }
        if let Some(overlay) = overlay {
            compositor.open(overlay);
        }
        let input = Input::new(event_loop, proxy, compositor.egui(), &screen);
        screen.window.set_visible(true);
        play.placement.maximise_if_it_was(&screen.window);
        let opened_at = Instant::now();
        let mut pacing = Pacing::new(screen.gpu.is_software(), opened_at);
        // A window that opens behind another is never told that it lacks the focus.
        pacing.focused = screen.window.has_focus();
        Ok(Self {
            compositor,
            input,
            screen,
            pacing,
            meter: Meter::new(opened_at),
            opened_at,
            occluded: false,
            fullscreen: FullscreenSync::new(manager),
        })
    }

    pub(super) fn plan(&mut self) -> ControlFlow {
        match self.pacing.next_frame_at() {
            Some(due) if due > Instant::now() => return ControlFlow::WaitUntil(due),
            Some(_) => self.screen.window.request_redraw(),
            None => {}
        }
        ControlFlow::Wait
    }

    /// Remembers where the window was, and closes it.
    pub(super) fn close(self, play: &mut Play) {
        play.placement.write(&self.screen.window);
    }
}
