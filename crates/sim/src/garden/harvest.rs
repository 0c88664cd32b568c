//! Harvesting, by hand or by Tend.

use alloc::vec::Vec;

use last_garden_protocol::{BigQty, Cue, Deed, PlotIndex, Refusal, SpeciesId};

use super::{Garden, deeds::Merits, seam::Reservation, state::Growing, yields::Yields};

/// One plant's harvest, worked out before any plot changes.
pub(super) struct Cut {
    pub(super) plot: PlotIndex,
    pub(super) species: SpeciesId,
    pub(super) worth: BigQty,
    /// The plot that a rule has it harvested with.
    pub(super) partner: Option<PlotIndex>,
    merits: Merits,
}

impl Garden {
    pub(super) fn harvest(&mut self, plot: PlotIndex) -> Result<(), Refusal> {
        let growing = self.as_ref().growing(plot).ok_or(Refusal::Empty)?;
        if !growing.is_ready() {
            return Err(Refusal::NotReady);
        }
        let partner = self
            .partner_of(plot)
            .and_then(|other| self.as_ref().growing(other));
        if partner.is_some_and(|partner| !partner.is_ready()) {
            let waiting = self
                .reservations_by_rules()
                .filter(|it| it.plot == plot)
                .last();
            return Err(waiting.map_or(Refusal::NotReady, |it| it.refusal));
        }
        let yields = self.yields();
        let cuts = [growing]
            .into_iter()
            .chain(partner)
            .map(|it| self.cut(&yields, it));
        self.gather(&cuts.collect::<Result<Vec<_>, _>>()?)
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
            // A perennial is still there, and a rule may have filled the plot itself.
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

    fn partner_of(&self, plot: PlotIndex) -> Option<PlotIndex> {
        self.rule_set
            .iter()
            .find_map(|rule| rule.partner(self.as_ref(), plot))
    }

    /// Leaves reserved plants standing, and their partners with them.
    pub(super) fn cut_all_ready(&self) -> Result<Vec<Cut>, Refusal> {
        let yields = self.yields();
        let reserved = Vec::from_iter(self.reservations().map(|it| it.plot));
        let is_free = |plot| !reserved.contains(&plot);
        let ready = self.as_ref().plants().filter(|it| {
            it.is_ready() && is_free(it.plot) && self.partner_of(it.plot).is_none_or(is_free)
        });
        let mut cuts = ready
            .map(|growing| self.cut(&yields, growing))
            .collect::<Result<Vec<_>, _>>()?;
        let order = Vec::from_iter(self.rule_set.iter().flat_map(|rule| rule.order()));
        cuts.sort_by_key(|cut| {
            order
                .iter()
                .position(|plot| **plot == cut.plot)
                .unwrap_or(order.len())
        });
        Ok(cuts)
    }

    pub(super) fn cut(&self, yields: &Yields, growing: Growing) -> Result<Cut, Refusal> {
        let Growing { plot, rule, .. } = growing;
        Ok(Cut {
            plot,
            species: rule.id.clone(),
            worth: yields.harvest_worth(growing)?,
            partner: self.partner_of(plot),
            merits: self.merits_of(yields, growing),
        })
    }

    pub(super) fn gather(&mut self, cuts: &[Cut]) -> Result<(), Refusal> {
        self.state.pigment =
            (cuts.iter()).try_fold(self.state.pigment, |sum, cut| sum.checked_add(cut.worth))?;
        for &Cut {
            plot,
            ref species,
            worth,
            ..
        } in cuts
        {
            self.pick(plot);
            *self.state.harvests.entry(species.clone()).or_default() += 1;
            self.cues.push(Cue::Harvested {
                plot,
                species: species.clone(),
                worth,
            });
        }
        let taken = Vec::from_iter(cuts.iter().map(|cut| (cut.plot, cut.species.clone())));
        let cues = self.let_rules(|rule, garden| rule.harvested(garden, &taken));
        self.cues.extend(cues);
        self.draw_memories(cuts);
        for cut in cuts {
            self.discover_in_harvest(&cut.species, &cut.merits);
        }
        Ok(())
    }

    /// Empties a plot, unless it has a perennial, which starts to ripen again.
    pub(super) fn pick(&mut self, plot: PlotIndex) {
        let species = self.state.plots[plot]
            .as_ref()
            .map(|plant| plant.species.clone());
        match species.filter(|species| self.perennials.contains(species)) {
            Some(perennial) => self.state.fill(plot, &perennial),
            None => self.state.clear(plot),
        }
    }
}
