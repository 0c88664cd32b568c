//! An open window, and all that lasts only as long as it does. Each of its jobs has a file.

mod companion;
mod drawing;
mod events;
mod intents;
mod packs;
mod reload;

use std::{ops::Range, time::Instant};

use anyhow::Result;
use last_garden_compositor::Compositor;
use last_garden_content::Phrase;
use last_garden_loader::LiveReload;
use last_garden_ui::{Gamepad, Opening, SaveNews};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};

use super::{
    fullscreen::FullscreenSync, input::Input, meter::Meter, pacing::Pacing, play::Play,
    screen::Screen, wake::Wake, window_manager::WindowManager,
};
use crate::embedded::built_in_files;

/// What must wait until there is a window.
#[derive(Default)]
pub(super) struct OnOpening {
    pub(super) news: Option<SaveNews>,
    pub(super) overlay: Option<Opening>,
    pub(super) live: Option<LiveReload>,
    pub(super) as_companion: bool,
    pub(super) has_an_artist: bool,
}

pub(super) struct Shell {
    compositor: Compositor,
    input: Input,
    screen: Screen,
    pacing: Pacing,
    meter: Meter,
    opened_at: Instant,
    occluded: bool,
    fullscreen: FullscreenSync,
    gamepad: Gamepad,
    /// Whether the next frame is one that we asked for. Any other is the system's, whose picture is gone.
    has_asked_for_a_frame: bool,
    /// The system's request for a frame may be merged with ours, so this is noted apart.
    was_uncovered: bool,
    /// What the simulation was last told.
    is_dozing: bool,
    /// The numbers of those that the overlays have yet to see.
    untraced_presses: Range<u64>,
}

impl Shell {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Wake>,
        play: &mut Play,
        on_opening: OnOpening,
    ) -> Result<Self> {
        let OnOpening { news, overlay, .. } = on_opening;
        let manager = WindowManager::connect(event_loop);
        let attributes = play
            .placement
            .attributes(event_loop, &manager)
            .with_title(play.data.content.strings().get(Phrase::Title))
            .with_visible(false);
        let screen = Screen::open(event_loop, attributes, play.computer.adapter_wish())?;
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
        let opened_at = Instant::now();
        let mut pacing = Pacing::new(screen.gpu.is_software(), opened_at);
        pacing.has_an_artist = on_opening.has_an_artist;
        pacing.attend(opened_at);
        let mut shell = Self {
            compositor,
            input,
            screen,
            pacing,
            meter: Meter::new(opened_at),
            opened_at,
            occluded: false,
            fullscreen: FullscreenSync::new(manager),
            gamepad: Gamepad::default(),
            has_asked_for_a_frame: false,
            was_uncovered: false,
            is_dozing: false,
            untraced_presses: 0..0,
        };
        shell.list_adapters(play);
        play.placement.place(&shell.screen.window);
        if on_opening.as_companion {
            shell.become_companion(play, None)?;
        }
        shell.screen.window.set_visible(true);
        play.placement.place_if_companion(&shell.screen.window);
        play.placement.maximise_if_it_was(&shell.screen.window);
        // A window that opens behind another is never told that it lacks the focus.
        shell.pacing.focused = shell.screen.window.has_focus();
        shell.pacing.display_hz = shell.screen.display_hz();
        Ok(shell)
    }

    /// Asks for a frame if one is due, and says how long to wait if not.
    pub(super) fn plan(&mut self) -> ControlFlow {
        let now = Instant::now();
        match self.pacing.next_frame_at(now) {
            Some(due) if due > now => return ControlFlow::WaitUntil(due),
            Some(_) => {
                self.has_asked_for_a_frame = true;
                self.screen.window.request_redraw();
            }
            None => {}
        }
        ControlFlow::Wait
    }

    /// Remembers where the window was, and closes it.
    pub(super) fn close(self, play: &mut Play) {
        play.placement.write(&self.screen.window);
    }
}
