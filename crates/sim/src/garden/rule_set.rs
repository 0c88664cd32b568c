//! The rules of one garden in its present season.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};

use last_garden_protocol::{Season, Verb};
use serde_json::Value;

use super::{
    rulebook::Rulebook,
    rules::ALL,
    seam::{Flaw, Rule, RuleOutline},
    state::ImpossibleState,
};

/// What the seasons' rules remember, each under its name. A host stores it without looking inside.
pub type RuleRecords = BTreeMap<String, Value>;

#[derive(Clone, Debug, Default)]
pub(super) struct RuleSet {
    in_force: Vec<(RuleOutline, Box<dyn Rule>)>,
    /// Those of rules that rest or that this game does not have, carried along untouched.
    other_records: RuleRecords,
}

impl RuleSet {
    pub(super) fn new(
        book: &Rulebook,
        season: Season,
        mut records: RuleRecords,
    ) -> Result<Self, ImpossibleState> {
        let mut in_force = Vec::new();
        for registration in ALL {
            let outline = (registration.outline)();
            let (table, record) = (book.table(outline.name, season), records.get(outline.name));
            // The book has checked its tables, so a flaw is the record's.
            let built = (registration.build)(table, record)
                .map_err(|flaw| in_record(outline.name, flaw))?;
            if let Some(rule) = built {
                records.remove(outline.name);
                in_force.push((outline, rule));
            }
        }
        Ok(Self {
            in_force,
            other_records: records,
        })
    }

    /// With every record at its default, which is never at fault.
    pub(super) fn fresh(book: &Rulebook, season: Season) -> Self {
        Self::new(book, season, RuleRecords::new()).unwrap_or_default()
    }

    pub(super) fn records(&self) -> RuleRecords {
        let own = (self.in_force.iter())
            .filter_map(|(outline, rule)| Some((outline.name.into(), rule.stored_record()?)));
        own.chain(self.other_records.clone()).collect()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &dyn Rule> {
        self.in_force.iter().map(|(_, rule)| &**rule)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Rule>> {
        self.in_force.iter_mut().map(|(_, rule)| rule)
    }

    pub(super) fn answering(&mut self, verb: Verb) -> Option<&mut Box<dyn Rule>> {
        let mut all = self.in_force.iter_mut();
        all.find_map(|(outline, rule)| outline.verbs.contains(&verb).then_some(rule))
    }
}

pub(super) fn in_record(name: &str, flaw: Flaw) -> ImpossibleState {
    ImpossibleState::RuleRecord {
        field: Vec::from_iter([name.into()].into_iter().chain(flaw.path)).join("."),
        problem: flaw.message,
    }
}
