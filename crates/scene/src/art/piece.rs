//! `assets/scenery/**/*.yaml`: everything that has a place in the picture.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;
use last_garden_content::{Content, Faults, ThingId};
use last_garden_protocol::{MendingId, Season};
use last_garden_render::{Marks, Rect};

use super::cores::on_each_core;
use super::earning::{Earner, Earners, Paintings};
use super::effect::PieceEffect;
use super::loader::{Loader, id_of};
use super::piece_file::{PieceFile, Shown};
use super::{Art, Bed, Pool, Seasons};
use crate::drawing::Dice;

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
    pub(crate) path: String,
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
    pub(crate) effect: Option<PieceEffect>,
    pub(crate) file: Arc<PieceFile>,
    /// Whether the file is whole, so that an edit to the palette need not read it again.
    has_drawings: bool,
}

/// What loading the scenery can spare itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Reuse<'a> {
    /// The art before an edit, and whether it had the same SVGs and seasons.
    pub(super) earlier: Option<(&'a Art, bool)>,
    /// Whether there will be no edit, so that no drawing need be kept.
    pub(super) is_final: bool,
}

impl Piece {
    pub(super) fn load_all(
        loader: Loader<'_>,
        content: &Content,
        paintings: &Paintings,
        bed: &Bed,
        seasons: &Seasons,
        reuse: Reuse<'_>,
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
        let paints_alike = reuse.earlier.is_some_and(|(art, alike)| {
            alike
                && SHARED
                    .iter()
                    .all(|path| art.files.agree_under(path, loader.files))
        });
        let unedited = |path: &str| {
            let (art, _) = reuse.earlier?;
            let piece = art.pieces.iter().find(|piece| piece.path == path)?;
            let is_same = art.files.bytes(path) == loader.files.bytes(path)
                && art.files.path_on_disk(path) == loader.files.path_on_disk(path);
            is_same.then_some(piece)
        };
        let loaded = on_each_core(&claims, |(path, earner)| {
            let earner = earner.as_ref();
            let file = match unedited(path) {
                Some(piece) if paints_alike && piece.suits(earner) => return Ok(Arc::clone(piece)),
                Some(piece) if piece.has_drawings => Arc::clone(&piece.file),
                Some(_) | None => Arc::new(PieceFile::read(loader.files, path)?),
            };
            let mut piece = Self::paint(loader, (path, file), earner, &earners, bed, seasons)?;
            if let Some(file) = Arc::get_mut(&mut piece.file).filter(|_| reuse.is_final) {
                file.forget_drawings();
                piece.has_drawings = false;
            }
            Ok::<_, Faults>(Arc::new(piece))
        });
        let mut pieces: Vec<_> = loaded
            .into_iter()
            .filter_map(|it| faults.keep(it))
            .collect();
        (earners.unclaimed.into_values()).for_each(|earner| faults.push(earner.missing));
        pieces.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        faults.or_ok(pieces)
    }

    fn paint(
        loader: Loader<'_>,
        (path, file): (&str, Arc<PieceFile>),
        earner: Option<&Earner>,
        earners: &Earners,
        bed: &Bed,
        seasons: &Seasons,
    ) -> Result<Self, Faults> {
        let id = id_of(path);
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

        let dice = Dice::named(&id);
        let still = |scope| loader.finish(path, file.paint(scope, bed, &dice));
        let mut seasonal = BTreeMap::new();
        for setting in seasons.all().filter(|setting| {
            matches!(role, Role::Always | Role::Ground)
                && !setting.changes.is_empty()
                && is_between(seasons.of(from).season, until, setting.season)
        }) {
            seasonal.insert(setting.season, still(setting.over(scope))?);
        }
        let marks = still(scope)?;
        let resting = loader.finish(path, file.paint_at_rest(scope, &dice))?;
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
            effect: (file.effect.as_ref())
                .map(|name| PieceEffect::new(loader.files, path, name, &file.sliders)),
            file,
            has_drawings: true,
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

    /// The same in two parts: what an effect is run on, and what lies over it.
    pub(crate) fn still_and_resting(&self) -> (&Marks, &Marks) {
        (&self.marks, &self.resting)
    }

    pub(crate) fn is_earned(&self) -> bool {
        matches!(self.role, Role::Memory | Role::Mending(_))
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
