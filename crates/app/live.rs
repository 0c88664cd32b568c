//! Live reload for the game, when it is played with `--files`.

use std::{
    mem,
    path::Path,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use last_garden_content::{Fault, Faults};
use last_garden_runtime::{Request, Runtime, Session};
use last_garden_studio::{Latency, Notice, Watcher};

use crate::{
    compositor::Compositor,
    data::{GameData, located},
    edition::Edition,
};

/// The edited files, before the game has started.
pub(crate) struct Live {
    watcher: Watcher,
    edition: Edition,
}

/// The files after a save, for the window to take up.
#[derive(Debug)]
pub(crate) struct Revision {
    data: GameData,
    faults: Faults,
    root: String,
    /// When the save was made, and how long it took to load. None at the start.
    timing: Option<(Instant, Duration)>,
}

impl Live {
    /// A faulty shader gives way to the built-in ones. Faulty content is refused, as the saved
    /// garden may hold what only that content has.
    pub(crate) fn open(root: &Path) -> Result<Self, Faults> {
        let (watcher, edition) = (Watcher::new(root)?, Edition::open(root)?);
        if edition.other_faults != Faults::default() {
            return Err(edition.faults());
        }
        Ok(Self { watcher, edition })
    }

    pub(crate) fn data(&self) -> GameData {
        self.edition.data.clone()
    }

    /// Tells how the files stand now, and again after each save, from a thread of its own.
    pub(crate) fn follow(mut self, tell: impl Fn(Box<Revision>) + Send + 'static) -> Result<()> {
        let revision = |edition: &Edition, timing| {
            Box::new(Revision {
                data: edition.data.clone(),
                faults: edition.faults(),
                root: edition.root.display().to_string(),
                timing,
            })
        };
        loader().spawn(move || {
            tell(revision(&self.edition, None));
            while let Some(saved_at) = self.watcher.next_save() {
                let started = Instant::now();
                if self.edition.revise() {
                    tell(revision(&self.edition, Some((saved_at, started.elapsed()))));
                }
            }
        })?;
        Ok(())
    }
}

/// A thread with as much stack as the main one, so that it can load whatever `check` can.
pub(crate) fn loader() -> thread::Builder {
    thread::Builder::new()
        .name("loader".into())
        .stack_size(8 << 20)
}

impl Revision {
    /// Brings the running game up to date with all of it that the garden and the adapter accept.
    pub(crate) fn apply(
        self,
        data: &mut GameData,
        runtime: &mut Runtime,
        compositor: &mut Compositor,
    ) -> Result<()> {
        let (started, mut faults, mut new) = (Instant::now(), self.faults, self.data);
        if let Err(fault) = compositor.set_shaders(&new.shaders) {
            faults.push(located(&new.files, fault));
            new.shaders = data.shaders.clone();
        }
        if !Arc::ptr_eq(&new.content, &data.content) {
            let rules = new.content.rules();
            match Session::from_payload(rules, &runtime.latest().session.payload()) {
                Ok(_) => runtime.send(Request::ChangeRules(rules.clone()))?,
                Err(why) => {
                    let message = format!("the garden in play does not fit this content: {why}");
                    faults.push(Fault::in_file(self.root, message));
                    let shaders = mem::replace(&mut new, data.clone()).shaders;
                    new.shaders = shaders;
                }
            }
        }
        faults.keep(compositor.set_art(&new));
        *data = new;
        if let Some((saved_at, loading)) = self.timing.filter(|_| faults == Faults::default()) {
            compositor.time_reload(Latency {
                waiting: (started - saved_at).saturating_sub(loading),
                loading,
                compiling: started.elapsed(),
                painting: Duration::ZERO,
            });
        }
        compositor.notice = report(faults);
        Ok(())
    }
}

/// Prints faults where an editor can jump to them, and makes the same ready for the screen.
pub(crate) fn report(faults: Faults) -> Notice {
    for fault in faults.clone() {
        eprintln!("{fault}");
    }
    Notice::of(faults)
}
