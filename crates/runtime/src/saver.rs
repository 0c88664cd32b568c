//! What the saver thread does, so that a slow disk never holds up the garden.

use crossbeam_channel::Sender;
use last_garden_engine::WallTime;
use last_garden_save::{Change, Conflict, Payload, Reason, Store, StoreError};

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
    pub(crate) store: Store,
    /// Other gardens that turn up in the folder, for the host to tell of.
    pub(crate) conflicts: Sender<Conflict>,
}

impl Saver {
    pub(crate) fn run(&mut self, job: &Job, now: WallTime) -> Result<(), StoreError> {
        let _span = tracing::debug_span!("save").entered();
        let store = &mut self.store;
        match job {
            Job::Save { payload, reason } => store.save(payload, *reason, now.unix_ms)?,
            Job::Replace {
                change,
                before,
                after,
            } => store.replace(*change, before.as_deref(), after, now.unix_ms)?,
        };
        for conflict in store.take_conflicts() {
            self.report(conflict);
        }
        Ok(())
    }

    pub(crate) fn report(&self, conflict: Conflict) {
        log::warn!("{conflict}");
        self.conflicts.try_send(conflict).ok();
    }

    /// Makes the folder and its lock again if they have gone, and says whether they had.
    pub(crate) fn reclaim(&mut self) -> bool {
        let was_lost = self.store.has_lost_claim();
        if was_lost {
            // If this fails so will the save that follows, which tells the player.
            self.store.claim().ok();
        }
        was_lost
    }
}
