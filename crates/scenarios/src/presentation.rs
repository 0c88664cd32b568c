//! What is open over each scene's garden.

use last_garden_compositor::Presentation;
use last_garden_protocol::{Beat, PlotIndex, Snapshot};
use last_garden_scene::{BookPage, Mode};
use last_garden_ui::Opening;

use crate::scene::Scene;

impl Scene {
    /// How the scene shows the garden in `snapshot`.
    pub fn presentation(self, snapshot: &Snapshot) -> Presentation {
        let empty_plot = || {
            PlotIndex::all()
                .rev()
                .find(|&plot| snapshot.plots[plot].plant.is_none())
        };
        Presentation::Play(match self {
            Self::Begin => return Presentation::Begin,
            Self::Things => return Presentation::Bare(Mode::Things),
            Self::Growth => return Presentation::Bare(Mode::Growth),
            Self::NewGarden | Self::FullBed | Self::Remembered | Self::Reveal | Self::Letter => {
                None
            }
            Self::Watch | Self::Roots | Self::RootsRemembered | Self::Garden(_) => None,
            Self::Turn => Some(Opening::Turn),
            Self::Herbarium => Some(Opening::Herbarium),
            Self::Meadows => Some(Opening::Meadows),
            Self::Valley | Self::RootsValley => Some(Opening::OverTheWall),
            Self::Page(season) => return Presentation::Page(BookPage::Season(season)),
            Self::Shed => Some(Opening::Page(BookPage::Shed)),
            Self::Poses => return Presentation::Bare(Mode::Poses),
            Self::Posies => return Presentation::Bare(Mode::Posies),
            Self::Card => Some(Opening::Cards),
            Self::Thanks => Some(Opening::Thanks),
            Self::Caller | Self::LastLetter | Self::Afterwards => None,
            Self::Ending => Some(Opening::Year),
            Self::Section => Some(Opening::Tool),
            Self::Show | Self::Schedule | Self::Verdict => Some(Opening::Show),
            Self::Companion => Some(Opening::Companion),
            Self::CompanionRow => Some(Opening::CompanionAlongTheFoot),
            Self::Picker => empty_plot().map(Opening::Plot),
            Self::Journal => Some(Opening::Journal),
            Self::Mendings => Some(Opening::Mendings),
            Self::Lura => Some(Opening::Talk(
                snapshot.lura.waiting().unwrap_or(Beat::Arrival),
            )),
            Self::Settings => Some(Opening::Settings),
        })
    }
}
