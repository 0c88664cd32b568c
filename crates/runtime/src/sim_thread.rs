//! A garden running on its own thread.

use std::{io, sync::Arc};

use last_garden_protocol::GameView;
use last_garden_save::{Conflict, Reason};

use crate::{
    Clock, Opened, Request, SendError, Session, StopError, sim_loop::SimLoop, threads::Threads,
};

/// Takes [`Request`]s and publishes a [`GameView`] after each, and at every tick. It never waits
/// for a window.
#[derive(Debug)]
pub struct SimThread(Threads<GameView>);

impl SimThread {
    /// Catches the garden up and starts it. `on_view` runs on the sim thread for every view.
    pub fn start(
        opened: Opened,
        clock: impl Clock,
        on_view: impl FnMut(&GameView) + Send + 'static,
    ) -> io::Result<Self> {
        Threads::start(opened, clock, SimLoop::view, on_view).map(Self)
    }

    /// Queues a request, which is handled exactly once.
    pub fn send(&mut self, request: Request) -> Result<(), SendError> {
        self.0.send(request)
    }

    /// The newest view. It waits a moment if need be, so that it shows every request sent, except
    /// for the entering of a class.
    pub fn view(&mut self) -> Arc<GameView> {
        self.0.latest()
    }

    /// A copy of the whole garden after every request sent, as for exporting it.
    pub fn session(&self) -> Result<Session, SendError> {
        self.0.session()
    }

    /// Another garden that was found in the data folder and kept, on opening or since. The player
    /// must be told. Each is given once.
    pub fn next_conflict(&self) -> Option<Conflict> {
        self.0.conflicts.try_recv().ok()
    }

    /// Handles what is queued, saves, and releases the data folder.
    pub fn stop(self, reason: Reason) -> Result<(), StopError> {
        self.0.stop(reason)
    }
}
