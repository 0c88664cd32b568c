//! The tables that a garden is played by, those of the seasons' rules included.

use alloc::{
    borrow::ToOwned, collections::BTreeMap, format, string::String, sync::Arc, vec, vec::Vec,
};

use last_garden_protocol::{
    CardId, CardPart, CardRule, ClassId, FragmentId, MendingId, NoteKey, Rules, Season,
};
use serde_json::Value;

use super::{
    general_tables::{DEEDS, GeneralTables, SOIL, Soil},
    rule_set::Occasion,
    rules::ALL,
    seam::{Flaw, RuleOutline, Terms},
    show::class::{Class, SeasonClasses},
    table::Names,
};

/// Written in place of a table, to stop a rule from that season on.
const RESTS: &str = "rests";
/// The same, as the key of a mending that brings it back.
const RESTS_UNTIL: &str = "rests_until";

/// [`Rules`], and a checked table for each season's rule. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Rulebook {
    rules: Arc<Rules>,
    tables: Arc<BTreeMap<String, BTreeMap<Season, Value>>>,
    general: Arc<GeneralTables>,
    cards: Arc<[CardRule]>,
    sections: Arc<BTreeMap<Season, SeasonClasses>>,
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
        let (mut general, mut of_rules, mut faults) =
            (GeneralTables::default(), Vec::new(), Vec::new());
        for (season, name, table) in tables {
            let flaws = general.add(season, name, table, &rules).unwrap_or_else(|| {
                of_rules.push((season, name, table.clone()));
                flaws_in(name, table, &rules)
            });
            faults.extend(
                flaws
                    .into_iter()
                    .map(|flaw| TableFault::new(season, name, flaw)),
            );
        }
        if faults.is_empty() {
            let missing = general.missing_deeds(&rules);
            faults.extend(missing.map(|(season, flaw)| TableFault::new(season, DEEDS, flaw)));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        Ok(Self {
            general: Arc::new(general),
            ..Self::unchecked(rules, of_rules)
        })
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
            general: Arc::default(),
            cards: Arc::default(),
            sections: Arc::default(),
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

    /// Each season's part of the Show, in order.
    pub(super) fn sections(&self) -> impl Iterator<Item = (Season, &SeasonClasses)> {
        self.sections.iter().map(|(season, it)| (*season, it))
    }

    pub(super) fn class(&self, id: &ClassId) -> Option<(Season, &Class)> {
        let mut sections = self.sections();
        sections.find_map(|(season, it)| Some((season, it.classes.iter().find(|it| it.id == *id)?)))
    }

    pub(super) fn with_sections(&self, sections: BTreeMap<Season, SeasonClasses>) -> Self {
        Self {
            sections: Arc::new(sections),
            ..self.clone()
        }
    }

    /// The name of the way or the feat that a discovery of a rule asks for.
    pub fn deed_of(&self, fragment: &FragmentId) -> Option<NoteKey> {
        self.general.deeds.get(fragment).copied()
    }

    pub(super) fn soil(&self, season: Season) -> Soil {
        self.general.soils.get(&season).copied().unwrap_or_default()
    }

    pub(super) fn first_season_of(&self, rule: &str) -> Option<Season> {
        self.tables.get(rule)?.keys().next().copied()
    }

    pub(super) fn terms<'a>(
        &'a self,
        rule: RuleOutline,
        occasion: Occasion<'a>,
    ) -> Terms<'a, &'a Value> {
        let Occasion {
            season,
            reached,
            mendings,
        } = occasion;
        let until = |last| {
            let entries = self.tables.get(rule.name).into_iter();
            entries
                .flat_map(move |by_season| by_season.range(..=last).map(|(_, entry)| entry).rev())
        };
        let is_resting = match until(season).next().map(Entry::of) {
            Some(Entry::Table) => false,
            Some(Entry::Rests) => true,
            Some(Entry::RestsUntil(mending)) => !mendings.contains(&mending),
            None => !rule.stays_for_good,
        };
        let mut entries = until(season).chain(until(reached));
        let table = entries.find(|entry| matches!(Entry::of(entry), Entry::Table));
        Terms {
            table,
            is_resting,
            mendings,
        }
    }

    pub(crate) fn resting() -> Value {
        RESTS.into()
    }
}

impl TableFault {
    fn new(season: Season, rule: &str, Flaw { path, message }: Flaw) -> Self {
        Self {
            season,
            rule: rule.to_owned(),
            path,
            message,
        }
    }
}

/// What a season says under a rule's name.
enum Entry {
    Table,
    Rests,
    RestsUntil(MendingId),
}

impl Entry {
    fn of(written: &Value) -> Self {
        if let Some(mending) = written.get(RESTS_UNTIL).and_then(Value::as_str) {
            Self::RestsUntil(mending.into())
        } else if (written.as_str()).is_some_and(|word| word.eq_ignore_ascii_case(RESTS)) {
            Self::Rests
        } else {
            Self::Table
        }
    }
}

fn flaws_in(name: &str, table: &Value, rules: &Rules) -> Vec<Flaw> {
    let Some(rule) = ALL.iter().find(|rule| (rule.outline)().name == name) else {
        let names = Vec::from_iter(Rulebook::outlines().map(|rule| rule.name)).join(", ");
        let message = format!(
            "unknown field `{name}`, expected one of garden, roothold, lura, {SOIL}, {DEEDS}, {names}"
        );
        return vec![Flaw {
            path: Vec::new(),
            message,
        }];
    };
    match Entry::of(table) {
        Entry::Table => (rule.check)(table, rules),
        Entry::Rests => Vec::new(),
        Entry::RestsUntil(mending) => Names::new(rules).mending(RESTS_UNTIL, Some(&mending)).flaws,
    }
}
