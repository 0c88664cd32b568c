//! One piece of scenery, painted and placed.

use std::sync::Arc;

use glam::Vec2;
use last_garden_content::{Faults, ThingId};
use last_garden_protocol::Season;
use last_garden_render::{Marks, Rect};

use super::earning::{Earner, Earners};
use super::effect::PieceEffect;
use super::loader::{Loader, id_of};
use super::piece_file::{PieceFile, Shown};
use super::{Bed, BookPage, Pages, Pool, Role, Seasons};
use crate::drawing::Dice;

pub(super) const FOLDER: &str = "assets/scenery";
/// Unless it says otherwise, a thing colours the ground this far beyond itself.
const SPREAD: Vec2 = Vec2::new(62.0, 44.0);

/// What every piece is loaded among.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) loader: Loader<'a>,
    pub(super) bed: &'a Bed,
    pub(super) seasons: &'a Seasons,
    pub(super) pages: &'a Pages,
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) id: ThingId,
    pub(crate) path: String,
    pub(crate) role: Role,
    pub(crate) page: BookPage,
    pub(super) depth: f32,
    /// The first season that it is in, and the first that it has gone from.
    pub(crate) from: Season,
    until: Option<Season>,
    /// The seasons that have it in their own colours, as they do the garden's land. What is earned
    /// stays as it was, unless it is `dressed`.
    pub(super) dressed_in: Vec<Season>,
    /// The parts of the portrait that can be pointed at.
    pub(crate) silhouette: Arc<[Rect]>,
    pub(crate) bounds: Rect,
    pub(crate) effect: Option<PieceEffect>,
    pub(crate) file: Arc<PieceFile>,
    /// A garden thing as it stands when it is put away.
    pub(super) in_shed: Option<Arc<Self>>,
}

impl Piece {
    pub(super) fn paint(
        around: Surroundings<'_>,
        (path, mut file): (&str, Arc<PieceFile>),
        earner: Option<&Earner>,
        earners: &Earners,
        is_trusted: bool,
    ) -> Result<Self, Faults> {
        let Surroundings {
            loader,
            bed,
            seasons,
            pages,
        } = around;
        let fault = |message: &str| Faults::from(loader.files.fault(path, message));
        let page = file
            .page
            .as_ref()
            .map(|name| pages.named(loader, path, name));
        let page = page.transpose()?.unwrap_or_default();
        let [from, until] = [&file.from, &file.until].map(|name| {
            let season = name.as_ref().map(|name| seasons.named(loader, path, name));
            season.transpose()
        });
        let (from, until) = (from?.or(page.season()).unwrap_or_default(), until?);
        if until.is_some_and(|until| until <= from) {
            return Err(fault(
                "this is never seen: `until` must be a later season than `from`",
            ));
        }
        let id = id_of(path);
        let role = role_of(&id, &file, from, earner, earners).map_err(|why| fault(&why))?;
        let may_be_put_away =
            role.is_earned() && page == BookPage::Garden && pages.get(BookPage::Shed).is_some();
        if file.shed.is_some() && !may_be_put_away {
            return Err(fault(
                "`shed` is for what is earned and stands in the garden, and needs assets/pages/shed.yaml",
            ));
        }
        let scope = pages.over(page, loader.scope(&file.parts, None));
        loader.check(path, scope, &[&file.draw, &file.each_plot], &file.life)?;

        let dice = Dice::named(&id);
        let still = |scope| loader.finish(path, file.paint(scope, bed, &dice));
        let mut dressed_in = Vec::new();
        let is_land = matches!(role, Role::Always | Role::Ground);
        for setting in seasons.all().filter(|setting| {
            page == BookPage::Garden
                && (is_land || (file.dressed && setting.season > from))
                && !setting.changes.is_empty()
                && is_between(seasons.of(from).season, until, setting.season)
        }) {
            if !is_trusted {
                still(setting.over(scope))?;
            }
            dressed_in.push(setting.season);
        }
        let marks = still(scope)?;
        let resting = loader.finish(path, file.paint_at_rest(scope, &dice))?;
        if marks.quad_count() + resting.quad_count() == 0 {
            return Err(fault("this paints nothing"));
        }
        let put_away = file.shed.as_ref().map(|place| {
            let marks = loader.finish(path, file.paint_in_shed(scope, place, &dice));
            marks.map(|marks| (marks, place.depth.unwrap_or(place.at.y)))
        });
        let put_away = put_away.transpose()?;
        if let Some(file) = Arc::get_mut(&mut file).filter(|_| is_trusted) {
            file.forget_drawings();
        }

        let placed = |page, depth, marks: Marks, resting: Marks| {
            let silhouette: Arc<[Rect]> =
                marks.solid_parts().chain(resting.solid_parts()).collect();
            let solid = silhouette.iter().copied().reduce(Rect::union);
            Self {
                id: id.as_str().into(),
                path: path.to_owned(),
                role: role.clone(),
                page,
                depth,
                from,
                until,
                bounds: solid.unwrap_or(marks.bounds().union(resting.bounds())),
                dressed_in: Vec::new(),
                silhouette,
                effect: None,
                file: Arc::clone(&file),
                in_shed: None,
            }
        };
        let in_shed =
            put_away.map(|(marks, depth)| placed(BookPage::Shed, depth, marks, Marks::default()));
        Ok(Self {
            dressed_in,
            effect: (file.effect.as_ref())
                .map(|name| PieceEffect::new(loader.files, path, name, &file.sliders)),
            in_shed: in_shed.map(Arc::new),
            ..placed(page, file.depth.unwrap_or(file.at.y), marks, resting)
        })
    }

