//! What the rules' tables are made of.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use last_garden_protocol::{MendingId, Rules, SpeciesId};
use serde::Deserialize;

use super::seam::Flaw;

/// A multiplier, or what is added to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Weight(pub(super) f64);

impl TryFrom<f64> for Weight {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        match (0.01..=100.0).contains(&number) {
            true => Ok(Self(number)),
            false => Err(format!("{number} is not between 0.01 and 100")),
        }
    }
}

impl Weight {
    /// The multiplier after so many steps of this size from 1.
    pub(super) fn times(self, steps: impl Into<f64>) -> f64 {
        1.0 + self.0 * steps.into()
    }
}

/// Those that are not listed are untouched.
pub(super) type BySpecies<T = Weight> = BTreeMap<SpeciesId, T>;

/// Gathers the ids in a table that name nothing.
pub(super) struct Names<'a> {
    rules: &'a Rules,
    pub(super) flaws: Vec<Flaw>,
}

impl<'a> Names<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            flaws: Vec::new(),
        }
    }

    pub(super) fn keys<T>(mut self, field: &str, map: &BySpecies<T>) -> Self {
        map.keys()
            .for_each(|id| self.species([field, id.as_str()], id));
        self
    }

    pub(super) fn list(mut self, field: &str, ids: &[SpeciesId]) -> Self {
        for (index, id) in ids.iter().enumerate() {
            self.species([field, &format!("{index}")], id);
        }
        self
    }

    pub(super) fn mending(mut self, field: &str, id: Option<&MendingId>) -> Self {
        let unknown = id.filter(|id| self.rules.mending(id).is_none());
        (self.flaws)
            .extend(unknown.map(|id| Flaw::at([field], format!("there is no mending `{id}`"))));
        self
    }

    fn species(&mut self, path: [&str; 2], id: &SpeciesId) {
        if self.rules.species(id).is_none() {
            self.flaws
                .push(Flaw::at(path, format!("there is no species `{id}`")));
        }
    }
}
