//! `assets/portrait.yaml`: Lura as she is seen beside her words.

use std::collections::BTreeMap;

use glam::Vec2;
use last_garden_content::{Faults, Spanned};
use last_garden_protocol::{Beat, Passage, Season};
use last_garden_render::{Marks, Rect};
use serde::Deserialize;

use super::loader::Loader;
use super::season::season_named;
use crate::drawing::{Drawing, Painter, Parts, Scope, Work};

pub(super) const PATH: &str = "assets/portrait.yaml";

/// One way that Lura stands and looks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(transparent)]
pub struct PoseName(String);

impl PoseName {
    /// The width of every pose over its height.
    pub const SHAPE: f32 = Portrait::FRAME.max.x * 2.0 / -Portrait::FRAME.min.y;
}

/// There need be none, and no file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Portrait {
    pub(crate) parts: Parts,
    poses: BTreeMap<PoseName, Drawing>,
    /// For small talk, and for any page of a scene that has no pose of its own.
    usual: Option<Spanned<PoseName>>,
    /// By the season's name, a pose for each page of each scene.
    scenes: BTreeMap<String, BTreeMap<Beat, Vec<Spanned<PoseName>>>>,
    /// The same for the last scenes.
    ending: BTreeMap<Passage, Vec<Spanned<PoseName>>>,
}

impl Portrait {
    /// What is seen of a pose. Its lower edge is the window's.
    pub(crate) const FRAME: Rect = Rect::new(Vec2::new(-200.0, -520.0), Vec2::new(200.0, 0.0));

    /// Unless it `is_trusted`, each pose is tried out.
    pub(super) fn load(loader: Loader<'_>, is_trusted: bool) -> Result<Self, Faults> {
        if !loader.files.has(PATH) {
            return Ok(Self::default());
        }
        let portrait: Self = loader.files.yaml(PATH)?;
        let scope = loader.scope(&portrait.parts, None);
        loader.check(PATH, scope, &Vec::from_iter(portrait.poses.values()), [])?;
        let (mut faults, mut work) = (Faults::default(), Work::default());
        for pose in portrait.poses.values().filter(|_| !is_trusted) {
            loader.finish_among(PATH, Painter::of(pose, scope), &mut work)?;
        }
        let named = portrait
            .scenes
            .values()
            .flat_map(BTreeMap::values)
            .chain(portrait.ending.values())
            .flatten();
        for name in named
            .chain(&portrait.usual)
            .filter(|it| !portrait.poses.contains_key(&it.value))
        {
            faults.push(loader.files.fault_at(
                PATH,
                name,
                format!("there is no pose `{}` here", name.value.0),
            ));
        }
        for name in portrait
            .scenes
            .keys()
            .filter(|name| season_named(name).is_none())
        {
            faults.push(loader.files.fault(
                PATH,
                format!("`{name}` is not a season's name, such as 02-roots"),
            ));
        }
        faults.or_ok(portrait)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &PoseName> {
        self.poses.keys()
    }

    /// `moment` is a scene and one of its pages, or None for small talk.
    pub(crate) fn pose_for(
        &self,
        season: Season,
        moment: Option<(Beat, usize)>,
    ) -> Option<&PoseName> {
        let own = moment.and_then(|(beat, page)| {
            let (_, scenes) = self
                .scenes
                .iter()
                .find(|(name, _)| season_named(name) == Some(season))?;
            scenes.get(&beat)?.get(page)
        });
        own.or(self.usual.as_ref()).map(|name| &name.value)
    }

    pub(crate) fn last_pose_for(&self, passage: Passage, page: usize) -> Option<&PoseName> {
        let own = self.ending.get(&passage).and_then(|poses| poses.get(page));
        own.or(self.usual.as_ref()).map(|name| &name.value)
    }

    pub(crate) fn marks(&self, pose: &PoseName, scope: Scope<'_>) -> Option<Marks> {
        Some(Painter::of(self.poses.get(pose)?, scope).into_marks())
    }
}
