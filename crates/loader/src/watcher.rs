//! Waits for an editor to finish saving.

mod targets;
#[cfg(test)]
mod tests;

use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use last_garden_content::{Fault, Files};
use notify::{
    Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _,
    event::{AccessKind, ModifyKind, RenameMode},
};

use targets::Targets;

/// A save is over when nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(if TELLS_OF_CLOSING { 8 } else { 25 });
/// How long a file may stay missing, or open for writing, before it is taken as it is.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// Elsewhere nothing says that a writer has closed its file, and quiet must do.
const TELLS_OF_CLOSING: bool = cfg!(target_os = "linux");

/// Watches the `shaders`, `content` and `assets` of some folders, and whatever they link to.
#[derive(Debug)]
pub struct Watcher {
    roots: Vec<PathBuf>,
    source: RecommendedWatcher,
    events: Receiver<(Instant, notify::Result<Event>)>,
    targets: Targets,
    watched: HashMap<PathBuf, RecursiveMode>,
}

impl Watcher {
    /// No save after this is missed.
    pub fn new(root: &Path) -> Result<Self, Fault> {
        Self::over(&[root.into()])
    }

    /// The same for several folders.
    pub fn over(roots: &[PathBuf]) -> Result<Self, Fault> {
        let fault = |root: &Path, error: notify::Error| {
            Fault::in_file(
                root.display().to_string(),
                format!("this folder cannot be watched: {error}"),
            )
        };
        let canonical = |root: &PathBuf| {
            root.canonicalize()
                .map_err(|error| fault(root, error.into()))
        };
        let canonical = roots.iter().map(canonical).collect::<Result<_, _>>()?;
        let (sender, events) = mpsc::channel();
        let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let handler = move |event| drop(sender.send((Instant::now(), event)));
        let start = || {
            let mut watcher = Self {
                roots: canonical,
                source: RecommendedWatcher::new(
                    handler,
                    Config::default()
                        .with_event_kinds(kinds)
                        .with_follow_symlinks(false),
                )?,
                events,
                targets: Targets::default(),
                watched: HashMap::new(),
            };
            watcher.watch_folders()?;
            Ok(watcher)
        };
        start().map_err(|error| fault(roots.last().map_or(Path::new(""), PathBuf::as_path), error))
    }

    /// Tells the time of each save, from a thread of its own.
    pub fn follow(mut self, tell: impl Fn(Instant) + Send + 'static) -> io::Result<()> {
        let saves = move || std::iter::from_fn(|| self.next_save()).for_each(tell);
        thread::Builder::new()
            .name("watcher".into())
            .spawn(saves)
            .map(drop)
    }

    /// Folders rather than files, since a watch on a file dies when an editor saves by renaming.
    fn watch_folders(&mut self) -> notify::Result<()> {
        let mut result = Ok(());
        // A link that is made before its folder is watched shows only in the next look.
        let mut is_settled = false;
        while !is_settled {
            self.targets = Targets::of(&self.roots);
            let wanted = self.targets.folders();
            let is_stale = |folder: &PathBuf, mode: &mut _| wanted.get(folder) != Some(mode);
            for (folder, _) in self.watched.extract_if(is_stale) {
                self.source.unwatch(&folder).ok();
            }
            is_settled = true;
            for (folder, mode) in wanted {
                if self.watched.contains_key(&folder) {
                    continue;
                }
                match self.source.watch(&folder, mode) {
                    Ok(()) => {
                        self.watched.insert(folder, mode);
                        is_settled = false;
                    }
                    Err(error) if self.targets.is_needed(&folder) => result = Err(error),
                    Err(_) => {}
                }
            }
        }
        result
    }

    /// Blocks until files may have changed and all are whole. Gives the time of the last write.
    pub fn next_save(&mut self) -> Option<Instant> {
        let mut unfinished = HashSet::new();
        let mut last_write: Option<Instant> = None;
        loop {
            let allowed = if unfinished.is_empty() {
                QUIET
            } else {
                LONGEST_WAIT
            };
            let next = match last_write {
                None => Some(self.events.recv().ok()?),
                Some(at) => self
                    .events
                    .recv_timeout(allowed.saturating_sub(at.elapsed()))
                    .ok(),
            };
            let Some((at, event)) = next else {
                // A folder that has vanished again is tried at the next save.
                self.watch_folders().ok();
                return last_write;
            };
            // After an error, or with no paths, anything may have changed.
            let event = event.unwrap_or_default();
            if matches!(
                event.kind,
                EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
            ) {
                self.watched
                    .retain(|folder, _| !event.paths.contains(folder));
            }
            let matters = |path: &PathBuf| self.targets.matters(path);
            if event.paths.is_empty() || event.paths.iter().any(matters) {
                follow(&event, &mut unfinished);
                last_write = Some(at);
            }
        }
    }
}

/// Keeps track of the files that an editor is in the middle of replacing.
fn follow(event: &Event, unfinished: &mut HashSet<PathBuf>) {
    let all_data = event.paths.iter().all(|path| Files::is_data(path));
    for path in event.paths.iter().filter(|path| Files::is_data(path)) {
        #[expect(
            clippy::wildcard_enum_match_arm,
            reason = "any other event is settled by looking"
        )]
        let is_whole = match event.kind {
            EventKind::Access(AccessKind::Close(_)) => true,
            EventKind::Modify(ModifyKind::Name(RenameMode::Both)) if all_data => true,
            // Nothing is written to a new link, so nothing closes it.
            EventKind::Create(_) if path.is_symlink() => true,
            EventKind::Create(_) | EventKind::Modify(ModifyKind::Data(_)) => !TELLS_OF_CLOSING,
            EventKind::Modify(ModifyKind::Metadata(_)) => continue,
            _ => path.exists(),
        };
        if is_whole {
            unfinished.remove(path);
        } else {
            unfinished.insert(path.clone());
        }
    }
}
