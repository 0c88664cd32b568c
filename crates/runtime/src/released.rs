//! The released forms of what has since grown: they take [`Rules`] where there is now a
//! [`Rulebook`](crate::Rulebook), and copy the whole session for every frame.

#![expect(deprecated, reason = "these are the deprecated items")]

use std::{io, path::Path, sync::Arc};

use last_garden_engine::WallTime;
use last_garden_protocol::{Rules, Snapshot};
use last_garden_save::{Payload, Reason};

use crate::{
    Clock, OpenError, Opened, Request, SendError, Session, StopError, Unplayable,
    sim_loop::SimLoop, threads::Threads,
};

impl Session {
    #[deprecated = "use `Session::start`"]
    pub fn new(rules: &Arc<Rules>, now: WallTime) -> Self {
        Self::start(&rules.clone().into(), now)
    }

    #[deprecated = "use `Session::restore`"]
    pub fn from_payload(rules: &Arc<Rules>, payload: &Payload) -> Result<Self, Unplayable> {
        Self::restore(&rules.clone().into(), payload)
    }

    #[deprecated = "use `Session::restore_if_intact`"]
    pub fn accept(
        rules: &Arc<Rules>,
        payload: &Payload,
    ) -> Result<Result<Self, Unplayable>, Unplayable> {
        Self::restore_if_intact(&rules.clone().into(), payload)
    }
}

impl Opened {
    #[deprecated = "use `Opened::load`"]
    pub fn open(folder: &Path, rules: &Arc<Rules>, now: WallTime) -> Result<Self, OpenError> {
        Self::load(folder, &rules.clone().into(), now)
    }
}

#[deprecated = "use `SimThread`"]
#[derive(Debug)]
pub struct Runtime(Threads<Frame>);

#[deprecated = "`SimThread` publishes a `GameView`"]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    pub snapshot: Snapshot,
    pub session: Session,
    pub begun: bool,
    pub save_failure: Option<String>,
}

impl Runtime {
    pub fn start(
        opened: Opened,
        clock: impl Clock,
        on_frame: impl FnMut(&Frame) + Send + 'static,
    ) -> io::Result<Self> {
        let frame = |sim: &SimLoop| {
            let view = sim.view();
            Frame {
                snapshot: view.snapshot,
                session: sim.session().clone(),
                begun: view.begun,
                save_failure: view.save_failure,
            }
        };
        Threads::start(opened, clock, frame, on_frame).map(Self)
    }

    pub fn send(&mut self, request: Request) -> Result<(), SendError> {
        self.0.send(request)
    }

    pub fn latest(&mut self) -> Arc<Frame> {
        self.0.latest()
    }

    pub fn stop(self, reason: Reason) -> Result<(), StopError> {
        self.0.stop(reason)
    }
}
