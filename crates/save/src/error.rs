//! What can go wrong, in words that say what happened, where, and what to do.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::{SCHEMA_VERSION, SaveId};

/// A value that no garden can have.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{field}: {problem}")]
#[non_exhaustive]
pub struct Invalid {
    /// Its path in the payload, such as `garden.tiles[3].idx`.
    pub field: String,
    /// The value, and what is wrong with it.
    pub problem: String,
}

impl Invalid {
    pub(crate) fn new(field: impl Display, problem: impl Display) -> Self {
        Self {
            field: printable(field),
            problem: printable(problem),
        }
    }
}

/// Messages quote from files, which may hold megabytes in one value, or a terminal's escapes.
pub(crate) fn printable(text: impl Display) -> String {
    const MAX_CHARS: usize = 200;
    let text = text.to_string();
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = chars.by_ref().take(MAX_CHARS).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

/// Why a copy can't be read or made. The caller adds the file's name.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum CopyError {
    /// There is nothing but white space.
    #[error("the copy is empty; paste or choose the whole text of a copy")]
    Empty,
    /// It is past [`crate::copy::MAX_BYTES`].
    #[error("it is too large: a copy is at most 4 MiB")]
    TooLarge,
    /// It doesn't begin as a copy does.
    #[error(
        "this is not a copy of a garden; a copy is one block of letters and digits that begins \
         with \"eyJ\", with no other text round it"
    )]
    NotACopy,
    /// It begins as a copy and stops too soon.
    #[error("the copy is cut short; copy it again, to the very end")]
    CutShort,
    /// It has changed since it was made.
    #[error("the copy has been altered ({0}); use it exactly as the game wrote it")]
    Altered(String),
    /// A later version of the game wrote it.
    #[error(
        "the copy comes from a newer version of the game (save version {version}; this one reads \
         up to {SCHEMA_VERSION}); update the game to open it"
    )]
    Newer {
        /// Its `schemaVersion`.
        version: u64,
    },
    /// Its checksum is good, but a value is impossible.
    #[error("the garden holds an impossible value: {0}")]
    Invalid(Invalid),
    /// The reader failed.
    #[error("the copy can't be read: {0}")]
    Unreadable(io::Error),
}

// By hand, as `#[from]` would make it the source too, and a chain of causes would say it twice.
impl From<Invalid> for CopyError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

/// Something found wrong in a data folder.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}: {problem}", path.display())]
#[non_exhaustive]
pub struct Fault {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub problem: String,
}

impl Fault {
    pub(crate) fn new(path: &Path, problem: impl Display) -> Self {
        Self {
            path: path.to_owned(),
            problem: problem.to_string(),
        }
    }
}

/// Why a data folder can't be read or written. In every case, what was saved is still there.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum StoreError {
    /// Another [`crate::Store`] holds the folder.
    #[error("the garden is already open (in {}); close the game and try again", folder.display())]
    AlreadyOpen {
        /// The data folder.
        folder: PathBuf,
    },
    /// Another program holds the database. Trying again may work.
    #[error("{} is busy: another program holds it; close that program, or try again", path.display())]
    Busy {
        /// The database.
        path: PathBuf,
    },
    /// The disk is full. Trying again may work.
    #[error("{} can't be written: the disk is full; free some space", path.display())]
    DiskFull {
        /// The file that was being written.
        path: PathBuf,
    },
    /// The system refused. Trying again may work.
    #[error(
        "{} can't be used: {cause}; check that its folder can be read and written and that the \
         disk has room",
        path.display()
    )]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A later version of the game wrote the file.
    #[error(
        "{} comes from a newer version of the game (format {version}) and has been left \
         untouched; update the game to open it",
        path.display()
    )]
    Newer {
        /// The database or the copy beside it.
        path: PathBuf,
        /// The version that it states.
        version: u64,
    },
    /// There was a garden, and no save of it is intact.
    #[error(
        "no sound save is left, and nothing has been changed: {}. Import a copy with \
         `last-garden save import FILE`, or begin again in the game",
        first_few(faults)
    )]
    NothingSound {
        /// What is wrong.
        faults: Vec<Fault>,
    },
    /// The history has no intact save with this id.
    #[error("{} has no sound save {id}; `last-garden save list` shows those it has", path.display())]
    NoSuchSave {
        /// The database.
        path: PathBuf,
        /// The id asked for.
        id: SaveId,
    },
    /// The payload given couldn't have been loaded again.
    #[error("the garden was not saved, as it holds an impossible value: {0}")]
    Invalid(Invalid),
    /// A link on the way to the garden leads nowhere, as when its drive is unplugged.
    #[error(
        "the garden's folder can't be reached: {} is a link to {}, which isn't there; connect its \
         drive, or mend the link",
        link.display(),
        target.display()
    )]
    Unreachable {
        /// The link.
        link: PathBuf,
        /// Where it points.
        target: PathBuf,
    },
}

impl From<Invalid> for StoreError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl StoreError {
    pub(crate) fn io(path: &Path, cause: io::Error) -> Self {
        let path = path.to_owned();
        if let io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded = cause.kind() {
            Self::DiskFull { path }
        } else {
            Self::Io { path, cause }
        }
    }

    pub(crate) fn newer(path: &Path, version: u64) -> Self {
        let path = path.to_owned();
        Self::Newer { path, version }
    }
}

fn first_few(faults: &[Fault]) -> String {
    const SHOWN: usize = 3;
    let mut parts: Vec<_> = faults.iter().take(SHOWN).map(Fault::to_string).collect();
    if faults.len() > SHOWN {
        parts.push(format!("and {} more", faults.len() - SHOWN));
    }
    parts.join("; ")
}
