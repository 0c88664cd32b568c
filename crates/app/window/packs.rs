//! Which packs are on, and which language is read. Like the packs themselves that belongs to this computer, so it
//! travels in no copy.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use anyhow::Result;
use last_garden_content::{Faults, Language};
use last_garden_loader::{Pack, PackId, PackSwitch, read_text};
use last_garden_ui::PackList;

use crate::{computer::ComputerSettings, languages::Languages, places::Places};

const FILE_NAME: &str = "packs.json";

#[derive(Debug)]
pub(super) struct Packs {
    file: PathBuf,
    folder: PathBuf,
    places: Places,
    /// As they were last listed.
    found: Vec<Pack>,
    languages: Languages,
    /// None for the system's.
    wanted_language: Option<Language>,
    /// Those that its words are in.
    of_the_language: Vec<Pack>,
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
            places: places.clone(),
            found: Vec::new(),
            languages: Languages::default(),
            wanted_language: places.wanted_language(),
            of_the_language: Vec::new(),
            loader: None,
        };
        for pack in places.packs()? {
            packs.on.retain(|id| id != pack.id());
            packs.on.push(pack.id().clone());
        }
        packs.look_again();
        packs.find_the_language()?;
        Ok(packs)
    }

    pub(super) fn look_again(&mut self) {
        self.found = self.places.installed_packs();
        self.languages = Languages::among(&self.found, self.places.roots());
    }

    pub(super) fn language(&self) -> Language {
        self.languages.to_read(self.wanted_language.clone())
    }

    fn find_the_language(&mut self) -> Result<(), Faults> {
        self.of_the_language = self.languages.packs_for(&self.language())?;
        Ok(())
    }

    pub(super) fn chosen(&self) -> Vec<Pack> {
        let find = |id| self.found.iter().find(|pack| pack.id() == id);
        let switched_on = self.on.iter().filter_map(find);
        (self.of_the_language.iter().chain(switched_on).cloned()).collect()
    }

    /// A translation is chosen by its language instead.
    fn switchable(&self) -> impl Iterator<Item = &Pack> {
        (self.found.iter()).filter(|it| it.translations().is_empty() || self.on.contains(it.id()))
    }

    pub(super) fn list(&self) -> PackList {
        let mut list = PackList::new(self.folder.display().to_string());
        for pack in self.switchable() {
            list.push(pack.name(), pack.about(), self.on.contains(pack.id()));
        }
        list.offer_languages(self.languages.names(), self.wanted_language.as_ref());
        list
    }

    /// With None, the system's.
    pub(super) fn choose_language(
        &mut self,
        language: Option<Language>,
        computer: &mut ComputerSettings,
    ) -> Result<(), Faults> {
        (self.wanted_language, computer.language) = (language.clone(), language);
        computer.save();
        self.find_the_language()?;
        self.load();
        Ok(())
    }

    /// Switches the one at this place in the list on or off.
    pub(super) fn switch(&mut self, place: usize) {
        let Some(id) = self.switchable().nth(place).map(|pack| pack.id().clone()) else {
            return;
        };
        if self.on.extract_if(.., |on| *on == id).count() == 0 {
            self.on.push(id);
        }
        self.save();
        self.load();
    }

    /// Notes that a pack is off, without loading anything.
    pub(super) fn strike_off(&mut self, id: &PackId, computer: &mut ComputerSettings) {
        if self
            .of_the_language
            .extract_if(.., |it| it.id() == id)
            .count()
            > 0
        {
            computer.language = Some(Language::ENGLISH);
            computer.save();
            self.wanted_language = computer.language.clone();
        }
        self.on.retain(|on| on != id);
        self.save();
    }

    /// Has the game loaded again with those that are on.
    pub(super) fn load(&self) {
        self.loader
            .iter()
            .for_each(|loader| loader.choose(self.chosen(), self.language()));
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
