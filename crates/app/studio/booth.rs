//! One version of the files, and the pictures that it makes.

use std::{mem, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use glam::UVec2;
use last_garden_content::Fault;
use last_garden_protocol::{Command, JournalEntry, Look, Reading as Read, Settings, Snapshot};
use last_garden_render::{Frame, Gpu, Offscreen, Reading, Renderer, ShaderFault, Shaders, Xray};
use last_garden_scene::{LayerKind, Mode};
use last_garden_studio::{Order, Print, SceneName, Subject};

use crate::{
    compositor::Compositor,
    data::GameData,
    scenes::Scene,
    still::{Camera, Pose, Staging},
};

/// Beside the scenes of `shot`: the `turn` scene as its season turns, over and over.
const TURNING: &str = "turning";
const TURN_LASTS: Duration = Duration::from_secs(12);

pub(super) fn scene_names() -> Vec<SceneName> {
    let still = Scene::value_variants().iter().copied().map(name_of);
    still.chain([SceneName(TURNING.into())]).collect()
}

pub(super) fn name_of(scene: Scene) -> SceneName {
    let value = scene.to_possible_value();
    SceneName(
        value
            .map(|value| value.get_name().into())
            .unwrap_or_default(),
    )
}

/// All of an order that the overlays and the garden depend on.
type Brief = (Subject, UVec2, Look, bool);

/// A subject, made ready to draw at any time.
struct Set {
    brief: Brief,
    snapshot: Snapshot,
    /// The garden before the turn that is being played, if one is.
    before: Option<Snapshot>,
    settings: Settings,
    staging: Staging,
}

pub(super) struct Booth {
    data: GameData,
    camera: Camera,
    set: Option<Set>,
    /// What was drawn last.
    frame: Frame,
    /// Whether the renderer holds the layer of the study that is set.
    has_study: bool,
}

impl Booth {
    pub(super) fn new(gpu: &Gpu, data: &GameData) -> Result<Self> {
        let paint = Renderer::instrumented(gpu, &data.shaders, Offscreen::FORMAT)?;
        let compositor = Compositor::painting_with(paint, gpu, data, Offscreen::FORMAT)?;
        Ok(Self {
            data: data.clone(),
            camera: Camera::with(compositor, gpu, UVec2::ONE)?,
            set: None,
            frame: Frame::default(),
            has_study: false,
        })
    }

    pub(super) fn data(&self) -> &GameData {
        &self.data
    }

    pub(super) fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        self.camera.compositor.set_shaders(shaders)?;
        self.has_study &= shaders.paint_like(&self.data.shaders);
        self.data.shaders = shaders.clone();
        Ok(())
    }

    /// Takes all of `data` but its shaders.
    pub(super) fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        if !Arc::ptr_eq(&data.art, &self.data.art) {
            self.camera.compositor.set_art(data)?;
            let shaders = self.data.shaders.clone();
            (self.data, self.set) = (
                GameData {
                    shaders,
                    ..data.clone()
                },
                None,
            );
        }
        Ok(())
    }

    pub(super) fn is_set_for(&self, order: &Order) -> bool {
        self.set
            .as_ref()
            .is_some_and(|set| set.brief == brief(order))
    }

    pub(super) fn print(&mut self, order: &Order) -> Result<Print> {
        let set = match self.set.take().filter(|set| set.brief == brief(order)) {
            Some(set) => set,
            None => {
                self.has_study = false;
                self.camera.start_afresh(&self.data, order.size_px)?;
                self.prepare(order)?
            }
        };
        let set = self.set.insert(set);
        let mut time = order.time;
        if let Some(before) = &set.before {
            time = Duration::from_millis((time.as_millis() % TURN_LASTS.as_millis()) as u64);
            if !self.camera.compositor.stage.is_turning() {
                self.camera
                    .begin_turn([before, &set.snapshot], &set.settings);
            }
        }
        let pose = Pose {
            snapshot: &set.snapshot,
            settings: &set.settings,
            staging: &set.staging,
            time,
        };
        let (mut frame, captions) = match &order.subject {
            Subject::Study(study) => {
                study.frame(&self.data.art, &self.data.swatches, order.size_px)
            }
            _ => (self.camera.frame(pose), Vec::new()),
        };
        if matches!(order.subject, Subject::Study(_)) {
            frame.high_contrast = order.high_contrast;
            if mem::replace(&mut self.has_study, true) {
                (frame.released, frame.paintings) = (Vec::new(), Vec::new());
            }
        }

        let Camera {
            compositor, film, ..
        } = &mut self.camera;
        let mut layers = compositor.stage.layers_in(&frame);
        layers.extend(compositor.has_ink().then_some(LayerKind::Ink));
        let shows = |kind| order.alone.is_none_or(|alone| alone == kind);
        frame
            .items
            .retain(|item| shows(compositor.stage.layer_of(item)));
        frame.quads.retain(|_| shows(LayerKind::Shapes));
        let stats = compositor.paint.draw(&frame, film.view());
        let pass_times = compositor.paint.pass_times()?;
        if let Some(xray) = order.xray {
            compositor.paint.xray(&frame, xray, film.view());
        }
        if !shows(LayerKind::Ink) || order.xray == Some(Xray::Overdraw) {
            compositor.blot_ink();
        }
        compositor.draw_ink(film.view());
        self.frame = frame;
        Ok(Print {
            size_px: order.size_px,
            pixels: film.read()?,
            pinned: None,
            captions,
            layers,
            stats,
            pass_times,
        })
    }

    /// What lies at a pixel of the last print.
    pub(super) fn inspect(&mut self, at_px: UVec2) -> Result<Vec<(LayerKind, Reading)>> {
        let Compositor { paint, stage, .. } = &mut self.camera.compositor;
        let named = |reading: Reading| {
            let kind = reading
                .item
                .map_or(LayerKind::Shapes, |item| stage.layer_of(&item));
            (kind, reading)
        };
        Ok(paint
            .inspect(&self.frame, at_px)?
            .into_iter()
            .map(named)
            .collect())
    }

    fn prepare(&self, order: &Order) -> Result<Set> {
        let turns = matches!(&order.subject, Subject::Scene(name) if name.0 == TURNING);
        let scene = match &order.subject {
            Subject::Scene(_) if turns => Scene::Turn,
            Subject::Scene(name) => Scene::from_str(&name.0, false).map_err(|why| anyhow!(why))?,
            Subject::Fragment(_) | Subject::InPlace(_) => Scene::RootsRemembered,
            Subject::Study(_) => Scene::NewGarden,
        };
        let mut session = scene.garden(&self.data.content, None)?;
        let before = turns.then(|| session.snapshot());
        if turns {
            session.apply(&Command::Turn)?;
        }
        let mut snapshot = session.snapshot();
        let staging = match &order.subject {
            Subject::Scene(_) if turns => Staging::Bare(Mode::Garden),
            Subject::Scene(_) => scene.staging(&snapshot),
            Subject::InPlace(thing) => Staging::CloseOn(thing.clone()),
            Subject::Study(_) => Staging::Bare(Mode::Garden),
            Subject::Fragment(fragment) => {
                snapshot.journal.retain(|entry| entry.fragment != *fragment);
                snapshot.journal.push(JournalEntry {
                    fragment: fragment.clone(),
                    reading: Read::Queued,
                });
                snapshot.reveal = Some(fragment.clone());
                Staging::Play(None)
            }
        };
        Ok(Set {
            brief: brief(order),
            snapshot,
            before,
            settings: Settings {
                look: order.look,
                high_contrast: order.high_contrast,
                ..session.settings().clone()
            },
            staging,
        })
    }
}

fn brief(order: &Order) -> Brief {
    (
        order.subject.clone(),
        order.size_px,
        order.look,
        order.high_contrast,
    )
}
