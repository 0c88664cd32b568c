//! The options that say where things are.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use etcetera::BaseStrategy;
use last_garden_content::{Faults, Files};
use last_garden_loader::{GameData, print_warnings};

use crate::embedded::built_in_files;

/// Where the garden and the game's files are.
#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub(crate) struct Places {
    /// Keep the garden in this folder instead of the platform's
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use the files in DIR/shaders, DIR/content and DIR/assets over the built-in ones, and follow edits
    #[arg(long, global = true, value_name = "DIR")]
    files: Option<PathBuf>,
}

impl Places {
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

    pub(crate) fn files(&self) -> Result<Files, Faults> {
        self.files
            .iter()
            .try_fold(built_in_files(), |files, folder| {
                files.overridden_by(folder)
            })
    }

    /// Edited files are all validated now, so that no fault of theirs turns up in mid-play.
    pub(crate) fn load(&self) -> Result<GameData, Faults> {
        match self.edited() {
            Some(_) => GameData::load_strictly(self.files()?)
                .inspect(|data| print_warnings(&data.ignored_files())),
            None => GameData::load_lazily(self.files()?),
        }
    }

    /// The folder of `--files`.
    pub(crate) fn edited(&self) -> Option<&Path> {
        self.files.as_deref()
    }
}
