//! `watch.yaml`.

use last_garden_protocol::{
    MeadowId,
    watch::{PestKind, PestView, WardKind, WardLevel, WatchRules},
};

use super::{
    description::Description,
    inspection::{self, Piece},
    meadow::MeadowWords,
    pests, wards,
};
use crate::{Prose, prose::DecimalMark, words::Key};

/// The watch as players meet it. Its numbers are in the rules.
#[derive(Debug)]
pub struct WatchWords {
    meadows: Vec<MeadowWords>,
    wards: [Description; WardKind::ALL.len()],
    pests: [Description; PestKind::ALL.len()],
    pub(crate) decimal_mark: DecimalMark,
}

impl WatchWords {
    pub fn meadow(&self, id: &MeadowId) -> Option<&MeadowWords> {
        self.meadows.iter().find(|meadow| meadow.id == *id)
    }

    pub fn ward(&self, kind: WardKind) -> &Description {
        &self.wards[kind as usize]
    }

    pub fn pest(&self, kind: PestKind) -> &Description {
        &self.pests[kind as usize]
    }

    /// A line with the numbers of one level of a ward.
    pub fn inspect_ward(&self, kind: WardKind, level: &WardLevel) -> Vec<Piece> {
        inspection::pieces(
            &self.ward(kind).inspection,
            &wards::values(level),
            self.decimal_mark,
        )
    }

    /// A line with a pest's numbers as they are now.
    pub fn inspect_pest(&self, pest: &PestView) -> Vec<Piece> {
        inspection::pieces(
            &self.pest(pest.kind).inspection,
            &pests::values(pest),
            self.decimal_mark,
        )
    }

    pub(super) fn read(rules: &WatchRules, words: &Key) -> Self {
        let [meadows, wards, pests] = ["meadows", "wards", "pests"].map(|key| words.get(key));
        let meadows = (rules.meadows.iter())
            .map(|meadow| MeadowWords::read(&meadow.id, &meadows.get(meadow.id.as_str())));
        Self {
            decimal_mark: DecimalMark::default(),
            meadows: meadows.collect(),
            wards: WardKind::ALL.map(|kind| {
                Description::read(
                    &wards.get_variant(kind),
                    &wards::value_names(rules.ward(kind)),
                )
            }),
            pests: PestKind::ALL
                .map(|kind| Description::read(&pests.get_variant(kind), &pests::VALUE_NAMES)),
        }
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        self.meadows.iter().map(|meadow| &meadow.page.body)
    }
}
