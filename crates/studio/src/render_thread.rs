//! The thread that reloads and paints for the studio, as the window holds it.

use std::{
    io,
    sync::mpsc::{self, Sender},
};

use anyhow::{Context, Result};
use last_garden_loader::{EditedFiles, Watcher, loader_thread};
use last_garden_scenarios::Scene;

use crate::{
    messages::{News, Order, SceneName},
    worker::{Job, Worker},
};

/// Paints the latest [`Order`], and paints it again whenever the files are saved. It has a device
/// of its own, so a shader that hangs or loses one cannot take the window with it.
#[derive(Debug)]
pub struct RenderThread {
    jobs: Sender<Job>,
    ordered: Option<Order>,
}

impl RenderThread {
    /// `watcher` must be older than `files`, or a save between the two is missed. `tell` is called
    /// on the thread with each piece of news, and with the reason if the thread stops.
    pub fn spawn(
        watcher: Watcher,
        files: EditedFiles,
        tell: impl Fn(Result<News>) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        loader_thread().spawn(move || {
            let tell_news = |news| tell(Ok(news));
            let ended = Worker::new(files, &tell_news).and_then(|worker| worker.work(&queue));
            if let Err(error) = ended {
                tell(Err(error));
            }
        })?;
        let saves = jobs.clone();
        watcher.follow(move |at| drop(saves.send(Job::Saved(at))))?;
        Ok(Self {
            jobs,
            ordered: None,
        })
    }

    /// The scene for a workbench to start on.
    pub fn first_scene() -> SceneName {
        SceneName(Scene::FullBed.name())
    }

    /// Does nothing if this is the same as the last order. Fails if the thread has stopped.
    pub fn order(&mut self, order: Order) -> Result<()> {
        if self.ordered.as_ref() == Some(&order) {
            return Ok(());
        }
        self.ordered = Some(order.clone());
        let sent = self.jobs.send(Job::Order(Box::new(order)));
        sent.ok().context("the studio has stopped painting")
    }
}
