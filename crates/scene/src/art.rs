//! The files under `assets/` that make the picture.

mod bed;
mod cast;
mod cores;
mod earning;
mod effect;
mod loader;
mod motion;
mod picture;
mod piece;
mod piece_file;
mod plain_shape;
mod plant;
mod season;
mod signs;
mod turn;

use std::collections::BTreeMap;
use std::sync::Arc;

use last_garden_content::{Content, Faults, Files, ThingId};
use last_garden_protocol::{FragmentId, NoteKey, Season, SpeciesId};
use last_garden_render::Shaders;

pub(crate) use bed::Bed;
pub(crate) use cast::Cast;
use earning::Paintings;
pub(crate) use loader::Loader;
pub(crate) use motion::{Motion, Pose, Seconds};
pub(crate) use picture::{Picture, Pool};
use piece::Reuse;
pub(crate) use piece::{Piece, Role};
pub(crate) use plain_shape::PlainShape;
pub(crate) use plant::{Plant, Specimen};
pub(crate) use season::{Seasons, Setting};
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
    pub(crate) turn: TurnArt,
    pub(crate) signs: Signs,
    pub(crate) cast: Cast,
    pub(crate) night: NightArt,
    pub(crate) plants: BTreeMap<SpeciesId, Plant>,
    /// From back to front.
    pub(crate) pieces: Vec<Arc<Piece>>,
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
        let night = faults.keep(NightArt::load(loader, content));
        let plants = faults.keep(Plant::load_all(loader, content));
        let pieces = picture
            .as_ref()
            .zip(seasons.as_ref())
            .and_then(|(picture, seasons)| {
                let is_alike = |art: &Self| {
                    art.library.svgs.are_those_of(&library.svgs)
                        && art.seasons.are_named_as(seasons)
                };
                let reuse = Reuse {
                    earlier: earlier.map(|art| (art, is_alike(art))),
                    is_final: matches!(paintings, Paintings::Unread(_)),
                };
                faults.keep(Piece::load_all(
                    loader,
                    content,
                    &paintings,
                    &picture.bed,
                    seasons,
                    reuse,
                ))
            });
        let art = || {
            Some(Self {
                library,
                picture: picture?,
                seasons: seasons?,
                turn: turn?,
                signs: signs?,
                cast: cast?,
                night: night?,
                plants: plants?,
                pieces: pieces?,
                paintings,
                files: files.clone(),
            })
        };
        art().ok_or(faults)
    }

    /// Proves that all that the seasons' rules can draw is here in both looks, and no other sign.
    pub fn check_signs(&self, keys: &[NoteKey]) -> Result<(), Faults> {
        self.signs.check(&self.files, keys)
    }

    /// Every piece of scenery, from back to front.
    pub fn things(&self) -> impl Iterator<Item = &ThingId> {
        self.pieces.iter().map(|piece| &piece.id)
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

    pub(crate) fn find(&self, id: &ThingId) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.id == *id)
    }

    /// The piece that a fragment paints back.
    pub(crate) fn painted_by(&self, fragment: &FragmentId) -> Option<usize> {
        self.find(self.paintings.of(fragment)?)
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
