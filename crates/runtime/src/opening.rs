//! Finding the garden in a data folder.

use std::{path::Path, sync::Arc};

use last_garden_engine::WallTime;
use last_garden_protocol::Rules;
use last_garden_save::{Archive, Payload, Recovery, Store, StoreError};

use crate::{Session, Unplayable, saver::Saver};

/// A data folder that this process now holds, and what was in it.
#[derive(Debug)]
pub struct Opened {
    pub(crate) saver: Saver,
    pub(crate) session: Session,
    pub(crate) begun: bool,
    recovery: Option<Recovery>,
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
    /// A folder that cannot be written is no error: the game then plays on in memory.
    pub fn open(folder: &Path, rules: &Arc<Rules>, now: WallTime) -> Result<Self, OpenError> {
        let accept = |payload: &Payload| Session::accept(rules, payload);
        let (store, loaded) = match Store::open(folder) {
            Ok(mut store) => {
                let loaded = store.load(now.unix_ms, accept)?;
                (Some(store), loaded)
            }
            Err(StoreError::Io { .. } | StoreError::DiskFull { .. }) if !folder.is_dir() => {
                (None, None)
            }
            Err(StoreError::Io { .. } | StoreError::DiskFull { .. }) => {
                (None, Archive::new(folder).newest(now.unix_ms, accept)?)
            }
            Err(error) => return Err(error.into()),
        };
        let saver = Saver {
            folder: folder.into(),
            store,
        };
        Ok(match loaded {
            Some(loaded) => Self {
                saver,
                session: loaded.garden.map_err(OpenError::OtherContent)?,
                begun: true,
                recovery: loaded.recovery,
            },
            None => Self {
                saver,
                session: Session::new(rules, now),
                begun: false,
                recovery: None,
            },
        })
    }

    /// Set if the newest save was damaged, in which case the player should be told.
    pub fn recovery(&self) -> Option<&Recovery> {
        self.recovery.as_ref()
    }
}
