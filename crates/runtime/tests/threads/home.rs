//! A data folder, looked at as another program would.

use std::{convert::Infallible, path::PathBuf, sync::LazyLock};

use last_garden_runtime::Rulebook;
use last_garden_save::{Archive, Entry, Payload};
use last_garden_test_support::{CONTENT, Folder};

pub(crate) static BOOK: LazyLock<Rulebook> =
    LazyLock::new(|| Rulebook::new(CONTENT.rules().clone(), CONTENT.rule_tables()).unwrap());

#[derive(Default)]
pub(crate) struct Home(pub(crate) Folder);

impl Home {
    /// Awkward on purpose.
    pub(crate) fn data_dir(&self) -> PathBuf {
        self.0.path("my garden/κήπος")
    }

    /// The garden in the data folder, if there is one yet.
    pub(crate) fn saved(&self) -> Option<Payload> {
        let any = |payload: &Payload| Ok::<_, Infallible>(payload.clone());
        Some(Archive::new(&self.data_dir()).newest(0, any).ok()??.garden)
    }

    pub(crate) fn history(&self) -> Vec<Entry> {
        (Archive::new(&self.data_dir()).history(0)).unwrap_or_default()
    }
}
