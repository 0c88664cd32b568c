//! All that the seasons' rules have to say at one moment, and where each thing goes.

use alloc::vec::Vec;

use crate::{Bed, Command, FragmentId, Note, NoteKey, PlotIndex, Side, SpeciesId, Tool};

/// The rules' part of a [`GameView`](crate::GameView).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    placed: Vec<(Place, Note)>,
    /// Kept apart, since there are hundreds and only the seed picker reads them.
    on_sowings: Vec<(Place, Note)>,
    foreseen: Vec<Foresight>,
    reserved: Bed<bool>,
    statures: Bed<Option<f32>>,
    leans: Bed<Option<Lean>>,
    tools: Vec<Tool>,
    halves: Vec<[FragmentId; 2]>,
    offers: Vec<(PlotIndex, Offer)>,
    collections: Vec<Collection>,
}

/// Something that the player is thinking of doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    Sowing(PlotIndex, SpeciesId),
    /// Touching a plot with the tool of this name.
    Touch(NoteKey, PlotIndex),
}

/// How a choice would change what is drawn.
#[derive(Clone, Debug, PartialEq)]
struct Foresight {
    choice: Choice,
    gone: Vec<(Place, Note)>,
    new: Vec<(Place, Note)>,
}

/// How a plant is pushed over.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lean {
    pub towards: Side,
    /// From 0 to 1.
    pub strength: f32,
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
    /// Drawn once, over the whole garden. It takes a key of `Medium::Sign`, as the next three do.
    Garden,
    /// Drawn as far from one plot to another as the note's progress says, and lying along that line.
    Along([PlotIndex; 2]),
    /// Drawn on the cut face of the ground under the bed.
    Section,
    /// Drawn on that face, where a plot has its strip of it.
    Under(PlotIndex),
}

impl Place {
    const fn is_of_a_sowing(&self) -> bool {
        matches!(self, Self::Sowing(..) | Self::SowingFactor(..))
    }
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
        match place.is_of_a_sowing() {
            true => self.on_sowings.push((place, note)),
            false => self.placed.push((place, note)),
        }
    }

    /// Has the drawings `now` give way to those `then`, for as long as a choice is considered.
    pub fn foresee(&mut self, choice: Choice, now: &[(Place, Note)], then: &[(Place, Note)]) {
        let lacking = |all: &[(Place, Note)], other: &[(Place, Note)]| {
            Vec::from_iter(all.iter().filter(|it| !other.contains(it)).cloned())
        };
        let (gone, new) = (lacking(now, then), lacking(then, now));
        if !(gone.is_empty() && new.is_empty()) {
            self.foreseen.push(Foresight { choice, gone, new });
        }
    }

    /// Marks a plant that harvests leave standing, and says how large it is, from 0 to 1.
    pub fn stand(&mut self, plot: PlotIndex, stature: f32) {
        self.statures[plot] = Some(stature.clamp(0.0, 1.0));
    }

    pub fn lean(&mut self, plot: PlotIndex, towards: Side, strength: f32) {
        self.leans[plot] = Some(Lean { towards, strength });
    }

    pub fn hand_over(&mut self, tool: Tool) {
        self.tools.push(tool);
    }

    /// Has two fragments read side by side.
    pub fn face(&mut self, halves: [FragmentId; 2]) {
        self.halves.push(halves);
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
        (self.placed.iter().chain(&self.on_sowings)).map(|(place, note)| (place, note))
    }

    /// Those of the garden itself, as they would be after a choice.
    pub fn foreseen<'a>(
        &'a self,
        choice: Option<&Choice>,
    ) -> impl Iterator<Item = (&'a Place, &'a Note)> + use<'a> {
        let sight = choice.and_then(|choice| self.foreseen.iter().find(|it| it.choice == *choice));
        let (gone, new) = sight.map_or((&[][..], &[][..]), |it| (&it.gone, &it.new));
        (self.placed.iter().filter(|it| !gone.contains(it)))
            .chain(new)
            .map(|(place, note)| (place, note))
    }

    pub fn at(&self, wanted: Place) -> impl Iterator<Item = &Note> {
        let list = if wanted.is_of_a_sowing() {
            &self.on_sowings
        } else {
            &self.placed
        };
        (list.iter()).filter_map(move |(place, note)| (*place == wanted).then_some(note))
    }

    pub fn is_reserved(&self, plot: PlotIndex) -> bool {
        self.reserved[plot]
    }

    pub fn stature(&self, plot: PlotIndex) -> Option<f32> {
        self.statures[plot]
    }

    pub fn lean_at(&self, plot: PlotIndex) -> Option<Lean> {
        self.leans[plot]
    }

    pub fn tools(&self) -> &[Tool] {
        &self.tools
    }

    /// The two sides of the page that a fragment is on, if it shares one.
    pub fn halves_with(&self, fragment: &FragmentId) -> Option<&[FragmentId; 2]> {
        self.halves.iter().find(|halves| halves.contains(fragment))
    }

    pub fn offers_at(&self, plot: PlotIndex) -> impl Iterator<Item = &Offer> {
        (self.offers.iter()).filter_map(move |(on, offer)| (*on == plot).then_some(offer))
    }

    pub fn collections(&self) -> &[Collection] {
        &self.collections
    }
}
