//! How long a reload took.

use std::{fmt, time::Duration};

/// Where the time went between a save and its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReloadTimes {
    /// Until the editor had finished, and the picture being drawn too.
    pub waiting: Duration,
    /// Reading and checking the files.
    pub loading: Duration,
    pub compiling: Duration,
    pub painting: Duration,
}

impl fmt::Display for ReloadTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [self.waiting, self.loading, self.compiling, self.painting];
        let parts = parts.map(|part| part.as_millis());
        let ([waiting, loading, compiling, painting], all) = (parts, parts.iter().sum::<u128>());
        write!(
            f,
            "Reloaded in {all} ms: waiting {waiting}, loading {loading}, compiling {compiling}, painting {painting}"
        )
    }
}
