//! Why a job on the database failed, and whether the file is to blame.

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use crate::StoreError;
use crate::error::printable;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The file isn't what was written, and trying again won't help.
    Damaged(String),
    Newer(u64),
    System(rusqlite::Error),
    Io(io::Error),
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{DatabaseCorrupt, NotADatabase, TooBig, Unknown};
        match error.sqlite_error_code() {
            // Our statements are fixed, so a missing column or a wrong type is the file's fault.
            None | Some(DatabaseCorrupt | NotADatabase | TooBig | Unknown) => {
                Self::Damaged(printable(error))
            }
            Some(_) => Self::System(error),
        }
    }
}

impl Failure {
    pub(crate) fn at(self, path: &Path) -> StoreError {
        match self {
            Self::Damaged(problem) => StoreError::io(path, io::Error::other(problem)),
            Self::Io(cause) => StoreError::io(path, cause),
            Self::Newer(version) => StoreError::newer(path, version),
            Self::System(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DatabaseBusy) => StoreError::Busy { path: path.into() },
                Some(ErrorCode::DiskFull) => StoreError::DiskFull { path: path.into() },
                _ => StoreError::io(path, io::Error::other(error)),
            },
        }
    }
}
