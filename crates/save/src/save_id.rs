//! The id that orders the history.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A save's sequence number. A later save has a higher one, whatever the clock said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SaveId(pub i64);

impl SaveId {
    pub(crate) fn after(newest: Option<Self>) -> Self {
        Self(newest.map_or(1, |id| id.0.saturating_add(1)))
    }
}

impl fmt::Display for SaveId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
