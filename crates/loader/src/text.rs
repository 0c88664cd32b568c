//! Text from a file that a user names, such as a script or a map.

use std::io::{self, Read};

/// Refuses more than `most_mib` without reading the rest. `what` names it, as in "a map".
pub fn read_text(source: impl Read, what: &str, most_mib: u64) -> io::Result<String> {
    let most_bytes = most_mib.saturating_mul(1 << 20);
    let mut bytes = Vec::new();
    source
        .take(most_bytes.saturating_add(1))
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(io::Error::other(format!(
            "{what} is at most {most_mib} MiB"
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