    pub(super) fn suits(&self, earner: Option<&Earner>) -> bool {
        earner.map_or(!self.role.is_earned(), |earner| {
            earner.role == self.role && earner.season == self.from
        })
    }

    pub(crate) fn belongs_in(&self, season: Season) -> bool {
        is_between(self.from, self.until, season)
    }

    /// Whether it is the shed's copy of a garden thing.
    pub(crate) fn is_put_away(&self) -> bool {
        self.page == BookPage::Shed && self.file.shed.is_some()
    }

    /// The name of the place in the garden that it shares with others.
    pub(crate) fn spot(&self) -> Option<&str> {
        self.file.shed.as_ref()?.spot.as_deref()
    }

    /// The ground that it colours once it is painted in.
    pub(crate) fn pool(&self) -> Pool {
        Pool {
            at: self.bounds.centre(),
            radii: self
                .file
                .spreads
                .unwrap_or(self.bounds.size() / 2.0 + SPREAD),
            after: 0,
            pencil: false,
        }
    }
}

fn role_of(
    id: &str,
    file: &PieceFile,
    from: Season,
    earner: Option<&Earner>,
    earners: &Earners,
) -> Result<Role, String> {
    let after = file.after;
    match (file.shown, earner) {
        (Shown::Earned, Some(earner)) if earner.season == from => Ok(earner.role.clone()),
        (Shown::Earned, Some(earner)) => Err(format!(
            "this is earned in season {}, so its `from` must name that season",
            earner.season.number()
        )),
        (Shown::Earned, None) if earners.may_lack(from) => Ok(Role::Memory),
        (Shown::Earned, None) => Err(
            "no fragment paints this and no mending has its name: say whether it is `shown` always, as ground or as a sketch".into(),
        ),
        (_, Some(_)) => Err("a fragment or mending brings this in, so it takes no `shown`".into()),
        (Shown::Always, None) => Ok(Role::Always),
        (Shown::Ground, None) => Ok(Role::Ground),
        (Shown::Held, None) => Ok(Role::Held { after }),
        (Shown::Later, None) => Ok(Role::Later { after }),
        (Shown::Sender, None) => Ok(Role::Sender(id.into())),
        (Shown::Ending, None) => Ok(Role::Ending),
        (Shown::Sketch, None) => Ok(Role::Sketch { after }),
    }
}

fn is_between(from: Season, until: Option<Season>, season: Season) -> bool {
    from <= season && until.is_none_or(|until| season < until)
}
