//! The settings that belong to this computer and not to the garden, and so travel in no copy.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use last_garden_content::Language;
use last_garden_loader::read_text;
use last_garden_render::AdapterWish;
use serde::{Deserialize, Serialize};

const FILE_NAME: &str = "computer.json";

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct ComputerSettings {
    /// None for whichever is best.
    pub(crate) adapter: Option<String>,
    /// None for the system's.
    pub(crate) language: Option<Language>,
    #[serde(skip)]
    file: PathBuf,
}

impl ComputerSettings {
    /// A file that cannot be read counts as none.
    pub(crate) fn read(data_folder: &Path) -> Self {
        let file = data_folder.join(FILE_NAME);
        let text = File::open(&file).and_then(|file| read_text(file, FILE_NAME, 1));
        Self {
            file,
            ..serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default()
        }
    }

    pub(crate) fn adapter_wish(&self) -> AdapterWish {
        (self.adapter.clone()).map_or(AdapterWish::Best, |name| {
            AdapterWish::Preferably(name.into())
        })
    }

    /// A data folder that cannot be written has been reported already, for the garden's sake.
    pub(crate) fn save(&self) {
        let write = || -> std::io::Result<()> {
            last_garden_output::write(&self.file, serde_json::to_vec(self)?)
        };
        if let Err(error) = write() {
            log::warn!("{}: {error}", self.file.display());
        }
    }
}
