//! All that content knows of crosses: their table, a species' `cross`, whether one can be reached,
//! and the line that a letter gives them.

use last_garden_protocol::{CrossRules, Letter, Rules, Season, Source, SpeciesId};
use serde::Deserialize;
use serde_json::{Value, json};
use serde_saphyr::Spanned;

use crate::{checker::Checker, plural::Plural, words::Key};

/// The rule's key in `rules.yaml`.
pub(crate) const TABLE: &str = "crosses";

pub(crate) fn table(rules: CrossRules) -> Value {
    json!({ "form_in_ticks": rules.form_in_ticks })
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CrossEntry {
    pub(crate) parents: [Spanned<SpeciesId>; 2],
    pub(crate) hint_at: Spanned<usize>,
}

impl CrossEntry {
    pub(crate) fn source(&self) -> Source {
        Source::Cross {
            parents: self.parents.each_ref().map(|id| id.value.clone()),
            hint_at_fragments: self.hint_at.value,
        }
    }

    fn pair(&self) -> [&SpeciesId; 2] {
        let mut pair = self.parents.each_ref().map(|parent| &parent.value);
        pair.sort();
        pair
    }
}

/// Finds fault with any of `crosses` whose parents are unknown, or already have a cross.
pub(crate) fn check_parents<'a>(
    checker: &mut Checker,
    known: &[&SpeciesId],
    earlier: impl Iterator<Item = &'a CrossEntry>,
    crosses: impl Iterator<Item = &'a CrossEntry>,
) {
    let mut pairs: Vec<_> = earlier.map(CrossEntry::pair).collect();
    for cross in crosses {
        checker.check_species(known, &cross.parents);
        if pairs.contains(&cross.pair()) {
            checker.fault(&cross.parents[0], "these parents already have a cross");
        }
        pairs.push(cross.pair());
    }
}

pub(crate) fn are_in_force(rules: &Rules, season: Season) -> bool {
    (rules.season(season)).is_some_and(|rules| rules.crosses.is_some())
}

/// The fault of a cross that no player can come by.
pub(crate) fn why_unreachable(rules: &Rules, season: Season) -> &'static str {
    if are_in_force(rules, season) {
        "this cross can't be reached: its parents can't both be sown before it"
    } else {
        "this cross can't be reached: no rules.yaml up to this season has `crosses`"
    }
}

/// What Lura writes of crosses that sprouted, in the seasons that have them.
#[derive(Debug)]
pub(crate) struct CrossedLine(pub(crate) Plural);

impl CrossedLine {
    pub(crate) fn read(letters: &Key) -> Option<Self> {
        Some(Self(letters.optional("crossed")?.plural(&["count"])))
    }

    pub(crate) fn write(&self, letter: &Letter) -> Option<String> {
        let count = letter.crossed;
        (count > 0).then(|| self.0.of(count).fill(&[("count", &count)]))
    }
}
