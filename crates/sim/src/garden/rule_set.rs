//! The rules of one garden in its present season.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};

use last_garden_protocol::{MendingId, Season, SpeciesId, Verb};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    registration::typed,
    rulebook::Rulebook,
    rules::ALL,
    seam::{Flaw, Rule, RuleOutline},
    state::{GardenState, ImpossibleState},
};

/// What the seasons' rules remember, each under its name. A host stores it without looking inside.
pub type RuleRecords = BTreeMap<String, Value>;

/// All that decides which rules are in force, and how mendings bend them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Occasion<'a> {
    pub(super) season: Season,
    /// Later than `season` while that is only being visited.
    pub(super) reached: Season,
    pub(super) mendings: &'a [MendingId],
}

impl<'a> Occasion<'a> {
    pub(super) fn bare(season: Season) -> Self {
        Self {
            season,
            reached: season,
            mendings: &[],
        }
    }

    pub(super) fn of(state: &'a GardenState, visiting: Option<Season>) -> Self {
        Self {
            season: visiting.unwrap_or(state.season),
            reached: state.season,
            mendings: &state.mendings,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct RuleSet {
    in_force: Vec<(RuleOutline, Box<dyn Rule>)>,
    /// Those of rules that are asked nothing, or that this game does not have, carried along untouched.
    other_records: RuleRecords,
}

impl RuleSet {
    pub(super) fn new(
        book: &Rulebook,
        occasion: Occasion,
        mut records: RuleRecords,
    ) -> Result<Self, ImpossibleState> {
        let mut in_force = Vec::new();
        for registration in ALL {
            let outline = (registration.outline)();
            let (terms, record) = (book.terms(outline, occasion), records.get(outline.name));
            // The book has checked its tables, so a flaw is the record's.
            let built = (registration.build)(terms, record)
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
    pub(super) fn fresh(book: &Rulebook, occasion: Occasion) -> Self {
        Self::new(book, occasion, RuleRecords::new()).unwrap_or_default()
    }

    /// Brings each rule to where a keen player has it, this `share` of the way through `season`.
    pub(super) fn skip_ahead(&mut self, book: &Rulebook, season: Season, share: f64) {
        for (outline, rule) in &mut self.in_force {
            let first = book.first_season_of(outline.name);
            if let Some(earlier) =
                first.and_then(|first| season.number().checked_sub(first.number()))
            {
                rule.skip_ahead(f64::from(earlier) + share);
            }
        }
    }

    pub(super) fn perennials(&self) -> Vec<SpeciesId> {
        self.iter().flat_map(Rule::perennials).collect()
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

    pub(super) fn set_out(&mut self, name: &str, setting: &Value) -> Result<(), Flaw> {
        match self
            .in_force
            .iter_mut()
            .find(|(outline, _)| outline.name == name)
        {
            Some((_, rule)) => rule.set_out(setting),
            None => Err(Flaw::whole(format_args!("there is no rule `{name}`"))),
        }
    }

    pub(super) fn answering(&mut self, verb: Verb) -> Option<&mut Box<dyn Rule>> {
        let mut all = self.in_force.iter_mut();
        all.find_map(|(outline, rule)| outline.verbs.contains(&verb).then_some(rule))
    }
}

/// For a record that the garden keeps itself.
pub(super) fn take_record<R: Default + DeserializeOwned>(
    records: &mut RuleRecords,
    key: &str,
) -> Result<R, ImpossibleState> {
    let record = records.remove(key).as_ref().map(typed).transpose();
    Ok(record
        .map_err(|flaw| in_record(key, flaw))?
        .unwrap_or_default())
}

/// Until such a record is touched, a garden is stored and hashed as it was before there was one.
pub(super) fn keep_record<R: Default + PartialEq + Serialize>(
    records: &mut RuleRecords,
    key: &str,
    record: &R,
) {
    let stored = Some(record)
        .filter(|it| **it != R::default())
        .and_then(|it| serde_json::to_value(it).ok());
    records.extend(stored.map(|stored| (key.into(), stored)));
}

fn in_record(name: &str, flaw: Flaw) -> ImpossibleState {
    ImpossibleState::RuleRecord {
        field: Vec::from_iter([name.into()].into_iter().chain(flaw.path)).join("."),
        problem: flaw.message,
    }
}
