//! The scenes, and their names.

use std::str::FromStr;

use clap::ValueEnum;
use last_garden_protocol::{Rules, Season};

const GARDEN: &str = "garden-";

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
    /// The same, looking over the wall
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
    /// The same, looking over the wall
    RootsValley,
    /// The herbarium in the middle of Season 2
    Herbarium,
    /// A good bed, late in any season that the content has
    #[value(skip)]
    Garden(Season),
}

impl Scene {
    /// Every scene of some content, in the order of `shot --list`.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let gardens = rules.seasons.iter().map(|it| Self::Garden(it.season));
        Self::value_variants().iter().copied().chain(gardens)
    }

    /// As it is written on the command line, such as `full-bed`.
    pub fn name(self) -> String {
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
        let number = name
            .strip_prefix(GARDEN)
            .and_then(|it| it.parse::<u8>().ok());
        let garden = number
            .and_then(|it| Season::try_from(it).ok())
            .map(Self::Garden);
        garden
            .or(ValueEnum::from_str(&name, true).ok())
            .ok_or_else(|| {
                let names =
                    Vec::from_iter(Self::value_variants().iter().map(|it| it.name())).join(", ");
                format!("the scenes are {names}, and {GARDEN}1 and on for each season")
            })
    }
}
