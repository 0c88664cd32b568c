//! The thread that reloads and paints for the studio. It has a device of its own, so a shader that
//! hangs or loses one cannot take the window with it.

use std::{
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use last_garden_content::{Fault, Faults};
use last_garden_render::Gpu;
use last_garden_studio::{Catalogue, Latency, News, Order, Pin, Tuning};

use super::booth::{Booth, scene_names};
use crate::{
    built_in_files,
    data::{GameData, load_shaders},
    edition::Edition,
    live::report,
};

pub(super) enum Job {
    Order(Box<Order>),
    Saved(Instant),
}

pub(super) struct Darkroom<'a> {
    tell: &'a dyn Fn(News),
    edition: Edition,
    gpu: Gpu,
    booth: Booth,
    pinned: Option<(Pin, Booth)>,
    /// The last data that made a whole picture.
    proven: GameData,
    /// What the booth was last brought up to date with. None after a save.
    tuning: Option<Tuning>,
    /// Faults that `check` would not find: of the tuning, or the adapter's.
    late_faults: Faults,
    reported: Faults,
}

impl<'a> Darkroom<'a> {
    pub(super) fn new(edition: Edition, tell: &'a dyn Fn(News)) -> Result<Self> {
        let gpu = Gpu::headless()?;
        let proven = GameData {
            shaders: load_shaders(&built_in_files(), &Tuning::default())?,
            ..edition.data.clone()
        };
        Ok(Self {
            booth: Booth::new(&gpu, &proven)?,
            tell,
            edition,
            gpu,
            pinned: None,
            proven,
            tuning: None,
            late_faults: Faults::default(),
            reported: Faults::default(),
        })
    }

    /// Works on the latest order only, so that it never falls behind the artist.
    pub(super) fn work(mut self, jobs: &Receiver<Job>) -> Result<()> {
        self.tell_catalogue();
        let mut order = None;
        while let Ok(first) = jobs.recv() {
            let mut saved_at = None;
            for job in [first].into_iter().chain(jobs.try_iter()) {
                match job {
                    Job::Order(latest) => order = Some(latest),
                    Job::Saved(at) => saved_at = Some(at),
                }
            }
            let mut latency = saved_at.and_then(|at| self.reload(at));
            let Some(order) = &order else { continue };
            let compiling = self.bring_up_to_date(&order.tuning);
            let painting = match self.develop(order) {
                Ok(painting) => painting,
                Err(error) => self
                    .start_again(&error)
                    .and_then(|()| self.develop(order))?,
            };
            self.tell_faults(latency.is_some());
            if let Some(latency) = latency.take_if(|_| self.reported == Faults::default()) {
                let latency = Latency {
                    compiling,
                    painting,
                    ..latency
                };
                log::info!("{latency}");
                (self.tell)(News::Latency(latency));
            }
        }
        Ok(())
    }

    /// None if the save changed nothing.
    fn reload(&mut self, saved_at: Instant) -> Option<Latency> {
        let (started, waiting) = (Instant::now(), saved_at.elapsed());
        self.edition.revise().then(|| {
            self.tuning = None;
            self.tell_catalogue();
            Latency {
                waiting,
                loading: started.elapsed(),
                ..Latency::default()
            }
        })
    }

    fn bring_up_to_date(&mut self, tuning: &Tuning) -> Duration {
        let started = Instant::now();
        if self.tuning.as_ref() != Some(tuning) {
            (self.tell)(News::Busy);
            (self.tuning, self.late_faults) = (Some(tuning.clone()), Faults::default());
            let faults = &mut self.late_faults;
            if let Some(data) = faults.keep(self.edition.tuned(tuning)) {
                let compiled = self.booth.set_shaders(&data.shaders);
                faults.keep(compiled.map_err(|fault| self.edition.locate(fault)));
            }
            faults.keep(self.booth.set_art(&self.edition.data));
        }
        started.elapsed()
    }

    /// Sends the picture and then its readings. Gives the time that the picture took.
    fn develop(&mut self, order: &Order) -> Result<Duration> {
        let started = Instant::now();
        if !self.booth.is_set_for(order) {
            (self.tell)(News::Busy);
        }
        let mut print = self.booth.print(order)?;
        let painting = started.elapsed();
        self.proven = self.booth.data().clone();
        self.pinned.take_if(|(pin, _)| Some(*pin) != order.pin);
        if let Some(pin) = order.pin.filter(|_| self.pinned.is_none()) {
            (self.tell)(News::Busy);
            self.pinned = Some((pin, Booth::new(&self.gpu, &self.proven)?));
        }
        if let Some((_, pinned)) = &mut self.pinned {
            print.pinned = Some(pinned.print(order)?.pixels);
        }
        (self.tell)(News::Print(print));
        if let Some(at_px) = order.probe_px {
            (self.tell)(News::Readings(self.booth.inspect(at_px)?));
        }
        Ok(painting)
    }

    /// Goes back to the last files that made a picture, on a new device.
    fn start_again(&mut self, error: &anyhow::Error) -> Result<()> {
        let root = self.edition.root.display().to_string();
        let message = format!("these files could not be painted: {error:#}");
        self.late_faults.push(Fault::in_file(root, message));
        self.gpu = Gpu::headless().context("the studio lost its adapter")?;
        self.booth = Booth::new(&self.gpu, &self.proven)?;
        if let Some((_, pinned)) = &mut self.pinned {
            *pinned = Booth::new(&self.gpu, pinned.data())?;
        }
        Ok(())
    }

    fn tell_faults(&mut self, after_a_save: bool) {
        let faults = self.edition.faults().into_iter();
        let faults: Faults = faults.chain(self.late_faults.clone()).collect();
        if after_a_save || faults != self.reported {
            self.reported = faults.clone();
            (self.tell)(News::Notice(report(faults)));
        }
    }

    fn tell_catalogue(&self) {
        let GameData {
            content,
            art,
            shaders,
            ..
        } = &self.edition.data;
        let mut things: Vec<_> = art.things().cloned().collect();
        things.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        let fragments = content.all_fragments().into_iter().flatten();
        let kind = if self.gpu.is_software() {
            ", in software"
        } else {
            ""
        };
        (self.tell)(News::Catalogue(Catalogue {
            scenes: scene_names(),
            species: content
                .all_species()
                .iter()
                .map(|species| species.id.value.clone())
                .collect(),
            things,
            fragments: fragments.map(|fragment| fragment.id.clone()).collect(),
            controls: shaders.controls(),
            adapter: format!("{}{kind}", self.gpu.adapter.get_info().name),
        }));
    }
}
