use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use last_garden_loader::{load_rulebook, read_text};
use last_garden_playtest::{FirstAnswers, Player};
use last_garden_runtime::{Recorder, Replay, Rulebook, Session};

use crate::places::Places;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// As --record wrote it
    file: PathBuf,
    /// Play as much as there is of one that was cut short, as by a crash. Its hash can't be checked
    #[arg(long)]
    unfinished: bool,
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let book = load_rulebook(&places.content()?)?;
    let session = play(args, &book).with_context(|| args.file.display().to_string())?;
    let report = Player::new(book.rules(), session, FirstAnswers::new()).report();
    Ok(writeln!(
        io::stdout(),
        "{}",
        serde_json::to_string(&report)?
    )?)
}

fn play(args: &Args, book: &Rulebook) -> Result<Session> {
    let text = read_text(File::open(&args.file)?, "a recording", Recorder::MOST_MIB)?;
    let mut replay = Replay::open(&text, book, args.unfinished)?;
    replay.finish()?;
    Ok(replay.session().clone())
}
