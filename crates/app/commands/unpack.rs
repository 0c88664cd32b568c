use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use last_garden_content::Files;

use crate::{embedded::built_in_files, places::Places};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Where to put shaders, content and assets. Files that are already there are kept
    dir: PathBuf,
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let files = match &places.packs()?[..] {
        [] => built_in_files(),
        [pack] => (pack.shipped_files().cloned()).with_context(|| {
            format!(
                "`{}` is a folder already, among the data folder's packs",
                pack.id()
            )
        })?,
        [..] => bail!("unpack one --pack at a time"),
    };
    write_all(&files, &args.dir)
}

/// Keeps each file that is there already, and says how many were.
pub(super) fn write_all(files: &Files, dir: &Path) -> Result<()> {
    let (mut written, mut kept) = (0, 0);
    for name in files.paths() {
        let path = dir.join(name);
        match write_new(&path, &files.bytes(name)?).with_context(|| path.display().to_string())? {
            true => written += 1,
            false => kept += 1,
        }
    }
    let (dir, mut out) = (dir.display(), io::stdout());
    match kept {
        0 => writeln!(out, "Wrote {written} files under {dir}.")?,
        _ => writeln!(
            out,
            "Wrote {written} files under {dir}, and kept {kept} that were there."
        )?,
    }
    Ok(())
}

/// False if the file was already there.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().into_iter().try_for_each(fs::create_dir_all)?;
    if fs::symlink_metadata(path).is_ok() {
        return Ok(false);
    }
    // Half a file would pass for the artist's own the next time.
    last_garden_output::write(path, bytes)?;
    Ok(true)
}
