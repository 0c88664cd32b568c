//! The scenes, and their names.

use clap::ValueEnum;

// The comments on the variants are shown by `--help`.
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
}

impl Scene {
    /// Every scene, in the order of `shot --list`.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    /// The scene with exactly this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::from_str(name, false).ok()
    }

    /// As it is written on the command line, such as `full-bed`.
    pub fn name(self) -> String {
        self.to_possible_value()
            .unwrap_or_default()
            .get_name()
            .into()
    }
}
