//! `assets/interface.yaml`: other colours for the interface, which a pack may bring.

use serde::Deserialize;

use crate::{Fault, Files, Tint};

const PATH: &str = "assets/interface.yaml";

/// The colours that are changed in each look. There need be none, and no file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct InterfaceInks {
    pub watercolour: Inks,
    pub watercolour_high_contrast: Inks,
    pub plain: Inks,
    pub plain_high_contrast: Inks,
}

/// None leaves a colour as the interface has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Inks {
    pub ink: Option<Tint>,
    pub pencil: Option<Tint>,
    pub accent: Option<Tint>,
    pub wash: Option<Tint>,
    pub good: Option<Tint>,
    pub paper: Option<Tint>,
}

impl InterfaceInks {
    /// A later layer of the files wins, colour by colour.
    pub fn load(files: &Files) -> Result<Self, Fault> {
        let mut versions = files.versions_of(PATH).filter(|_| files.has(PATH));
        versions.try_fold(Self::default(), |under, (_, files)| {
            let over: Self = files.yaml(PATH)?;
            Ok(Self {
                watercolour: over.watercolour.or(under.watercolour),
                watercolour_high_contrast: over
                    .watercolour_high_contrast
                    .or(under.watercolour_high_contrast),
                plain: over.plain.or(under.plain),
                plain_high_contrast: over.plain_high_contrast.or(under.plain_high_contrast),
            })
        })
    }
}

impl Inks {
    fn or(self, under: Self) -> Self {
        Self {
            ink: self.ink.or(under.ink),
            pencil: self.pencil.or(under.pencil),
            accent: self.accent.or(under.accent),
            wash: self.wash.or(under.wash),
            good: self.good.or(under.good),
            paper: self.paper.or(under.paper),
        }
    }
}
