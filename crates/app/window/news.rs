//! What was amiss in the data folder, as the overlays tell of it.

use std::time::Duration;

use last_garden_runtime::Trouble;
use last_garden_save::Fault;
use last_garden_ui::SaveNews;

/// A damaged database may have a fault for every save in it. `save check` lists them all.
const MOST_FAULTS_TOLD: usize = 3;

pub(super) fn of(trouble: &Trouble) -> SaveNews {
    match trouble {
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
        Trouble::Unreadable { folder, cause } => SaveNews::Unreadable {
            folder: folder.display().to_string(),
            cause: cause.clone(),
        },
    }
}

fn cause_of(faults: &[Fault]) -> String {
    let told = faults.iter().take(MOST_FAULTS_TOLD).map(Fault::to_string);
    told.collect::<Vec<_>>().join("\n")
}
