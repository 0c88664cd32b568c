//! What a harvest is worth, and how plants affect their neighbours.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, Bees, BigQty, Factors, Influence, Outlook, PlotIndex, Refusal, SpeciesRule, Stage,
};

use super::{Garden, state::Growing};

/// The plants that count as neighbours, and all else that a yield depends on.
#[derive(Clone, Copy)]
pub(super) struct Yields<'a> {
    garden: &'a Garden,
    neighbours: Bed<Option<&'a SpeciesRule>>,
    mendings: f64,
}

impl Garden {
    /// Yields as things stand: sprouts do nothing for their neighbours.
    pub(super) fn yields(&self) -> Yields<'_> {
        self.yields_from(Stage::Mature)
    }

    /// Yields as they will be once everything sown has grown.
    pub(super) fn yields_when_grown(&self) -> Yields<'_> {
        self.yields_from(Stage::Sprout)
    }

    fn yields_from(&self, least: Stage) -> Yields<'_> {
        let neighbours = Bed::from_fn(|plot| {
            let growing = self.state.growing(&self.rules, plot)?;
            (growing.stage() >= least).then_some(growing.rule)
        });
        let mendings = self.mendings_multiplier();
        Yields {
            garden: self,
            neighbours,
            mendings,
        }
    }
}

impl<'a> Yields<'a> {
    pub(super) fn is_shaded(&self, plot: PlotIndex) -> bool {
        plot.in_front()
            .and_then(|front| self.neighbours[front])
            .is_some_and(|rule| rule.ways.casts_shade)
    }

    pub(super) fn has_bees(&self, plot: PlotIndex, species: &SpeciesRule) -> bool {
        plot.neighbours().any(|next| {
            let other = self.neighbours[next].filter(|rule| rule.id != species.id);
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
            distinct[side] = self.neighbours[next].filter(|other| {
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
            richness: when(self.garden.state.rich_plots.contains(&plot), ways.in_rich),
        }
    }

    fn worth_of(
        &self,
        harvests: f64,
        plot: PlotIndex,
        species: &SpeciesRule,
    ) -> Result<BigQty, Refusal> {
        let one = species.base_yield * self.factors(plot, species).product() * self.mendings;
        Ok(BigQty::from_number(one * harvests)?.checked_mul(self.garden.state.roothold)?)
    }

    /// A plant's harvest together with its standing blooms.
    pub(super) fn harvest_worth(&self, growing: Growing) -> Result<BigQty, Refusal> {
        self.worth_of(1.0 + standing_harvests(growing), growing.plot, growing.rule)
    }

    /// The standing blooms of the whole bed.
    pub(super) fn standing_worth(&self) -> Result<BigQty, Refusal> {
        self.garden
            .state
            .all_growing(&self.garden.rules)
            .try_fold(BigQty::ZERO, |sum, growing| {
                Ok(sum.checked_add(self.worth_of(
                    standing_harvests(growing),
                    growing.plot,
                    growing.rule,
                )?)?)
            })
    }

    pub(super) fn outlook(&self, plot: PlotIndex, species: &'a SpeciesRule) -> Outlook {
        let (mut with, mut without) = (*self, *self);
        with.neighbours[plot] = Some(species);
        without.neighbours[plot] = None;
        let influences = plot.neighbours().filter_map(|next| {
            let neighbour = self.neighbours[next]?;
            let (after, before) = (
                with.factors(next, neighbour),
                without.factors(next, neighbour),
            );
            let change = Factors {
                company: after.company / before.company,
                shade: after.shade / before.shade,
                bees: after.bees / before.bees,
                richness: 1.0,
            };
            (after != before).then_some(Influence { plot: next, change })
        });
        Outlook {
            species: species.id.clone(),
            factors: self.factors(plot, species),
            worth: self.worth_of(1.0, plot, species).unwrap_or_default(),
            influences: influences.collect::<Vec<_>>(),
            makes: self.garden.cross_made_by(plot, &species.id),
        }
    }
}

/// The root keeps a long absence generous without making it the best way to play.
fn standing_harvests(growing: Growing) -> f64 {
    libm::sqrt(growing.standing_blooms() as f64)
}
