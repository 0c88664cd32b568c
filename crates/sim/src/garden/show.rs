//! The Show: trays that are judged at once by the garden's rules, and the rosettes that they win.
//!
//! It reads how far the garden has come, and changes nothing of it.

mod checks;
pub(super) mod class;
mod exhibit;
mod greedy;
mod judge;
mod marks_table;
mod open;
mod proof;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod tray_view;

use alloc::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    vec::Vec,
};

use last_garden_protocol::{
    Beat, ClassId, Cue, Cup, Entry, PlotIndex, Prize, Refusal, Season, Section, ShowCommand,
    ShowCue, ShowView, SpeciesId,
};
use serde::{Deserialize, Serialize};

pub use self::{checks::ClassFault, proof::Proof};
use self::{
    class::{Class, SeasonClasses},
    exhibit::Exhibit,
};
use super::{Garden, Rulebook};

/// Part of the save format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct ShowRecord {
    entered: Option<ClassId>,
    /// What is placed in each that has anything.
    trays: BTreeMap<ClassId, Vec<(PlotIndex, SpeciesId)>>,
    rosettes: BTreeMap<ClassId, Prize>,
    recoloured: BTreeSet<SpeciesId>,
}

impl ShowRecord {
    pub(super) const KEY: &str = "show";
}

#[derive(Clone, Debug, Default)]
pub(super) struct Show {
    pub(super) record: ShowRecord,
    /// The class that is entered, unless these rules do not have it.
    exhibit: Option<Exhibit>,
    /// The record's, shared with every view.
    rosettes: Arc<BTreeMap<ClassId, Prize>>,
}

impl Show {
    pub(super) fn resume(book: &Rulebook, record: ShowRecord) -> Self {
        let mut show = Self {
            rosettes: Arc::new(record.rosettes.clone()),
            exhibit: None,
            record,
        };
        show.exhibit = (show.record.entered.as_ref()).and_then(|id| show.set_out(book, id));
        show
    }

    fn set_out(&self, book: &Rulebook, id: &ClassId) -> Option<Exhibit> {
        let placed = self.record.trays.get(id).map_or(&[][..], Vec::as_slice);
        Exhibit::set_out(book, id, placed)
    }

    pub(super) fn award(&mut self, class: &ClassId, prize: Prize) {
        let held = self.record.rosettes.entry(class.clone()).or_insert(prize);
        *held = prize.min(*held);
        self.rosettes = Arc::new(self.record.rosettes.clone());
    }

    fn keep_tray(&mut self, class: &ClassId, entry: &Entry) {
        let placed = (entry.iter()).filter_map(|(plot, species)| Some((plot, species.clone()?)));
        match Vec::from_iter(placed) {
            placed if placed.is_empty() => self.record.trays.remove(class),
            placed => self.record.trays.insert(class.clone(), placed),
        };
    }

    fn cup_of(&self, section: &SeasonClasses) -> Option<Cup> {
        let has_rosette = |class: &Class| self.rosettes.contains_key(&class.id);
        let is_won = !section.classes.is_empty() && section.classes.iter().all(has_rosette);
        let flower = section.cup.clone().filter(|_| is_won)?;
        let is_grown = self.record.recoloured.contains(&flower);
        Some(Cup::new(flower, is_grown))
    }
}

impl Garden {
    pub(super) fn show_is_open(&self) -> bool {
        let has_come = self.state.has_turned() || self.state.lura.heard.contains(&Beat::Mid);
        has_come && self.book.sections().next().is_some()
    }

    /// A season's classes come as their plants do, and are all there once it is over.
    fn is_offered(&self, season: Season, class: &Class) -> bool {
        let is_known = |species| self.state.unlocked.contains(species);
        season < self.state.season || (season == self.state.season && class.species().all(is_known))
    }

    pub(crate) fn show_view(&self) -> Option<ShowView> {
        let so_far = (self.book.sections()).filter(|(season, _)| *season <= self.state.season);
        let sections = so_far.map(|(season, section)| {
            let mut view = Section::default();
            let listed = |class: &Class| (class.id.clone(), self.is_offered(season, class));
            view.classes = section.classes.iter().map(listed).collect();
            (view.season, view.cup) = (season, self.show.cup_of(section));
            view
        });
        self.show_is_open().then(|| {
            let mut view = ShowView::default();
            (view.sections, view.rosettes) = (sections.collect(), self.show.rosettes.clone());
            view.class = self.show.exhibit.as_ref().map(Exhibit::view);
            view
        })
    }

    pub(super) fn at_the_show(&mut self, command: &ShowCommand) -> Result<(), Refusal> {
        if !self.show_is_open() {
            return Err(Refusal::Locked);
        }
        match command {
            ShowCommand::Enter(id) => self.enter(id),
            ShowCommand::Leave => {
                self.show.record.entered.take().ok_or(Refusal::NoClass)?;
                self.show.exhibit = None;
                Ok(())
            }
            ShowCommand::Place { plot, species } => {
                self.change_tray(|exhibit| exhibit.place(*plot, species))?;
                self.cues.push(Cue::Show(ShowCue::Placed(*plot)));
                Ok(())
            }
            ShowCommand::Lift(plot) => self.change_tray(|exhibit| exhibit.lift(*plot)),
            ShowCommand::Clear => self.change_tray(Exhibit::clear),
            ShowCommand::Undo => self.change_tray(Exhibit::undo),
            ShowCommand::Judge => {
                let exhibit = self.show.exhibit.as_mut().ok_or(Refusal::NoClass)?;
                let (prize, class) = (exhibit.judge()?, exhibit.id().clone());
                self.show.award(&class, prize);
                self.cues.push(Cue::Show(ShowCue::Judged(prize)));
                Ok(())
            }
            ShowCommand::Recolour(flower) => self.recolour(flower),
            _ => Err(Refusal::Locked),
        }
    }

    fn enter(&mut self, id: &ClassId) -> Result<(), Refusal> {
        if (self.book.class(id)).is_some_and(|(season, class)| !self.is_offered(season, class)) {
            return Err(Refusal::Locked);
        }
        let show = &mut self.show;
        let same = show.exhibit.take_if(|exhibit| exhibit.id() == id);
        let exhibit = same.or_else(|| show.set_out(&self.book, id));
        let exhibit = exhibit.ok_or(Refusal::UnknownClass)?;
        // A tray that has had its first prize is taken down, though Undo still brings it back.
        let is_finished = exhibit.is_best() && show.rosettes.get(id) == Some(&Prize::First);
        (show.record.entered, show.exhibit) = (Some(id.clone()), Some(exhibit));
        if is_finished {
            self.change_tray(Exhibit::clear).ok();
        }
        Ok(())
    }

    fn change_tray(
        &mut self,
        change: impl FnOnce(&mut Exhibit) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let exhibit = self.show.exhibit.as_mut().ok_or(Refusal::NoClass)?;
        change(exhibit)?;
        let (class, entry) = (exhibit.id().clone(), exhibit.entry().clone());
        self.show.keep_tray(&class, &entry);
        Ok(())
    }

    fn recolour(&mut self, flower: &SpeciesId) -> Result<(), Refusal> {
        let mut cups = (self.book.sections()).filter_map(|(_, it)| self.show.cup_of(it));
        if !cups.any(|cup| cup.flower == *flower) {
            return Err(Refusal::Locked);
        }
        drop(cups);
        if !self.show.record.recoloured.remove(flower) {
            self.show.record.recoloured.insert(flower.clone());
        }
        Ok(())
    }
}
