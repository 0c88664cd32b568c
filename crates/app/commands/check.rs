use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use last_garden_loader::{GameData, print_warnings};
use serde::Serialize;

use crate::places::Places;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A folder with shaders, content or assets in it, to check over the built-in files
    dir: Option<PathBuf>,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Counts {
    seasons: usize,
    species: usize,
    fragments: usize,
    words: usize,
    /// The files that the game does not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let files = args
        .dir
        .iter()
        .try_fold(places.files()?, |files, dir| files.overridden_by(dir))?;
    let data = GameData::load_strictly(files)?;
    let (ignored, content) = (data.ignored_files(), data.content);
    print_warnings(&ignored);
    let counts = Counts {
        seasons: content.seasons().count(),
        species: content.all_species().len(),
        fragments: content.all_fragments()?.count(),
        words: content.word_count()?,
        ignored: ignored.into_iter().map(|warning| warning.path).collect(),
    };
    let Counts {
        seasons,
        species,
        fragments,
        words,
        ..
    } = counts;
    let line = match args.json {
        true => serde_json::to_string(&counts)?,
        false => format!(
            "No faults: {species} species, {fragments} fragments and {words} words of story, up to season {seasons}."
        ),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
