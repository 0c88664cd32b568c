//! One version of the files, and the pictures that it makes.

use std::{mem, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use glam::UVec2;
use last_garden_compositor::{Presentation, Still, StillRenderer};
use last_garden_content::Fault;
use last_garden_loader::GameData;
use last_garden_protocol::{Command, GameView, JournalEntry, Look, Reading, Rules, Season};
use last_garden_render::{Frame, Gpu, PixelSample, ShaderFault, Shaders};
use last_garden_scenarios::{Scene, TURN_LASTS};
use last_garden_scene::{LayerKind, Mode};

use crate::messages::{Order, Print, SceneName, SheetMap, Subject};

/// Beside the scenes of `shot`: the `turn` scene as its season turns, over and over.
const TURNING: &str = "turning";

pub(crate) fn scene_names(rules: &Rules) -> Vec<SceneName> {
    let names = Scene::all(rules).map(Scene::name).chain([TURNING.into()]);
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

impl Prepared {
    fn shows_the_garden(&self) -> bool {
        let (subject, _, look, _) = &self.key;
        *look == Look::Watercolour
            && !matches!(subject, Subject::Study(_))
            && !matches!(&self.presentation, Presentation::Bare(mode) if *mode != Mode::Garden)
            && self.game.snapshot.watch.attended().is_none()
    }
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
        let held = &self.data.shaders;
        self.has_study &=
            shaders.paint_like(held) && shaders.effects_in_use() == held.effects_in_use();
        self.data.shaders = shaders.clone();
        Ok(())
    }

    /// Takes all of `data` but its shaders.
    pub(crate) fn set_art(&mut self, data: &GameData) -> Result<(), Fault> {
        let held = &self.data;
        if !(Arc::ptr_eq(&data.art, &held.art)
            && Arc::ptr_eq(&data.content, &held.content)
            && data.inks == held.inks)
        {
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
        let still =
            Still::new(&prepared.game, &prepared.presentation, time).directed(order.direction);
        let (mut frame, captions) = match &order.subject {
            Subject::Study(study) => {
                let effects = self.data.shaders.effects_in_use();
                study.frame_with_effects(
                    &self.data.art,
                    &self.data.swatches,
                    order.size_px,
                    effects,
                )
            }
            Subject::Scene(_) | Subject::Fragment(_) | Subject::InPlace(_) => {
                (self.renderer.frame(still), Vec::new())
            }
        };
        if matches!(order.subject, Subject::Study(_)) {
            (frame.high_contrast, frame.time) = (order.high_contrast, time);
            order.direction.change_inputs(&mut frame.inputs);
            if mem::replace(&mut self.has_study, true) {
                (frame.released, frame.effects, frame.paintings) = Default::default();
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

    /// The same for the effects and the post pass.
    pub(crate) fn inspect_effects(&mut self, at_px: UVec2) -> Result<Vec<(String, [f32; 4])>> {
        Ok(self.renderer.inspect_effects(&self.frame, at_px)?)
    }

    /// Of the last print.
    pub(crate) fn sheet_map(&self) -> SheetMap {
        let garden = self
            .prepared
            .as_ref()
            .filter(|prepared| prepared.shows_the_garden());
        SheetMap {
            origin: self.frame.inputs.view_origin,
            px_per_sheet: self.frame.inputs.px_per_sheet,
            pieces: garden.map_or_else(Vec::new, |it| self.renderer.placements(&it.game)),
        }
    }

    /// The garden with all of a season back, or of the last that has been written.
    fn remembered(&self, season: Option<Season>) -> (Scene, Option<usize>) {
        let (content, wanted) = (&self.data.content, season.unwrap_or_default());
        let season = content
            .seasons()
            .take_while(|it| *it <= wanted)
            .last()
            .unwrap_or_default();
        (
            Scene::Garden(season),
            Some(content.rules().fragments_of(season).count()),
        )
    }

    fn prepare(&self, order: &Order) -> Result<Prepared> {
        let turns = matches!(&order.subject, Subject::Scene(name) if name.0 == TURNING);
        let (scene, fragments) = match &order.subject {
            Subject::Scene(_) if turns => (Scene::Turn, None),
            Subject::Scene(name) => (
                name.0
                    .parse()
                    .map_err(|_| anyhow!("there is no scene `{name}`"))?,
                None,
            ),
            Subject::Fragment(fragment) => {
                self.remembered(self.data.content.rules().season_of(fragment))
            }
            Subject::InPlace(thing) => self.remembered(self.data.art.season_of(thing)),
            Subject::Study(_) => (Scene::NewGarden, None),
        };
        let mut session = scene.garden(&self.data.rulebook, fragments)?;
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
            Subject::InPlace(thing) => {
                // Some pieces come with the Night Watch.
                (snapshot.watch.meadows.iter_mut()).for_each(|meadow| meadow.held = true);
                Presentation::CloseOn(thing.clone())
            }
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
