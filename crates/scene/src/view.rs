//! What a host asks to see.

use std::time::Duration;

use glam::{UVec2, Vec2};
use last_garden_content::ThingId;
use last_garden_protocol::watch::{Cell, NightView};
use last_garden_protocol::{
    Arrangement, Bed, CardsView, Choice, EndingView, GameView, Look, Note, Notes, Place, PlotIndex,
    PlotUse, PlotView, Posy, Season, SenderId, ShowView, Snapshot, SpeciesId, TrayView,
};
use last_garden_render::{EffectUse, Rect};

use crate::{BookPage, PoseName, Target};

/// In a loop, a motion slower than this stands still if it would have to go at twice its pace.
const SLOWEST_HURRIED_SECONDS: f64 = 20.0;

/// Everything that decides one frame. Start from [`View::of`] and set the rest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// The garden to show.
    pub snapshot: &'a Snapshot,
    /// The target's size, in physical pixels like every other length here.
    pub size_px: UVec2,
    /// Time on a clock that never goes back, from any start.
    pub time: Duration,
    /// How much of that time everything that goes round has stood still for.
    pub stilled_for: Duration,
    /// Watercolour or plain.
    pub look: Look,
    /// For a clip: whatever goes round is sped or slowed to be as it was after this long.
    pub loops_in: Option<Duration>,
    /// The effects that the renderer can run. A piece that wants any other is painted still.
    /// Keep them steady until the builder is restarted.
    pub effects: &'a [EffectUse],
    /// Where the pointer is, which only shaders read.
    pub pointer_px: Option<Vec2>,
    /// What the pointer is over.
    pub hover: Option<Target>,
    /// The plot that has the keyboard's focus.
    pub focus: Option<PlotIndex>,
    /// What the player is thinking of doing, which the rules' signs show as done.
    pub considered: Option<Choice>,
    /// Stills everything that moves, and turns every transition into a cut.
    pub reduced_motion: bool,
    /// Strengthens paint and outlines.
    pub high_contrast: bool,
    /// Where to look. The plain look always shows the bed.
    pub camera: Camera,
    /// The part of the window that a panel leaves free, for [`Camera::Thing`] to centre its
    /// thing in. Keep it steady: each new value is a new view to paint.
    pub camera_room_px: Option<Rect>,
    /// The garden, or one of the artist's sheets.
    pub mode: Mode,
    /// Where to show the night that the player is attending, in place of the garden.
    pub meadow: Option<Meadow>,
    /// Paper for the interface to write on, from back to front.
    pub panels: &'a [Panel],
    /// Pictures on that paper.
    pub plates: &'a [Plate],
    /// With none, they are read off the snapshot.
    pub(crate) notes: Option<&'a Notes>,
    pub(crate) arrangement: &'a Arrangement,
    pub(crate) cards: &'a CardsView,
    pub(crate) ending: Option<EndingView>,
    pub(crate) show: Option<&'a ShowView>,
}

impl<'a> View<'a> {
    /// The whole garden as the player's settings have it, with nothing pointed at and no interface.
    pub fn of(game: &'a GameView, size_px: UVec2, time: Duration) -> Self {
        Self {
            look: game.settings.look,
            reduced_motion: game.settings.reduced_motion,
            high_contrast: game.settings.high_contrast,
            notes: Some(&game.notes),
            arrangement: &game.arrangement,
            cards: &game.cards,
            ending: game.ending,
            show: game.show.as_ref(),
            ..Self::new(&game.snapshot, size_px, time)
        }
    }

    /// The same in watercolour from a bare snapshot, which has no signs of rules after Season 2.
    pub fn new(snapshot: &'a Snapshot, size_px: UVec2, time: Duration) -> Self {
        Self {
            snapshot,
            size_px,
            time,
            stilled_for: Duration::ZERO,
            look: Look::default(),
            loops_in: None,
            effects: &[],
            pointer_px: None,
            hover: None,
            focus: None,
            considered: None,
            ending: None,
            show: None,
            reduced_motion: false,
            high_contrast: false,
            camera: Camera::default(),
            camera_room_px: None,
            mode: Mode::default(),
            meadow: None,
            panels: &[],
            plates: &[],
            notes: None,
            arrangement: const { &Arrangement::NONE },
            cards: const { &CardsView::NONE },
        }
    }

    /// The clock of whatever goes round.
    pub(crate) fn ambient_time(&self) -> Duration {
        self.time.saturating_sub(self.stilled_for)
    }

    /// How many times something that takes about `seconds` has gone round in `time`.
    pub(crate) fn rounds(&self, time: Duration, seconds: f64) -> f64 {
        let Some(whole) = self
            .loops_in
            .filter(|it| !it.is_zero())
            .map(|it| it.as_secs_f64())
        else {
            return time.as_secs_f64() / seconds;
        };
        let least = f64::from(seconds <= SLOWEST_HURRIED_SECONDS);
        time.as_secs_f64() / whole * (whole / seconds).round().max(least)
    }

