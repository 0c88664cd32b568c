//! The released way to run the overlays, with its own copies of the picture's types, in points.

#![expect(deprecated, reason = "these are the deprecated items")]

use egui::{Context, Pos2, Rect};
use glam::Vec2;
use last_garden_content::{Content, ThingId};
use last_garden_protocol::{
    FragmentId, GameView, MendingId, Notes, PlotIndex, Settings, Snapshot, SpeciesId, watch::Cell,
};
use last_garden_scene::{self as scene, Camera, HitTest, Target};

use crate::{HostTask, Intent, Overlays, scale::Scale};

#[deprecated = "use `HostTask`"]
pub type Errand = HostTask;

#[derive(Clone, Copy, Debug)]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub struct Inputs<'a> {
    pub content: &'a Content,
    pub snapshot: &'a Snapshot,
    pub settings: &'a Settings,
    /// False until a first-time player presses Begin.
    pub begun: bool,
    /// Why the garden is not being saved, if it is not.
    pub save_failure: Option<&'a str>,
    pub picture: &'a dyn Picture,
}

/// Where things are in the picture, in egui's points.
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub trait Picture: std::fmt::Debug {
    fn plot_rect(&self, plot: PlotIndex) -> Rect;
    fn pick(&self, at: Pos2) -> Option<Spot>;

    /// Whether the turn of the season is playing, which the overlays stay out of.
    fn is_turning(&self) -> bool {
        false
    }
}

/// Something in the picture that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub enum Spot {
    Plot(PlotIndex),
    Lura,
    /// With nobody at it.
    Gate,
    Letter,
    /// The thing that this fragment painted back.
    Remembered(FragmentId),
    Mending(MendingId),
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub struct Outputs {
    pub intents: Vec<Intent>,
    /// Sheets to lay under the ink.
    pub papers: Vec<Paper>,
    /// Small paintings to put on those sheets.
    pub plates: Vec<Plate>,
    /// Where the pointer is, if it is on the picture and the picture is in play.
    pub pointer: Option<Pos2>,
    /// The plot to mark as the keyboard's, or as the one being asked about.
    pub focus: Option<PlotIndex>,
    pub gaze: Gaze,
    /// Set while the player is out on the Night Watch.
    pub meadow: Option<Meadow>,
    /// Whether to call [`Overlays::set_gauges`](crate::Overlays::set_gauges) now and then.
    pub wants_gauges: bool,
}

/// Where to draw a meadow, which has to fit between the watch's bars.
#[derive(Clone, Copy, Debug, PartialEq)]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub struct Meadow {
    /// Exactly its cells, which are square.
    pub grid: Rect,
    /// The cell under the pointer, or the keyboard's.
    pub cursor: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub struct Paper {
    pub rect: Rect,
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq)]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub struct Plate {
    pub rect: Rect,
    /// Nothing shows outside this.
    pub clip: Rect,
    pub opacity: f32,
    pub subject: Subject,
    /// Whether to give only its shape, in one flat wash.
    pub is_silhouette: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub enum Subject {
    Species(SpeciesId),
    Thing(ThingId),
    Mending { id: MendingId, bought: bool },
}

/// Where the view should be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[deprecated = "use `Overlays::run`, which speaks in the types of `last-garden-scene`"]
pub enum Gaze {
    #[default]
    Bed,
    OverTheWall,
    Thing(ThingId),
}

impl Overlays {
    /// Runs the overlays once from a bare snapshot, which has no notes of rules after Season 2.
    #[deprecated = "use `Overlays::run`"]
    pub fn show(&mut self, ctx: &Context, inputs: Inputs<'_>) -> Outputs {
        let (content, scale) = (inputs.content, Scale::of(ctx));
        let notes = Notes::of_snapshot(inputs.snapshot, content.rules());
        let mut game = GameView::new(inputs.snapshot.clone(), notes, inputs.settings.clone());
        game.begun = inputs.begun;
        game.save_failure = inputs.save_failure.map(str::to_owned);
        let output = self.run(ctx, content, &game, &InPixels(inputs.picture, scale));
        let papers = output.panels.iter().map(|panel| Paper {
            rect: scale.rect_in_points(panel.rect_px),
            opacity: panel.opacity,
        });
        let plates = (output.plates.into_iter()).filter_map(|it| plate(it, content, scale));
        Outputs {
            intents: output.intents,
            papers: papers.collect(),
            plates: plates.collect(),
            pointer: output.pointer_px.map(|at| scale.in_points(at)),
            focus: output.focus,
            gaze: match output.camera {
                Camera::OverWall | Camera::Page(_) => Gaze::OverTheWall,
                Camera::Thing(thing) => Gaze::Thing(thing),
                Camera::Bed
                | Camera::Gate
                | Camera::Under
                | Camera::Tray(_)
                | Camera::CloseOnBed
                | Camera::Row => Gaze::Bed,
                _ => Gaze::Bed,
            },
            meadow: output.meadow.map(|meadow| Meadow {
                grid: scale.rect_in_points(meadow.grid_px),
                cursor: meadow.cursor,
            }),
            wants_gauges: output.wants_gauges,
        }
    }
}

fn plate(plate: scene::Plate, content: &Content, scale: Scale) -> Option<Plate> {
    let is_silhouette = matches!(plate.subject, scene::Subject::Silhouette(_));
    let thing = |thing: ThingId, bought| {
        let id = MendingId::from(thing.as_str());
        match content.mending(&id) {
            Some(_) => Subject::Mending { id, bought },
            None => Subject::Thing(thing),
        }
    };
    Some(Plate {
        rect: scale.rect_in_points(plate.rect_px),
        clip: scale.rect_in_points(plate.clip_px),
        opacity: plate.opacity,
        subject: match plate.subject {
            scene::Subject::Species { species, .. } | scene::Subject::Silhouette(species) => {
                Subject::Species(species)
            }
            scene::Subject::Thing(id) => thing(id, true),
            scene::Subject::Sketch(id) => thing(id, false),
            scene::Subject::Pose(_)
            | scene::Subject::Page(_)
            | scene::Subject::Stationery(_)
            | scene::Subject::Handwriting(_)
            | scene::Subject::Envelope(_)
            | scene::Subject::Colouring(_)
            | scene::Subject::Posy(_) => return None,
            _ => return None,
        },
        is_silhouette,
    })
}

#[derive(Debug)]
struct InPixels<'a>(&'a dyn Picture, Scale);

impl HitTest for InPixels<'_> {
    fn plot_rect(&self, plot: PlotIndex) -> scene::Rect {
        self.1.rect_in_pixels(self.0.plot_rect(plot))
    }

    fn pick(&self, point_px: Vec2) -> Option<Target> {
        Some(match self.0.pick(self.1.in_points(point_px))? {
            Spot::Plot(plot) => Target::Plot(plot),
            Spot::Lura => Target::Lura,
            Spot::Gate => Target::Gate,
            Spot::Letter => Target::Letter,
            Spot::Remembered(fragment) => Target::Memory(fragment),
            Spot::Mending(mending) => Target::Mending(mending),
        })
    }

    fn is_turning(&self) -> bool {
        self.0.is_turning()
    }
}
