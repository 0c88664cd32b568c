//! What winit calls: it opens the window, passes events on, and ends the loop.

use std::{mem, ops::ControlFlow};

use anyhow::Result;
use last_garden_loader::LiveReload;
use last_garden_save::Reason;
use last_garden_ui::{Opening, SaveNews};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy},
    window::WindowId,
};

use super::{play::Play, shell::Shell, wake::Wake};

/// What must wait until there is a window.
#[derive(Default)]
pub(super) struct OnOpening {
    pub(super) news: Option<SaveNews>,
    pub(super) overlay: Option<Opening>,
    pub(super) live: Option<LiveReload>,
}

/// Runs until the window closes, and then stops the game.
pub(super) fn run(event_loop: EventLoop<Wake>, play: Play, on_opening: OnOpening) -> Result<()> {
    let mut handler = Handler {
        play,
        proxy: event_loop.create_proxy(),
        on_opening,
        shell: None,
        ending: Ok(Reason::Closed),
    };
    let ran = event_loop.run_app(&mut handler);
    let Handler { play, ending, .. } = handler;
    play.stop(*ending.as_ref().unwrap_or(&Reason::Closed))?;
    ending?;
    Ok(ran?)
}

struct Handler {
    play: Play,
    proxy: EventLoopProxy<Wake>,
    on_opening: OnOpening,
    shell: Option<Shell>,
    ending: Result<Reason>,
}

impl Handler {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let OnOpening {
            news,
            overlay,
            live,
        } = mem::take(&mut self.on_opening);
        self.shell = Some(Shell::open(
            event_loop,
            &self.proxy,
            &mut self.play,
            news,
            overlay,
        )?);
        if let Some(live) = live {
            let proxy = self.proxy.clone();
            let tell = move |revision| drop(proxy.send_event(Wake::Revised(Box::new(revision))));
            self.play.packs.loader = Some(live.follow(tell)?);
        }
        Ok(())
    }

    fn end(&mut self, event_loop: &ActiveEventLoop, ending: Result<Reason>) {
        self.ending = ending;
        event_loop.exit();
    }
}

impl ApplicationHandler<Wake> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shell.is_none()
            && let Err(error) = self.open(event_loop)
        {
            self.end(event_loop, Err(error));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(shell) = &mut self.shell else { return };
        match shell.take_event(&mut self.play, &event) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => self.end(event_loop, Ok(Reason::Closed)),
            Err(error) => self.end(event_loop, Err(error)),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        let result = match (wake, &mut self.shell) {
            (Wake::Signal, _) => return self.end(event_loop, Ok(Reason::Signal)),
            (Wake::Published, Some(shell)) => shell.take_publication(&mut self.play),
            (Wake::TaskDone(outcome), Some(shell)) => shell.take_outcome(&mut self.play, outcome),
            (Wake::Revised(revision), Some(shell)) => {
                shell.take_revision(&mut self.play, *revision)
            }
            (Wake::ScreenReader(event), Some(shell)) => {
                shell.take_screen_reader_event(event.window_event);
                Ok(())
            }
            (
                Wake::Published | Wake::TaskDone(_) | Wake::Revised(_) | Wake::ScreenReader(_),
                None,
            ) => Ok(()),
        };
        if let Err(error) = result {
            self.end(event_loop, Err(error));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(shell) = &mut self.shell {
            event_loop.set_control_flow(shell.plan());
        }
    }

    /// The surface and the clipboard must go while the display connection is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(shell) = self.shell.take() {
            shell.close(&mut self.play);
        }
    }
}
