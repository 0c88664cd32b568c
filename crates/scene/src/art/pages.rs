//! `assets/pages/*.yaml`: the pages of the book, and how colour comes to each.

use std::collections::BTreeMap;

use glam::Vec2;
use last_garden_content::{Fault, Faults, Spanned, Tint};
use last_garden_protocol::Season;
use last_garden_render::Rect;
use serde::Deserialize;

use super::Pool;
use super::loader::{Loader, id_of};
use super::season::season_named;
use crate::drawing::{Library, Parts, Scope};

pub(super) const FOLDER: &str = "assets/pages";
const OF_NO_SEASON: [(&str, BookPage); 2] = [("shed", BookPage::Shed), ("show", BookPage::Show)];

/// One picture of the book, in the order that they are bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum BookPage {
    /// Where the game is played.
    #[default]
    Garden,
    /// The place that a season's fragments paint back.
    Season(Season),
    /// Where the garden's things are kept when they are not out.
    Shed,
    /// The Society's tent, which is not leafed to.
    Show,
}

impl BookPage {
    /// None for those that are of every season.
    pub fn season(self) -> Option<Season> {
        match self {
            Self::Season(season) => Some(season),
            Self::Garden | Self::Shed | Self::Show => None,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    valley: Option<[Vec2; 2]>,
    palette: BTreeMap<String, Tint>,
    parts: Parts,
    pools: Vec<Pool>,
}

#[derive(Debug)]
pub(crate) struct PageArt {
    /// Its file's name, such as `01-soil`.
    name: String,
    /// Where its place is seen from the garden.
    pub(crate) valley: Option<Rect>,
    /// The pigments and parts that its pieces have, before the usual ones.
    own: Library,
    pub(crate) pools: Vec<Pool>,
}

/// Every page that has a file. The garden has none.
#[derive(Debug)]
pub(crate) struct Pages(BTreeMap<BookPage, PageArt>);

impl Pages {
    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        let (mut faults, mut pages) = (Faults::default(), BTreeMap::new());
        for path in loader.files.paths_under(FOLDER, "yaml") {
            let loaded = faults.keep(PageArt::load(loader, path));
            if let Some(twin) = loaded.and_then(|(page, art)| pages.insert(page, art)) {
                faults.push(
                    loader
                        .files
                        .fault(path, format!("{}.yaml is the same page", twin.name)),
                );
            }
        }
        faults.or_ok(Self(pages))
    }

    pub(crate) fn get(&self, page: BookPage) -> Option<&PageArt> {
        self.0.get(&page)
    }

    /// In order.
    pub(crate) fn all(&self) -> impl Iterator<Item = (BookPage, &PageArt)> {
        self.0.iter().map(|(page, art)| (*page, art))
    }

    /// The same names, meaning what they do on `page`.
    pub(crate) fn over<'a>(&'a self, page: BookPage, scope: Scope<'a>) -> Scope<'a> {
        Scope {
            season: self.get(page).map(|art| &art.own),
            ..scope
        }
    }

    /// The page that a name in the file at `path` stands for.
    pub(super) fn named(
        &self,
        loader: Loader<'_>,
        path: &str,
        name: &Spanned<String>,
    ) -> Result<BookPage, Fault> {
        let found = self
            .all()
            .find(|(_, art)| art.name.eq_ignore_ascii_case(name.value.trim()));
        found.map(|(page, _)| page).ok_or_else(|| {
            let known = Vec::from_iter(self.0.values().map(|art| art.name.as_str())).join(", ");
            let message = format!(
                "there is no page `{}` in {FOLDER}; there are {known}",
                name.value
            );
            loader.files.fault_at(path, name, message)
        })
    }
}

impl PageArt {
    fn load(loader: Loader<'_>, path: &str) -> Result<(BookPage, Self), Faults> {
        let name = id_of(path);
        let page = (season_named(&name).map(BookPage::Season)).or(OF_NO_SEASON
            .into_iter()
            .find_map(|(its, page)| (its == name).then_some(page)));
        let misnamed = "name this file as its season's folder is, such as 02-roots.yaml, or else shed.yaml or show.yaml";
        let page = page.ok_or_else(|| loader.files.fault(path, misnamed))?;
        let file: File = loader.files.yaml(path)?;
        let own = Library {
            palette: file.palette,
            parts: file.parts,
            ..Library::default()
        };
        let scope = Scope {
            season: Some(&own),
            ..loader.scope(&own.parts, None)
        };
        loader.check(path, scope, &[], [])?;
        let art = Self {
            name,
            valley: file.valley.map(Rect::around),
            own,
            pools: file.pools,
        };
        Ok((page, art))
    }
}
