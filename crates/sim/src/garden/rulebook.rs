//! The tables that a garden is played by, those of the seasons' rules included.

use alloc::{
    borrow::ToOwned, collections::BTreeMap, format, string::String, sync::Arc, vec, vec::Vec,
};

use last_garden_protocol::{CardId, CardPart, CardRule, Rules, Season};
use serde_json::Value;

use super::{
    rules::ALL,
    seam::{Flaw, RuleOutline},
};

/// Written in place of a table, to stop a rule from that season on.
const RESTS: &str = "rests";

/// [`Rules`], and a checked table for each season's rule. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Rulebook {
    rules: Arc<Rules>,
    tables: Arc<BTreeMap<String, BTreeMap<Season, Value>>>,
    cards: Arc<[CardRule]>,
}

/// Why a card cannot be met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardFault {
    pub card: CardId,
    pub part: CardPart,
    pub message: String,
}

/// A mistake in the table of a season's rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableFault {
    pub season: Season,
    pub rule: String,
    /// The keys and list indices that lead from the table to the value at fault.
    pub path: Vec<String>,
    pub message: String,
}

impl Rulebook {
    /// Each table holds from its season on, until a later one gives another or `rests`.
    pub fn new<'a>(
        rules: Arc<Rules>,
        tables: impl IntoIterator<Item = (Season, &'a str, &'a Value)>,
    ) -> Result<Self, Vec<TableFault>> {
        let tables: Vec<_> = tables.into_iter().collect();
        let faults = tables.iter().flat_map(|&(season, rule, table)| {
            let flaws = flaws_in(rule, table, &rules).into_iter();
            flaws.map(move |Flaw { path, message }| TableFault {
                season,
                rule: rule.to_owned(),
                path,
                message,
            })
        });
        let faults: Vec<_> = faults.collect();
        if !faults.is_empty() {
            return Err(faults);
        }
        let tables =
            (tables.into_iter()).map(|(season, rule, table)| (season, rule, table.clone()));
        Ok(Self::unchecked(rules, tables))
    }

    pub(crate) fn unchecked<'a>(
        rules: Arc<Rules>,
        tables: impl IntoIterator<Item = (Season, &'a str, Value)>,
    ) -> Self {
        let mut by_rule = BTreeMap::<String, BTreeMap<_, _>>::new();
        for (season, rule, table) in tables {
            by_rule
                .entry(rule.into())
                .or_default()
                .insert(season, table);
        }
        Self {
            rules,
            tables: Arc::new(by_rule),
            cards: Arc::default(),
        }
    }

    /// Every rule that this game has, whether or not a season brings it.
    pub fn outlines() -> impl Iterator<Item = RuleOutline> + Clone {
        ALL.iter().map(|rule| (rule.outline)())
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The same tables for the seasons' rules, beside other general ones.
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self {
            rules: Arc::new(rules),
            ..self.clone()
        }
    }

    /// Those of every season, in the order that they come.
    pub fn cards(&self) -> &[CardRule] {
        &self.cards
    }

    pub fn card(&self, id: &CardId) -> Option<&CardRule> {
        self.cards.iter().find(|card| card.id == *id)
    }

    pub(super) fn with_proved_cards(&self, cards: Vec<CardRule>) -> Self {
        Self {
            cards: cards.into(),
            ..self.clone()
        }
    }

    pub(super) fn table(&self, rule: &str, season: Season) -> Option<&Value> {
        let (_, latest) = self.tables.get(rule)?.range(..=season).next_back()?;
        Some(latest).filter(|table| !rests(table))
    }

    pub(crate) fn resting() -> Value {
        RESTS.into()
    }
}

fn rests(table: &Value) -> bool {
    (table.as_str()).is_some_and(|word| word.eq_ignore_ascii_case(RESTS))
}

fn flaws_in(name: &str, table: &Value, rules: &Rules) -> Vec<Flaw> {
    match ALL.iter().find(|rule| (rule.outline)().name == name) {
        Some(_) if rests(table) => Vec::new(),
        Some(rule) => (rule.check)(table, rules),
        None => {
            let names: Vec<_> = Rulebook::outlines().map(|rule| rule.name).collect();
            let message = format!(
                "unknown field `{name}`, expected one of garden, roothold, lura, {}",
                names.join(", ")
            );
            vec![Flaw {
                path: Vec::new(),
                message,
            }]
        }
    }
}
