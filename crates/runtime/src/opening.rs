//! Finding the garden in a data folder.

use std::path::{Path, PathBuf};

use last_garden_engine::WallTime;
use last_garden_save::{Archive, Fault, Payload, Recovery, Store, StoreError};
use last_garden_sim::Rulebook;

use crate::{Session, Unplayable, saver::Saver};

/// A data folder that this process now holds, and what was in it.
#[derive(Debug)]
pub struct Opened {
    pub(crate) saver: Saver,
    pub(crate) session: Session,
    pub(crate) begun: bool,
    trouble: Option<Trouble>,
}

/// What was amiss in a data folder. The player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The garden is open, from the newest intact save.
    Recovered(Recovery),
    /// There was a garden, and no save of it is intact. Nothing is written until the player begins
    /// or brings a copy.
    Lost { folder: PathBuf, faults: Vec<Fault> },
    /// The system would not let the folder be read, so a garden in it may be whole. Nothing is
    /// written until the player begins or brings a copy.
    Unreadable { folder: PathBuf, cause: String },
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the garden is whole, but {0}; pass the --files folder that it was played with")]
    OtherContent(Unplayable),
}

impl Opened {
    /// A folder that cannot be written is no error: the game then plays on in memory. Nor is one
    /// with no garden to be had, which is a [`Trouble`].
    pub fn load(folder: &Path, book: &Rulebook, now: WallTime) -> Result<Self, OpenError> {
        let accept = |payload: &Payload| Session::restore_if_intact(book, payload);
        let mut store = match Store::open(folder) {
            Ok(store) => Some(store),
            Err(StoreError::Io { .. } | StoreError::DiskFull { .. }) => None,
            Err(error) => return Err(error.into()),
        };
        let found = match &mut store {
            Some(store) => store.load(now.unix_ms, accept),
            None => Archive::new(folder).newest(now.unix_ms, accept),
        };
        let folder = folder.to_owned();
        let saver = Saver {
            folder: folder.clone(),
            store,
        };
        let (session, trouble) = match found {
            Ok(Some(loaded)) => (
                Some(loaded.garden.map_err(OpenError::OtherContent)?),
                loaded.recovery.map(Trouble::Recovered),
            ),
            Ok(None) => (None, None),
            Err(StoreError::NothingSound { faults }) => {
                (None, Some(Trouble::Lost { folder, faults }))
            }
            Err(error @ (StoreError::Io { .. } | StoreError::DiskFull { .. })) => {
                let cause = error.to_string();
                (None, Some(Trouble::Unreadable { folder, cause }))
            }
            Err(error) => return Err(error.into()),
        };
        Ok(Self {
            saver,
            begun: session.is_some(),
            session: session.unwrap_or_else(|| Session::start(book, now)),
            trouble,
        })
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// The garden as it was saved, unless there is none to play yet.
    pub fn garden(&self) -> Option<&Session> {
        self.begun.then_some(&self.session)
    }

    /// Set if the newest save was damaged, in which case the player should be told.
    pub fn recovery(&self) -> Option<&Recovery> {
        match self.trouble.as_ref()? {
            Trouble::Recovered(recovery) => Some(recovery),
            Trouble::Lost { .. } | Trouble::Unreadable { .. } => None,
        }
    }
}
