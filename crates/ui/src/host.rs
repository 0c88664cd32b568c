//! What the overlays and their host say to each other.

use std::{collections::BTreeMap, time::Duration};

use glam::Vec2;
use last_garden_content::Language;
use last_garden_protocol::{Arrangement, Choice, Command, PlotIndex, Settings, Snapshot};
use last_garden_scene::{Camera, Meadow, Panel, Plate};

/// What one run of the overlays asks for: of the game in `intents`, and of the picture in the rest,
/// which are the fields of the same names in a scene's `View`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct OverlayOutput {
    pub intents: Vec<Intent>,
    /// Paper to lay under the ink.
    pub panels: Vec<Panel>,
    /// Small paintings to put on that paper.
    pub plates: Vec<Plate>,
    /// Where the pointer is, if it is on the picture and the picture is in play.
    pub pointer_px: Option<Vec2>,
    /// The plot to mark as the keyboard's, or as the one being asked about.
    pub focus: Option<PlotIndex>,
    /// What the player is thinking of doing.
    pub considered: Option<Choice>,
    pub camera: Camera,
    /// Set while the player is out on the Night Watch. Its `blend` is for the host to set, as the
    /// overlays read no clock.
    pub meadow: Option<Meadow>,
    /// Whether to call [`Overlays::set_gauges`](crate::Overlays::set_gauges) now and then.
    pub wants_gauges: bool,
    /// To be answered through [`Overlays::list_packs`](crate::Overlays::list_packs).
    pub pack_request: Option<PackRequest>,
    /// What is to stand in the garden from now on, if the player has just changed that.
    pub arrangement: Option<Arrangement>,
    pub window_request: Option<WindowRequest>,
}

/// What the player wants of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WindowRequest {
    /// To have it small: like this, or as it last was. Answered through
    /// [`Overlays::set_companion`](crate::Overlays::set_companion).
    Companion(Option<Companion>),
    WholeGarden,
    /// To move it with the pointer, whose button has just gone down.
    Drag,
    /// To draw with the adapter at this place in the last list, or with whichever is best.
    Adapter(Option<usize>),
}

/// The graphics adapters that a player can choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AdapterList {
    pub(crate) names: Vec<String>,
    pub(crate) chosen: Option<usize>,
}

impl AdapterList {
    pub fn new(names: Vec<String>, chosen: Option<usize>) -> Self {
        Self { names, chosen }
    }
}

/// What the player wants of the packs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackRequest {
    /// To see which there are now.
    List,
    /// To switch the one at this place in the last list on or off.
    Switch(usize),
    /// To read this language, or with None the system's.
    Language(Option<Language>),
}

/// The packs that a player can choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackList {
    pub(crate) folder: String,
    pub(crate) packs: Vec<ListedPack>,
    /// Each with its name.
    pub(crate) translations: BTreeMap<Language, String>,
    /// None for the system's.
    pub(crate) language: Option<Language>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListedPack {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) is_on: bool,
}

impl PackList {
    /// With none yet. `folder` is where the player may put more.
    pub fn new(folder: String) -> Self {
        Self {
            folder,
            ..Self::default()
        }
    }

    /// Besides English. With None `wanted`, the system's is read.
    pub fn offer_languages(
        &mut self,
        names: &BTreeMap<Language, String>,
        wanted: Option<&Language>,
    ) {
        let nearest =
            |wanted: &Language| wanted.choose_from(names.keys()).first().copied().cloned();
        self.language = wanted.map(|wanted| nearest(wanted).unwrap_or_default());
        self.translations = names.clone();
    }

    pub fn push(&mut self, name: &str, about: &str, is_on: bool) {
        self.packs.push(ListedPack {
            name: name.into(),
            about: about.into(),
            is_on,
        });
    }
}

/// Something that the player wants.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Begin,
    Play(Command),
    ChangeSettings(Settings),
    /// Work for the host. The variant keeps its released name.
    Errand(HostTask),
    /// A dialog was opened, closed or turned, which makes a sound.
    TurnPage,
}

/// Work for the host, outside the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostTask {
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
    /// There was a garden in `folder`, and no save of it is intact.
    Lost { folder: String, cause: String },
    /// The system will not let `folder` be read.
    Unreadable { folder: String, cause: String },
    /// A link on the way to `folder` leads nowhere.
    Unreachable { folder: String, cause: String },
    /// Another garden, saved on `date`, was found in the folder and is among the earlier gardens.
    OtherGarden { date: String, is_further: bool },
    /// A newer game's copy was found in the folder.
    NewerCopy { kept_as: String },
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

/// How the companion is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Companion {
    /// Along the foot of the screen, and not in a corner.
    pub is_along_the_foot: bool,
    pub stays_on_top: bool,
}

impl Default for Companion {
    fn default() -> Self {
        Self {
            is_along_the_foot: false,
            stays_on_top: true,
        }
    }
}

impl Companion {
    /// The size that it is laid out for, in points.
    pub fn size(self) -> egui::Vec2 {
        match self.is_along_the_foot {
            true => egui::vec2(1100.0, 110.0),
            false => egui::vec2(432.0, 243.0),
        }
    }
}
