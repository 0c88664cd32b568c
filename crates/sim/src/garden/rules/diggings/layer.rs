//! One layer as a puzzle: two finds, each under a stone, and what soundings tell of them.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use last_garden_protocol::{Bed, PlotIndex};
use serde::{Deserialize, Serialize};

const STONE: char = '*';

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Layer {
    pub(super) ground: Ground,
    pub(super) finds: Finds,
}

type Finds = [PlotIndex; 2];

#[derive(Debug, Deserialize)]
#[serde(try_from = "[String; 4]")]
pub(super) struct Ground {
    pub(super) soil: Bed<Soil>,
    /// No root can sound these plots.
    pub(super) stones: Bed<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Soil {
    #[default]
    Loam,
    Chalk,
    Clay,
}

/// What a root tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Probe {
    /// How many finds share a side or a corner with its plot.
    Touching,
    /// How many are in its row and its column.
    InLine,
    /// How many steps from side to side lead to the nearest.
    Distance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(super) struct Sounding {
    pub(super) plot: PlotIndex,
    pub(super) probe: Probe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    /// A find must be there.
    Dig(PlotIndex),
    Sound(Sounding),
    /// No root that can be sown would tell any more.
    Wait,
}

impl Soil {
    pub(super) const ALL: [Self; 3] = [Self::Loam, Self::Chalk, Self::Clay];
}

/// Four rows from the back, each of four soils, with a star on those that have a stone.
impl TryFrom<[String; 4]> for Ground {
    type Error = String;

    fn try_from(rows: [String; 4]) -> Result<Self, String> {
        let (mut soil, mut stones) = (Bed::default(), Bed::default());
        for plot in PlotIndex::all() {
            let (row, number) = (&rows[usize::from(plot.row())], plot.row() + 1);
            let words = Vec::from_iter(row.split_whitespace().take(5));
            let words =
                <[_; 4]>::try_from(words).map_err(|_| format!("row {number} must have 4 plots"))?;
            let word = words[usize::from(plot.column())];
            let is_named = |soil: &Soil| {
                format!("{soil:?}").eq_ignore_ascii_case(word.trim_end_matches(STONE))
            };
            soil[plot] = (Soil::ALL.into_iter().find(is_named))
                .ok_or_else(|| format!("`{word}` in row {number} is not loam, chalk or clay, with `{STONE}` joined to it for a stone"))?;
            stones[plot] = word.ends_with(STONE);
        }
        Ok(Self { soil, stones })
    }
}

impl Sounding {
    pub(super) fn reading(self, finds: Finds) -> u8 {
        let gaps = finds.map(|find| find.gaps_to(self.plot));
        match self.probe {
            Probe::Touching => finds.iter().filter(|find| find.touches(self.plot)).count() as u8,
            Probe::InLine => gaps.iter().filter(|gaps| gaps.contains(&0)).count() as u8,
            Probe::Distance => gaps
                .iter()
                .map(|[across, along]| across + along)
                .min()
                .unwrap_or(0),
        }
    }
}

impl Layer {
    pub(super) fn stones(&self) -> impl Iterator<Item = PlotIndex> {
        PlotIndex::all().filter(|&plot| self.ground.stones[plot])
    }

    fn all_soundings(&self, probes: &[Probe]) -> impl Iterator<Item = Sounding> {
        let open = PlotIndex::all().filter(|&plot| !self.ground.stones[plot]);
        open.flat_map(|plot| probes.iter().map(move |&probe| Sounding { plot, probe }))
    }

    /// Every pair of stones that would have given the same readings.
    fn suspects(&self, soundings: &BTreeSet<Sounding>) -> Vec<Finds> {
        let pairs = self.stones().flat_map(|one| {
            self.stones()
                .filter(move |other| one < *other)
                .map(move |other| [one, other])
        });
        pairs
            .filter(|pair| {
                soundings
                    .iter()
                    .all(|it| it.reading(*pair) == it.reading(self.finds))
            })
            .collect()
    }

    /// Fails unless soundings alone can tell where both finds are.
    pub(super) fn prove(&self, probes: &[Probe]) -> Result<(), String> {
        let [one, other] = self.finds;
        if one == other || !(self.ground.stones[one] && self.ground.stones[other]) {
            return Err("the finds must be in two plots that each have a stone".into());
        }
        let suspects = self.suspects(&self.all_soundings(probes).collect());
        match suspects
            .into_iter()
            .find(|pair| !(pair.contains(&one) && pair.contains(&other)))
        {
            Some([a, b]) => Err(format!(
                "this needs a guess: every sounding would be the same with the finds in plots {a} and {b}"
            )),
            None => Ok(()),
        }
    }

    /// What to do next. It looks at the finds only to read what has been sounded or dug.
    pub(super) fn advice(
        &self,
        soundings: &BTreeSet<Sounding>,
        is_dug: impl Fn(PlotIndex) -> bool,
        probes: &[Probe],
    ) -> Advice {
        let mut suspects = self.suspects(soundings);
        suspects.retain(|pair| {
            self.stones()
                .all(|plot| !is_dug(plot) || pair.contains(&plot) == self.finds.contains(&plot))
        });
        let is_certain =
            |&plot: &PlotIndex| !is_dug(plot) && suspects.iter().all(|pair| pair.contains(&plot));
        if let Some(plot) = self.stones().find(is_certain) {
            return Advice::Dig(plot);
        }
        let most_left_by = |sounding: &Sounding| {
            let alike = |pair: &Finds| {
                suspects
                    .iter()
                    .filter(|it| sounding.reading(**it) == sounding.reading(*pair))
                    .count()
            };
            suspects.iter().map(alike).max()
        };
        let best = self.all_soundings(probes).min_by_key(most_left_by);
        (best.filter(|best| most_left_by(best) < Some(suspects.len())))
            .map_or(Advice::Wait, Advice::Sound)
    }
}
