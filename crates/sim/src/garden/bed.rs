//! Sowing, harvesting and composting.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, BigQty, Comfort, Cue, Deed, LayoutSlot, PlotIndex, Refusal, SpeciesId, Stage,
};

use super::{Garden, seam::Reservation, state::Growing, yields::Yields};

/// One plant's harvest, worked out before any plot changes.
pub(super) struct Cut {
    plot: PlotIndex,
    pub(super) species: SpeciesId,
    pub(super) worth: BigQty,
    deeds: Vec<Deed>,
}

impl Garden {
    pub(super) fn sow(&mut self, plot: PlotIndex, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_sowable(species)?;
        if self.state.plots[plot].is_some() {
            return Err(Refusal::Occupied);
        }
        self.plant(plot, species);
        Ok(())
    }

    pub(super) fn harvest(&mut self, plot: PlotIndex) -> Result<(), Refusal> {
        let growing = self
            .state
            .growing(&self.rules, plot)
            .ok_or(Refusal::Empty)?;
        if !growing.is_ready() {
            return Err(Refusal::NotReady);
        }
        self.gather(&[self.cut(&self.yields(), growing)?])
    }

    pub(super) fn compost(&mut self, plot: PlotIndex) -> Result<(), Refusal> {
        let growing = self
            .state
            .growing(&self.rules, plot)
            .ok_or(Refusal::Empty)?;
        let (species, enriched) = (growing.rule.id.clone(), growing.stage() >= Stage::Mature);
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

    /// Oldest first, once `plot` has been made rich.
    pub(super) fn rich_plots_with(&self, plot: PlotIndex) -> Vec<PlotIndex> {
        let mut rich = self.state.rich_plots.clone();
        rich.retain(|&other| other != plot);
        rich.push(plot);
        rich.split_off(rich.len().saturating_sub(self.rules.bed.most_rich_plots))
    }

    pub(super) fn replace(&mut self, plot: PlotIndex, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_sowable(species)?;
        match self.as_ref().growing(plot).map(Growing::stage) {
            Some(Stage::Ready) => self.harvest(plot)?,
            Some(Stage::Sprout | Stage::Mature) => self.compost(plot)?,
            None => {}
        }
        self.plant(plot, species);
        Ok(())
    }

    pub(super) fn can_tend(&self) -> bool {
        self.state.has_turned()
            || self.state.fragment_count(&self.rules) >= self.rules.bed.tend_at_fragments
    }

    pub(super) fn tend(&mut self) -> Result<(), Refusal> {
        if !self.can_tend() {
            return Err(Refusal::Locked);
        }
        let cuts = self.cut_all_ready()?;
        let is_ready = |it: &Reservation| {
            (self.as_ref().growing(it.plot)).is_some_and(|plant| plant.is_ready())
        };
        let spared = self.reservations_by_rules().find(is_ready);
        if cuts.is_empty() {
            let spared = self.reservations().find(is_ready);
            return Err(spared.map_or(Refusal::NotReady, |spared| spared.refusal));
        }
        self.gather(&cuts)?;
        for cut in &cuts {
            // A rule may have answered the harvest by filling the plot itself.
            if self.state.plots[cut.plot].is_none() {
                self.plant(cut.plot, &cut.species);
            }
        }
        if cuts.len() == PlotIndex::COUNT {
            self.discover(Deed::FullTend);
        }
        if spared.is_some() {
            self.discover(Deed::Spare);
        }
        Ok(())
    }

    pub(super) fn sow_all(&mut self, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_comfort(Comfort::SowAll)?;
        self.check_sowable(species)?;
        let sown = self
            .sow_empty_plots(&self.without_reserved_plots(Bed::from_fn(|_| Some(species.clone()))));
        if sown == 0 {
            Err(Refusal::Occupied)
        } else {
            Ok(())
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
        let layout = self.state.layouts[slot.index()]
            .clone()
            .ok_or(Refusal::NothingWaiting)?;
        // Before the harvest, since a rule may reserve plots that the harvest has just emptied.
        let layout = self.without_reserved_plots(layout);
        let cuts = self.cut_all_ready()?;
        self.gather(&cuts)?;
        // The harvest may have unlocked a species that the layout holds.
        self.follow_up_aloud();
        let sown = self.sow_empty_plots(&layout);
        if sown == 0 && cuts.is_empty() {
            Err(Refusal::NotReady)
        } else {
            Ok(())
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

    fn reservations_by_rules(&self) -> impl Iterator<Item = Reservation> {
        (self.rule_set.iter()).flat_map(|rule| rule.reservations(self.as_ref()))
    }

    fn without_reserved_plots(&self, mut layout: Bed<Option<SpeciesId>>) -> Bed<Option<SpeciesId>> {
        for reservation in self.reservations() {
            layout[reservation.plot] = None;
        }
        layout
    }

    fn sow_empty_plots(&mut self, layout: &Bed<Option<SpeciesId>>) -> usize {
        let wanted = layout
            .iter()
            .filter_map(|(plot, species)| Some((plot, species.as_ref()?)));
        wanted
            .filter(|&(plot, species)| self.sow(plot, species).is_ok())
            .count()
    }

    fn plant(&mut self, plot: PlotIndex, species: &SpeciesId) {
        self.state.fill(plot, species);
        self.cues.push(Cue::Sown {
            plot,
            species: species.clone(),
        });
    }

    /// Leaves reserved plants standing.
    fn cut_all_ready(&self) -> Result<Vec<Cut>, Refusal> {
        let yields = self.yields();
        let reserved: Vec<_> = self.reservations().map(|it| it.plot).collect();
        let ready = self
            .state
            .all_growing(&self.rules)
            .filter(|growing| growing.is_ready() && !reserved.contains(&growing.plot));
        ready.map(|growing| self.cut(&yields, growing)).collect()
    }

    pub(super) fn cut(&self, yields: &Yields, growing: Growing) -> Result<Cut, Refusal> {
        let Growing { plot, rule, .. } = growing;
        Ok(Cut {
            plot,
            species: rule.id.clone(),
            worth: yields.harvest_worth(growing)?,
            deeds: self.deeds_of_harvest(yields, growing),
        })
    }

    pub(super) fn gather(&mut self, cuts: &[Cut]) -> Result<(), Refusal> {
        self.state.pigment = cuts
            .iter()
            .try_fold(self.state.pigment, |sum, cut| sum.checked_add(cut.worth))?;
        for Cut {
            plot,
            species,
            worth,
            ..
        } in cuts
        {
            self.state.clear(*plot);
            *self.state.harvests.entry(species.clone()).or_default() += 1;
            self.cues.push(Cue::Harvested {
                plot: *plot,
                species: species.clone(),
                worth: *worth,
            });
        }
        let cues = self.let_rules(|rule, garden| {
            (cuts.iter()).for_each(|cut| rule.harvested(garden, cut.plot, &cut.species));
        });
        self.cues.extend(cues);
        self.draw_memories(cuts.iter().map(|cut| &cut.species));
        for cut in cuts {
            self.discover_in_harvest(&cut.species, &cut.deeds);
        }
        Ok(())
    }
}
