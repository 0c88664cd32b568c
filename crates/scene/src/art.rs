//! The files under `assets/` that make the picture.

mod bed;
mod cards;
mod cast;
mod cores;
mod earning;
mod effect;
mod hand;
mod loader;
mod motion;
mod pages;
mod picture;
mod piece;
mod piece_file;
mod piece_marks;
mod plain_shape;
mod plant;
mod portrait;
mod role;
mod row;
mod scenery;
mod season;
mod shelf;
mod show;
mod signs;
mod turn;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;
use last_garden_content::{Content, Faults, Files, ThingId};
use last_garden_protocol::{FragmentId, NoteKey, Season, SpeciesId};
use last_garden_render::{Rect, Shaders};

pub(crate) use bed::Bed;
pub(crate) use cards::CardArt;
pub(crate) use cast::Cast;
use earning::Paintings;
pub(crate) use hand::Hand;
pub(crate) use loader::Loader;
pub(crate) use motion::{Motion, Pose, Seconds};
pub use pages::BookPage;
pub(crate) use pages::Pages;
pub(crate) use picture::{Picture, Pool};
pub(crate) use piece::Piece;
use piece::Surroundings;
pub(crate) use plain_shape::PlainShape;
pub(crate) use plant::{Plant, Specimen};
pub(crate) use portrait::Portrait;
pub use portrait::PoseName;
pub(crate) use role::Role;
use row::RowArt;
pub(crate) use season::{Seasons, Setting};
use shelf::Shelf;
pub(crate) use show::{ShowArt, Spot};
pub(crate) use signs::{GeneralSign, Sign, Signs};
pub(crate) use turn::TurnArt;

use crate::drawing::{Library, Parts, Scope};
use crate::night::NightArt;

/// Every picture under `assets/`, validated.
#[derive(Debug)]
pub struct Art {
    pub(crate) library: Library,
    pub(crate) picture: Picture,
    pub(crate) seasons: Seasons,
    pub(crate) pages: Pages,
    pub(crate) portrait: Arc<Portrait>,
    pub(crate) turn: TurnArt,
    pub(crate) signs: Signs,
    pub(crate) cast: Cast,
    pub(crate) cards: Arc<CardArt>,
    pub(crate) hand: Hand,
    pub(crate) show: ShowArt,
    pub(crate) row: Option<RowArt>,
    pub(crate) night: NightArt,
    pub(crate) plants: BTreeMap<SpeciesId, Plant>,
    /// Those of every page, from back to front.
    pub(crate) pieces: Vec<Arc<Piece>>,
    shelf: Shelf,
    paintings: Paintings,
    /// What it was loaded from.
    files: Files,
}

impl Art {
    /// Loads the pictures and checks them against the content, with no GPU.
    pub fn load(files: &Files, content: &Content) -> Result<Self, Faults> {
        Self::load_with(files, content, Paintings::read(content)?, None)
    }

    /// The same as [`Self::load`], but quicker after an edit: scenery that is as it was is kept.
    pub fn revised(&self, files: &Files, content: &Content) -> Result<Self, Faults> {
        Self::load_with(files, content, Paintings::read(content)?, Some(self))
    }

    /// The same for files that are known to be valid. It reads no fragment, and so cannot tell
    /// whether each has its picture.
    pub fn load_trusting(files: &Files, content: &Arc<Content>) -> Result<Self, Faults> {
        Self::load_with(files, content, Paintings::Unread(Arc::clone(content)), None)
    }

    fn load_with(
        files: &Files,
        content: &Content,
        paintings: Paintings,
        earlier: Option<&Self>,
    ) -> Result<Self, Faults> {
        let library = loader::load_library(files, earlier.map(|it| (&it.library.svgs, &it.files)))?;
        let loader = Loader {
            files,
            library: &library,
        };
        let mut faults = Faults::default();
        let picture = faults.keep(Picture::load(loader));
        let seasons = faults.keep(Seasons::load(loader, content));
        let turn = faults.keep(TurnArt::load(loader));
        let signs = faults.keep(Signs::load(loader));
        let cast = faults.keep(Cast::load(loader));
        let hand = faults.keep(Hand::load(loader));
        let show = faults.keep(ShowArt::load(loader));
        let row = faults.keep(RowArt::load(loader));
        let night = faults.keep(NightArt::load(loader, content));
        let plants = faults.keep(Plant::load_all(loader, content));
        let pages = faults.keep(Pages::load(loader));
        let is_trusted = matches!(paintings, Paintings::Unread(_));
        // These two are slow to read and try out, so they are kept unless an edit touches them.
        let untouched =
            |path| earlier.filter(|art| art.draws_as(loader) && art.files.agree_under(path, files));
        let portrait = untouched(portrait::PATH)
            .map(|art| Arc::clone(&art.portrait))
            .or_else(|| {
                faults
                    .keep(Portrait::load(loader, is_trusted))
                    .map(Arc::new)
            });
        let cards = untouched(cards::PATH)
            .map(|art| Arc::clone(&art.cards))
            .or_else(|| faults.keep(CardArt::load(loader, is_trusted)).map(Arc::new));
        let around = || {
            Some(Surroundings {
                loader,
                bed: &picture.as_ref()?.bed,
                seasons: seasons.as_ref()?,
                pages: pages.as_ref()?,
            })
        };
        let pieces = around()
            .and_then(|around| faults.keep(scenery::load(around, content, &paintings, earlier)));
        let art = || {
            Some(Self {
                library,
                picture: picture?,
                seasons: seasons?,
                pages: pages?,
                portrait: portrait?,
                turn: turn?,
                signs: signs?,
                cast: cast?,
                cards: cards?,
                hand: hand?,
                show: show?,
                row: row?,
                night: night?,
                plants: plants?,
                pieces: pieces?,
                shelf: Shelf::default(),
                paintings,
                files: files.clone(),
            })
        };
        art().ok_or(faults)
    }

