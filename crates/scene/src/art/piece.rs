//! `assets/scenery/**/*.yaml`: everything that has a place in the picture.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine2, Vec2};
use last_garden_content::{Content, Faults, Files, Spanned, ThingId};
use last_garden_protocol::{MendingId, PlotIndex, Season};
use last_garden_render::{Marks, Rect};
use serde::Deserialize;

use super::cores::on_each_core;
use super::earning::{Earner, Earners, Paintings};
use super::loader::{Loader, id_of};
use super::{Bed, Motion, Pool, Seasons};
use crate::drawing::{Context, Dice, Drawing, Painter, Parts, Scope};

pub(super) const FOLDER: &str = "assets/scenery";
/// All that a piece is made from, besides its own file and what earns it.
const SHARED: [&str; 5] = [
    "assets/palette.yaml",
    "assets/brushes.yaml",
    "assets/parts",
    "assets/picture.yaml",
    "assets/seasons",
];
/// Unless it says otherwise, a thing colours the ground this far beyond itself.
const SPREAD: Vec2 = Vec2::new(62.0, 44.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Shown {
    /// When a fragment paints it back, or as the mending of the same name.
    #[default]
    Earned,
    Always,
    Ground,
    Sketch,
    Held,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    shown: Shown,
    #[serde(default)]
    after: usize,
    from: Option<Spanned<String>>,
    until: Option<Spanned<String>>,
    #[serde(default)]
    at: Vec2,
    scale: Option<f32>,
    depth: Option<f32>,
    spreads: Option<Vec2>,
    #[serde(default)]
    parts: Parts,
    #[serde(default)]
    draw: Drawing,
    #[serde(default)]
    each_plot: Drawing,
    #[serde(default)]
    life: Vec<Motion>,
}

/// What brings a piece into the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Painted from the start.
    Always,
    /// Painted as far as colour has spread, and in pencil a little further.
    Ground,
    /// In pencil, once this many fragments are back. It belongs to a later season.
    Sketch {
        after: usize,
    },
    /// Painted once this many of the watch's meadows have been held.
    Held {
        after: usize,
    },
    /// Painted back by a fragment.
    Memory,
    Mending(MendingId),
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) id: ThingId,
    path: String,
    pub(crate) role: Role,
    depth: f32,
    /// The first season that it is in, and the first that it has gone from.
    pub(crate) from: Season,
    until: Option<Season>,
    /// What stands still, on the sheet.
    marks: Marks,
    /// The same for the land in each season's own colours. What is earned stays as it was.
    seasonal: BTreeMap<Season, Marks>,
    /// Its life at rest.
    resting: Marks,
    /// The parts of the portrait that can be pointed at.
    pub(crate) silhouette: Arc<[Rect]>,
    pub(crate) bounds: Rect,
    pub(crate) pool: Pool,
    pub(crate) sheet_from_local: Affine2,
    pub(crate) parts: Parts,
    pub(crate) life: Vec<Motion>,
}

impl Piece {
    /// Those of `pieces`, loaded from `before`, that would be drawn just the same from `after`.
    pub(super) fn unedited(pieces: &[Arc<Self>], before: &Files, after: &Files) -> Vec<Arc<Self>> {
        if !SHARED.iter().all(|path| before.agree_under(path, after)) {
            return Vec::new();
        }
        let is_same = |piece: &&Arc<Self>| before.bytes(&piece.path) == after.bytes(&piece.path);
        pieces.iter().filter(is_same).cloned().collect()
    }

    pub(super) fn load_all(
        loader: Loader<'_>,
        content: &Content,
        paintings: &Paintings,
        bed: &Bed,
        seasons: &Seasons,
        kept: &[Arc<Self>],
    ) -> Result<Vec<Arc<Self>>, Faults> {
        let mut faults = Faults::default();
        let mut earners = Earners::of(loader.files, content, paintings, &mut faults)?;
        let (mut claims, mut paths) = (Vec::new(), BTreeMap::new());
        for path in loader.files.paths_under(FOLDER, "yaml") {
            let id = id_of(path);
            if let Some(first) = paths.insert(id.clone(), path) {
                let first = loader.files.fault(first, "").path;
                let message = format!("`{id}` is also drawn in {first}; remove one of the two");
                faults.push(loader.files.fault(path, message));
                continue;
            }
            claims.push((path, earners.unclaimed.remove(&id)));
        }
        let loaded = on_each_core(&claims, |(path, earner)| {
            let earner = earner.as_ref();
            match kept.iter().find(|piece| piece.path == *path) {
                Some(piece) if piece.suits(earner) => Ok(Arc::clone(piece)),
                _ => Self::load(loader, path, earner, &earners, bed, seasons).map(Arc::new),
            }
        });
        let mut pieces: Vec<_> = loaded
            .into_iter()
            .filter_map(|it| faults.keep(it))
            .collect();
        (earners.unclaimed.into_values()).for_each(|earner| faults.push(earner.missing));
        pieces.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        faults.or_ok(pieces)
    }

