use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use last_garden_content::{Files, Language, Translation};

use super::unpack::write_all;
use crate::places::Places;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The language, such as pl, ja or pt-BR
    tag: Language,
    /// Where to put the pack. Files that are already there are kept
    dir: PathBuf,
}

pub(crate) fn run(places: &Places, Args { tag, dir }: &Args) -> Result<()> {
    ensure!(
        *tag != Language::ENGLISH,
        "the game is in English already; to change its words, use `last-garden unpack`"
    );
    let so_far = places.in_language(tag.clone()).files()?;
    let label = format!(
        "# What the settings call it. Write the language's own name for itself.\nname: \"{tag}\"\n"
    );
    let mut texts = Translation::of(&so_far)?.files();
    texts.insert(Files::PACK_FILE.into(), label);
    let files = (texts.into_iter()).map(|(path, text)| (path, text.into_bytes().into()));
    write_all(&Files::new(files), dir)?;
    let dir = dir.display();
    Ok(writeln!(
        io::stdout(),
        "Begin with content/words/{tag}/interface.yaml.\n\
         To see each edit as it is saved: last-garden --files {dir} --language {tag}\n\
         To see what is left:             last-garden check {dir} --language {tag}"
    )?)
}
