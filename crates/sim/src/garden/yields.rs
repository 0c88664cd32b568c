//! What harvests are worth in this garden, with its mendings, Roothold and standing blooms.

use last_garden_protocol::{BigQty, Factors, Influence, Outlook, PlotIndex, Refusal, SpeciesRule};

use super::{Garden, bed_plan::BedPlan, state::Growing};

#[derive(Clone, Copy)]
pub(super) struct Yields<'a> {
    garden: &'a Garden,
    /// With only the plants that count as neighbours.
    pub(super) bed: BedPlan<'a>,
    mendings: f64,
}

impl Garden {
    /// Yields as things stand: sprouts do nothing for their neighbours.
    pub(super) fn yields(&self) -> Yields<'_> {
        self.yields_of(self.as_ref().bed())
    }

    /// Yields as they will be once everything sown has grown.
    pub(super) fn yields_when_grown(&self) -> Yields<'_> {
        self.yields_of(self.as_ref().bed_when_grown())
    }

    fn yields_of<'a>(&'a self, bed: BedPlan<'a>) -> Yields<'a> {
        Yields {
            garden: self,
            bed,
            mendings: self.mendings_multiplier(),
        }
    }
}

impl<'a> Yields<'a> {
    fn worth_of(
        &self,
        harvests: f64,
        plot: PlotIndex,
        species: &SpeciesRule,
    ) -> Result<BigQty, Refusal> {
        let one = self.garden.rule_set.harvest(&self.bed, plot, species) * self.mendings;
        Ok(BigQty::from_number(one * harvests)?.checked_mul(self.garden.state.roothold)?)
    }

    /// The whole bed's pigment in an hour.
    pub(super) fn per_hour(&self) -> BigQty {
        self.per_hour_at(self.garden.rule_set.per_minute(&self.bed))
    }

    /// From what an appraiser gives for a minute.
    pub(super) fn per_hour_at(&self, per_minute: f64) -> BigQty {
        let plain = 60.0 * per_minute * self.mendings;
        (BigQty::from_number(plain).and_then(|it| it.checked_mul(self.garden.state.roothold)))
            .unwrap_or_default()
    }

    pub(super) fn one_harvest(&self, plot: PlotIndex, species: &SpeciesRule) -> BigQty {
        self.worth_of(1.0, plot, species).unwrap_or_default()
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
        let (mut with, mut without) = (self.bed, self.bed);
        with.plants[plot] = Some(species);
        without.plants[plot] = None;
        let influences = plot.neighbours().filter_map(|next| {
            let neighbour = self.bed.plants[next]?;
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
            factors: self.bed.factors(plot, species),
            worth: self.one_harvest(plot, species),
            influences: influences.collect(),
            makes: None,
        }
    }
}

/// The root keeps a long absence generous without making it the best way to play.
fn standing_harvests(growing: Growing) -> f64 {
    libm::sqrt(growing.standing_blooms() as f64)
}
