use alloc::{collections::BTreeMap, string::String};

use serde::{Deserialize, Serialize};

/// What the player has brought out into the garden or put away in the shed, by the id of each thing.
/// It is saved with the garden, and the rules never read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Arrangement(BTreeMap<String, Whereabouts>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whereabouts {
    Garden,
    Shed,
}

impl Arrangement {
    pub const NONE: Self = Self(BTreeMap::new());

    /// None if the player has left it to the seasons.
    pub fn choice(&self, thing: &str) -> Option<Whereabouts> {
        self.0.get(thing).copied()
    }

    pub fn choose(&mut self, thing: &str, choice: Option<Whereabouts>) {
        match choice {
            Some(choice) => self.0.insert(thing.into(), choice),
            None => self.0.remove(thing),
        };
    }

    pub fn choices(&self) -> impl Iterator<Item = (&str, Whereabouts)> {
        self.0
            .iter()
            .map(|(thing, choice)| (thing.as_str(), *choice))
    }
}
