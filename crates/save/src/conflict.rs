//! Two gardens in one folder, as a sync tool or a backup put back can leave.

use std::fmt;
use std::path::PathBuf;

/// The folder held a garden besides the one in play. Both are kept, and the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// It is in the history, as the garden before a [`Change::Swap`](crate::Change::Swap).
    #[non_exhaustive]
    InHistory {
        /// When it was saved, in milliseconds since the Unix epoch.
        saved_at_ms: i64,
        /// Whether it has come further than the garden in play.
        is_further: bool,
    },
    /// The copy beside the database came from a newer game, and has been moved out of the way.
    #[non_exhaustive]
    NewerCopy {
        /// Its new name.
        kept_as: PathBuf,
    },
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InHistory { is_further, .. } => write!(
                f,
                "the folder also holds another garden{}; it is kept, and `last-garden save list` \
                 shows it as before-swap",
                if *is_further {
                    ", which has come further"
                } else {
                    ""
                }
            ),
            Self::NewerCopy { kept_as } => write!(
                f,
                "the folder also holds a garden from a newer version of the game; it is kept as {}",
                kept_as.display()
            ),
        }
    }
}
