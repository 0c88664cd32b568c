//! Tells a player why the game has stopped, when it was started with no terminal to say so in.

use std::{
    backtrace::Backtrace,
    fs,
    io::{self, IsTerminal, Write},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;
use last_garden_runtime::{Clock, SystemClock};

use crate::copies;

const NAME: &str = env!("CARGO_PKG_NAME");

/// Where standard error goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Listener {
    Terminal,
    /// A pipe, or on Windows any handle at all.
    Program,
    /// Nowhere, or a desktop's own log.
    Nobody,
}

/// Runs a command that has a window. If it fails or panics, the cause is written to a log, and shown
/// in the system's own kind of message unless someone is reading standard error.
pub(crate) fn reporting(work: impl FnOnce() -> Result<()>) -> Result<()> {
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    let last_panic = || LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        *last_panic() = format!("{panic}\n{}", Backtrace::force_capture());
        usual(panic);
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let outcome = outcome.unwrap_or_else(|_| {
        Err(anyhow!(
            "the game has stopped, through a mistake of its own"
        ))
    });
    outcome.inspect_err(|error| {
        let cause = format!("{error:#}");
        let log = write_log(&format!("{cause}\n{}", last_panic())).ok();
        if listener() == Listener::Nobody {
            let log = log.map(|path| format!("\n\n{}", path.display()));
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            (dialog
                .set_title(NAME)
                .set_description(cause + &log.unwrap_or_default()))
            .show();
        }
    })
}

/// Not in the data folder, which may be the very thing that cannot be written.
pub(crate) fn log_path() -> PathBuf {
    let platform = etcetera::base_strategy::choose_native_strategy().ok();
    let folder = platform.map(|it| it.state_dir().unwrap_or_else(|| it.cache_dir()));
    (folder.unwrap_or_else(std::env::temp_dir))
        .join(NAME)
        .join("error.log")
}

fn write_log(cause: &str) -> io::Result<PathBuf> {
    let path = log_path();
    path.parent().map(fs::create_dir_all).transpose()?;
    let when = copies::date(SystemClock.now().unix_ms, "%F %T");
    writeln!(
        fs::File::create(&path)?,
        "{NAME} {} on {}, {when}\n{cause}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS
    )?;
    Ok(path)
}

fn listener() -> Listener {
    match io::stderr().is_terminal() {
        true => Listener::Terminal,
        false if is_redirected() => Listener::Program,
        false => Listener::Nobody,
    }
}

#[cfg(unix)]
fn is_redirected() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    let file = io::stderr()
        .as_fd()
        .try_clone_to_owned()
        .map(fs::File::from);
    (file.and_then(|file| file.metadata())).is_ok_and(|it| it.file_type().is_fifo())
}

#[cfg(windows)]
fn is_redirected() -> bool {
    use std::os::windows::io::AsRawHandle;
    !io::stderr().as_raw_handle().is_null()
}
