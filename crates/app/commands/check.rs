mod languages;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use last_garden_content::{Faults, Files, Language};
use last_garden_loader::{GameData, Pack, print_warnings, prove_classes};
use last_garden_scene::BookPage;
use serde::Serialize;

use self::languages::Progress;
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
    cards: usize,
    /// Of the Show, not counting the open ones.
    classes: usize,
    /// Of the book, for seasons.
    pages: usize,
    languages: Vec<Language>,
    /// Of each of those but English.
    coverage: BTreeMap<Language, Progress>,
    /// The files that the game does not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let places = &places.under(args.dir.as_ref());
    places.warn_of_an_absent_language();
    let in_english = places.in_language(Language::ENGLISH);
    let data = GameData::load_strictly(in_english.files()?)?;
    for root in places.roots() {
        check_as_a_pack(root, &in_english.base()?)?;
    }
    let coverage = languages::check(places, &data.files)?;
    print_warnings(&data.warnings());
    print_warnings(&prove_classes(&data.content, &data.rulebook)?);
    let (ignored, content) = (data.ignored_files(), data.content);
    let counts = Counts {
        seasons: content.seasons().count(),
        species: content.all_species().len(),
        fragments: content.all_fragments()?.count(),
        words: content.word_count()?,
        cards: data.rulebook.cards().len(),
        classes: data.rulebook.classes().count(),
        pages: data.art.pages().filter_map(BookPage::season).count(),
        languages: [Language::ENGLISH]
            .into_iter()
            .chain(coverage.keys().cloned())
            .collect(),
        coverage,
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
            "No faults: {species} species, {fragments} fragments and {words} words of story, up to season {seasons}.{}",
            languages::describe(&counts.coverage, places.named_language())
        ),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// A folder with a `pack.yaml` is meant to be switched on in the settings, and must be fit for that.
fn check_as_a_pack(root: &Path, under: &Files) -> Result<(), Faults> {
    let pack = Pack::in_folder(root);
    match pack.has_label() {
        true => pack.over(under).map(drop),
        false => Ok(()),
    }
}
