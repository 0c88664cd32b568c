//! The scenes, and their names.

use std::str::FromStr;

use clap::ValueEnum;
use last_garden_protocol::{Rules, Season};

const GARDEN: &str = "garden-";
const PAGE: &str = "page-";

/// A named moment of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Scene {
    /// The first screen of a first run
    Begin,
    /// The garden just after Begin
    NewGarden,
    /// Sixteen ready plants
    FullBed,
    /// All of Season 1 recovered
    Remembered,
    /// The same, with the book open
    Valley,
    /// Each species from sprout to ready
    Growth,
    /// Everything that a fragment or a mending paints in
    Things,
    Picker,
    Reveal,
    Journal,
    Mendings,
    Lura,
    Letter,
    Settings,
    /// Choosing where to keep watch
    Meadows,
    /// A busy wave of the Night Watch
    Watch,
    /// The end of Season 1, with the turn on offer
    Turn,
    /// The middle of Season 2, with a cross forming
    Roots,
    /// All of both seasons recovered
    RootsRemembered,
    /// The same, with the book open
    RootsValley,
    /// The herbarium in the middle of Season 2
    Herbarium,
    /// The shed, late in Season 2
    Shed,
    /// Lura in each of her poses
    Poses,
    /// The open cards, with one pinned
    Card,
    /// The thanks for a first card, and its sender on their page
    Thanks,
    /// Someone who is back, leaning on the wall
    Caller,
    /// Each sender's stationery, and every posy
    Posies,
    /// The last letter, with the choice still to make
    Ending,
    /// The same, opened
    LastLetter,
    /// The garden once the story is over
    Afterwards,
    /// The plan of the diggings, beside the ground in section
    Section,
    /// A class of the Show, with most of the hand placed
    Show,
    /// The Show's schedule
    Schedule,
    /// A class that has just been judged
    Verdict,
    /// The small window, in a corner
    Companion,
    /// The same along the foot of the screen, which wants a size such as 1100x110
    CompanionRow,
    /// A season's page of the book, wholly remembered
    #[value(skip)]
    Page(Season),
    /// A good bed, late in any season that the content has
    #[value(skip)]
    Garden(Season),
}

impl Scene {
    /// Every scene of some content, in the order of `shot --list`.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let seasons = || rules.seasons.iter().map(|it| it.season);
        let named = Self::value_variants().iter().copied();
        named
            .chain(seasons().map(Self::Page))
            .chain(seasons().map(Self::Garden))
    }

    /// As it is written on the command line, such as `full-bed`.
    pub fn name(self) -> String {
        if let Self::Page(season) = self {
            return format!("{PAGE}{}", season.number());
        }
        if let Self::Garden(season) = self {
            return format!("{GARDEN}{}", season.number());
        }
        self.to_possible_value()
            .unwrap_or_default()
            .get_name()
            .into()
    }
}

impl FromStr for Scene {
    type Err = String;

    /// In any letter case.
    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.to_lowercase();
        let season = |prefix| Season::try_from(name.strip_prefix(prefix)?.parse::<u8>().ok()?).ok();
        (season(PAGE).map(Self::Page))
            .or(season(GARDEN).map(Self::Garden))
            .or(ValueEnum::from_str(&name, true).ok())
            .ok_or_else(|| {
                let names =
                    Vec::from_iter(Self::value_variants().iter().map(|it| it.name())).join(", ");
                format!("the scenes are {names}, and {PAGE}1, {GARDEN}1 and on for each season")
            })
    }
}
