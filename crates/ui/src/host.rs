//! What the overlays and their host say to each other.

use std::time::Duration;

use egui::{Pos2, Rect};
use last_garden_content::{Content, ThingId};
use last_garden_protocol::{
    Command, FragmentId, MendingId, PlotIndex, Settings, Snapshot, SpeciesId, watch::Cell,
};

#[derive(Clone, Copy, Debug)]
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
pub struct Meadow {
    /// Exactly its cells, which are square.
    pub grid: Rect,
    /// The cell under the pointer, or the keyboard's.
    pub cursor: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Paper {
    pub rect: Rect,
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq)]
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
pub enum Subject {
    Species(SpeciesId),
    Thing(ThingId),
    Mending { id: MendingId, bought: bool },
}

/// Where the view should be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Gaze {
    #[default]
    Bed,
    OverTheWall,
    Thing(ThingId),
}

/// Something that the player wants.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Begin,
    Play(Command),
    ChangeSettings(Settings),
    Errand(Errand),
    /// A sheet was opened, closed or turned, which makes a sound.
    TurnPage,
}

/// Work for the host, outside the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    CopyToFile,
    CopyToClipboard,
    RestoreFromFile,
    RestoreFromClipboard,
    /// Answered through [`Overlays::list_earlier_gardens`](crate::Overlays::list_earlier_gardens).
    ListEarlierGardens,
    /// The garden at this place in the last list.
    GoBackTo(usize),
    BeginAgain,
    ExportJournal {
        markdown: String,
    },
    SavePicture,
}

/// How opening the saved garden went, if not well. Each `cause` is technical, and is shown last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveNews {
    /// A damaged save was passed over for one of this `age`.
    Recovered {
        age: Duration,
        kept_as: Option<String>,
        cause: String,
    },
    /// There was a garden in `folder`, and no save of it is sound.
    Lost { folder: String, cause: String },
    /// The system will not let `folder` be read.
    Unreadable { folder: String, cause: String },
}

/// A garden in the history.
#[derive(Clone, Debug, PartialEq)]
pub struct EarlierGarden {
    /// When it was saved, in the player's time zone.
    pub date: String,
    /// Whether another garden took its place.
    pub replaced: bool,
    pub snapshot: Snapshot,
}
