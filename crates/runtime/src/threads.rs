//! The sim and saver threads, and the channels to them.

use std::{
    io,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, TrySendError, bounded, select};
use last_garden_engine::WallTime;
use last_garden_protocol::{Command, ShowCommand};
use last_garden_save::{Conflict, Reason};
use tracing::debug_span;

use crate::{
    Clock, Opened, Recorder, Request, Session,
    saver::{Job, Saver},
    sim_loop::SimLoop,
};

const MOST_QUEUED_REQUESTS: usize = 256;
/// The sim answers in microseconds. This only bounds the wait on a starved machine.
const LONGEST_WAIT_FOR_ANSWER: Duration = Duration::from_secs(2);
/// How often an idle saver checks that its folder and lock are still there.
const CLAIM_CHECK: Duration = Duration::from_secs(1);

/// The host's ends of the channels. The sim thread publishes a `T` after each turn of its loop.
#[derive(Debug)]
pub(crate) struct Threads<T> {
    messages: Sender<Message>,
    requests_sent: u64,
    /// How many of those the next view must show.
    requests_awaited: u64,
    publications: Receiver<Publication<T>>,
    latest: Publication<T>,
    pub(crate) conflicts: Receiver<Conflict>,
    thread: JoinHandle<Result<(), StopError>>,
}

enum Message {
    Request(Request),
    CopySession(Sender<Session>),
}

#[derive(Debug)]
struct Publication<T> {
    value: Arc<T>,
    requests_handled: u64,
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

impl<T: Send + Sync + 'static> Threads<T> {
    pub(crate) fn start(
        opened: Opened,
        clock: impl Clock,
        make: fn(&SimLoop) -> T,
        mut on_publish: impl FnMut(&T) + Send + 'static,
    ) -> io::Result<Self> {
        let (recorder, now) = (opened.recorder, clock.now());
        if let Some(recorder) = &recorder {
            recorder.begin(&opened.session, opened.begun, now);
        }
        let sim =
            debug_span!("catch up").in_scope(|| SimLoop::new(opened.session, opened.begun, now));
        let publication = move |sim: &SimLoop| Publication {
            value: Arc::new(make(sim)),
            requests_handled: sim.requests_handled,
        };
        let latest = publication(&sim);
        on_publish(&latest.value);
        let (messages, inbox) = bounded(MOST_QUEUED_REQUESTS);
        let (outbox, publications) = bounded(1);
        let unclaimed = publications.clone();
        let publish = move |sim: &SimLoop| {
            let publication = publication(sim);
            let value = publication.value.clone();
            // The latest wins. With one sender, emptying the slot makes the send succeed.
            unclaimed.try_recv().ok();
            outbox.try_send(publication).ok();
            on_publish(&value);
        };
        let saver = SaverThread::start(opened.saver)?;
        let thread = thread::Builder::new()
            .name("sim".into())
            .spawn(move || run(sim, &clock, &inbox, saver, recorder, publish))?;
        Ok(Self {
            messages,
            requests_sent: 0,
            requests_awaited: 0,
            publications,
            latest,
            conflicts: opened.conflicts,
            thread,
        })
    }

    pub(crate) fn send(&mut self, request: Request) -> Result<(), SendError> {
        // Proving a class may take longer than a frame.
        let is_slow = matches!(request, Request::Play(Command::Show(ShowCommand::Enter(_))));
        let _span = debug_span!("request").entered();
        trace_flow("starts", [self.requests_sent + 1]);
        self.post(Message::Request(request))?;
        self.requests_sent += 1;
        if !is_slow {
            self.requests_awaited = self.requests_sent;
        }
        Ok(())
    }

    pub(crate) fn session(&self) -> Result<Session, SendError> {
        let (reply, copy) = bounded(1);
        self.post(Message::CopySession(reply))?;
        copy.recv().map_err(|_| SendError::Stopped)
    }

    fn post(&self, message: Message) -> Result<(), SendError> {
        (self.messages.try_send(message)).map_err(|error| match error {
            TrySendError::Full(_) => SendError::Full,
            TrySendError::Disconnected(_) => SendError::Stopped,
        })
    }

