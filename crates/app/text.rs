//! Text files that the command line is given.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, ensure};

/// Refuses a file of more than `most_mib` without reading the rest.
pub(crate) fn read(path: &Path, most_mib: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take((most_mib << 20) + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= most_mib << 20,
        "this file is larger than the limit of {most_mib} MiB"
    );
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