    fn load(
        loader: Loader<'_>,
        path: &str,
        earner: Option<&Earner>,
        earners: &Earners,
        bed: &Bed,
        seasons: &Seasons,
    ) -> Result<Self, Faults> {
        let id = id_of(path);
        let file: File = loader.files.yaml(path)?;
        let fault = |message: &str| Faults::from(loader.files.fault(path, message));
        let [from, until] = [&file.from, &file.until].map(|name| {
            let season = name.as_ref().map(|name| seasons.named(loader, path, name));
            season.transpose()
        });
        let (from, until) = (from?.unwrap_or_default(), until?);
        if until.is_some_and(|until| until <= from) {
            return Err(fault(
                "this is never seen: `until` must be a later season than `from`",
            ));
        }
        let role = match (file.shown, earner) {
            (Shown::Earned, Some(earner)) if earner.season == from => earner.role.clone(),
            (Shown::Earned, Some(earner)) => {
                return Err(fault(&format!(
                    "this is earned in season {}, so its `from` must name that season",
                    earner.season.number()
                )));
            }
            (Shown::Earned, None) if earners.may_lack(from) => Role::Memory,
            (Shown::Earned, None) => {
                return Err(fault(
                    "no fragment paints this and no mending has its name: say whether it is `shown` always, as ground or as a sketch",
                ));
            }
            (_, Some(_)) => {
                return Err(fault(
                    "a fragment or mending brings this in, so it takes no `shown`",
                ));
            }
            (Shown::Always, None) => Role::Always,
            (Shown::Ground, None) => Role::Ground,
            (Shown::Held, None) => Role::Held { after: file.after },
            (Shown::Sketch, None) => Role::Sketch { after: file.after },
        };
        let scope = loader.scope(&file.parts, None);
        loader.check(path, scope, &[&file.draw, &file.each_plot], &file.life)?;

        let (dice, context) = (Dice::named(&id), Context::grown());
        let sheet_from_local = Affine2::from_scale_angle_translation(
            Vec2::splat(file.scale.unwrap_or(1.0)),
            0.0,
            file.at,
        );
        let still = |scope| loader.finish(path, file.paint(scope, sheet_from_local, bed, &dice));
        let mut seasonal = BTreeMap::new();
        for setting in seasons.all().filter(|setting| {
            matches!(role, Role::Always | Role::Ground)
                && !setting.changes.is_empty()
                && is_between(from, until, setting.season)
        }) {
            seasonal.insert(setting.season, still(setting.over(scope))?);
        }
        let mut resting = Painter::new(scope);
        for motion in &file.life {
            for copy in 0..motion.count.get() {
                let pose = motion.pose(copy, motion.phase_of(copy, 0.0), &dice);
                if pose.opacity >= 0.5 {
                    resting.paint(
                        &motion.draw,
                        sheet_from_local * pose.parent_from_local,
                        context,
                        Motion::dice(copy),
                    );
                }
            }
        }
        let (marks, resting) = (still(scope)?, loader.finish(path, resting)?);
        let portrait = joined(&marks, &resting);
        if portrait.quad_count() == 0 {
            return Err(fault("this paints nothing"));
        }

        let silhouette: Arc<[Rect]> = portrait.solid_parts().collect();
        let bounds = silhouette
            .iter()
            .copied()
            .reduce(Rect::union)
            .unwrap_or(portrait.bounds());
        let radii = file.spreads.unwrap_or(bounds.size() / 2.0 + SPREAD);
        Ok(Self {
            id: id.as_str().into(),
            path: path.to_owned(),
            marks,
            seasonal,
            from,
            until,
            role,
            depth: file.depth.unwrap_or(file.at.y),
            resting,
            silhouette,
            bounds,
            pool: Pool {
                at: bounds.centre(),
                radii,
                after: 0,
                pencil: false,
            },
            sheet_from_local,
            parts: file.parts,
            life: file.life,
        })
    }

    fn suits(&self, earner: Option<&Earner>) -> bool {
        earner.map_or(!self.is_earned(), |earner| {
            earner.role == self.role && earner.season == self.from
        })
    }

    pub(crate) fn belongs_in(&self, season: Season) -> bool {
        is_between(self.from, self.until, season)
    }

    /// What stands still, in a season that has a setting.
    pub(crate) fn marks(&self, season: Season) -> Cow<'_, Marks> {
        let marks = self.seasonal.get(&season).unwrap_or(&self.marks);
        match self.role {
            Role::Ground => Cow::Owned(marks.clone().grounded()),
            Role::Always
            | Role::Sketch { .. }
            | Role::Held { .. }
            | Role::Memory
            | Role::Mending(_) => Cow::Borrowed(marks),
        }
    }

    /// All of it, for when nothing can move. It is seldom wanted, and too large to keep.
    pub(crate) fn portrait(&self) -> Marks {
        joined(&self.marks, &self.resting)
    }

    pub(crate) fn is_earned(&self) -> bool {
        matches!(self.role, Role::Memory | Role::Mending(_))
    }
}

impl File {
    fn paint<'a>(
        &'a self,
        scope: Scope<'a>,
        sheet_from_local: Affine2,
        bed: &Bed,
        dice: &Dice,
    ) -> Painter<'a> {
        let (mut painter, context) = (Painter::new(scope), Context::grown());
        painter.paint(&self.draw, sheet_from_local, context, dice.clone());
        for plot in PlotIndex::all() {
            let t = plot.index() as f32 / (PlotIndex::COUNT - 1) as f32;
            painter.paint(
                &self.each_plot,
                bed.sheet_from_soil(plot),
                context.of_copy(plot.index(), t, 0.0),
                dice.split(1000 + plot.index() as u64),
            );
        }
        painter
    }
}

fn joined(below: &Marks, above: &Marks) -> Marks {
    let mut both = below.clone();
    both.append(above);
    both
}

fn is_between(from: Season, until: Option<Season>, season: Season) -> bool {
    from <= season && until.is_none_or(|until| season < until)
}
