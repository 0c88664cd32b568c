//! Sowing, harvesting and composting.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, BigQty, Comfort, Cue, Deed, LayoutSlot, PlotIndex, Refusal, SpeciesId, Stage, Tone,
};

use super::{Garden, Plant, state::Growing, yields::Yields};

/// One plant's harvest, worked out before any plot changes.
struct Cut {
    plot: PlotIndex,
    species: SpeciesId,
    tone: Tone,
    worth: BigQty,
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
        self.state.plots[plot] = None;
        if enriched {
            let rich = &mut self.state.rich_plots;
            rich.retain(|&other| other != plot);
            rich.push(plot);
            rich.drain(..rich.len().saturating_sub(self.rules.bed.most_rich_plots));
        }
        self.cues.push(Cue::Composted {
            plot,
            species,
            enriched,
        });
        self.discover(Deed::Compost);
        Ok(())
    }

    pub(super) fn can_tend(&self) -> bool {
        self.fragment_count() >= self.rules.bed.tend_at_fragments
    }

    pub(super) fn tend(&mut self) -> Result<(), Refusal> {
        if !self.can_tend() {
            return Err(Refusal::Locked);
        }
        let cuts = self.cut_all_ready()?;
        if cuts.is_empty() {
            return Err(Refusal::NotReady);
        }
        self.gather(&cuts)?;
        for cut in &cuts {
            self.plant(cut.plot, &cut.species);
        }
        if cuts.len() == PlotIndex::COUNT {
            self.discover(Deed::FullTend);
        }
        Ok(())
    }

    pub(super) fn sow_all(&mut self, species: &SpeciesId) -> Result<(), Refusal> {
        self.check_comfort(Comfort::SowAll)?;
        self.check_sowable(species)?;
        let sown = self.sow_empty_plots(&Bed::from_fn(|_| Some(species.clone())));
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

    pub(super) fn sow_layout(&mut self, slot: LayoutSlot) -> Result<(), Refusal> {
        self.check_comfort(Comfort::Layouts)?;
        let layout = self.state.layouts[slot.index()]
            .clone()
            .ok_or(Refusal::NothingWaiting)?;
        let cuts = self.cut_all_ready()?;
        self.gather(&cuts)?;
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

    fn sow_empty_plots(&mut self, layout: &Bed<Option<SpeciesId>>) -> usize {
        let wanted = layout
            .iter()
            .filter_map(|(plot, species)| Some((plot, species.as_ref()?)));
        wanted
            .filter(|&(plot, species)| self.sow(plot, species).is_ok())
            .count()
    }

    fn plant(&mut self, plot: PlotIndex, species: &SpeciesId) {
        self.state.plots[plot] = Some(Plant::sown(species.clone(), self.state.tick));
        self.cues.push(Cue::Sown {
            plot,
            species: species.clone(),
        });
    }

    fn cut_all_ready(&self) -> Result<Vec<Cut>, Refusal> {
        let yields = self.yields();
        let ready = self
            .state
            .all_growing(&self.rules)
            .filter(Growing::is_ready);
        ready.map(|growing| self.cut(&yields, growing)).collect()
    }

    fn cut(&self, yields: &Yields, growing: Growing) -> Result<Cut, Refusal> {
        let Growing { plot, rule, .. } = growing;
        let deeds = [
            (Deed::Bees, yields.has_bees(plot, rule)),
            (Deed::Shade, yields.is_shaded(plot) && rule.in_shade > 1.0),
            (Deed::Company, yields.companions(plot, rule) >= 2),
            (Deed::Rich, self.state.rich_plots.contains(&plot)),
        ];
        Ok(Cut {
            plot,
            species: rule.id.clone(),
            tone: rule.tone,
            worth: yields.harvest_worth(growing)?,
            deeds: deeds
                .into_iter()
                .filter_map(|(deed, done)| done.then_some(deed))
                .collect(),
        })
    }

    fn gather(&mut self, cuts: &[Cut]) -> Result<(), Refusal> {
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
            self.state.plots[*plot] = None;
            *self.state.harvests.entry(species.clone()).or_default() += 1;
            self.cues.push(Cue::Harvested {
                plot: *plot,
                species: species.clone(),
                worth: *worth,
            });
        }
        self.draw_memories(cuts.iter().map(|cut| cut.tone).collect());
        for &deed in cuts.iter().flat_map(|cut| &cut.deeds) {
            self.discover(deed);
        }
        Ok(())
    }
}