    /// Whether the names that any drawing can use mean what they do for `loader`.
    fn draws_as(&self, loader: Loader<'_>) -> bool {
        self.library.svgs.are_those_of(&loader.library.svgs)
            && loader::LIBRARY
                .iter()
                .all(|path| self.files.agree_under(path, loader.files))
    }

    /// Proves that all that the seasons' rules can draw is here in both looks, and no other sign.
    pub fn check_signs(&self, keys: &[NoteKey]) -> Result<(), Faults> {
        self.signs.check(&self.files, keys)
    }

    /// Every piece of scenery, from back to front.
    pub fn things(&self) -> impl Iterator<Item = &ThingId> {
        self.originals().map(|piece| &piece.id)
    }

    /// Every page of the book that has a picture, in order.
    pub fn pages(&self) -> impl Iterator<Item = BookPage> {
        self.pages.all().map(|(page, _)| page)
    }

    /// The first season that a piece of scenery is in.
    pub fn season_of(&self, thing: &ThingId) -> Option<Season> {
        Some(self.pieces[self.find(thing)?].from)
    }

    /// Makes `shaders` ready to run the scenery's effects. A piece whose effect is at fault is left still.
    pub fn link(&self, shaders: &Shaders) -> (Shaders, Faults) {
        let effects = Vec::from_iter(self.pieces.iter().filter_map(|piece| piece.effect.as_ref()));
        let (linked, faults) = shaders.with_effects(effects.iter().map(|effect| &effect.wanted));
        let located = faults
            .into_iter()
            .map(|(index, fault)| effects[index].locate(fault));
        (linked, located.collect())
    }

    /// What is left out of each SVG, and each SVG that nothing paints.
    pub fn warnings(&self) -> Faults {
        self.library.svgs.warnings(&self.files)
    }

    /// Whether each fragment of `content` paints the thing that it did when this was loaded.
    pub fn has_the_paintings_of(&self, content: &Content) -> bool {
        let both = (&self.paintings, Paintings::read(content));
        matches!(both, (Paintings::Known(before), Ok(Paintings::Known(now))) if *before == now)
    }

    /// The corners of a page, which for the garden follow the season.
    pub(crate) fn sheet_of(&self, page: BookPage, season: Season) -> Rect {
        match page {
            BookPage::Garden => self.seasons.of(season).sheet,
            BookPage::Season(_) | BookPage::Shed | BookPage::Show => {
                Rect::new(Vec2::ZERO, Picture::SHEET)
            }
        }
    }

    /// Each piece once: without the shed's copies.
    pub(crate) fn originals(&self) -> impl Iterator<Item = &Arc<Piece>> {
        self.pieces.iter().filter(|piece| !piece.is_put_away())
    }

    pub(crate) fn find(&self, id: &ThingId) -> Option<usize> {
        (self.pieces.iter()).position(|piece| piece.id == *id && !piece.is_put_away())
    }

    /// The thing that a fragment paints back.
    pub(crate) fn painted_by(&self, fragment: &FragmentId) -> Option<&ThingId> {
        self.paintings.of(fragment)
    }

    /// The names that a piece's drawings use.
    pub(crate) fn scope_of<'a>(&'a self, piece: &'a Piece) -> Scope<'a> {
        self.pages.over(piece.page, self.scope(&piece.file.parts))
    }

    pub(crate) fn scope<'a>(&'a self, parts: &'a Parts) -> Scope<'a> {
        Scope {
            library: &self.library,
            season: None,
            parts,
            tints: None,
        }
    }
}
