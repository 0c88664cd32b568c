//! All that the seasons' rules have to say at one moment, and where each thing goes.

use alloc::vec::Vec;

use crate::{Bed, Command, Note, PlotIndex, SpeciesId};

/// The rules' part of a [`GameView`](crate::GameView).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    placed: Vec<(Place, Note)>,
    reserved: Bed<bool>,
    offers: Vec<(PlotIndex, Offer)>,
    collections: Vec<Collection>,
}

/// Where a note is shown. Each takes a key of [`Medium::Words`](crate::Medium) unless it says
/// otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Drawn on a plot. It takes a key of `Medium::Sign`.
    Sign(PlotIndex),
    /// Drawn between two plots. It takes a key of `Medium::Link`.
    Link([PlotIndex; 2]),
    /// A sentence in a plot's description.
    Plot(PlotIndex),
    /// A few words written on a plot in the picture.
    Tag(PlotIndex),
    /// One reason for the worth of the plant in a plot, as things stand.
    Factor(PlotIndex),
    /// One reason for the worth that a species would have if it were sown in a plot.
    SowingFactor(PlotIndex, SpeciesId),
    /// A sentence in the seed picker, on sowing a species in a plot.
    Sowing(PlotIndex, SpeciesId),
    /// A line under the pigment, with a bar if the note has a progress.
    Gauge,
    /// A sentence in the spoken summary of the garden.
    Summary,
    /// A lesson on what to do now, which comes before the general ones.
    Prompt,
    /// A lesson for when there is no other to give.
    Lesson,
}

/// A button that sends a command.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    pub label: Note,
    pub command: Command,
}

impl Offer {
    pub const fn new(label: Note, command: Command) -> Self {
        Self { label, command }
    }
}

/// Species that a rule leaves to be found, listed under a heading of their own in the herbarium.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collection {
    pub title: Note,
    pub entries: Vec<CollectionEntry>,
}

impl Collection {
    pub const fn new(title: Note, entries: Vec<CollectionEntry>) -> Self {
        Self { title, entries }
    }
}

/// A species in a [`Collection`]. It is a silhouette until it can be sown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CollectionEntry {
    pub species: SpeciesId,
    /// Stands in for its name, while that is not known.
    pub alias: Option<Note>,
    /// Stands in for the hint among the species' words, while that is not given.
    pub instead_of_hint: Option<Note>,
    /// What is known of where it comes from.
    pub origin: Option<Note>,
    /// How such species are found.
    pub help: Option<Note>,
    pub offer: Option<Offer>,
}

impl CollectionEntry {
    pub const fn new(species: SpeciesId) -> Self {
        Self {
            species,
            alias: None,
            instead_of_hint: None,
            origin: None,
            help: None,
            offer: None,
        }
    }
}

impl Notes {
    pub fn add(&mut self, place: Place, note: Note) {
        self.placed.push((place, note));
    }

    /// Marks a plot that Tend leaves alone.
    pub fn reserve(&mut self, plot: PlotIndex) {
        self.reserved[plot] = true;
    }

    /// Adds a button to the card of the plant in `plot`, or to its seed picker if it is empty.
    pub fn offer(&mut self, plot: PlotIndex, offer: Offer) {
        self.offers.push((plot, offer));
    }

    pub fn collect(&mut self, collection: Collection) {
        self.collections.push(collection);
    }

    /// Every note that has a [`Place`], in the order given.
    pub fn placed(&self) -> impl Iterator<Item = (&Place, &Note)> {
        self.placed.iter().map(|(place, note)| (place, note))
    }

    pub fn at(&self, wanted: Place) -> impl Iterator<Item = &Note> {
        (self.placed()).filter_map(move |(place, note)| (*place == wanted).then_some(note))
    }

    pub fn links(&self) -> impl Iterator<Item = ([PlotIndex; 2], &Note)> {
        self.placed().filter_map(|(place, note)| {
            let Place::Link(ends) = place else {
                return None;
            };
            Some((*ends, note))
        })
    }

    pub fn is_reserved(&self, plot: PlotIndex) -> bool {
        self.reserved[plot]
    }

    pub fn offers_at(&self, plot: PlotIndex) -> impl Iterator<Item = &Offer> {
        (self.offers.iter()).filter_map(move |(on, offer)| (*on == plot).then_some(offer))
    }

    pub fn collections(&self) -> &[Collection] {
        &self.collections
    }
}
