//! Live reload for the game, when it is played on edited files.

use std::{
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use last_garden_content::{Faults, Files};

use crate::{data::GameData, edited::EditedFiles, times::ReloadTimes, watcher::Watcher};

/// A folder of edited files that is watched, but not yet followed.
#[derive(Debug)]
pub struct LiveReload {
    watcher: Watcher,
    files: EditedFiles,
}

/// The files after a save, for the game to take up.
#[derive(Debug)]
#[non_exhaustive]
pub struct Revision {
    /// The last valid set, which is the one before if this save is at fault.
    pub data: GameData,
    pub faults: Faults,
    /// The folder's name, for a fault in the files as a whole.
    pub root: String,
    /// When the save was made, and how long it took to load. None at the start.
    timing: Option<(Instant, Duration)>,
}

impl Revision {
    /// How long it has taken so far, if it is taken up at `now`. None unless a save caused it.
    pub fn times_at(&self, now: Instant) -> Option<ReloadTimes> {
        self.timing.map(|(saved_at, loading)| ReloadTimes {
            waiting: (now - saved_at).saturating_sub(loading),
            loading,
            ..ReloadTimes::default()
        })
    }
}

impl LiveReload {
    /// A faulty shader gives way to the built-in ones. Faulty content is refused, as the saved
    /// garden may hold what only that content has.
    pub fn open(built_in: Files, root: &Path) -> Result<Self, Faults> {
        let (watcher, files) = (Watcher::new(root)?, EditedFiles::open(built_in, root)?);
        if files.has_faulty_content() {
            return Err(files.faults());
        }
        Ok(Self { watcher, files })
    }

    /// The set to start the game with.
    pub fn data(&self) -> &GameData {
        self.files.data()
    }

    /// Tells how the files stand now, and again after each save, from a thread of its own.
    pub fn follow(mut self, tell: impl Fn(Revision) + Send + 'static) -> io::Result<()> {
        let revision = |files: &EditedFiles, timing| Revision {
            data: files.data().clone(),
            faults: files.faults(),
            root: files.root().display().to_string(),
            timing,
        };
        loader_thread().spawn(move || {
            tell(revision(&self.files, None));
            while let Some(saved_at) = self.watcher.next_save() {
                let started = Instant::now();
                if self.files.revise() {
                    tell(revision(&self.files, Some((saved_at, started.elapsed()))));
                }
            }
        })?;
        Ok(())
    }
}

/// A thread with as much stack as the main one, so that it can load whatever `check` can.
pub fn loader_thread() -> thread::Builder {
    thread::Builder::new()
        .name("loader".into())
        .stack_size(8 << 20)
}
