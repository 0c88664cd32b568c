//! Which packs are on. Like the packs themselves that belongs to this computer, so it is kept in a
//! file of its own and travels in no copy.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use anyhow::Result;
use last_garden_loader::{Pack, PackId, PackSwitch, read_text};
use last_garden_ui::PackList;

use crate::{embedded::shipped_packs, places::Places};

const FILE_NAME: &str = "packs.json";

#[derive(Debug)]
pub(super) struct Packs {
    file: PathBuf,
    folder: PathBuf,
    /// As they were last listed.
    found: Vec<Pack>,
    /// Later ones win. One whose folder is away keeps its place.
    on: Vec<PackId>,
    /// None until the window is open.
    pub(super) loader: Option<PackSwitch>,
}

impl Packs {
    /// Those that were on last time, and then those of `--pack`.
    pub(super) fn read(places: &Places) -> Result<Self> {
        let file = places.data_dir()?.join(FILE_NAME);
        let text = File::open(&file).and_then(|file| read_text(file, FILE_NAME, 1));
        let mut packs = Self {
            on: serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default(),
            folder: places.pack_folder()?,
            file,
            found: Vec::new(),
            loader: None,
        };
        for pack in places.packs()? {
            packs.on.retain(|id| id != pack.id());
            packs.on.push(pack.id().clone());
        }
        if !packs.on.is_empty() {
            packs.look_again();
        }
        Ok(packs)
    }

    pub(super) fn look_again(&mut self) {
        self.found = Pack::find_all(&shipped_packs(), Some(&self.folder));
    }

    pub(super) fn chosen(&self) -> Vec<Pack> {
        let find = |id| self.found.iter().find(|pack| pack.id() == id).cloned();
        self.on.iter().filter_map(find).collect()
    }

    pub(super) fn list(&self) -> PackList {
        let mut list = PackList::new(self.folder.display().to_string());
        for pack in &self.found {
            list.push(pack.name(), pack.about(), self.on.contains(pack.id()));
        }
        list
    }

    /// Switches the one at this place in the list on or off.
    pub(super) fn switch(&mut self, place: usize) {
        let Some(id) = self.found.get(place).map(|pack| pack.id().clone()) else {
            return;
        };
        if self.on.extract_if(.., |on| *on == id).count() == 0 {
            self.on.push(id);
        }
        self.save();
        self.load();
    }

    /// Notes that a pack is off, without loading anything.
    pub(super) fn strike_off(&mut self, id: &PackId) {
        self.on.retain(|on| on != id);
        self.save();
    }

    /// Has the game loaded again with those that are on.
    pub(super) fn load(&self) {
        self.loader
            .iter()
            .for_each(|loader| loader.choose(self.chosen()));
    }

    /// A data folder that cannot be written has been reported already, for the garden's sake.
    fn save(&self) {
        let write = || -> io::Result<()> {
            last_garden_output::write(&self.file, serde_json::to_vec(&self.on)?)
        };
        if let Err(error) = write() {
            log::warn!("{}: {error}", self.file.display());
        }
    }

    /// So that the folder which the settings name is there to be opened. Only in a data folder that exists.
    pub(super) fn make_folder(&self) {
        fs::create_dir(&self.folder).ok();
    }
}
