//! `assets/plants/*.yaml`: the form of each species.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};
use last_garden_content::{Content, Faults, Tint, Tints};
use last_garden_protocol::SpeciesId;
use last_garden_render::Marks;
use serde::Deserialize;

use super::Motion;
use super::loader::{Loader, id_of};
use crate::drawing::{Context, Dice, Drawing, Library, Painter, Parts, Scope};

const FOLDER: &str = "assets/plants";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    #[serde(default)]
    parts: Parts,
    draw: Drawing,
    /// What flies up when it is harvested.
    harvested: Vec<Motion>,
    /// The pigments that differ, in the colouring that a cup brings.
    #[serde(default)]
    colouring: BTreeMap<String, Tint>,
}

#[derive(Debug)]
pub(crate) struct Plant {
    form: Form,
    /// The form's, as a palette.
    colouring: Library,
    pub(crate) tints: Tints,
}

/// One plant of a species, at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Specimen {
    pub(crate) seed: u64,
    pub(crate) growth: f32,
    /// From 0 when just ready to 1 when as full as standing blooms make it.
    pub(crate) blooms: f32,
    /// For a tree, from 0 as a sapling to 1 at its tallest.
    pub(crate) stature: f32,
    /// From 0 on New Year's Day to 1.
    pub(crate) year: f32,
    pub(crate) is_recoloured: bool,
}

impl Specimen {
    /// Just ready and, if it is a tree, a young one in high summer.
    pub(crate) const fn grown(seed: u64) -> Self {
        Self {
            seed,
            growth: 1.0,
            blooms: 0.0,
            stature: 0.4,
            year: 0.54,
            is_recoloured: false,
        }
    }

    /// As large as any can be.
    pub(crate) const FULLEST: Self = Self {
        blooms: 1.0,
        stature: 1.0,
        ..Self::grown(0)
    };
}

impl Plant {
    pub(super) fn load_all(
        loader: Loader<'_>,
        content: &Content,
    ) -> Result<BTreeMap<SpeciesId, Self>, Faults> {
        let mut faults = Faults::default();
        let load = |species: &last_garden_content::Species| {
            let id = &species.id.value;
            let found = loader
                .files
                .paths_under(FOLDER, "yaml")
                .find(|path| id_of(path) == id.as_str());
            let path = found.map_or_else(|| format!("{FOLDER}/{id}.yaml"), str::to_owned);
            Some((
                id.clone(),
                faults.keep(Self::load(loader, &path, species.tints))?,
            ))
        };
        let plants = content.all_species().iter().filter_map(load).collect();
        faults.or_ok(plants)
    }

    fn load(loader: Loader<'_>, path: &str, tints: Tints) -> Result<Self, Faults> {
        let mut form: Form = loader.files.yaml(path)?;
        let colouring = Library {
            palette: std::mem::take(&mut form.colouring),
            ..Library::default()
        };
        let plant = Self {
            form,
            colouring,
            tints,
        };
        loader.check(
            path,
            plant.scope(loader.library),
            &[&plant.form.draw],
            plant.harvested(),
        )?;
        loader.finish(
            path,
            plant.paint(
                Painter::new(plant.scope(loader.library)),
                Specimen::FULLEST,
                Affine2::IDENTITY,
            ),
        )?;
        Ok(plant)
    }

    pub(crate) fn scope<'a>(&'a self, library: &'a Library) -> Scope<'a> {
        Scope {
            library,
            season: None,
            parts: &self.form.parts,
            tints: Some(self.tints),
        }
    }

    pub(crate) fn scope_in<'a>(&'a self, library: &'a Library, is_recoloured: bool) -> Scope<'a> {
        Scope {
            season: is_recoloured.then_some(&self.colouring),
            ..self.scope(library)
        }
    }

    pub(crate) fn harvested(&self) -> &[Motion] {
        &self.form.harvested
    }

    pub(crate) fn marks(
        &self,
        library: &Library,
        specimen: Specimen,
        sheet_from_root: Affine2,
    ) -> Marks {
        let painter = Painter::new(self.scope_in(library, specimen.is_recoloured));
        self.paint(painter, specimen, sheet_from_root).into_marks()
    }

    /// Without the ground that it stood on.
    pub(super) fn cut(
        &self,
        library: &Library,
        specimen: Specimen,
        sheet_from_root: Affine2,
    ) -> Marks {
        let painter = Painter::new(self.scope(library)).indoors();
        self.paint(painter, specimen, sheet_from_root).into_marks()
    }

    pub(crate) fn silhouette(&self, library: &Library, specimen: Specimen) -> Marks {
        let painter = Painter::new(self.scope(library)).in_silhouette();
        self.paint(painter, specimen, Affine2::IDENTITY)
            .into_marks()
    }

    fn paint<'a>(
        &'a self,
        mut painter: Painter<'a>,
        specimen: Specimen,
        sheet_from_root: Affine2,
    ) -> Painter<'a> {
        let Specimen {
            seed,
            growth,
            blooms,
            stature,
            year,
            ..
        } = specimen;
        let context = Context {
            growth,
            blooms,
            stature,
            year,
            ..Context::grown()
        };
        let mut dice = Dice::new(seed);
        // Half of all plants are the mirror image of their form; what is `upright` is not.
        let mirror = Affine2::from_scale(Vec2::new((dice.roll() - 0.5).signum(), 1.0));
        painter.paint(&self.form.draw, sheet_from_root * mirror, context, dice);
        painter
    }
}
