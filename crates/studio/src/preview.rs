//! One version of the files, and the pictures that it makes.

use std::{mem, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use glam::UVec2;
use last_garden_compositor::{Presentation, Still, StillRenderer};
use last_garden_content::Fault;
use last_garden_loader::GameData;
use last_garden_protocol::{Command, GameView, JournalEntry, Look, Reading};
use last_garden_render::{Frame, Gpu, PixelSample, ShaderFault, Shaders};
use last_garden_scenarios::Scene;
use last_garden_scene::{LayerKind, Mode};

use crate::messages::{Order, Print, SceneName, Subject};

/// Beside the scenes of `shot`: the `turn` scene as its season turns, over and over.
const TURNING: &str = "turning";
const TURN_LASTS: Duration = Duration::from_secs(12);

pub(crate) fn scene_names() -> Vec<SceneName> {
    let names = Scene::all().map(Scene::name).chain([TURNING.into()]);
    names.map(SceneName).collect()
}

/// All of an order that the overlays and the garden depend on.
type Key = (Subject, UVec2, Look, bool);

/// A subject, made ready to draw at any time.
struct Prepared {
    key: Key,
    game: GameView,
    /// The garden before the turn that is being played, if one is.
    before: Option<GameView>,
    presentation: Presentation,
}

pub(crate) struct Preview {
    data: GameData,
    renderer: StillRenderer,
    prepared: Option<Prepared>,
    /// What was drawn last.
    frame: Frame,
    /// Whether the renderer holds the layer of the prepared study.
    has_study: bool,
}

impl Preview {
    pub(crate) fn new(gpu: &Gpu, data: &GameData) -> Result<Self> {
        Ok(Self {
            data: data.clone(),
            renderer: StillRenderer::instrumented(gpu, data)?,
            prepared: None,
            frame: Frame::default(),
            has_study: false,
        })
    }

    pub(crate) fn data(&self) -> &GameData {
        &self.data
    }

    pub(crate) fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), ShaderFault> {
        self.renderer.set_shaders(shaders)?;
        self.has_study &= shaders.paint_like(&self.data.shaders);
        self.data.shaders = shaders.clone();
        Ok(())
    }

    /// Takes all of `data` but its shaders.
    pub(crate) fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        if !Arc::ptr_eq(&data.art, &self.data.art) {
            self.renderer.set_art(data)?;
            let shaders = self.data.shaders.clone();
            (self.data, self.prepared) = (data.clone(), None);
            self.data.shaders = shaders;
        }
        Ok(())
    }

    pub(crate) fn is_prepared_for(&self, order: &Order) -> bool {
        self.prepared
            .as_ref()
            .is_some_and(|prepared| prepared.key == key_of(order))
    }

    pub(crate) fn print(&mut self, order: &Order) -> Result<Print> {
        let prepared = match self
            .prepared
            .take()
            .filter(|prepared| prepared.key == key_of(order))
        {
            Some(prepared) => prepared,
            None => {
                self.has_study = false;
                self.renderer.reset(&self.data, order.size_px)?;
                self.prepare(order)?
            }
        };
        let prepared = self.prepared.insert(prepared);
        let mut time = order.time;
        if let Some(before) = &prepared.before {
            time = Duration::from_millis((time.as_millis() % TURN_LASTS.as_millis()) as u64);
            if !self.renderer.is_turning() {
                self.renderer.begin_turn([before, &prepared.game]);
            }
        }
        let still = Still::new(&prepared.game, &prepared.presentation, time);
        let (mut frame, captions) = match &order.subject {
            Subject::Study(study) => {
                study.frame(&self.data.art, &self.data.swatches, order.size_px)
            }
            Subject::Scene(_) | Subject::Fragment(_) | Subject::InPlace(_) => {
                (self.renderer.frame(still), Vec::new())
            }
        };
        if matches!(order.subject, Subject::Study(_)) {
            frame.high_contrast = order.high_contrast;
            if mem::replace(&mut self.has_study, true) {
                (frame.released, frame.paintings) = (Vec::new(), Vec::new());
            }
        }

        let examined = self.renderer.examine(&mut frame, order.alone, order.xray)?;
        self.frame = frame;
        Ok(Print {
            size_px: order.size_px,
            pixels: examined.pixels,
            pinned: None,
            captions,
            layers: examined.layers,
            stats: examined.stats,
            pass_times: examined.pass_times,
        })
    }

    /// What lies at a pixel of the last print.
    pub(crate) fn inspect(&mut self, at_px: UVec2) -> Result<Vec<(LayerKind, PixelSample)>> {
        Ok(self.renderer.inspect(&self.frame, at_px)?)
    }

    fn prepare(&self, order: &Order) -> Result<Prepared> {
        let turns = matches!(&order.subject, Subject::Scene(name) if name.0 == TURNING);
        let scene = match &order.subject {
            Subject::Scene(_) if turns => Scene::Turn,
            Subject::Scene(name) => {
                Scene::named(&name.0).with_context(|| format!("there is no scene `{name}`"))?
            }
            Subject::Fragment(_) | Subject::InPlace(_) => Scene::RootsRemembered,
            Subject::Study(_) => Scene::NewGarden,
        };
        let mut session = scene.garden(&self.data.rulebook, None)?;
        let view_of = |mut game: GameView| {
            (game.settings.look, game.settings.high_contrast) = (order.look, order.high_contrast);
            game
        };
        let before = turns.then(|| view_of(session.view()));
        if turns {
            session.apply(&Command::Turn)?;
        }
        let mut game = view_of(session.view());
        let snapshot = &mut game.snapshot;
        let presentation = match &order.subject {
            Subject::Scene(_) if turns => Presentation::Bare(Mode::Garden),
            Subject::Scene(_) => scene.presentation(snapshot),
            Subject::InPlace(thing) => Presentation::CloseOn(thing.clone()),
            Subject::Study(_) => Presentation::Bare(Mode::Garden),
            Subject::Fragment(fragment) => {
                snapshot.journal.retain(|entry| entry.fragment != *fragment);
                snapshot.journal.push(JournalEntry {
                    fragment: fragment.clone(),
                    reading: Reading::Queued,
                });
                snapshot.reveal = Some(fragment.clone());
                Presentation::Play(None)
            }
        };
        Ok(Prepared {
            key: key_of(order),
            game,
            before,
            presentation,
        })
    }
}

fn key_of(order: &Order) -> Key {
    (
        order.subject.clone(),
        order.size_px,
        order.look,
        order.high_contrast,
    )
}
