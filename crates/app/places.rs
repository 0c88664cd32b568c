//! The options that say where things are.

use std::{
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, value_parser};
use etcetera::BaseStrategy;
use last_garden_content::Files;
use last_garden_loader::{GameData, Pack, PackId, print_warnings, stack};

use crate::embedded::{built_in_files, shipped_packs};

const HEADING: &str = "Options for every command";
const FILES: &str = "files";
const PACK: &str = "pack";

/// Where the garden and the game's files are.
#[derive(Debug, Args)]
#[command(next_help_heading = HEADING)]
pub(crate) struct Places {
    /// Keep the garden in this folder instead of the platform's
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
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

    /// The packs of `--pack`.
    pub(crate) fn packs(&self) -> Result<Vec<Pack>> {
        if self.packs.is_empty() {
            return Ok(Vec::new());
        }
        let all = Pack::find_all(&shipped_packs(), self.pack_folder().ok().as_deref());
        let find = |id| {
            all.iter().find(|pack| pack.id() == id).cloned().with_context(|| {
                let known = Vec::from_iter(all.iter().map(|pack| pack.id().to_string())).join(", ");
                format!("there is no pack `{id}`; the packs are: {known}. For any other folder, use --files")
            })
        };
        self.packs.iter().map(find).collect()
    }

    /// The built-in files under those of `--pack`.
    pub(crate) fn base(&self) -> Result<Files> {
        Ok((self.packs()?.iter()).try_fold(built_in_files(), |files, pack| pack.over(&files))?)
    }

    pub(crate) fn files(&self) -> Result<Files> {
        Ok(stack(&self.base()?, &self.roots)?)
    }

    /// Edited files are all validated now, so that no fault of theirs turns up in mid-play.
    pub(crate) fn load(&self) -> Result<GameData> {
        Ok(match self.is_built_in() {
            true => GameData::load_lazily(self.files()?),
            false => GameData::load_strictly(self.files()?)
                .inspect(|data| print_warnings(&data.warnings())),
        }?)
    }

    /// The same, with one more folder over them all.
    pub(crate) fn load_under(&self, root: &Path) -> Result<GameData> {
        let data = GameData::load_strictly(stack(&self.files()?, &[root.into()])?)?;
        print_warnings(&data.warnings());
        Ok(data)
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.roots.is_empty() && self.packs.is_empty()
    }

    /// The folders of `--files`.
    pub(crate) fn roots(&self) -> &[PathBuf] {
        &self.roots
    }
}
