//! Plays a recording again, with no threads, clock or data folder.

use std::{iter::Zip, ops::RangeFrom, str::Lines};

use last_garden_engine::WallTime;
use last_garden_protocol::GameView;
use last_garden_sim::Rulebook;
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{FORMAT, Heading, Line, restore};
use crate::{Session, sim_loop::SimLoop};

/// Why a recording cannot be played, or did not come out as it was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    #[error("this is not a recording made with --record")]
    Foreign,
    #[error("this recording is in format {0}, which needs a newer game")]
    Newer(u64),
    #[error("this recording is cut short at line {0}; --unfinished plays as much as there is")]
    Cut(usize),
    #[error("line {line}: {cause}")]
    Unreadable { line: usize, cause: String },
    #[error(
        "the garden's hash is {found}, and version {game} recorded {recorded}: either the recording \
         has been changed, or the rules differ. Pass any --files that it was played with"
    )]
    Diverged {
        found: String,
        recorded: String,
        game: String,
    },
}

/// A recording that is being played.
#[derive(Debug)]
pub struct Replay<'a> {
    sim: SimLoop,
    lines: Zip<RangeFrom<usize>, Lines<'a>>,
    began: WallTime,
    game: String,
}

impl<'a> Replay<'a> {
    /// One that has no end is refused, unless it `may_be_cut`.
    pub fn open(text: &'a str, book: &Rulebook, may_be_cut: bool) -> Result<Self, RecordingError> {
        #[derive(Deserialize)]
        struct Format {
            recording: u64,
        }

        let text = text.trim_end();
        let blank_lines = text.lines().take_while(|it| it.trim().is_empty()).count();
        let first = text.lines().nth(blank_lines).unwrap_or_default();
        let (before, last) = text.rsplit_once('\n').unwrap_or((text, ""));
        let cut = || RecordingError::Cut(text.lines().count());
        match serde_json::from_str(first) {
            Ok(Format { recording: FORMAT }) => {}
            Ok(Format { recording }) if recording > FORMAT => {
                return Err(RecordingError::Newer(recording));
            }
            Err(error) if error.is_eof() && first.trim_start().starts_with("{\"recording\"") => {
                return Err(unreadable(
                    blank_lines + 1,
                    "it is cut short, within the garden",
                ));
            }
            Ok(_) | Err(_) => return Err(RecordingError::Foreign),
        }
        let whole = match serde_json::from_str::<Line<IgnoredAny>>(last) {
            Ok(Line::End(_)) => text,
            _ if !may_be_cut => return Err(cut()),
            Ok(Line::Step(_) | Line::Ask(..) | Line::Host(_)) => text,
            Err(_) => before,
        };
        let mut lines = (1..).zip(whole.lines());
        lines.nth(blank_lines);
        let heading: Heading = parse(blank_lines + 1, first)?;
        let session =
            restore(&heading.garden, book).map_err(|cause| unreadable(blank_lines + 1, cause))?;
        let began = WallTime {
            unix_ms: heading.at,
        };
        Ok(Self {
            sim: SimLoop::new(session, heading.begun, began),
            lines,
            began,
            game: heading.game,
        })
    }

    /// Plays up to the host's next line, and gives that. None at the end, where the hash is checked.
    pub fn next_of_host<H: DeserializeOwned>(&mut self) -> Result<Option<H>, RecordingError> {
        while let Some((number, text)) = self.lines.find(|(_, text)| !text.trim().is_empty()) {
            let (time, request) = match parse(number, text)? {
                Line::Host(line) => return Ok(Some(line)),
                Line::Step(time) => (time, None),
                Line::Ask(time, asked) => {
                    let request = asked.request(self.session().rulebook());
                    (
                        time,
                        Some(request.map_err(|cause| unreadable(number, cause))?),
                    )
                }
                Line::End(recorded) => {
                    self.check(recorded)?;
                    continue;
                }
            };
            // Nothing is saved, so its job is dropped.
            self.sim.step(self.began.plus_ms(time), request);
        }
        Ok(None)
    }

    /// Plays all that is left.
    pub fn finish(&mut self) -> Result<(), RecordingError> {
        while self.next_of_host::<IgnoredAny>()?.is_some() {}
        Ok(())
    }

    pub fn session(&self) -> &Session {
        self.sim.session()
    }

    pub fn view(&self) -> GameView {
        self.sim.view()
    }

    /// It grows whenever the view may have changed.
    pub fn steps_taken(&self) -> u64 {
        self.sim.steps_taken
    }

    fn check(&self, recorded: String) -> Result<(), RecordingError> {
        let (found, game) = (self.session().hash().to_string(), self.game.clone());
        match found == recorded {
            true => Ok(()),
            false => Err(RecordingError::Diverged {
                found,
                recorded,
                game,
            }),
        }
    }
}

fn parse<T: DeserializeOwned>(number: usize, text: &str) -> Result<T, RecordingError> {
    serde_json::from_str(text).map_err(|error| {
        // It counts lines within this one.
        let cause = error.to_string().replace("at line 1 column", "at column");
        unreadable(number, cause)
    })
}

fn unreadable(line: usize, cause: impl Into<String>) -> RecordingError {
    let cause = cause.into();
    RecordingError::Unreadable { line, cause }
}
