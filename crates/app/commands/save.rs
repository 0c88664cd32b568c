use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use jiff::SignedDuration;
use last_garden_loader::load_rulebook;
use last_garden_protocol::WallTime;
use last_garden_runtime::{Clock, Rulebook, Session, SystemClock};
use last_garden_save::{Archive, Change, Fault, Payload, SaveId, Store, copy};

use crate::{copies, places::Places};

const DATE: &str = "%Y-%m-%d %H:%M:%S";

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a copy of the saved garden
    Export,
    /// Replace the garden with a copy, keeping the old one in the history
    Import {
        /// The copy, or - for standard input
        file: PathBuf,
    },
    /// List the history, newest first
    List,
    /// Go back to a save in the history, keeping the present garden there too
    Restore {
        /// The first column of `save list`
        id: i64,
    },
    /// Verify the database, every save in it and the copy beside it
    Check,
}

pub(crate) fn run(places: &Places, command: &Command) -> Result<()> {
    let (folder, rules, now) = (places.data_dir()?, load_rules(places)?, SystemClock.now());
    let archive = Archive::new(&folder);
    let no_garden = || format!("no garden has been saved in {}", folder.display());
    let replace = |change, payload: &Payload| -> Result<()> {
        let mut store = Store::open(&folder)?;
        store.replace(change, None, payload, now.unix_ms)?;
        for conflict in store.take_conflicts() {
            log::warn!("{conflict}");
        }
        writeln!(
            io::stderr(),
            "The garden is now the one with {}. `last-garden save list` shows any before it.",
            holdings(&rules, payload)
        )
        .ok();
        Ok(())
    };
    let mut out = io::stdout();
    match command {
        Command::Export => {
            // Any intact save will do: a copy is how a garden reaches the files that can play it.
            let loaded = archive
                .newest(now.unix_ms, |payload| {
                    Session::restore_if_intact(&rules, payload)
                })?
                .with_context(no_garden)?;
            if let Some(conflict) = &loaded.conflict {
                log::warn!("{conflict}");
            }
            if let Some(recovery) = &loaded.recovery {
                writeln!(
                    io::stderr(),
                    "This is the newest sound save, {}, as there is damage:\n{}",
                    made(loaded.saved_at_ms, now),
                    lines(&recovery.faults)
                )
                .ok();
            }
            writeln!(out, "{}", copy::encode(&loaded.payload)?)?;
        }
        Command::Import { file } if file.as_os_str() == "-" => replace(
            Change::Import,
            &copies::read(io::stdin(), &rules, now)?.payload(),
        )?,
        Command::Import { file } => replace(
            Change::Import,
            &copies::read_file(file, &rules, now)?.payload(),
        )?,
        Command::List => {
            let history = archive.history(now.unix_ms)?;
            if history.is_empty() {
                writeln!(io::stderr(), "{}", no_garden()).ok();
            }
            for entry in history {
                let date = copies::date(entry.saved_at_ms, DATE);
                writeln!(
                    out,
                    "{:<6} {date}  {:<18}  {}",
                    entry.id,
                    entry.reason,
                    holdings(&rules, &entry.payload)
                )?;
            }
        }
        Command::Restore { id } => {
            let payload = archive.entry(SaveId(*id), now.unix_ms)?.payload;
            Session::restore(&rules, &payload).with_context(|| format!("save {id}"))?;
            replace(Change::Restore, &payload)?;
        }
        Command::Check => writeln!(out, "{}", verify(places)?)?,
    }
    Ok(())
}

/// The state of the save in a few words, or all that is wrong with it.
pub(super) fn verify(places: &Places) -> Result<String> {
    let (archive, rules) = (Archive::new(&places.data_dir()?), load_rules(places)?);
    let (now, accept) = (SystemClock.now(), |payload: &Payload| {
        Session::restore_if_intact(&rules, payload)
    });
    let report = archive.check(now.unix_ms, accept)?;
    if !report.faults.is_empty() {
        let outlook = match archive.newest(now.unix_ms, accept) {
            Ok(Some(loaded)) => format!(
                "The next start opens the newest sound save, {}, and deletes nothing",
                made(loaded.saved_at_ms, now)
            ),
            Ok(None) | Err(_) => {
                "Import a copy with `last-garden save import FILE`, or begin again in the game"
                    .into()
            }
        };
        bail!(
            "there is damage (sound saves: {}):\n{}\n{outlook}.",
            report.sound_saves,
            lines(&report.faults)
        );
    }
    let state = match report.sound_saves {
        0 => "no garden has been saved yet".into(),
        1 => "sound, with 1 save in the history".into(),
        count => format!("sound, with {count} saves in the history"),
    };
    let conflict = (archive.newest(now.unix_ms, accept)?).and_then(|loaded| loaded.conflict);
    Ok(conflict
        .map(|conflict| format!("{state}; {conflict}"))
        .unwrap_or(state))
}

fn lines(faults: &[Fault]) -> String {
    let lines: Vec<_> = faults.iter().map(ToString::to_string).collect();
    lines.join("\n")
}

/// When a save was made, and how long ago that is.
fn made(unix_ms: i64, now: WallTime) -> String {
    let age = now.since(WallTime { unix_ms }).unwrap_or_default();
    let age = SignedDuration::from_secs(age.as_secs().try_into().unwrap_or(i64::MAX));
    format!("made {} ({age:#} ago)", copies::date(unix_ms, DATE))
}

fn load_rules(places: &Places) -> Result<Rulebook> {
    Ok(load_rulebook(&places.content()?)?)
}

fn holdings(rules: &Rulebook, payload: &Payload) -> String {
    let seen = match Session::restore(rules, payload) {
        Ok(session) => session.snapshot(),
        Err(error) => return error.to_string(),
    };
    let counted =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (plants, fragments) = (
        counted(seen.plants().count(), "plant"),
        counted(seen.journal.len(), "fragment"),
    );
    format!(
        "{plants}, {fragments} and {} pigment",
        seen.pigment.compact()
    )
}
