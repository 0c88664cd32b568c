//! Sowing and composting, a plot at a time or by a layout.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, Comfort, Cue, Deed, LayoutSlot, PlotIndex, Refusal, SpeciesId, Stage,
};

use super::{Garden, seam::Reservation, state::Growing};

impl Garden {
    pub(super) fn sow(&mut self, plot: PlotIndex, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_sowable_in(plot, species)?;
        if self.state.plots[plot].is_some() {
            return Err(Refusal::Occupied);
        }
        self.plant(plot, species);
        Ok(())
    }

    pub(super) fn compost(&mut self, plot: PlotIndex) -> Result<(), Refusal> {
        let growing = self
            .state
            .growing(&self.rules, plot)
            .ok_or(Refusal::Empty)?;
        let (species, enriched) = (growing.rule.id.clone(), self.enriches(growing));
        self.state.clear(plot);
        if enriched {
            self.state.rich_plots = self.rich_plots_with(plot);
        }
        self.cues.push(Cue::Composted {
            plot,
            species,
            enriched,
        });
        self.discover(Deed::Compost);
        Ok(())
    }

    /// A perennial is only lifted, and leaves nothing behind.
    pub(super) fn enriches(&self, growing: Growing) -> bool {
        growing.stage() >= Stage::Mature && !self.perennials.contains(&growing.rule.id)
    }

    /// Oldest first, once `plot` has been made rich.
    pub(super) fn rich_plots_with(&self, plot: PlotIndex) -> Vec<PlotIndex> {
        let mut rich = self.state.rich_plots.clone();
        rich.retain(|&other| other != plot);
        rich.push(plot);
        rich.split_off(rich.len().saturating_sub(self.rules.bed.most_rich_plots))
    }

    pub(super) fn replace(&mut self, plot: PlotIndex, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_sowable_in(plot, species)?;
        match self.as_ref().growing(plot) {
            Some(ready) if ready.is_ready() => self.harvest(plot)?,
            Some(_) => self.compost(plot)?,
            None => {}
        }
        self.plant(plot, species);
        Ok(())
    }

    pub(super) fn sow_all(&mut self, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_comfort(Comfort::SowAll)?;
        self.check_sowable(species)?;
        let everywhere = Bed::from_fn(|_| Some(species.clone()));
        let sown = self.sow_empty_plots(everywhere, self.reservations().collect());
        match sown {
            0 if self.perennials.contains(species)
                && self.state.plots.values().any(Option::is_none) =>
            {
                Err(Refusal::AlreadyGrowing)
            }
            0 => Err(Refusal::Occupied),
            _ => Ok(()),
        }
    }

    pub(super) fn keep_layout(&mut self, slot: LayoutSlot) -> Result<(), Refusal> {
        self.check_comfort(Comfort::Layouts)?;
        let layout = Bed::from_fn(|plot| {
            self.state.plots[plot]
                .as_ref()
                .map(|plant| plant.species.clone())
        });
        if layout.values().all(Option::is_none) {
            return Err(Refusal::Empty);
        }
        self.state.layouts[slot.index()] = Some(layout);
        Ok(())
    }

    pub(super) fn draw_layout(
        &mut self,
        slot: LayoutSlot,
        layout: &Bed<Option<SpeciesId>>,
    ) -> Result<(), Refusal> {
        self.check_comfort(Comfort::Layouts)?;
        // A remembered bed may hold a cross that cannot be sown yet, and may still be changed.
        if layout
            .values()
            .flatten()
            .any(|id| self.rules.species(id).is_none())
        {
            return Err(Refusal::UnknownSpecies);
        }
        self.state.layouts[slot.index()] =
            layout.values().any(Option::is_some).then(|| layout.clone());
        Ok(())
    }

    pub(super) fn sow_layout(&mut self, slot: LayoutSlot) -> Result<(), Refusal> {
        self.check_comfort(Comfort::Layouts)?;
        (self.state.layouts[slot.index()].as_ref()).ok_or(Refusal::NothingWaiting)?;
        // Before the harvest, since a rule may reserve plots that the harvest has just emptied.
        let reserved = Vec::from_iter(self.reservations());
        let cuts = self.cut_all_ready()?;
        self.gather(&cuts)?;
        // The harvest may have unlocked a species that the layout holds.
        self.follow_up_aloud();
        // A rule may also have answered it by changing the layout.
        let layout = self.state.layouts[slot.index()].clone().unwrap_or_default();
        let sown = self.sow_empty_plots(layout, reserved);
        if sown == 0 && cuts.is_empty() {
            Err(Refusal::NotReady)
        } else {
            Ok(())
        }
    }

    fn check_sowable_in(&self, plot: PlotIndex, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_sowable(species)?;
        match self.as_ref().stands_elsewhere(plot, species) {
            true => Err(Refusal::AlreadyGrowing),
            false => Ok(()),
        }
    }

    fn check_sowable(&self, species: &SpeciesId) -> Result<(), Refusal> {
        self.rules.species(species).ok_or(Refusal::UnknownSpecies)?;
        self.state
            .unlocked
            .contains(species)
            .then_some(())
            .ok_or(Refusal::Locked)
    }

    pub(super) fn reservations(&self) -> impl Iterator<Item = Reservation> {
        let refusal = Refusal::KeptForACard;
        let for_a_card = self.plots_kept_for_a_card().into_iter();
        (self.reservations_by_rules())
            .chain(for_a_card.map(move |plot| Reservation { plot, refusal }))
    }

    pub(super) fn reservations_by_rules(&self) -> impl Iterator<Item = Reservation> {
        (self.rule_set.iter()).flat_map(|rule| rule.reservations(self.as_ref()))
    }

    fn sow_empty_plots(
        &mut self,
        mut layout: Bed<Option<SpeciesId>>,
        reserved: Vec<Reservation>,
    ) -> usize {
        for reservation in reserved {
            layout[reservation.plot] = None;
        }
        let wanted = layout
            .iter()
            .filter_map(|(plot, species)| Some((plot, species.as_ref()?)));
        wanted
            .filter(|&(plot, species)| self.sow(plot, species).is_ok())
            .count()
    }

    pub(super) fn plant(&mut self, plot: PlotIndex, species: &SpeciesId) {
        self.state.fill(plot, species);
        self.cues.push(Cue::Sown {
            plot,
            species: species.clone(),
        });
    }
}
