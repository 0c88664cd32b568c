//! A season's `classes.yaml`, as it is written.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use last_garden_protocol::{Aim, Bed, ClassId, Entry, Grade, PlotIndex, PlotUse, SpeciesId};
use serde::Deserialize;
use serde_json::Value;

const SIDE: usize = PlotIndex::SIDE as usize;
const OPEN: &str = ".";
const BARRED: &str = "x";
const DEALT: &str = "?";
const RICH: char = '*';

/// How each rule stands for a class, by the rule's name.
pub(in crate::garden) type Settings = BTreeMap<String, Value>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::garden) struct SeasonClasses {
    pub(in crate::garden) classes: Vec<Class>,
    /// The flower that its cup brings a new colouring of.
    pub(super) cup: Option<SpeciesId>,
    pub(super) open: Option<OpenClasses>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::garden) struct Class {
    pub(in crate::garden) id: ClassId,
    pub(super) judged: Aim,
    pub(super) tray: Tray,
    pub(super) hand: BTreeMap<SpeciesId, u8>,
    #[serde(default)]
    pub(super) rules: Settings,
    /// The tray as he leaves it. With none, he places greedily.
    pub(super) oakes: Option<Tray>,
}

/// What a season's open classes are made from.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OpenClasses {
    pub(super) grades: [Size; Grade::ALL.len()],
    pub(super) patterns: Vec<Pattern>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Size {
    /// Those that are open.
    pub(super) plots: u8,
    /// How many more have a plant of the Society's.
    #[serde(default)]
    pub(super) planted: u8,
    pub(super) seedlings: u8,
    pub(super) kinds: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pattern {
    pub(super) tray: Tray,
    pub(super) species: Vec<SpeciesId>,
    #[serde(default)]
    pub(super) rules: Settings,
}

/// Written as four rows, from the back.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "[Row; SIDE]")]
pub(super) struct Tray(pub(super) Bed<Plot>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plot {
    pub(super) filling: Filling,
    pub(super) is_rich: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Filling {
    Open,
    Barred,
    Planted(SpeciesId),
    /// In a pattern: any of those, as the number has it.
    Dealt,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Row([Plot; SIDE]);

impl TryFrom<String> for Row {
    type Error = String;

    fn try_from(row: String) -> Result<Self, String> {
        let words = row.split(|c: char| c.is_whitespace() || c == ',');
        let plots = words.filter(|word| !word.is_empty()).map(|word| {
            let name = word.trim_end_matches(RICH);
            let filling = match name {
                OPEN => Filling::Open,
                BARRED => Filling::Barred,
                DEALT => Filling::Dealt,
                species => Filling::Planted(species.into()),
            };
            let is_rich = name != word;
            Plot { filling, is_rich }
        });
        let plots = Vec::from_iter(plots.take(SIDE + 1)).try_into();
        plots.map(Self).map_err(|_| {
            format!(
                "a row has {SIDE} plots, each a species, `{OPEN}` if it is open or `{BARRED}` if it is \
                 barred, with `{RICH}` joined on if it is rich"
            )
        })
    }
}

impl From<[Row; SIDE]> for Tray {
    fn from(rows: [Row; SIDE]) -> Self {
        Self(Bed::from_fn(|plot| {
            rows[usize::from(plot.row())].0[usize::from(plot.column())].clone()
        }))
    }
}

impl Tray {
    pub(super) fn planted(&self, plot: PlotIndex) -> Option<&SpeciesId> {
        match &self.0[plot].filling {
            Filling::Planted(species) => Some(species),
            Filling::Open | Filling::Barred | Filling::Dealt => None,
        }
    }

    pub(super) fn use_of(&self, plot: PlotIndex) -> PlotUse {
        match self.0[plot].filling {
            Filling::Open => PlotUse::Open,
            Filling::Planted(_) => PlotUse::Planted,
            Filling::Barred | Filling::Dealt => PlotUse::Barred,
        }
    }

    pub(super) fn open_plots(&self) -> impl Iterator<Item = PlotIndex> {
        PlotIndex::all().filter(|&plot| self.use_of(plot) == PlotUse::Open)
    }
}

impl Class {
    /// Once for each plant of the Society's, and once for each kind in the hand.
    pub(super) fn species(&self) -> impl Iterator<Item = &SpeciesId> {
        (PlotIndex::all().filter_map(|plot| self.tray.planted(plot))).chain(self.hand.keys())
    }

    pub(super) fn seedlings(&self) -> usize {
        self.hand.values().copied().map(usize::from).sum()
    }

    /// How many of a species an entry leaves in hand.
    pub(super) fn left(&self, entry: &Entry, species: &SpeciesId) -> u8 {
        let placed = entry.values().flatten().filter(|it| *it == species).count();
        (self.hand.get(species)).map_or(0, |all| all.saturating_sub(placed as u8))
    }

    pub(super) fn written_rival(&self) -> Option<Entry> {
        let oakes = self.oakes.as_ref()?;
        let is_his = |plot| self.tray.use_of(plot) == PlotUse::Open;
        Some(Bed::from_fn(|plot| {
            oakes.planted(plot).filter(|_| is_his(plot)).cloned()
        }))
    }

    /// How many entries there are, with any part of the hand placed.
    pub(super) fn ways(&self) -> u64 {
        // By how many plots are filled, with one more kind each time round.
        let mut ways = [0_u64; PlotIndex::COUNT + 1];
        ways[0] = 1;
        let plots = self.tray.open_plots().count();
        for &count in self.hand.values() {
            for filled in (0..plots).rev() {
                let (free, mut choices) = (plots - filled, 1);
                for taken in 1..=free.min(count.into()) {
                    choices = choices * (free + 1 - taken) as u64 / taken as u64;
                    let more = ways[filled].saturating_mul(choices);
                    ways[filled + taken] = ways[filled + taken].saturating_add(more);
                }
            }
        }
        ways.into_iter().fold(0, u64::saturating_add)
    }
}
