//! The Show as hosts see it.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use crate::{
    Aim, Bed, ClassId, Factors, Merit, Notes, PlotIndex, PlotView, Prize, Season, SpeciesId,
};

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ShowView {
    /// One for each season so far that has classes.
    pub sections: Vec<Section>,
    /// The best that each class has given, the open ones included.
    pub rosettes: Arc<BTreeMap<ClassId, Prize>>,
    /// The one that is set out.
    pub class: Option<Arc<ClassView>>,
}

impl ShowView {
    /// Whether a species is being grown in the colouring that a cup has brought.
    pub fn is_recoloured(&self, species: &SpeciesId) -> bool {
        let mut cups = self.sections.iter().filter_map(|it| it.cup.as_ref());
        cups.any(|cup| cup.is_grown && cup.flower == *species)
    }
}

/// One season's part of the schedule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    pub season: Season,
    /// Each with whether it can be entered yet.
    pub classes: Vec<(ClassId, bool)>,
    /// None until every class has a rosette.
    pub cup: Option<Cup>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cup {
    /// The one that it brings a new colouring of.
    pub flower: SpeciesId,
    pub is_grown: bool,
}

impl Cup {
    pub const fn new(flower: SpeciesId, is_grown: bool) -> Self {
        Self { flower, is_grown }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClassView {
    pub id: ClassId,
    pub aim: Aim,
    /// No entry can have more.
    pub best: Merit,
    /// Each species of the hand, with how many are still to place.
    pub hand: Vec<(SpeciesId, u8)>,
    pub own: TrayView,
    /// Mr Oakes's.
    pub rival: TrayView,
    /// Each that could be made next.
    pub placings: Vec<Placing>,
    pub can_undo: bool,
    pub can_be_judged: bool,
    /// What the judge gave, until the tray is next touched.
    pub verdict: Option<Prize>,
}

impl ClassView {
    pub fn new(id: ClassId, aim: Aim, own: TrayView, rival: TrayView) -> Self {
        Self {
            id,
            aim,
            best: Merit::default(),
            hand: Vec::new(),
            own,
            rival,
            placings: Vec::new(),
            can_undo: false,
            can_be_judged: false,
            verdict: None,
        }
    }

    pub fn placing(&self, plot: PlotIndex, species: &SpeciesId) -> Option<&Placing> {
        (self.placings.iter()).find(|it| it.plot == plot && it.species == *species)
    }
}

/// One exhibitor's tray, in the terms that the bed is drawn and described in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrayView {
    /// The one whose rules judge it.
    pub season: Season,
    pub plots: Bed<PlotView>,
    pub uses: Bed<PlotUse>,
    pub marking: Marking,
    pub notes: Notes,
}

impl TrayView {
    pub fn new(season: Season, plots: Bed<PlotView>) -> Self {
        Self {
            season,
            plots,
            uses: Bed::default(),
            marking: Marking::default(),
            notes: Notes::default(),
        }
    }
}

/// What the schedule has made of a plot of the tray.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlotUse {
    /// The exhibitor may place a seedling there.
    #[default]
    Open,
    Barred,
    /// It has a plant of the Society's, which counts and cannot be lifted.
    Planted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    pub plants: Bed<Option<Merit>>,
    /// Of those.
    pub total: Merit,
    /// By the class's aim.
    pub marks: Merit,
}

/// A seedling in a plot, and what would come of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placing {
    pub plot: PlotIndex,
    pub species: SpeciesId,
    pub factors: Factors,
    pub marking: Marking,
}

impl Placing {
    pub const fn new(
        plot: PlotIndex,
        species: SpeciesId,
        factors: Factors,
        marking: Marking,
    ) -> Self {
        Self {
            plot,
            species,
            factors,
            marking,
        }
    }
}
