//! What the history says about each save.

use std::fmt;

use crate::{Payload, SaveId};

/// One save in the history.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Its sequence number.
    pub id: SaveId,
    /// When it was made, in milliseconds since the Unix epoch.
    pub saved_at_ms: i64,
    /// Why it was made.
    pub reason: Reason,
    /// The garden, migrated to today's version.
    pub payload: Payload,
    /// Whether it has come further than any other in the history. That save is never pruned.
    pub is_furthest: bool,
}

/// A way in which one garden takes the place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Change {
    /// A save of an older version was brought up to date.
    Migration,
    /// A copy was imported.
    Import,
    /// An earlier garden was restored.
    Restore,
    /// The season turned.
    Turn,
    /// The player began again.
    FreshStart,
    /// Another program put a different garden's file in the folder.
    Swap,
}

/// Why a save was made. It is displayed as the name under which it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The player did something.
    Command,
    /// Time passed.
    Timer,
    /// The window lost the focus.
    Unfocused,
    /// The window was hidden.
    Hidden,
    /// The game closed.
    Closed,
    /// The system asked the game to stop.
    Signal,
    /// This was the newest intact garden when damage was found.
    Recovery,
    /// The garden that a change replaced.
    Before(Change),
    /// The garden that a change brought.
    After(Change),
    /// A reason that this version doesn't know.
    Other,
}

const NAMES: [(Reason, &str); 19] = [
    (Reason::Command, "command"),
    (Reason::Timer, "timer"),
    (Reason::Unfocused, "unfocused"),
    (Reason::Hidden, "hidden"),
    (Reason::Closed, "closed"),
    (Reason::Signal, "signal"),
    (Reason::Recovery, "recovery"),
    (Reason::Before(Change::Migration), "before-migration"),
    (Reason::Before(Change::Import), "before-import"),
    (Reason::Before(Change::Restore), "before-restore"),
    (Reason::Before(Change::Turn), "before-turn"),
    (Reason::Before(Change::FreshStart), "before-fresh-start"),
    (Reason::After(Change::Migration), "migration"),
    (Reason::After(Change::Import), "import"),
    (Reason::After(Change::Restore), "restore"),
    (Reason::After(Change::Turn), "turn"),
    (Reason::After(Change::FreshStart), "fresh-start"),
    (Reason::Before(Change::Swap), "before-swap"),
    (Reason::After(Change::Swap), "swap"),
];

impl Reason {
    /// Its name in the database, such as `timer` or `before-import`.
    pub fn name(self) -> &'static str {
        let named = NAMES.iter().find(|(reason, _)| *reason == self);
        named.map_or("other", |(_, name)| name)
    }

    pub(crate) fn from_name(name: &[u8]) -> Self {
        let named = NAMES.iter().find(|(_, known)| known.as_bytes() == name);
        named.map_or(Self::Other, |(reason, _)| *reason)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
