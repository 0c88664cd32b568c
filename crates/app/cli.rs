//! The command line.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};
use last_garden_content::Faults;

use crate::{
    commands, fatal,
    places::Places,
    studio, trace,
    window::{self, Entrance},
};

/// What a shell reports for a program that SIGPIPE has ended.
const CUT_SHORT: u8 = 141;
const BAD_USAGE: u8 = 2;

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
    #[command(flatten)]
    playing: Playing,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The options of the commands that play in a window.
#[derive(Debug, clap::Args)]
struct Playing {
    /// Keep the garden as it starts and all that is done in FILE, for `replay` or a bug report
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Cli {
    fn from_arguments() -> Result<Self, clap::Error> {
        let matches = Places::offer_layers(Self::command()).try_get_matches()?;
        let mut cli = Self::from_arg_matches(&matches)?;
        cli.places.take_layers(&matches);
        let plays = matches!(
            cli.command,
            None | Some(Command::Watch(_) | Command::Companion(_))
        );
        if cli.playing.record.is_some() && !plays {
            let message = "--record is for playing in a window, and this command does not";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        Ok(cli)
    }
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the Night Watch
    Watch(Playing),
    /// Open as the small window that sits beside your work
    Companion(Playing),
    /// Play a script, or let a bot play, with no window, clock or data folder
    Simulate(commands::simulate::Args),
    /// Play a recording again with no window or data folder, and print how the garden ends
    Replay(commands::replay::Args),
    /// Draw a scene to a PNG, or to a GIF or APNG that loops, with no display
    Shot(commands::shot::Args),
    /// Render a scene's sound to a WAV, with no device
    Sound(commands::sound::Args),
    /// Copy, replace, list and verify the saved garden
    #[command(subcommand)]
    Save(commands::save::Command),
    /// Write the shaders, content and assets to a folder, for editing. With --pack, write that pack
    Unpack(commands::unpack::Args),
    /// Write the files to start a translation from, or to go on with one that --files names
    Translate(commands::translate::Args),
    /// Open the artist's workbench, which shows each edit as it is saved
    Studio(studio::Args),
    /// Validate shaders, content and assets, with no GPU
    Check(commands::check::Args),
    /// Search the Show's classes, and print the marks that each can be won with
    Classes(commands::classes::Args),
    /// Warm up, then time a seeded workload
    Bench(commands::bench::Args),
    /// Describe the adapter, the audio device, the folders and the save
    Doctor,
}

impl Command {
    /// Whether nothing is lost if the reader of its output, such as `head`, leaves early. Half of a
    /// report is of use. Half of a copy is not, and nor is a file that was still to be written.
    fn may_be_cut_short(&self) -> bool {
        use commands::save::Command as Save;
        match self {
            Self::Simulate(args) => args.export.is_none(),
            Self::Shot(args) => args.list,
            Self::Bench(args) => args.fail_above.is_none(),
            Self::Save(Save::List | Save::Check)
            | Self::Unpack(_)
            | Self::Translate(_)
            | Self::Check(_)
            | Self::Classes(_)
            | Self::Replay(_)
            | Self::Doctor => true,
            Self::Save(Save::Export | Save::Import { .. } | Save::Restore { .. })
            | Self::Watch(_)
            | Self::Companion(_)
            | Self::Sound(_)
            | Self::Studio(_) => false,
        }
    }
}

/// Runs the program with this process's arguments.
pub fn run() -> ExitCode {
    // Past a limit on file size, a write then fails as on a full disk instead of ending the game.
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGXFSZ)
        .thread_block()
        .ok();
    #[cfg(windows)]
    crate::windows::join_the_terminal();
    let Cli {
        places,
        trace,
        playing,
        command,
    } = match Cli::from_arguments() {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => {
            usage.print().ok();
            return BAD_USAGE.into();
        }
        Err(help) => return exit_status(help.print().map_err(Into::into), true),
    };
    let may_be_cut_short = command.as_ref().is_some_and(Command::may_be_cut_short);
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("last_garden=info"))
        .init();
    // These name a folder of their own, which may be where the language is.
    if !matches!(
        command,
        Some(Command::Check(_) | Command::Studio(_) | Command::Translate(_))
    ) {
        places.warn_of_an_absent_language();
    }
    let play = |entrance, own: &Playing| {
        let record = own.record.as_deref().or(playing.record.as_deref());
        fatal::reporting(|| window::play(&places, entrance, record))
    };
    let work = || match command {
        None => play(Entrance::Garden, &playing),
        Some(Command::Watch(own)) => play(Entrance::Meadow, &own),
        Some(Command::Companion(own)) => play(Entrance::Companion, &own),
        Some(Command::Replay(args)) => commands::replay::run(&places, &args),
        Some(Command::Simulate(args)) => commands::simulate::run(&places, &args),
        Some(Command::Shot(args)) => commands::shot::run(&places, &args),
        Some(Command::Sound(args)) => commands::sound::run(&places, &args),
        Some(Command::Save(command)) => commands::save::run(&places, &command),
        Some(Command::Unpack(args)) => commands::unpack::run(&places, &args),
        Some(Command::Translate(args)) => commands::translate::run(&places, &args),
        Some(Command::Studio(args)) => studio::run(&places, &args),
        Some(Command::Check(args)) => commands::check::run(&places, &args),
        Some(Command::Classes(args)) => commands::classes::run(&places, &args),
        Some(Command::Bench(args)) => commands::bench::run(&places, &args),
        Some(Command::Doctor) => commands::doctor::run(&places),
    };
    let result = match trace {
        Some(path) => trace::record(&path, work),
        None => work(),
    };
    exit_status(result, may_be_cut_short)
}

/// Also says what went wrong, if there is anywhere left to say it.
fn exit_status(result: anyhow::Result<()>, may_be_cut_short: bool) -> ExitCode {
    let Err(error) = result.and_then(|()| Ok(io::stdout().flush()?)) else {
        return ExitCode::SUCCESS;
    };
    let mut causes = error
        .chain()
        .filter_map(|it| it.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return match may_be_cut_short {
            true => ExitCode::SUCCESS,
            false => CUT_SHORT.into(),
        };
    }
    // Editors can jump to a fault only if its path starts the line.
    let prefix = if error.is::<Faults>() {
        ""
    } else {
        "last-garden: "
    };
    writeln!(io::stderr(), "{prefix}{error:#}").ok();
    ExitCode::FAILURE
}
