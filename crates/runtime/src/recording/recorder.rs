//! Writes a recording as the game is played.

use std::{
    fmt,
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use last_garden_engine::WallTime;
use last_garden_save::copy;
use serde::Serialize;

use super::{Asked, FORMAT, Heading, Line};
use crate::{Request, Session};

/// Left for the last line.
const SPARE_BYTES: u64 = 64;

/// Shared by the sim thread and its host, so that their lines are in the order in which they happened.
/// Each line is written at once, so a crash loses none.
#[derive(Clone)]
pub struct Recorder(Arc<Mutex<Tape>>);

struct Tape {
    /// None once it has ended.
    file: Option<Box<dyn Write + Send>>,
    began: WallTime,
    room_bytes: u64,
    failure: Option<io::Error>,
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}

impl Recorder {
    /// The largest that a recording may be. One that reaches it ends there, whole.
    pub const MOST_MIB: u64 = 64;

    /// Give it to [`Opened::record`](crate::Opened::record).
    pub fn new(file: impl Write + Send + 'static) -> Self {
        Self::with_room(file, Self::MOST_MIB << 20)
    }

    fn with_room(file: impl Write + Send + 'static, bytes: u64) -> Self {
        Self(Arc::new(Mutex::new(Tape {
            file: Some(Box::new(file)),
            began: WallTime::default(),
            room_bytes: bytes - SPARE_BYTES,
            failure: None,
        })))
    }

    /// Keeps a line of the host's own.
    pub fn note(&self, line: &impl Serialize) {
        self.tape().add(&Line::Host(line));
    }

    /// Why it stopped, if it could not be written. The game goes on meanwhile.
    pub fn take_failure(&self) -> Option<io::Error> {
        self.tape().failure.take()
    }

    pub(crate) fn begin(&self, session: &Session, begun: bool, now: WallTime) {
        let mut tape = self.tape();
        tape.began = now;
        match copy::encode(&session.payload()) {
            Ok(garden) => {
                tape.add(&Heading {
                    recording: FORMAT,
                    game: env!("CARGO_PKG_VERSION").into(),
                    at: now.unix_ms,
                    begun,
                    garden,
                });
            }
            Err(error) => tape.fail(io::Error::other(error)),
        }
    }

    /// For a step that `session` is about to take.
    pub(crate) fn step(&self, session: &Session, now: WallTime, request: Option<&Request>) {
        let mut tape = self.tape();
        if tape.file.is_none() {
            return;
        }
        let time = now.unix_ms.saturating_sub(tape.began.unix_ms);
        let line: Line<()> = match request.map_or(Ok(None), Asked::of) {
            Ok(Some(asked)) => Line::Ask(time, asked),
            Ok(None) => Line::Step(time),
            Err(error) => return tape.fail(io::Error::other(error)),
        };
        if !tape.add(&line) {
            log::warn!(
                "the recording has ended at its limit of {} MiB",
                Self::MOST_MIB
            );
            tape.end(session);
        }
    }

    pub(crate) fn end(&self, session: &Session) {
        self.tape().end(session);
    }

    fn tape(&self) -> MutexGuard<'_, Tape> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tape {
    /// False if there is no room for it, nor from then on for any other.
    fn add(&mut self, line: &impl Serialize) -> bool {
        let Some(file) = &mut self.file else {
            return true;
        };
        let written = serde_json::to_string(line)
            .map_err(io::Error::from)
            .and_then(|text| {
                self.room_bytes = self.room_bytes.saturating_sub(text.len() as u64 + 1);
                match self.room_bytes {
                    0 => Ok(()),
                    _ => file.write_all((text + "\n").as_bytes()),
                }
            });
        written.unwrap_or_else(|error| self.fail(error));
        self.room_bytes > 0
    }

    fn end(&mut self, session: &Session) {
        self.room_bytes = SPARE_BYTES;
        self.add(&Line::<()>::End(session.hash().to_string()));
        self.file = None;
    }

    fn fail(&mut self, error: io::Error) {
        log::warn!("the recording has stopped: {error}");
        (self.file, self.failure) = (None, Some(error));
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use last_garden_sim::Rulebook;
    use last_garden_test_support::{CONTENT, Folder};

    use super::*;
    use crate::{Replay, sim_loop::SimLoop};

    #[test]
    fn a_recording_that_reaches_its_limit_ends_there_whole() {
        let book = Rulebook::new(CONTENT.rules().clone(), CONTENT.rule_tables()).unwrap();
        let (folder, start) = (Folder::default(), WallTime::default());
        let recorder = Recorder::with_room(File::create(folder.path("play")).unwrap(), 6_000);
        let session = Session::start(&book, start);
        recorder.begin(&session, true, start);
        let mut sim = SimLoop::new(session, true, start);
        for now in (1..1_000).map(|step| start.plus_ms(200 * step)) {
            recorder.note(&"the host's");
            recorder.step(sim.session(), now, None);
            sim.step(now, None);
        }
        recorder.end(sim.session());

        let text = fs::read_to_string(folder.path("play")).unwrap();
        assert!((5_900..=6_000).contains(&text.len()));
        let mut replay = Replay::open(&text, &book, false).unwrap();
        replay.finish().unwrap();
        assert!((50..500).contains(&replay.steps_taken()));
    }
}
