//! What winit calls: it opens the window, passes events on, and ends the loop.

use std::{mem, ops::ControlFlow};

use anyhow::Result;
use last_garden_save::Reason;
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy},
    window::WindowId,
};

use super::{
    play::Play,
    shell::{OnOpening, Shell},
    wake::Wake,
};

/// Runs until the window closes, and then stops the game.
pub(super) fn run(event_loop: EventLoop<Wake>, play: Play, on_opening: OnOpening) -> Result<()> {
    let mut handler = Handler {
        play: Some(play),
        proxy: event_loop.create_proxy(),
        on_opening,
        shell: None,
        ending: Ok(Reason::Closed),
    };
    let ran = event_loop.run_app(&mut handler);
    handler.stop();
    handler.ending?;
    Ok(ran?)
}

struct Handler {
    /// None once the garden has had its closing save.
    play: Option<Play>,
    proxy: EventLoopProxy<Wake>,
    on_opening: OnOpening,
    shell: Option<Shell>,
    ending: Result<Reason>,
}

impl Handler {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(play) = &mut self.play else {
            return Ok(());
        };
        let mut on_opening = mem::take(&mut self.on_opening);
        let live = on_opening.live.take();
        self.shell = Some(Shell::open(event_loop, &self.proxy, play, on_opening)?);
        if let Some(live) = live {
            let proxy = self.proxy.clone();
            let tell = move |revision| drop(proxy.send_event(Wake::Revised(Box::new(revision))));
            play.packs.loader = Some(live.follow(tell)?);
        }
        Ok(())
    }

    /// A failure to save is what the player most needs to hear of.
    fn stop(&mut self) {
        let reason = *self.ending.as_ref().unwrap_or(&Reason::Closed);
        if let Some(Err(error)) = self.play.take().map(|play| play.stop(reason)) {
            self.ending = Err(error);
        }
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
        let (Some(shell), Some(play)) = (&mut self.shell, &mut self.play) else {
            return;
        };
        match shell.take_event(play, &event) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => self.end(event_loop, Ok(Reason::Closed)),
            Err(error) => self.end(event_loop, Err(error)),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        let Some(play) = &mut self.play else { return };
        let result = match (wake, &mut self.shell) {
            (Wake::Signal, _) => return self.end(event_loop, Ok(Reason::Signal)),
            (Wake::Published, Some(shell)) => shell.take_publication(play),
            (Wake::TaskDone(outcome), Some(shell)) => shell.take_outcome(play, outcome),
            (Wake::Revised(revision), Some(shell)) => shell.take_revision(play, *revision),
            (Wake::Pad(event), Some(shell)) => {
                shell.take_pad_event(play, event);
                Ok(())
            }
            (Wake::ScreenReader(event), Some(shell)) => {
                shell.take_screen_reader_event(event.window_event);
                Ok(())
            }
            (
                Wake::Published
                | Wake::Pad(_)
                | Wake::TaskDone(_)
                | Wake::Revised(_)
                | Wake::ScreenReader(_),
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

    /// The surface and the clipboard must go while the display connection is still open. After Cmd+Q
    /// the loop never returns, so the closing save is made here too.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some((shell, play)) = self.shell.take().zip(self.play.as_mut()) {
            shell.close(play);
        }
        self.stop();
    }
}
