//! Live reload for the game: of the folders that are being edited, and of the packs that are on.

use std::{
    io,
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use last_garden_content::{Faults, Files, Language};

use crate::{
    data::GameData,
    edited::EditedFiles,
    pack::{Pack, PackFault, load_with_packs},
    times::ReloadTimes,
    watcher::Watcher,
};

/// The game's files, watched but not yet followed.
#[derive(Debug)]
pub struct LiveReload {
    built_in: Files,
    watcher: Option<Watcher>,
    /// None while there has been nothing but the built-in files.
    files: Option<EditedFiles>,
    left_out: Vec<PackFault>,
}

/// The files after a change, for the game to take up.
#[derive(Debug)]
#[non_exhaustive]
pub struct Revision {
    /// The last valid set, which is the one before if this save is at fault.
    pub data: GameData,
    pub faults: Faults,
    /// The folder's name, for a fault in the files as a whole.
    pub root: String,
    /// The packs that were asked for and are not in `data`.
    pub left_out: Vec<PackFault>,
    /// When the save was made, and how long it took to load. None unless a save caused it.
    timing: Option<(Instant, Duration)>,
}

/// Asks the loader's thread for other packs, or another language.
#[derive(Clone, Debug)]
pub struct PackSwitch(Sender<Job>);

#[derive(Debug)]
enum Job {
    Saved(Instant),
    Packs(Vec<Pack>, Language),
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

impl PackSwitch {
    /// A [`Revision`] follows. Later packs win.
    pub fn choose(&self, packs: Vec<Pack>, language: Language) {
        self.0.send(Job::Packs(packs, language)).ok();
    }
}

impl LiveReload {
    /// Also gives the set to start the game with: the folders over the packs, over the built-in files.
    ///
    /// A faulty pack is left out, and a faulty shader in a folder gives way to those beneath. Faulty
    /// content in a folder is refused, as the saved garden may hold what only that content has.
    pub fn open(
        built_in: Files,
        packs: &[Pack],
        roots: &[PathBuf],
    ) -> Result<(Self, GameData), Faults> {
        let mut live = Self {
            watcher: (!roots.is_empty())
                .then(|| Watcher::over(roots))
                .transpose()?,
            files: None,
            left_out: Vec::new(),
            built_in,
        };
        if !packs.is_empty() {
            live.use_packs(packs)?;
        }
        if !roots.is_empty() {
            let base = live
                .files
                .as_ref()
                .map_or(&live.built_in, EditedFiles::files);
            live.files = Some(EditedFiles::open(base.clone(), roots)?);
        }
        let data = match &live.files {
            Some(files) if files.has_faulty_content() => return Err(files.faults()),
            Some(files) => files.data().clone(),
            None => GameData::load_lazily(live.built_in.clone())?,
        };
        Ok((live, data))
    }

    /// Tells how the files stand now, unless they are only the built-in ones, and again after each
    /// change, from a thread of its own.
    pub fn follow(mut self, tell: impl Fn(Revision) + Send + 'static) -> io::Result<PackSwitch> {
        let (jobs, queue) = mpsc::channel();
        if let Some(watcher) = self.watcher.take() {
            let saves = jobs.clone();
            watcher.follow(move |at| drop(saves.send(Job::Saved(at))))?;
        }
        loader_thread().spawn(move || {
            self.revision(None).into_iter().for_each(&tell);
            for job in queue {
                self.work_on(job).into_iter().for_each(&tell);
            }
        })?;
        Ok(PackSwitch(jobs))
    }

    fn work_on(&mut self, job: Job) -> Option<Revision> {
        let started = Instant::now();
        match job {
            Job::Saved(at) => {
                self.files.as_mut()?.revise().then_some(())?;
                self.revision(Some((at, started.elapsed())))
            }
            Job::Packs(packs, language) => {
                self.built_in = self.built_in.clone().in_language(language);
                self.use_packs(&packs).ok()?;
                self.revision(None)
            }
        }
    }

    fn use_packs(&mut self, packs: &[Pack]) -> Result<(), Faults> {
        let (data, left_out) = load_with_packs(&self.built_in, packs)?;
        let base = data.files.clone();
        self.left_out = left_out;
        match &mut self.files {
            Some(files) => {
                files.set_base(base);
                files.revise();
            }
            None => self.files = Some(EditedFiles::starting_from(data, base, &[])),
        }
        Ok(())
    }

    fn revision(&mut self, timing: Option<(Instant, Duration)>) -> Option<Revision> {
        let files = self.files.as_ref()?;
        Some(Revision {
            data: files.data().clone(),
            faults: files.faults(),
            root: files.root().display().to_string(),
            left_out: std::mem::take(&mut self.left_out),
            timing,
        })
    }
}

/// A thread with as much stack as the main one, so that it can load whatever `check` can.
pub fn loader_thread() -> thread::Builder {
    thread::Builder::new()
        .name("loader".into())
        .stack_size(8 << 20)
}
