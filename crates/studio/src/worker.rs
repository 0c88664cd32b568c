//! What the render thread does: reloads, paints, and recovers from files that cannot be painted.

use std::{
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use last_garden_compositor::ReloadNotice;
use last_garden_content::{Fault, Faults};
use last_garden_loader::{EditedFiles, GameData};
use last_garden_render::{Gpu, Shaders};

use crate::{
    messages::{Catalogue, ClipOrder, Latency, News, Order, Pin},
    notice::Notice,
    preview::{Preview, scene_names},
    tuning::Tuning,
};

#[derive(Debug)]
pub(crate) enum Job {
    Order(Box<Order>),
    Saved(Instant),
}

pub(crate) struct Worker<'a> {
    tell: &'a dyn Fn(News),
    files: EditedFiles,
    gpu: Gpu,
    preview: Preview,
    pinned: Option<(Pin, Preview)>,
    /// The last data that made a whole picture.
    proven: GameData,
    /// What the preview was last brought up to date with. None after a save.
    tuning: Option<Tuning>,
    /// Faults that `check` would not find: of the tuning, or the adapter's.
    late_faults: Faults,
    reported: Faults,
    /// The last clip that was saved, or tried.
    clip: Option<ClipOrder>,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(files: EditedFiles, tell: &'a dyn Fn(News)) -> Result<Self> {
        let gpu = Gpu::headless()?;
        let proven = files.with_unedited_shaders()?;
        Ok(Self {
            preview: Preview::new(&gpu, &proven)?,
            tell,
            files,
            gpu,
            pinned: None,
            proven,
            tuning: None,
            late_faults: Faults::default(),
            reported: Faults::default(),
            clip: None,
        })
    }

    /// Works on the latest order only, so that it never falls behind the artist.
    pub(crate) fn work(mut self, jobs: &Receiver<Job>) -> Result<()> {
        self.tell_catalogue();
        let ignored = self.files.warnings().clone();
        (self.tell)(News::Notice(Notice::new(ReloadNotice::default(), ignored)));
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
            let painting = match self.paint(order) {
                Ok(painting) => painting,
                Err(error) => self.start_again(&error).and_then(|()| self.paint(order))?,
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
            self.save_clip(order);
        }
        Ok(())
    }

    fn save_clip(&mut self, order: &Order) {
        if let Some(clip) = order
            .clip
            .filter(|clip| self.clip.replace(*clip) != Some(*clip))
        {
            let status = match clip.make(&mut self.preview, order, self.files.root(), self.tell) {
                Ok(path) => format!("Saved {}", path.display()),
                Err(error) => format!("The clip was not saved: {error:#}"),
            };
            log::info!("{status}");
            (self.tell)(News::Status(status));
        }
    }

    /// None if the save changed nothing.
    fn reload(&mut self, saved_at: Instant) -> Option<Latency> {
        let (started, waiting) = (Instant::now(), saved_at.elapsed());
        self.files.revise().then(|| {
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
            if let Some(shaders) = faults.keep(tuned_shaders(&self.files, tuning)) {
                let compiled = self.preview.set_shaders(&shaders);
                faults.keep(compiled.map_err(|fault| self.files.locate(fault)));
            }
            faults.keep(self.preview.set_art(self.files.data()));
        }
        started.elapsed()
    }

    /// Sends the picture and then what lies at the probed pixel. Gives the time that the picture took.
    fn paint(&mut self, order: &Order) -> Result<Duration> {
        let started = Instant::now();
        if !self.preview.is_prepared_for(order) {
            (self.tell)(News::Busy);
        }
        let mut print = self.preview.print(order)?;
        let painting = started.elapsed();
        self.proven = self.preview.data().clone();
        self.pinned.take_if(|(pin, _)| Some(*pin) != order.pin);
        if let Some(pin) = order.pin.filter(|_| self.pinned.is_none()) {
            (self.tell)(News::Busy);
            self.pinned = Some((pin, Preview::new(&self.gpu, &self.proven)?));
        }
        if let Some((_, pinned)) = &mut self.pinned {
            print.pinned = Some(pinned.print(order)?.pixels);
        }
        (self.tell)(News::Sheet(self.preview.sheet_map()));
        (self.tell)(News::Print(print));
        if let Some(at_px) = order.probe_px {
            (self.tell)(News::Readings(self.preview.inspect(at_px)?));
            (self.tell)(News::EffectReadings(self.preview.inspect_effects(at_px)?));
        }
        Ok(painting)
    }

    /// Goes back to the last files that made a picture, on a new device.
    fn start_again(&mut self, error: &anyhow::Error) -> Result<()> {
        let root = self.files.root().display().to_string();
        let message = format!("these files could not be painted: {error:#}");
        self.late_faults.push(Fault::in_file(root, message));
        self.gpu = Gpu::headless().context("the studio lost its adapter")?;
        self.preview = Preview::new(&self.gpu, &self.proven)?;
        if let Some((_, pinned)) = &mut self.pinned {
            *pinned = Preview::new(&self.gpu, pinned.data())?;
        }
        Ok(())
    }

    fn tell_faults(&mut self, after_a_save: bool) {
        let faults = self.files.faults().into_iter();
        let faults: Faults = faults.chain(self.late_faults.clone()).collect();
        if after_a_save || faults != self.reported {
            self.reported = faults.clone();
            let reload = ReloadNotice::print_and_quote(faults);
            (self.tell)(News::Notice(Notice::new(
                reload,
                self.files.warnings().clone(),
            )));
        }
    }

    fn tell_catalogue(&self) {
        let GameData {
            content,
            art,
            shaders,
            ..
        } = self.files.data();
        let mut things: Vec<_> = art.things().cloned().collect();
        things.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        let fragments = content.all_fragments().into_iter().flatten();
        let kind = if self.gpu.is_software() {
            ", in software"
        } else {
            ""
        };
        (self.tell)(News::Files(self.files.files().clone()));
        (self.tell)(News::Catalogue(Catalogue {
            scenes: scene_names(content.rules()),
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

/// The last valid shaders, with the moved controls in them.
fn tuned_shaders(files: &EditedFiles, tuning: &Tuning) -> Result<Shaders, Faults> {
    let (shaders, mut tuning) = (&files.data().shaders, tuning.clone());
    tuning.follow(&shaders.controls());
    if tuning.is_empty() {
        return Ok(shaders.clone());
    }
    files.rewritten_shaders(|path, text| tuning.apply(path, text))
}
