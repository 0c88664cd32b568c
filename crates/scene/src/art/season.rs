//! `assets/seasons/*.yaml`: each season's sheet, palette and light.

use std::collections::BTreeMap;

use glam::Vec2;
use last_garden_content::{Content, Fault, Faults, Spanned, Tint};
use last_garden_protocol::Season;
use last_garden_render::Rect;
use serde::Deserialize;

use super::loader::{Loader, id_of};
use super::{Motion, Picture, Pool, Specimen};
use crate::drawing::{Library, Parts, Scope};

const FOLDER: &str = "assets/seasons";
/// A sheet is from half to twice the size of [`Picture::SHEET`] each way.
const SHEET_SCALES: std::ops::RangeInclusive<f32> = 0.5..=2.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    sheet: Spanned<[Vec2; 2]>,
    over_wall: [Vec2; 2],
    light: Tint,
    year: Option<f32>,
    #[serde(default)]
    palette: BTreeMap<String, Spanned<Tint>>,
    #[serde(default)]
    parts: Parts,
    #[serde(default)]
    pools: Vec<Pool>,
    #[serde(default)]
    heralds: Vec<Motion>,
    #[serde(default)]
    lets_go: Vec<Motion>,
}

/// How the picture is in one season.
#[derive(Debug)]
pub(crate) struct Setting {
    pub(crate) season: Season,
    /// Its file's name, such as `02-roots`.
    name: String,
    pub(crate) sheet: Rect,
    /// What is seen when looking out.
    pub(crate) over_wall: Rect,
    /// The stain of the wash that brings it in.
    pub(crate) light: Tint,
    /// How far through the year it is, for the trees.
    pub(crate) year: f32,
    /// The pigments and parts that the land is painted with in place of the usual ones.
    pub(crate) changes: Library,
    /// Colour that does not come from any one thing.
    pub(crate) pools: Vec<Pool>,
    /// What plays once as it comes in.
    pub(crate) heralds: Vec<Motion>,
    /// What the wind takes as it ends, each copy from where it stands.
    pub(crate) lets_go: Vec<Motion>,
}

/// Every season that has a file, of which there is at least one.
#[derive(Debug)]
pub(crate) struct Seasons {
    first: Setting,
    later: Vec<Setting>,
    /// Of these, and of the content's seasons that have no file.
    names: BTreeMap<String, Season>,
}

impl Seasons {
    pub(super) fn load(loader: Loader<'_>, content: &Content) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let mut settings: Vec<Setting> = Vec::new();
        for path in loader.files.paths_under(FOLDER, "yaml") {
            let Some(setting) = faults.keep(Setting::load(loader, path)) else {
                continue;
            };
            if let Some(twin) = settings.iter().find(|other| other.season == setting.season) {
                let message = format!("{}.yaml has the same number", twin.name);
                faults.push(loader.files.fault(path, message));
            }
            settings.push(setting);
        }
        settings.sort_by_key(|setting| setting.season);
        let drawn = settings.iter().map(|it| (it.season, it.name.as_str()));
        let names = content.season_names().chain(drawn);
        let names = names
            .map(|(season, name)| (name.to_lowercase(), season))
            .collect();
        let mut settings = faults.or_ok(settings)?.into_iter();
        let first = settings
            .next()
            .ok_or_else(|| loader.files.fault(FOLDER, "no season has a file here"))?;
        Ok(Self {
            first,
            later: settings.collect(),
            names,
        })
    }

    /// In order.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Setting> {
        std::iter::once(&self.first).chain(&self.later)
    }

    /// A season with no file looks like the one before it.
    pub(crate) fn of(&self, season: Season) -> &Setting {
        let mut later = self.later.iter().rev();
        later
            .find(|setting| setting.season <= season)
            .unwrap_or(&self.first)
    }

    /// The season that a name in the file at `path` stands for.
    pub(super) fn named(
        &self,
        loader: Loader<'_>,
        path: &str,
        name: &Spanned<String>,
    ) -> Result<Season, Fault> {
        let found = self.names.get(&name.value.trim().to_lowercase());
        found.copied().ok_or_else(|| {
            let known = Vec::from_iter(self.names.keys().map(String::as_str)).join(", ");
            let message = format!("there is no season `{}`; there are {known}", name.value);
            loader.files.fault_at(path, name, message)
        })
    }

    pub(super) fn are_named_as(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Setting {
    fn load(loader: Loader<'_>, path: &str) -> Result<Self, Faults> {
        let (files, name) = (loader.files, id_of(path));
        let season = season_named(&name).ok_or_else(|| {
            files.fault(
                path,
                "name this file as its season's folder is, such as 02-roots.yaml",
            )
        })?;
        let file: File = files.yaml(path)?;

        let mut faults = Faults::default();
        let sheet = Rect::around(file.sheet.value);
        let scales = (sheet.size() / Picture::SHEET).to_array();
        if !scales.iter().all(|scale| SHEET_SCALES.contains(scale)) {
            let message = "a sheet is from 800 to 3200 wide, and from 450 to 1800 high";
            faults.push(files.fault_at(path, &file.sheet, message));
        }
        for (pigment, tint) in &file.palette {
            if !loader.library.palette.contains_key(pigment) {
                let message =
                    format!("there is no pigment `{pigment}` in assets/palette.yaml to change");
                faults.push(files.fault_at(path, tint, message));
            }
        }
        let motions = file.heralds.iter().chain(&file.lets_go);
        faults.keep(loader.check(path, loader.scope(&file.parts, None), &[], motions));
        let palette = file
            .palette
            .into_iter()
            .map(|(name, tint)| (name, tint.value));
        faults.or_ok(Self {
            season,
            name,
            sheet,
            over_wall: Rect::around(file.over_wall),
            light: file.light,
            year: file.year.unwrap_or(Specimen::grown(0).year).clamp(0.0, 1.0),
            changes: Library {
                palette: palette.collect(),
                parts: file.parts,
                ..Library::default()
            },
            pools: file.pools,
            heralds: file.heralds,
            lets_go: file.lets_go,
        })
    }

    /// The same names, meaning what they do in this season.
    pub(crate) fn over<'a>(&'a self, scope: Scope<'a>) -> Scope<'a> {
        Scope {
            season: Some(&self.changes),
            ..scope
        }
    }
}

/// The season that a name such as `02-roots` begins with the number of.
pub(super) fn season_named(name: &str) -> Option<Season> {
    let number: u8 = name.split('-').next()?.parse().ok()?;
    Season::try_from(number).ok()
}
