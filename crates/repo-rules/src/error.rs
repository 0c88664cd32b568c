use std::{io, path::PathBuf};

/// Why the source could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot list the crates in {workspace}: {cause}")]
    Metadata { workspace: PathBuf, cause: String },
    #[error("cannot read {file}: {cause}")]
    Read { file: PathBuf, cause: io::Error },
    #[error("cannot parse {file}: {cause}")]
    Parse { file: PathBuf, cause: syn::Error },
}
