//! What stands where, and how plants affect their neighbours.

use last_garden_protocol::{Bed, Bees, Factors, PlotIndex, SpeciesId, SpeciesRule};

/// A bed as far as its worth goes: grown plants and rich plots. Start from the default, which is bare.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct BedPlan<'a> {
    pub plants: Bed<Option<&'a SpeciesRule>>,
    pub rich: Bed<bool>,
    /// In a garden, what is sown and too young to count among `plants`.
    pub(super) sprouts: Bed<Option<&'a SpeciesRule>>,
}

impl<'a> BedPlan<'a> {
    /// Whatever is in a plot, however young.
    pub(super) fn sown(&self, plot: PlotIndex) -> Option<&'a SpeciesRule> {
        self.plants[plot].or(self.sprouts[plot])
    }

    /// The same with a grown plant in one plot.
    pub(super) fn with(mut self, plot: PlotIndex, species: &'a SpeciesRule) -> Self {
        self.plants[plot] = Some(species);
        self
    }

    pub(super) fn has(&self, plot: PlotIndex, species: &SpeciesId) -> bool {
        self.plants[plot].is_some_and(|rule| rule.id == *species)
    }

    pub(super) fn is_shaded(&self, plot: PlotIndex) -> bool {
        plot.in_front()
            .and_then(|front| self.plants[front])
            .is_some_and(|rule| rule.ways.casts_shade)
    }

    pub(super) fn has_bees(&self, plot: PlotIndex, species: &SpeciesRule) -> bool {
        plot.neighbours().any(|next| {
            let other = self.plants[next].filter(|rule| rule.id != species.id);
            other.is_some_and(|rule| match rule.ways.draws_bees {
                Bees::Nowhere => false,
                Bees::Sideways => next.row() == plot.row(),
                Bees::AllRound => true,
            })
        })
    }

    /// The distinct other species next to a plot.
    pub(super) fn companions(
        &self,
        plot: PlotIndex,
        species: &SpeciesRule,
    ) -> impl Iterator<Item = &'a SpeciesRule> {
        let mut distinct: [Option<&SpeciesRule>; 4] = [None; 4];
        for (side, next) in plot.neighbours().enumerate() {
            distinct[side] = self.plants[next].filter(|other| {
                other.id != species.id && distinct.iter().flatten().all(|seen| seen.id != other.id)
            });
        }
        distinct.into_iter().flatten()
    }

    pub(super) fn factors(&self, plot: PlotIndex, species: &SpeciesRule) -> Factors {
        let ways = &species.ways;
        let when = |holds: bool, factor: f64| if holds { factor } else { 1.0 };
        let company = self
            .companions(plot, species)
            .map(|other| f64::from(other.ways.counts_as));
        Factors {
            company: 1.0 + ways.company_step * company.sum::<f64>(),
            shade: when(self.is_shaded(plot), ways.in_shade),
            bees: when(self.has_bees(plot, species), ways.with_bees),
            richness: when(self.rich[plot], ways.in_rich),
        }
    }
}
