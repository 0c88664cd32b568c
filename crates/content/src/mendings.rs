//! `mendings.yaml`, of rules and of words.

use last_garden_protocol::{Comfort, MendingId, MendingRule, Season};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{
    Prose,
    numbers::{Multiplier, Price},
    words::Key,
};

/// A mending as players meet it. Its numbers are in the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mending {
    pub id: Spanned<MendingId>,
    pub name: Prose,
    /// Read while it still stands in pencil.
    pub note: Prose,
    /// The passing line once it is painted in.
    pub done: Prose,
    /// What it does to a season's rule, whose table names it.
    pub bends: Option<Prose>,
    /// The file that `id` is written in.
    pub path: String,
    pub(crate) entry: MendingEntry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MendingsFile {
    pub(crate) mendings: Vec<MendingEntry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MendingEntry {
    pub(crate) id: Spanned<MendingId>,
    pub(crate) price: Price,
    pub(crate) yields: Multiplier,
    pub(crate) comfort: Option<Comfort>,
}

impl Mending {
    /// `path` is that of the file of rules.
    pub(crate) fn read_all(file: MendingsFile, path: &str, words: &Key) -> Vec<Self> {
        let read = |entry: MendingEntry| {
            let words = words.get(entry.id.value.as_str());
            Self {
                id: entry.id.clone(),
                name: words.get("name").prose(),
                note: words.get("note").prose(),
                done: words.get("done").prose(),
                bends: words.optional("bends").map(|key| key.prose()),
                path: path.into(),
                entry,
            }
        };
        file.mendings.into_iter().map(read).collect()
    }

    pub(crate) fn rule(&self, season: Season) -> MendingRule {
        MendingRule {
            season,
            id: self.id.value.clone(),
            price: self.entry.price.0,
            yields: self.entry.yields.get(),
            comfort: self.entry.comfort,
        }
    }
}
