//! The command line.

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use etcetera::BaseStrategy;
use last_garden_content::{Faults, Files};

use crate::{
    bench, built_in_files, commands, studio, trace,
    window::{self, Entrance},
};

/// Tend a garden, and paint a forgotten town back. With no command, it plays.
#[derive(Debug, Parser)]
#[command(name = "last-garden", version)]
struct Cli {
    #[command(flatten)]
    places: Places,
    /// Write what each thread does to FILE, as a Chrome trace that Perfetto opens
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        help_heading = "Options for every command"
    )]
    trace: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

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

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the Night Watch
    Watch,
    /// Play a script, or let a bot play, with no window, clock or data folder
    Simulate(commands::simulate::Args),
    /// Draw a scene to a PNG, with no display
    Shot(commands::shot::Args),
    /// Render a scene's sound to a WAV, with no device
    Sound(commands::sound::Args),
    /// Copy, replace, list and verify the saved garden
    #[command(subcommand)]
    Save(commands::save::Command),
    /// Write the shaders, content and assets to a folder, for editing
    Unpack(commands::unpack::Args),
    /// Open the artist's workbench, which shows each edit as it is saved
    Studio(studio::Args),
    /// Validate shaders, content and assets, with no GPU
    Check(commands::check::Args),
    /// Warm up, then time a seeded workload
    Bench(bench::Args),
    /// Describe the adapter, the audio device, the folders and the save
    Doctor,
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

    /// The folder of `--files`.
    pub(crate) fn edited(&self) -> Option<&Path> {
        self.files.as_deref()
    }
}

/// Runs the program with this process's arguments.
pub fn run() -> ExitCode {
    // Past a limit on file size, a write then fails as on a full disk instead of ending the game.
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGXFSZ)
        .thread_block()
        .ok();
    let Cli {
        places,
        trace,
        command,
    } = Cli::parse();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("last_garden=info"))
        .init();
    let work = || match command {
        None => window::play(&places, Entrance::Garden),
        Some(Command::Watch) => window::play(&places, Entrance::Meadow),
        Some(Command::Simulate(args)) => commands::simulate::run(&places, &args),
        Some(Command::Shot(args)) => commands::shot::run(&places, &args),
        Some(Command::Sound(args)) => commands::sound::run(&places, &args),
        Some(Command::Save(command)) => commands::save::run(&places, &command),
        Some(Command::Unpack(args)) => commands::unpack::run(&args),
        Some(Command::Studio(args)) => studio::run(&places, &args),
        Some(Command::Check(args)) => commands::check::run(&places, &args),
        Some(Command::Bench(args)) => bench::run(&places, &args),
        Some(Command::Doctor) => commands::doctor::run(&places),
    };
    let result = match trace {
        Some(path) => trace::record(&path, work),
        None => work(),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // Whoever was reading, such as `head`, has all that it wanted.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // Editors can jump to a fault only if its path starts the line.
    let prefix = if error.is::<Faults>() {
        ""
    } else {
        "last-garden: "
    };
    eprintln!("{prefix}{error:#}");
    ExitCode::FAILURE
}
