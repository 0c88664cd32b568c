//! Copies of a garden, and dates in its history, for the command line and the window alike.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result};
use jiff::{Timestamp, fmt::strtime, tz::TimeZone};
use last_garden_protocol::WallTime;
use last_garden_runtime::{Rulebook, Session};
use last_garden_save::copy;

pub(crate) fn read(reader: impl Read, rules: &Rulebook, now: WallTime) -> Result<Session> {
    Ok(Session::restore(rules, &copy::read(reader, now.unix_ms)?)?)
}

pub(crate) fn read_file(path: &Path, rules: &Rulebook, now: WallTime) -> Result<Session> {
    let opened = File::open(path).map_err(anyhow::Error::from);
    opened
        .and_then(|file| read(file, rules, now))
        .with_context(|| path.display().to_string())
}

/// One line of text, with its line end.
pub(crate) fn write(session: &Session) -> Result<String> {
    Ok(copy::encode(&session.payload())? + "\n")
}

/// A time in the player's zone, by a strftime `format`.
pub(crate) fn date(unix_ms: i64, format: &str) -> String {
    let local =
        Timestamp::from_millisecond(unix_ms).map(|time| time.to_zoned_datetime(TimeZone::system()));
    local
        .and_then(|local| strtime::format(format, &local))
        .unwrap_or_else(|_| unix_ms.to_string())
}
