//! What was amiss in the data folder, as the overlays tell of it.

use std::time::Duration;

use last_garden_content::{Content, Phrase};
use last_garden_runtime::{Opened, Trouble};
use last_garden_save::{Conflict, Fault};
use last_garden_ui::SaveNews;

use crate::copies;

/// A damaged database may have a fault for every save in it. `save check` lists them all.
const MOST_FAULTS_TOLD: usize = 3;

pub(super) fn of(opened: &Opened) -> Option<SaveNews> {
    Some(match opened.trouble()? {
        Trouble::Recovered(recovery) => SaveNews::Recovered {
            age: Duration::from_millis(recovery.age_ms),
            kept_as: recovery
                .kept_as
                .as_ref()
                .map(|path| path.display().to_string()),
            cause: cause_of(&recovery.faults),
        },
        Trouble::Lost { folder, faults } => SaveNews::Lost {
            folder: folder.display().to_string(),
            cause: cause_of(faults),
        },
        Trouble::Unreadable { folder, cause } if opened.is_unreachable() => SaveNews::Unreachable {
            folder: folder.display().to_string(),
            cause: cause.clone(),
        },
        Trouble::Unreadable { folder, cause } => SaveNews::Unreadable {
            folder: folder.display().to_string(),
            cause: cause.clone(),
        },
    })
}

pub(super) fn of_conflict(conflict: &Conflict, content: &Content) -> Option<SaveNews> {
    match conflict {
        Conflict::InHistory {
            saved_at_ms,
            is_further,
            ..
        } => Some(SaveNews::OtherGarden {
            date: copies::date(*saved_at_ms, content.strings().get(Phrase::DateFormat)),
            is_further: *is_further,
        }),
        Conflict::NewerCopy { kept_as, .. } => Some(SaveNews::NewerCopy {
            kept_as: kept_as.display().to_string(),
        }),
        _ => None,
    }
}

fn cause_of(faults: &[Fault]) -> String {
    let told = faults.iter().take(MOST_FAULTS_TOLD).map(Fault::to_string);
    told.collect::<Vec<_>>().join("\n")
}
