//! The sim and saver threads, and the channels to them.

use std::{
    io,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender, TrySendError, bounded, select};
use last_garden_engine::WallTime;
use last_garden_save::Reason;
use tracing::debug_span;

use crate::{
    Clock, Frame, Opened, Request,
    keeper::Keeper,
    saver::{Job, Saver},
};

const MOST_QUEUED_REQUESTS: usize = 256;
/// The sim answers in microseconds. This only bounds the wait on a starved machine.
const LONGEST_WAIT_FOR_ANSWER: Duration = Duration::from_secs(2);

/// A garden running on its own thread, which never waits for a window.
#[derive(Debug)]
pub struct Runtime {
    requests: Sender<Request>,
    requests_sent: u64,
    frames: Receiver<Arc<Frame>>,
    latest: Arc<Frame>,
    thread: JoinHandle<Result<(), StopError>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SendError {
    #[error("the garden has too many requests waiting")]
    Full,
    #[error("the garden's thread has stopped")]
    Stopped,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StopError {
    #[error("the garden could not be saved on closing: {0}")]
    Unsaved(String),
    #[error("a thread of the garden stopped unexpectedly")]
    Crashed,
}

impl Runtime {
    /// Catches the garden up and starts it. `on_frame` runs on the sim thread for every frame.
    pub fn start(
        opened: Opened,
        clock: impl Clock,
        mut on_frame: impl FnMut(&Frame) + Send + 'static,
    ) -> io::Result<Self> {
        let keeper = debug_span!("catch up")
            .in_scope(|| Keeper::new(opened.session, opened.begun, clock.now()));
        let latest = Arc::new(keeper.frame());
        on_frame(&latest);
        let (requests, inbox) = bounded(MOST_QUEUED_REQUESTS);
        let (outbox, frames) = bounded(1);
        let unclaimed = frames.clone();
        let publish = move |frame: Frame| {
            let frame = Arc::new(frame);
            // The latest wins. With one sender, emptying the slot makes the send succeed.
            unclaimed.try_recv().ok();
            outbox.try_send(frame.clone()).ok();
            on_frame(&frame);
        };
        let saver = SaverThread::start(opened.saver)?;
        let thread = thread::Builder::new()
            .name("sim".into())
            .spawn(move || run(keeper, &clock, &inbox, saver, publish))?;
        Ok(Self {
            requests,
            requests_sent: 0,
            frames,
            latest,
            thread,
        })
    }

    /// Queues a request, which is handled exactly once.
    pub fn send(&mut self, request: Request) -> Result<(), SendError> {
        self.requests
            .try_send(request)
            .map_err(|error| match error {
                TrySendError::Full(_) => SendError::Full,
                TrySendError::Disconnected(_) => SendError::Stopped,
            })?;
        self.requests_sent += 1;
        Ok(())
    }

    /// The newest frame. It waits a moment if need be, so that it shows every request sent.
    pub fn latest(&mut self) -> Arc<Frame> {
        if let Ok(frame) = self.frames.try_recv() {
            self.latest = frame;
        }
        let deadline = Instant::now() + LONGEST_WAIT_FOR_ANSWER;
        while self.latest.requests_handled < self.requests_sent
            && let Ok(frame) = self.frames.recv_deadline(deadline)
        {
            self.latest = frame;
        }
        self.latest.clone()
    }

    /// Handles what is queued, saves, and releases the data folder.
    pub fn stop(self, reason: Reason) -> Result<(), StopError> {
        self.requests
            .send(Request::Save(reason))
            .map_err(|_| StopError::Crashed)?;
        drop(self.requests);
        self.thread.join().map_err(|_| StopError::Crashed)?
    }
}

fn run(
    mut keeper: Keeper,
    clock: &impl Clock,
    inbox: &Receiver<Request>,
    saver: SaverThread,
    mut publish: impl FnMut(Frame),
) -> Result<(), StopError> {
    loop {
        let request = select! {
            recv(inbox) -> request => match request {
                Ok(request) => Some(request),
                Err(_) => break,
            },
            recv(saver.outcomes) -> outcome => {
                keeper.schedule.finished(outcome.map_err(|_| StopError::Crashed)?, clock.now());
                None
            }
            default(keeper.until_next_frame(clock.now())) => None,
        };
        let now = clock.now();
        if let Some(job) = debug_span!("step").in_scope(|| keeper.step(now, request)) {
            saver.send(job, now)?;
        }
        debug_span!("publish").in_scope(|| publish(keeper.frame()));
    }

    let now = clock.now();
    if keeper.schedule.is_in_flight() {
        keeper.schedule.finished(saver.wait()?, now);
    }
    while let Some(job) = keeper.last_job(now) {
        saver.send(job, now)?;
        saver.wait()?.map_err(StopError::Unsaved)?;
    }
    saver.join()
}

struct SaverThread {
    jobs: Sender<(Job, WallTime)>,
    outcomes: Receiver<Result<(), String>>,
    thread: JoinHandle<()>,
}

impl SaverThread {
    fn start(mut saver: Saver) -> io::Result<Self> {
        let (jobs, inbox) = bounded::<(Job, WallTime)>(1);
        let (outbox, outcomes) = bounded(1);
        let thread = thread::Builder::new().name("saver".into()).spawn(move || {
            for (job, now) in inbox {
                if outbox
                    .send(saver.run(&job, now).map_err(|error| error.to_string()))
                    .is_err()
                {
                    break;
                }
            }
        })?;
        Ok(Self {
            jobs,
            outcomes,
            thread,
        })
    }

    fn send(&self, job: Job, now: WallTime) -> Result<(), StopError> {
        self.jobs.send((job, now)).map_err(|_| StopError::Crashed)
    }

    fn wait(&self) -> Result<Result<(), String>, StopError> {
        self.outcomes.recv().map_err(|_| StopError::Crashed)
    }

    fn join(self) -> Result<(), StopError> {
        drop(self.jobs);
        self.thread.join().map_err(|_| StopError::Crashed)
    }
}
