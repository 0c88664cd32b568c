//! Turns the untyped tables and records that hosts hold into rules.

use alloc::{boxed::Box, string::ToString, vec, vec::Vec};

use last_garden_protocol::Rules;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::seam::{Flaw, Rule, RuleOutline, Terms};

/// A rule, unless it has nothing to do in the season.
type Built = Result<Option<Box<dyn Rule>>, Flaw>;

/// A rule's line in the list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Registration {
    pub(super) outline: fn() -> RuleOutline,
    pub(super) check: fn(table: &Value, &Rules) -> Vec<Flaw>,
    pub(super) build: fn(Terms<&Value>, record: Option<&Value>) -> Built,
}

impl Registration {
    pub(super) const fn of<R: Rule + 'static>() -> Self {
        Self {
            outline: R::outline,
            check: |table, rules| match typed(table) {
                Ok(table) => R::check(&table, rules),
                Err(flaw) => vec![flaw],
            },
            build: |terms, record| {
                let record = record.map(typed).transpose()?.unwrap_or_default();
                let terms = Terms {
                    table: terms.table.map(typed).transpose()?,
                    is_resting: terms.is_resting,
                    mendings: terms.mendings,
                };
                let rule = R::new(terms, record);
                Ok(rule.map(|rule| Box::new(rule) as Box<dyn Rule>))
            },
        }
    }
}

pub(super) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Flaw> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(index.to_string()),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
            Segment::Unknown => None,
        });
        Flaw::at(path, error.inner())
    })
}
