//! `assets/night/`: the meadow's ground, and the figures that stand and move on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use last_garden_content::{Content, Faults, Spanned, Tint};
use last_garden_protocol::watch::{PestKind, WardKind, WatchRules};
use serde::Deserialize;

use super::ground::Ground;
use crate::art::{Loader, Motion};
use crate::drawing::{Amount, Parts};

const FOLDER: &str = "assets/night";

/// One thing, as each look draws it.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Figure {
    pub(super) painted: Vec<Motion>,
    pub(super) plain: Vec<Chip>,
}

/// A flat shape of the plain look.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Chip {
    pub(super) at: Option<[Amount; 2]>,
    pub(super) size: [Amount; 2],
    #[serde(default)]
    pub(super) round: f32,
    pub(super) outline: Option<Amount>,
    pub(super) opacity: Option<Amount>,
    /// Equal bands of `growth`.
    pub(super) colours: Spanned<Vec<Tint>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ward {
    #[serde(default)]
    pub(super) parts: Parts,
    pub(super) stands: Figure,
    /// What lies between it and another of its kind to the right, and below.
    #[serde(default)]
    pub(super) joins: [Figure; 2],
    #[serde(default)]
    pub(super) shot: Figure,
    #[serde(default)]
    pub(super) splash: Figure,
    /// On a pest that it has just hit.
    #[serde(default)]
    pub(super) hit: Figure,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pest {
    #[serde(default)]
    pub(super) parts: Parts,
    /// Drawn from the side, so it is mirrored rather than turned on its back.
    #[serde(default)]
    pub(super) side_on: bool,
    pub(super) goes: Figure,
}

/// The lantern, and what is drawn on the meadow to say something about it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Signs {
    #[serde(default)]
    pub(super) parts: Parts,
    pub(super) light: Figure,
    pub(super) lantern: Figure,
    pub(super) sparks: Figure,
    pub(super) route: Figure,
    pub(super) new_route: Figure,
    pub(super) range: Figure,
    pub(super) cursor: Figure,
    pub(super) refused: Figure,
    pub(super) slowed: Figure,
    // These play once.
    pub(super) planted: Figure,
    pub(super) content: Figure,
    pub(super) flame_out: Figure,
}

/// Every picture of the watch, validated.
#[derive(Debug)]
pub(crate) struct NightArt {
    pub(super) ground: Ground,
    pub(super) signs: Signs,
    pub(super) wards: BTreeMap<WardKind, Ward>,
    pub(super) pests: BTreeMap<PestKind, Pest>,
    pub(super) rules: Arc<WatchRules>,
}

impl NightArt {
    pub(crate) fn load(loader: Loader<'_>, content: &Content) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let ground = faults.keep(Ground::load(loader, &format!("{FOLDER}/meadow.yaml")));
        let signs = faults.keep(Signs::load(loader));
        let wards = WardKind::ALL
            .into_iter()
            .filter_map(|kind| Some((kind, faults.keep(Ward::load(loader, kind))?)))
            .collect();
        let pests = PestKind::ALL
            .into_iter()
            .filter_map(|kind| Some((kind, faults.keep(Pest::load(loader, kind))?)))
            .collect();
        match (ground, signs) {
            (Some(ground), Some(signs)) => faults.or_ok(Self {
                ground,
                signs,
                wards,
                pests,
                rules: Arc::clone(&content.rules().watch),
            }),
            _ => Err(faults),
        }
    }
}

impl Ward {
    fn load(loader: Loader<'_>, kind: WardKind) -> Result<Self, Faults> {
        let path = format!("{FOLDER}/wards/{}.yaml", kind.id());
        let ward: Self = loader.files.yaml(&path)?;
        let [across, down] = &ward.joins;
        let all = [
            &ward.stands,
            across,
            down,
            &ward.shot,
            &ward.splash,
            &ward.hit,
        ];
        check(loader, &path, &ward.parts, &all)?;
        Ok(ward)
    }
}

impl Pest {
    fn load(loader: Loader<'_>, kind: PestKind) -> Result<Self, Faults> {
        let path = format!("{FOLDER}/pests/{}.yaml", kind.id());
        let pest: Self = loader.files.yaml(&path)?;
        check(loader, &path, &pest.parts, &[&pest.goes])?;
        Ok(pest)
    }
}

impl Signs {
    fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        let path = format!("{FOLDER}/signs.yaml");
        let signs: Self = loader.files.yaml(&path)?;
        let all = [
            &signs.light,
            &signs.lantern,
            &signs.sparks,
            &signs.route,
            &signs.new_route,
            &signs.range,
            &signs.cursor,
            &signs.refused,
            &signs.slowed,
            &signs.planted,
            &signs.content,
            &signs.flame_out,
        ];
        check(loader, &path, &signs.parts, &all)?;
        Ok(signs)
    }
}

fn check(loader: Loader<'_>, path: &str, parts: &Parts, figures: &[&Figure]) -> Result<(), Faults> {
    check_chips(
        loader,
        path,
        figures.iter().flat_map(|figure| &figure.plain),
    )?;
    let motions = figures.iter().flat_map(|figure| &figure.painted);
    loader.check(path, loader.scope(parts, None), &[], motions)
}

pub(super) fn check_chips<'a>(
    loader: Loader<'_>,
    path: &str,
    chips: impl Iterator<Item = &'a Chip>,
) -> Result<(), Faults> {
    let mut faults = Faults::default();
    for chip in chips.filter(|chip| chip.colours.value.is_empty()) {
        faults.push(
            loader
                .files
                .fault_at(path, &chip.colours, "give at least one colour"),
        );
    }
    faults.or_ok(())
}
