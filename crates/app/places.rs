//! The options that say where things are.

use std::{
    io::{self, Write},
    iter,
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, value_parser};
use etcetera::BaseStrategy;
use last_garden_content::{Content, Files, Language};
use last_garden_loader::{GameData, Pack, PackId, print_warnings, stack};

use crate::{
    computer::ComputerSettings,
    embedded::{built_in_files, shipped_packs},
    languages::Languages,
};

const HEADING: &str = "Options for every command";
const FILES: &str = "files";
const PACK: &str = "pack";

/// Where the garden and the game's files are.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = HEADING)]
pub(crate) struct Places {
    /// Keep the garden in this folder instead of the platform's
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Read in this language, such as pl or pt-BR, from a pack or a folder that has it. By default, the one in the settings, or else the system's
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<Language>,
    /// From each [`FILES`], in order.
    #[arg(skip)]
    roots: Vec<PathBuf>,
    /// From each [`PACK`], in order.
    #[arg(skip)]
    packs: Vec<PackId>,
}

impl Places {
    /// Gives `command` and each command under it the options that may be repeated. They are not
    /// global, as clap would then keep only those after the last command's name.
    pub(crate) fn offer_layers(command: Command) -> Command {
        let repeated = |name| {
            Arg::new(name)
                .long(name)
                .action(ArgAction::Append)
                .help_heading(HEADING)
        };
        let files = repeated(FILES).value_name("DIR").value_parser(value_parser!(PathBuf)).help(
            "Use the files in DIR/shaders, DIR/content and DIR/assets over the built-in ones, and follow edits. May be repeated: later folders win",
        );
        let pack = repeated(PACK).value_name("NAME").help(
            "Use a pack that comes with the game, such as woodcut, or one in the data folder's packs. May be repeated",
        );
        command
            .args([files, pack])
            .mut_subcommands(Self::offer_layers)
    }

    pub(crate) fn take_layers(&mut self, matches: &ArgMatches) {
        for level in iter::successors(Some(matches), |it| Some(it.subcommand()?.1)) {
            self.roots
                .extend(level.get_many(FILES).into_iter().flatten().cloned());
            let packs = level.get_many::<String>(PACK).into_iter().flatten();
            self.packs.extend(packs.cloned().map(PackId::from));
        }
    }

    pub(crate) fn data_dir(&self) -> Result<PathBuf> {
        if let Some(folder) = &self.data_dir {
            // Messages name it, to a player who may not know where the game was started.
            return Ok(std::path::absolute(folder)?);
        }
        let platform = etcetera::base_strategy::choose_native_strategy();
        Ok(platform
            .context("there is no home folder to keep the garden in; pass --data-dir")?
            .data_dir()
            .join("last-garden"))
    }

    /// Where a player keeps their own packs.
    pub(crate) fn pack_folder(&self) -> Result<PathBuf> {
        Ok(self.data_dir()?.join("packs"))
    }

    pub(crate) fn installed_packs(&self) -> Vec<Pack> {
        Pack::find_all(&shipped_packs(), self.pack_folder().ok().as_deref())
    }

    /// The same, with one more folder over them all.
    pub(crate) fn under(&self, root: Option<&PathBuf>) -> Self {
        let mut places = self.clone();
        places.roots.extend(root.cloned());
        places
    }

    /// The same, whatever language was asked for.
    pub(crate) fn in_language(&self, language: Language) -> Self {
        Self {
            language: Some(language),
            ..self.clone()
        }
    }

    /// The one of `--language`.
    pub(crate) fn named_language(&self) -> Option<&Language> {
        self.language.as_ref()
    }

    /// That, or else the one in the settings. None for the system's.
    pub(crate) fn wanted_language(&self) -> Option<Language> {
        let setting = || ComputerSettings::read(&self.data_dir().ok()?).language;
        self.language.clone().or_else(setting)
    }

    pub(crate) fn languages(&self) -> Languages {
        Languages::among(&self.installed_packs(), &self.roots)
    }

    /// English is read in its place, as it is for any one text that a translation lacks.
    pub(crate) fn warn_of_an_absent_language(&self) {
        let is_absent = |language: &&Language| !self.languages().has(language);
        if let Some(language) = self.language.as_ref().filter(is_absent) {
            let folder = self.pack_folder().unwrap_or_default();
            let folder = folder.display();
            writeln!(
                io::stderr(),
                "last-garden: warning: there are no words in {language}. Put a pack of them in {folder}, or name its folder with --files"
            )
            .ok();
        }
    }

    /// The packs of `--pack`.
    pub(crate) fn packs(&self) -> Result<Vec<Pack>> {
        if self.packs.is_empty() {
            return Ok(Vec::new());
        }
        let all = self.installed_packs();
        let find = |id| {
            all.iter().find(|pack| pack.id() == id).cloned().with_context(|| {
                let known = Vec::from_iter(all.iter().map(|pack| pack.id().to_string())).join(", ");
                format!("there is no pack `{id}`; the packs are: {known}. For any other folder, use --files")
            })
        };
        self.packs.iter().map(find).collect()
    }

    /// The built-in files in the language that is read, under its packs and those of `--pack`.
    pub(crate) fn base(&self) -> Result<Files> {
        let languages = self.languages();
        let language = languages.to_read(self.wanted_language());
        self.under_packs(
            languages.packs_for(&language)?,
            built_in_files().in_language(language),
        )
    }

    fn under_packs(&self, mut packs: Vec<Pack>, files: Files) -> Result<Files> {
        packs.extend(self.packs()?);
        Ok(packs
            .iter()
            .try_fold(files, |files, pack| pack.over(&files))?)
    }

    pub(crate) fn files(&self) -> Result<Files> {
        Ok(stack(&self.base()?, &self.roots)?)
    }

    /// For a command that shows none of the game's words, which a faulty translation must not stop.
    pub(crate) fn content(&self) -> Result<Content> {
        let base = self.under_packs(Vec::new(), built_in_files())?;
        Ok(Content::load(&stack(&base, &self.roots)?)?)
    }

    /// Edited files are all validated now, so that no fault of theirs turns up in mid-play.
    pub(crate) fn load(&self) -> Result<GameData> {
        let files = self.files()?;
        Ok(
            match self.is_built_in() && files.translations().is_empty() {
                true => GameData::load_lazily(files),
                false => {
                    GameData::load_strictly(files).inspect(|data| print_warnings(&data.warnings()))
                }
            }?,
        )
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.roots.is_empty() && self.packs.is_empty()
    }

    /// The folders of `--files`.
    pub(crate) fn roots(&self) -> &[PathBuf] {
        &self.roots
    }
}
