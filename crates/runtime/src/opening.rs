//! Finding the garden in a data folder.

use std::path::{Path, PathBuf};

use crossbeam_channel::{Receiver, bounded};
use last_garden_engine::WallTime;
use last_garden_save::{Conflict, Fault, Payload, Recovery, Store, StoreError};
use last_garden_sim::Rulebook;

use crate::{Recorder, Session, Unplayable, saver::Saver};

/// More would only bury the player in notices. Each garden is kept all the same.
const MOST_UNTOLD_CONFLICTS: usize = 4;

/// A data folder that this process now holds, and what was in it.
#[derive(Debug)]
pub struct Opened {
    pub(crate) saver: Saver,
    pub(crate) session: Session,
    pub(crate) begun: bool,
    pub(crate) conflicts: Receiver<Conflict>,
    pub(crate) recorder: Option<Recorder>,
    trouble: Option<Trouble>,
    is_unreachable: bool,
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
            Ok(store) => store,
            Err(error) if may_pass(&error) => Store::unclaimed(folder),
            Err(error) => return Err(error.into()),
        };
        let found = store.load(now.unix_ms, accept);
        let is_unreachable = matches!(found, Err(StoreError::Unreachable { .. }));
        let folder = folder.to_owned();
        let (sender, conflicts) = bounded(MOST_UNTOLD_CONFLICTS);
        let saver = Saver {
            store,
            conflicts: sender,
        };
        if let Ok(Some(loaded)) = &found
            && let Some(conflict) = &loaded.conflict
        {
            saver.report(conflict.clone());
        }
        let (session, trouble) = match found {
            Ok(Some(loaded)) => (
                Some(loaded.garden.map_err(OpenError::OtherContent)?),
                loaded.recovery.map(Trouble::Recovered),
            ),
            Ok(None) => (None, None),
            Err(StoreError::NothingSound { faults }) => {
                (None, Some(Trouble::Lost { folder, faults }))
            }
            Err(error) if may_pass(&error) => {
                let cause = error.to_string();
                (None, Some(Trouble::Unreadable { folder, cause }))
            }
            Err(error) => return Err(error.into()),
        };
        Ok(Self {
            saver,
            begun: session.is_some(),
            session: session.unwrap_or_else(|| Session::start(book, now)),
            conflicts,
            recorder: None,
            trouble,
            is_unreachable,
        })
    }

    /// Has the whole play recorded, from when it is started.
    pub fn record(&mut self, recorder: &Recorder) {
        self.recorder = Some(recorder.clone());
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Whether the folder is [`Trouble::Unreadable`] because a link on the way to it leads nowhere.
    pub fn is_unreachable(&self) -> bool {
        self.is_unreachable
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

/// Whether the system is in the way, and may not be later.
fn may_pass(error: &StoreError) -> bool {
    matches!(
        error,
        StoreError::Io { .. } | StoreError::DiskFull { .. } | StoreError::Unreachable { .. }
    )
}
