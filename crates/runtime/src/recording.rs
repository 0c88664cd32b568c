//! A play as a file: the garden that it began with, and then all that the simulation was told.
//!
//! The loop's body is a function of the time and a request, so those are enough to play it again.
//! A host may keep lines of its own among them.

mod recorder;
mod replay;

use last_garden_protocol::{Arrangement, Command, PlotIndex, SpeciesId};
use last_garden_save::{self as save, Change, CopyError, copy};
use last_garden_sim::Rulebook;
use serde::{Deserialize, Serialize};

pub use self::{
    recorder::Recorder,
    replay::{RecordingError, Replay},
};
use crate::{Request, Session, stored};

const FORMAT: u64 = 1;

/// The first line.
#[derive(Debug, Deserialize, Serialize)]
struct Heading {
    recording: u64,
    /// The version that made it.
    game: String,
    /// In milliseconds since 1970.
    at: i64,
    begun: bool,
    /// As a copy.
    garden: String,
}

/// Every other. A time is in milliseconds since the heading's.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Line<H> {
    Step(i64),
    Ask(i64, Asked),
    Host(H),
    /// With the garden's hash.
    End(String),
}

/// A request that can change the garden.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Asked {
    Begin,
    Play(Command),
    Rule {
        verb: String,
        plots: Vec<PlotIndex>,
        species: Option<SpeciesId>,
    },
    Settings(save::Settings),
    Arrange(Arrangement),
    /// With a copy.
    Replace(String),
}

impl Asked {
    /// Edited rules are not kept: a replay is given its own.
    fn of(request: &Request) -> Result<Option<Self>, CopyError> {
        Ok(Some(match request {
            Request::Begin => Self::Begin,
            Request::Play(Command::Rule(command)) => Self::Rule {
                verb: command.verb.name().into(),
                plots: command.plots.clone(),
                species: command.species.clone(),
            },
            Request::Play(command) => Self::Play(command.clone()),
            Request::ChangeSettings(settings) => Self::Settings(stored::stored_settings(settings)),
            Request::Arrange(arrangement) => Self::Arrange(arrangement.clone()),
            Request::Replace(_, other) => Self::Replace(copy::encode(&other.payload())?),
            #[expect(deprecated, reason = "it was released")]
            Request::ChangeRules(_) => return Ok(None),
            Request::ChangeRulebook(_) | Request::Save(_) | Request::Doze(_) => return Ok(None),
        }))
    }

    fn request(self, book: &Rulebook) -> Result<Request, String> {
        Ok(match self {
            Self::Begin => Request::Begin,
            Self::Play(command) => Request::Play(command),
            Self::Rule {
                verb,
                plots,
                species,
            } => {
                let mut verbs = Rulebook::outlines().flat_map(|rule| rule.verbs);
                let known = verbs.find(|it| it.name() == verb);
                let verb = known.ok_or_else(|| format!("no rule has the verb `{verb}`"))?;
                Request::Play(Command::Rule(verb.command(plots, species)))
            }
            Self::Settings(stored) => Request::ChangeSettings(stored::settings_from(&stored)),
            Self::Arrange(arrangement) => Request::Arrange(arrangement),
            // Only the history tells one kind of change from another.
            Self::Replace(copy) => {
                Request::Replace(Change::Import, Box::new(restore(&copy, book)?))
            }
        })
    }
}

fn restore(copy: &str, book: &Rulebook) -> Result<Session, String> {
    let payload = copy::decode(copy.as_bytes(), 0).map_err(|error| error.to_string())?;
    Session::restore(book, &payload).map_err(|error| error.to_string())
}
