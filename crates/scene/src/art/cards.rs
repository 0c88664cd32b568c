//! `assets/cards.yaml`: what each sender writes on and stands a posy in, and how they lean on the wall.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};
use last_garden_content::Faults;
use last_garden_protocol::{SenderId, SpeciesId};
use last_garden_render::{Marks, Rect};
use serde::Deserialize;

use super::loader::Loader;
use super::{Art, Motion, Specimen};
use crate::drawing::{Drawing, Painter, Parts, Work};

pub(super) const PATH: &str = "assets/cards.yaml";
/// The outermost stems of a posy lean by this much for each stem in it, up to the most.
const LEAN_DEGREES: f32 = 9.0;
const MOST_LEAN_DEGREES: f32 = 40.0;
/// A cut plant is drawn together, as a hand would hold it.
const GATHERED: Vec2 = Vec2::new(0.66, 1.0);

/// There need be none, and no file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CardArt {
    pub(crate) parts: Parts,
    /// Plays while a card is open and none is pinned.
    pub(crate) at_the_gate: Vec<Motion>,
    /// For whatever a sender has none of.
    usual: Belongings,
    senders: BTreeMap<SenderId, Belongings>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Belongings {
    stationery: Drawing,
    /// With its mouth at the origin.
    vessel: Drawing,
    calling: Vec<Motion>,
}

impl CardArt {
    /// What is seen of stationery.
    pub(crate) const FRAME: Rect = Rect::new(Vec2::ZERO, Vec2::new(520.0, 400.0));

    /// Unless it `is_trusted`, each drawing is tried out.
    pub(super) fn load(loader: Loader<'_>, is_trusted: bool) -> Result<Self, Faults> {
        if !loader.files.has(PATH) {
            return Ok(Self::default());
        }
        let art: Self = loader.files.yaml(PATH)?;
        if is_trusted {
            return Ok(art);
        }
        let all = || art.senders.values().chain([&art.usual]);
        let drawings = Vec::from_iter(all().flat_map(|it| [&it.stationery, &it.vessel]));
        let motions = all().flat_map(|it| &it.calling).chain(&art.at_the_gate);
        let (scope, mut work) = (loader.scope(&art.parts, None), Work::default());
        loader.check(PATH, scope, &drawings, motions)?;
        for drawing in drawings {
            loader.finish_among(PATH, Painter::of(drawing, scope), &mut work)?;
        }
        Ok(art)
    }

    pub(crate) fn senders(&self) -> impl Iterator<Item = &SenderId> {
        self.senders.keys()
    }

    pub(crate) fn calling(&self, sender: &SenderId) -> &[Motion] {
        self.own_or_usual(sender, |it| &it.calling)
    }

    fn own_or_usual<T>(&self, sender: &SenderId, part: fn(&Belongings) -> &Vec<T>) -> &Vec<T> {
        let own = self.senders.get(sender).map(part);
        own.filter(|it| !it.is_empty()).unwrap_or(part(&self.usual))
    }
}

impl Art {
    pub(crate) fn stationery(&self, sender: &SenderId) -> Marks {
        let drawing = self.cards.own_or_usual(sender, |it| &it.stationery);
        Painter::of(drawing, self.scope(&self.cards.parts)).into_marks()
    }

    /// The stems in a fan, from the outermost in, with the vessel in front of them.
    pub(crate) fn posy(&self, to: &SenderId, stems: &[SpeciesId]) -> Marks {
        let widest = (LEAN_DEGREES * stems.len() as f32).min(MOST_LEAN_DEGREES);
        let mut marks = Marks::default();
        for (place, species) in stems.iter().enumerate() {
            let Some(plant) = self.plants.get(species) else {
                continue;
            };
            // By turns to the left and the right, so that those of one kind are not all on one side.
            let side = if place % 2 == 0 { -1.0 } else { 1.0 };
            let outwards =
                (stems.len() - 1 - place / 2 * 2) as f32 / (stems.len().max(2) - 1) as f32;
            let lean = (side * outwards * widest).to_radians();
            let held = Affine2::from_scale_angle_translation(GATHERED, lean, Vec2::Y * 12.0);
            let grown = Specimen {
                stature: 0.0,
                ..Specimen::grown(place as u64)
            };
            marks.append(&plant.cut(&self.library, grown, held));
        }
        let vessel = self.cards.own_or_usual(to, |it| &it.vessel);
        marks.append(&Painter::of(vessel, self.scope(&self.cards.parts)).into_marks());
        marks
    }
}
