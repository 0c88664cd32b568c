//! `cards.yaml` of rules. The simulation proves that each card can be met.

use std::ops::RangeInclusive;

use last_garden_protocol::{
    Bed, Bunch, CardId, CardPart, CardRule, Kind, Need, PlotIndex, Season, Tone, WitnessPlot,
};
use serde::Deserialize;
use serde_saphyr::{Location, Spanned};

use crate::checker::Checker;

const STEMS: RangeInclusive<usize> = 2..=8;
const SIDE: usize = PlotIndex::SIDE as usize;
const EMPTY: &str = ".";
const RICH: char = '*';

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CardsFile {
    pub(super) cards: Vec<CardEntry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CardEntry {
    pub(super) id: Spanned<CardId>,
    from: String,
    comes_at: Option<Spanned<usize>>,
    stems: Vec<Spanned<BunchEntry>>,
    /// From the back.
    bed: [Spanned<String>; SIDE],
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct BunchEntry {
    count: Option<u8>,
    species: Option<String>,
    tone: Option<Tone>,
    grown: Vec<String>,
    company: Option<u8>,
    beside: Option<String>,
}

impl CardsFile {
    pub(super) fn rules(&self, season: Season, checker: &mut Checker) -> Vec<CardRule> {
        let rules = Vec::from_iter(self.cards.iter().map(|entry| entry.rule(season, checker)));
        for (entry, [before, rule]) in self.cards.iter().skip(1).zip(rules.array_windows()) {
            if rule.comes_at < before.comes_at {
                let message = format!(
                    "cards are listed as they come, and the one above has `comes_at: {}`",
                    before.comes_at
                );
                checker.fault(&entry.id, message);
            }
        }
        rules
    }
}

impl CardEntry {
    pub(super) fn place_of(&self, part: CardPart) -> Location {
        let place = match part {
            CardPart::ComesAt => self.comes_at.as_ref().map(|it| it.referenced),
            CardPart::Bunch(index) => self.stems.get(index).map(|it| it.referenced),
            CardPart::Row(row) => self.bed.get(usize::from(row)).map(|it| it.referenced),
            _ => None,
        };
        place.unwrap_or(self.id.referenced)
    }

    fn rule(&self, season: Season, checker: &mut Checker) -> CardRule {
        let mut rule = CardRule::new(self.id.value.clone(), season, folded(&self.from).into());
        // A script's steps are words in any letter case.
        if !self
            .id
            .value
            .as_str()
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c))
        {
            checker.fault(&self.id, "write an id in small letters, digits and hyphens");
        }
        rule.comes_at = self.comes_at.as_ref().map_or(0, |it| it.value);
        rule.bunches = self
            .stems
            .iter()
            .map(|entry| bunch(entry, checker))
            .collect();
        let stems = rule.stems().count();
        if !STEMS.contains(&stems) {
            let (least, most) = STEMS.into_inner();
            checker.fault(
                &self.id,
                format!("a card asks for {least} to {most} stems, and this has {stems}"),
            );
        }
        let rows = self.bed.each_ref().map(|row| plots(row, checker));
        rule.witness = Bed::from_fn(|plot| {
            let row = &rows[usize::from(plot.row())];
            row.get(usize::from(plot.column()))
                .cloned()
                .unwrap_or_default()
        });
        rule
    }
}

fn bunch(written: &Spanned<BunchEntry>, checker: &mut Checker) -> Bunch {
    let entry = &written.value;
    if entry.species.is_some() && entry.tone.is_some() {
        checker.fault(written, "give a `species` or a `tone`, and not both");
    }
    if entry.count == Some(0) {
        checker.fault(written, "`count` is at least 1");
    }
    let species = entry
        .species
        .as_deref()
        .map(|id| Kind::Species(folded(id).into()));
    let kind = species.or(entry.tone.map(Kind::Tone)).unwrap_or(Kind::Any);
    let ways = entry.grown.iter().map(|way| match folded(way).as_str() {
        "shade" => Need::Shade,
        "bees" => Need::Bees,
        "rich" => Need::Rich,
        "again" => Need::Again,
        "alone" => Need::Alone,
        "apart" => Need::Apart,
        other => Need::OfARule(other.into()),
    });
    let needs = ways
        .chain(entry.company.map(|kinds| Need::Company(kinds.into())))
        .chain(
            entry
                .beside
                .as_deref()
                .map(|id| Need::Beside(folded(id).into())),
        );
    Bunch::new(entry.count.map_or(1, usize::from), kind, needs.collect())
}

fn plots(row: &Spanned<String>, checker: &mut Checker) -> Vec<WitnessPlot> {
    let words = row
        .value
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty());
    let plots = Vec::from_iter(words.take(SIDE + 1).map(|word| {
        let (mut plot, name) = (WitnessPlot::default(), word.trim_end_matches(RICH));
        plot.is_rich = name != word;
        plot.species = (name != EMPTY).then(|| folded(name).into());
        plot
    }));
    if plots.len() != SIDE {
        checker.fault(row, format!("a row has {SIDE} plots, each a species or `{EMPTY}`, with `{RICH}` joined on if it is rich"));
    }
    plots
}

fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}
