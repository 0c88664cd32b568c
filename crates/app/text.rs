//! Text that the command line is given.

use std::io::Read;

use anyhow::{Result, ensure};

/// Refuses more than `most_mib` without reading the rest. `what` names it, as in "a map".
pub(crate) fn read(source: impl Read, what: &str, most_mib: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take((most_mib << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= most_mib << 20,
        "{what} is at most {most_mib} MiB"
    );
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