    /// The season whose dress the garden has.
    pub(crate) fn season(&self) -> Season {
        self.ending
            .and_then(|it| it.visiting)
            .unwrap_or(self.snapshot.season)
    }

    /// The one that is shown in place of the bed, if there is one.
    pub(crate) fn tray(&self) -> Option<&'a TrayView> {
        let class = self.show?.class.as_deref()?;
        let Camera::Tray(exhibitor) = self.camera else {
            return None;
        };
        Some(match exhibitor {
            Exhibitor::Player => &class.own,
            Exhibitor::Rival => &class.rival,
        })
    }

    /// The tray's, or else the bed's.
    pub(crate) fn plots(&self) -> &'a Bed<PlotView> {
        self.tray().map_or(&self.snapshot.plots, |tray| &tray.plots)
    }

    /// All that the seasons' rules have placed.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (&'a Place, &'a Note)> {
        (self.notes.into_iter()).flat_map(|notes| notes.foreseen(self.considered.as_ref()))
    }

    /// The signs that they put on a plot.
    pub(crate) fn signs_at(&self, plot: PlotIndex) -> impl Iterator<Item = &'a Note> {
        let is_barred = self
            .tray()
            .is_some_and(|tray| tray.uses[plot] == PlotUse::Barred);
        (self.placed()).filter_map(move |(place, note)| {
            (*place == Place::Sign(plot) && !is_barred).then_some(note)
        })
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = ([PlotIndex; 2], &'a Note)> {
        self.placed().filter_map(|(place, note)| {
            let Place::Link(ends) = place else {
                return None;
            };
            Some((*ends, note))
        })
    }

    /// The night that is shown in place of the garden, if there is one.
    pub(crate) fn night(&self) -> Option<(&'a NightView, Meadow)> {
        self.snapshot.watch.attended().zip(self.meadow)
    }
}

/// Where the view should be. It travels there by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Camera {
    /// The whole sheet.
    #[default]
    Bed,
    /// Out over the wall, on the valley.
    OverWall,
    /// Close on one piece of scenery, on whichever page it is.
    Thing(ThingId),
    /// Close on the gate, for a talk.
    Gate,
    /// All of a page of the book. One that has no picture gives the garden.
    Page(BookPage),
    /// Down on the ground under the bed, in section.
    Under,
    /// The Show's tent, with someone's entry for the class that is set out.
    Tray(Exhibitor),
    /// The bed alone, for a small window.
    CloseOnBed,
    /// The plots side by side, for a long, low one.
    Row,
}

/// Whose tray is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exhibitor {
    /// The player's.
    #[default]
    Player,
    /// Mr Oakes's.
    Rival,
}

/// What is in the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The garden of the snapshot.
    #[default]
    Garden,
    /// Each species from sprout to ready.
    Growth,
    /// A contact sheet of everything that a fragment or a mending paints in.
    Things,
    /// One piece of scenery alone and large, in pencil and in paint.
    Thing(ThingId),
    /// A contact sheet of Lura's poses.
    Poses,
    /// A contact sheet of each sender's stationery, and of the posies that have been given.
    Posies,
}

/// How the Night Watch's meadow is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meadow {
    /// What the cells fill. Keep it steady: each new value is a new meadow to paint.
    pub grid_px: Rect,
    /// The cell under the pointer or the keyboard.
    pub cursor: Option<Cell>,
    /// How far through the latest step to draw pests and shots, from 0 to 1.
    pub blend: f32,
}

/// A sheet of paper under part of the interface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    /// The paper; its shadow falls outside.
    pub rect_px: Rect,
    /// From 0 to 1.
    pub opacity: f32,
}

/// A small painting, fitted inside a rectangle above the panels.
#[derive(Clone, Debug, PartialEq)]
pub struct Plate {
    /// The room that it has.
    pub rect_px: Rect,
    /// Nothing shows outside this: a scrolling area, or [`Rect::EVERYTHING`].
    pub clip_px: Rect,
    /// From 0 to 1.
    pub opacity: f32,
    /// What it shows.
    pub subject: Subject,
}

/// What a [`Plate`] shows. An unknown id shows nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Subject {
    /// A plant.
    Species {
        /// Which.
        species: SpeciesId,
        /// From 0 when sown to 1 when ready.
        growth: f32,
    },
    /// A grown plant in the colouring that a cup brings.
    Colouring(SpeciesId),
    /// A grown plant in one flat grey, for a species that is still to be found.
    Silhouette(SpeciesId),
    /// A piece of scenery, painted: what a fragment paints back, or a mending by its id.
    Thing(ThingId),
    /// The same in pencil.
    Sketch(ThingId),
    /// Lura as a half figure, cut off at the plate's foot.
    Pose(PoseName),
    /// A page of the book, as far as it is remembered.
    Page(BookPage),
    /// What someone writes their cards on. It is 520 by 400.
    Stationery(SenderId),
    /// The stems that were cut for a card, in something of its sender's.
    Posy(Posy),
    /// A letter in a child's pencil. It is 760 by 600.
    Handwriting(String),
    /// Its envelope, with this address. It is 440 by 280.
    Envelope(String),
}
