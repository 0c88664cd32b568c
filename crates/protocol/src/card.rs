//! What a card asks for.

use alloc::{string::String, vec::Vec};

use crate::{Bed, CardId, Rules, Season, SenderId, SpeciesId, SpeciesRule, Tone};

/// A request for stems that all stand ready at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardRule {
    pub id: CardId,
    pub season: Season,
    pub from: SenderId,
    /// How many of its season's fragments bring it, once Lura has arrived.
    pub comes_at: usize,
    pub bunches: Vec<Bunch>,
    /// A bed that meets it, once it has grown.
    pub witness: Bed<WitnessPlot>,
}

impl CardRule {
    /// It asks for nothing yet.
    pub fn new(id: CardId, season: Season, from: SenderId) -> Self {
        Self {
            id,
            season,
            from,
            comes_at: 0,
            bunches: Vec::new(),
            witness: Bed::default(),
        }
    }

    /// A species for each stem, taken from the witness bed.
    pub fn sample(&self, rules: &Rules) -> Vec<SpeciesId> {
        let grown = self
            .witness
            .values()
            .filter_map(|plot| rules.species(plot.species.as_ref()?));
        let mut left = Vec::from_iter(grown);
        let take = |(_, bunch): (usize, &Bunch)| {
            let place = left
                .iter()
                .position(|species| bunch.kind.includes(species))?;
            Some(left.remove(place).id.clone())
        };
        self.stems().filter_map(take).collect()
    }

    /// Each bunch once for every stem in it, with its index.
    pub fn stems(&self) -> impl Iterator<Item = (usize, &Bunch)> {
        (self.bunches.iter().enumerate()).flat_map(|it| core::iter::repeat_n(it, it.1.count))
    }
}

/// Stems that are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bunch {
    pub count: usize,
    pub kind: Kind,
    pub needs: Vec<Need>,
}

impl Bunch {
    pub const fn new(count: usize, kind: Kind, needs: Vec<Need>) -> Self {
        Self { count, kind, needs }
    }
}

/// Which species will do for a stem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    Any,
    Species(SpeciesId),
    Tone(Tone),
}

impl Kind {
    pub fn includes(&self, species: &SpeciesRule) -> bool {
        match self {
            Self::Any => true,
            Self::Species(id) => *id == species.id,
            Self::Tone(tone) => *tone == species.tone,
        }
    }
}

/// How a stem must have been grown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    Shade,
    Bees,
    Rich,
    /// Left standing until it has bloomed a second time.
    Again,
    /// With nothing on any side.
    Alone,
    /// With none of its own species on any side.
    Apart,
    /// Beside at least this many other species.
    Company(usize),
    Beside(SpeciesId),
    /// The name of a rule's key of [`Medium::Way`](crate::Medium).
    OfARule(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WitnessPlot {
    pub species: Option<SpeciesId>,
    pub is_rich: bool,
}

/// Where in a card a mistake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardPart {
    ComesAt,
    Bunch(usize),
    /// Of its witness bed.
    Row(u8),
}
