//! What a season's rule says to a host: a key and some values. Hosts look the key up in data.

use alloc::vec::Vec;
use core::fmt;

use serde::{Serialize, Serializer};

use crate::{PlotIndex, SpeciesId, Ticks};

/// Names something that a rule can say, and tells `check` what data it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoteKey {
    name: &'static str,
    medium: Medium,
    values: &'static [&'static str],
}

/// How a key reaches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// A text among a season's words.
    Words,
    /// A drawing on one plot, in both looks.
    Sign,
    /// A drawing between two plots, in both looks.
    Link,
    /// A drawing that plays once, and a sound.
    Cue,
    /// A way of growing that a card may ask for. It has a text, as [`Self::Words`] does.
    Way,
    /// Something to achieve, which a discovery may ask for. It is neither written nor drawn.
    Feat,
}

impl Medium {
    /// Whether its keys are looked up among a season's words.
    pub const fn is_text(self) -> bool {
        matches!(self, Self::Words | Self::Way)
    }

    /// Whether its keys are looked up among the signs.
    pub const fn is_drawn(self) -> bool {
        matches!(self, Self::Sign | Self::Link | Self::Cue)
    }
}

impl NoteKey {
    /// `values` are the names that its text may put in braces.
    pub const fn words(name: &'static str, values: &'static [&'static str]) -> Self {
        Self {
            name,
            medium: Medium::Words,
            values,
        }
    }

    /// Its drawing follows the note's [`progress`](Note::progress).
    pub const fn sign(name: &'static str) -> Self {
        Self::drawn(name, Medium::Sign)
    }

    pub const fn link(name: &'static str) -> Self {
        Self::drawn(name, Medium::Link)
    }

    pub const fn cue(name: &'static str) -> Self {
        Self::drawn(name, Medium::Cue)
    }

    pub const fn way(name: &'static str) -> Self {
        Self::drawn(name, Medium::Way)
    }

    pub const fn feat(name: &'static str) -> Self {
        Self::drawn(name, Medium::Feat)
    }

    const fn drawn(name: &'static str, medium: Medium) -> Self {
        Self {
            name,
            medium,
            values: &[],
        }
    }

    pub const fn name(self) -> &'static str {
        self.name
    }

    pub const fn medium(self) -> Medium {
        self.medium
    }

    pub const fn values(self) -> &'static [&'static str] {
        self.values
    }

    /// A note whose one value is a count.
    pub fn counting(self, count: impl Into<u64>) -> Note {
        self.note().with("count", NoteValue::Count(count.into()))
    }

    /// A note whose one value is a species.
    pub fn naming(self, species: &SpeciesId) -> Note {
        self.note()
            .with("species", NoteValue::Species(species.clone()))
    }

    /// A note with no values yet.
    pub const fn note(self) -> Note {
        Note {
            key: self,
            values: Vec::new(),
            progress: None,
        }
    }
}

impl fmt::Display for NoteKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Serialize for NoteKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

/// One thing that a rule says. Start from [`NoteKey::note`].
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    key: NoteKey,
    values: Vec<(&'static str, NoteValue)>,
    progress: Option<f32>,
}

/// What takes the place of a name in braces. The host decides how each is written.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum NoteValue {
    /// The first of these in a note also chooses between its singular and its plural.
    Count(u64),
    /// What a harvest is multiplied by.
    Factor(f64),
    TimeLeft(Ticks),
    Species(SpeciesId),
    /// A species whose name the player has yet to learn.
    UnnamedSpecies,
}

impl Note {
    #[must_use]
    pub fn with(mut self, name: &'static str, value: NoteValue) -> Self {
        self.values.push((name, value));
        self
    }

    #[must_use]
    pub fn with_count(self, name: &'static str, count: impl Into<u64>) -> Self {
        self.with(name, NoteValue::Count(count.into()))
    }

    /// From 0 to 1: how far a sign has grown, or how full a gauge is.
    #[must_use]
    pub fn with_progress(mut self, progress: f32) -> Self {
        self.progress = Some(progress.clamp(0.0, 1.0));
        self
    }

    pub const fn key(&self) -> NoteKey {
        self.key
    }

    pub fn values(&self) -> &[(&'static str, NoteValue)] {
        &self.values
    }

    pub const fn progress(&self) -> Option<f32> {
        self.progress
    }
}

/// Something that a rule has just done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RuleCue {
    /// Its drawing and its sound.
    pub key: NoteKey,
    /// Where it is drawn and heard. With none it is only heard, from the centre.
    pub plot: Option<PlotIndex>,
    /// The same in words, since nothing is told by sound alone. Only a cue that follows one with
    /// words may have none.
    pub line: Option<Note>,
}

impl RuleCue {
    pub const fn new(key: NoteKey, plot: Option<PlotIndex>, line: Note) -> Self {
        Self {
            key,
            plot,
            line: Some(line),
        }
    }

    pub const fn wordless(key: NoteKey, plot: PlotIndex) -> Self {
        Self {
            key,
            plot: Some(plot),
            line: None,
        }
    }
}
