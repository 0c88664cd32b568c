use std::fmt;

use last_garden_protocol::FragmentId;
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::Prose;

/// A piece of scenery that a fragment paints back, such as `low-shelf`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct ThingId(String);

impl ThingId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for ThingId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for ThingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A written memory.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fragment {
    pub id: FragmentId,
    pub title: Prose,
    pub tags: Vec<String>,
    pub paints: Spanned<ThingId>,
    /// The name of the thing it paints.
    pub caption: Prose,
    pub body: Prose,
    /// The file that `paints` is written in.
    pub path: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FragmentsFile {
    pub(crate) fragments: Vec<FragmentEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FragmentEntry {
    pub(crate) id: Spanned<FragmentId>,
    pub(crate) paints: Spanned<ThingId>,
}