    pub(crate) fn latest(&mut self) -> Arc<T> {
        let seen = self.latest.requests_handled;
        if let Ok(publication) = self.publications.try_recv() {
            self.latest = publication;
        }
        let deadline = Instant::now() + LONGEST_WAIT_FOR_ANSWER;
        while self.latest.requests_handled < self.requests_awaited
            && let Ok(publication) = self.publications.recv_deadline(deadline)
        {
            self.latest = publication;
        }
        if self.latest.requests_handled > seen {
            let _span = debug_span!("view").entered();
            trace_flow("ends", seen + 1..=self.latest.requests_handled);
        }
        self.latest.value.clone()
    }

    pub(crate) fn stop(self, reason: Reason) -> Result<(), StopError> {
        let save = Message::Request(Request::Save(reason));
        self.messages.send(save).map_err(|_| StopError::Crashed)?;
        drop(self.messages);
        self.thread.join().map_err(|_| StopError::Crashed)?
    }
}

fn run(
    mut sim: SimLoop,
    clock: &impl Clock,
    inbox: &Receiver<Message>,
    saver: SaverThread,
    recorder: Option<Recorder>,
    mut publish: impl FnMut(&SimLoop),
) -> Result<(), StopError> {
    loop {
        let request = select! {
            recv(inbox) -> message => match message {
                Ok(Message::Request(request)) => Some(request),
                Ok(Message::CopySession(reply)) => {
                    reply.send(sim.session().clone()).ok();
                    continue;
                }
                Err(_) => break,
            },
            recv(saver.outcomes) -> outcome => {
                sim.schedule.finished(outcome.map_err(|_| StopError::Crashed)?, clock.now());
                None
            }
            recv(saver.claims_lost) -> lost => {
                lost.map_err(|_| StopError::Crashed)?;
                sim.schedule.want(Reason::Timer, clock.now());
                None
            }
            default(sim.until_next_frame(clock.now())) => None,
        };
        let now = clock.now();
        if let Some(recorder) = &recorder {
            recorder.step(sim.session(), now, request.as_ref());
        }
        let number = request.as_ref().map(|_| sim.requests_handled + 1);
        let job = debug_span!("step").in_scope(|| {
            trace_flow("passes", number);
            sim.step(now, request)
        });
        if let Some(job) = job {
            saver.send(job, now)?;
        }
        debug_span!("publish").in_scope(|| {
            trace_flow("passes", number);
            publish(&sim);
        });
    }
    if let Some(recorder) = &recorder {
        recorder.end(sim.session());
    }

    let now = clock.now();
    if sim.schedule.is_in_flight() {
        sim.schedule.finished(saver.wait()?, now);
    }
    while let Some(job) = sim.last_job(now) {
        saver.send(job, now)?;
        saver.wait()?.map_err(StopError::Unsaved)?;
    }
    saver.join()
}

/// Lets a trace follow each request, by its number, to the first view that shows it.
fn trace_flow(stage: &str, requests: impl IntoIterator<Item = u64>) {
    for id in requests {
        tracing::debug!(target: "last_garden::flow", name = "request", stage, id);
    }
}

struct SaverThread {
    jobs: Sender<(Job, WallTime)>,
    outcomes: Receiver<Result<(), String>>,
    /// The garden may have gone with the lock, and should be saved again at once.
    claims_lost: Receiver<()>,
    thread: JoinHandle<()>,
}

impl SaverThread {
    fn start(mut saver: Saver) -> io::Result<Self> {
        let (jobs, inbox) = bounded::<(Job, WallTime)>(1);
        let (outbox, outcomes) = bounded(1);
        let (alarm, claims_lost) = bounded(1);
        let thread = thread::Builder::new().name("saver".into()).spawn(move || {
            loop {
                match inbox.recv_timeout(CLAIM_CHECK) {
                    Ok((job, now)) => {
                        let outcome = saver.run(&job, now).map_err(|error| error.to_string());
                        if outbox.send(outcome).is_err() {
                            break;
                        }
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        if saver.reclaim() {
                            alarm.try_send(()).ok();
                        }
                    }
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        })?;
        Ok(Self {
            jobs,
            outcomes,
            claims_lost,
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
