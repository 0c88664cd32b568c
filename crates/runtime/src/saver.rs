//! What the saver thread does, so that a slow disk never holds up the garden.

use std::path::PathBuf;

use last_garden_engine::WallTime;
use last_garden_save::{Change, Payload, Reason, Store, StoreError};

#[derive(Clone, Debug)]
pub(crate) enum Job {
    Save {
        payload: Payload,
        reason: Reason,
    },
    Replace {
        change: Change,
        before: Option<Box<Payload>>,
        after: Payload,
    },
}

#[derive(Debug)]
pub(crate) struct Saver {
    pub(crate) folder: PathBuf,
    /// None while the folder cannot be opened. Each job tries again.
    pub(crate) store: Option<Store>,
}

impl Saver {
    pub(crate) fn run(&mut self, job: &Job, now: WallTime) -> Result<(), StoreError> {
        let _span = tracing::debug_span!("save").entered();
        let store = match &mut self.store {
            Some(store) => store,
            unopened => unopened.insert(Store::open(&self.folder)?),
        };
        match job {
            Job::Save { payload, reason } => store.save(payload, *reason, now.unix_ms)?,
            Job::Replace {
                change,
                before,
                after,
            } => store.replace(*change, before.as_deref(), after, now.unix_ms)?,
        };
        Ok(())
    }
}
