//! How a bed answers a card.

use alloc::vec::Vec;

use last_garden_protocol::{Bed, Bunch, CardRule, Need, PlotIndex, SpeciesRule, Stem};

use super::matching::Matching;
use crate::garden::{Garden, bed_plan::BedPlan};

impl Garden {
    pub(super) fn stems_of(&self, card: &CardRule) -> Vec<Stem> {
        let (now, grown) = (self.yields().bed, self.yields_when_grown().bed);
        let in_place = self.suiting(card, &grown);
        let stands = |(stem, (_, bunch)): (usize, (usize, &Bunch))| {
            let blooms = 1 + u64::from(bunch.needs.contains(&Need::Again));
            let is_due =
                |plot| (self.as_ref().growing(plot)).is_some_and(|it| it.times_bloomed() >= blooms);
            Bed::from_fn(|plot| {
                in_place[stem][plot] && is_due(plot) && self.suits(&now, plot, bunch)
            })
        };
        let standing = Vec::from_iter(card.stems().enumerate().map(stands));

        // The soonest ready come first, so a stem stays with one plant as the bed grows.
        let mut plants = Vec::from_iter(self.as_ref().plants());
        plants.sort_by_key(|plant| plant.ready_at());
        let plots = Vec::from_iter(plants.iter().map(|plant| plant.plot));
        let mut matching = Matching::default();
        matching.extend(&standing, &plots);
        matching.extend(&in_place, &plots);

        plants.retain(|plant| !matching.is_taken(plant.plot));
        let describe = |(stem, (_, bunch)): (usize, (usize, &Bunch))| {
            if let Some(plot) = matching.plot_of(stem) {
                return if standing[stem][plot] {
                    Stem::Standing(plot)
                } else {
                    Stem::Growing(plot)
                };
            }
            let alike = plants
                .iter()
                .filter(|plant| bunch.kind.includes(plant.rule));
            let nearest = alike
                .map(|plant| {
                    (
                        plant.plot,
                        self.unmet(&grown, plant.plot, plant.rule, bunch),
                    )
                })
                .min_by_key(|(_, needs)| needs.len());
            nearest.map_or(Stem::Missing, |(plot, needs)| {
                plants.retain(|plant| plant.plot != plot);
                Stem::Lacking(plot, needs)
            })
        };
        card.stems().enumerate().map(describe).collect()
    }

    /// How many stems would need only time, in a bed that may not be this one.
    pub(in crate::garden) fn stems_in_place(&self, card: &CardRule, bed: &BedPlan) -> usize {
        let mut matching = Matching::default();
        matching.extend(&self.suiting(card, bed), &Vec::from_iter(PlotIndex::all()));
        PlotIndex::all()
            .filter(|&plot| matching.is_taken(plot))
            .count()
    }

    /// Its stems that are in place, and no more of the other plants than they need.
    pub(super) fn plots_needed_by(&self, card: &CardRule) -> Vec<PlotIndex> {
        let stems = self.stems_of(card);
        let placed = stems.iter().zip(card.stems());
        let placed =
            Vec::from_iter(placed.filter_map(|(stem, (_, bunch))| Some((stem.plot()?, bunch))));
        let mut bed = self.yields_when_grown().bed;
        let is_needed = |&plot: &PlotIndex| {
            let plant = bed.plants[plot].take();
            let is_missed = placed
                .iter()
                .any(|&(stem, bunch)| !self.suits(&bed, stem, bunch));
            bed.plants[plot] = plant.filter(|_| is_missed);
            is_missed
        };
        PlotIndex::all().filter(is_needed).collect()
    }

    /// For each stem, the plots whose plants would do for it in time.
    fn suiting(&self, card: &CardRule, bed: &BedPlan) -> Vec<Bed<bool>> {
        let each = |bunch: &Bunch| {
            core::iter::repeat_n(
                Bed::from_fn(|plot| self.suits(bed, plot, bunch)),
                bunch.count,
            )
        };
        card.bunches.iter().flat_map(each).collect()
    }

    fn suits(&self, bed: &BedPlan, plot: PlotIndex, bunch: &Bunch) -> bool {
        bed.plants[plot].is_some_and(|species| {
            bunch.kind.includes(species)
                && bunch
                    .needs
                    .iter()
                    .all(|need| self.meets(bed, plot, species, need))
        })
    }

    fn unmet(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        bunch: &Bunch,
    ) -> Vec<Need> {
        let needs = bunch.needs.iter();
        needs
            .filter(|need| !self.meets(bed, plot, species, need))
            .cloned()
            .collect()
    }

    fn meets(&self, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule, need: &Need) -> bool {
        let mut neighbours = plot.neighbours().filter_map(|next| bed.plants[next]);
        match need {
            Need::Shade => bed.is_shaded(plot),
            Need::Bees => bed.has_bees(plot, species),
            Need::Rich => bed.rich[plot],
            // Any plant will, in time.
            Need::Again => true,
            Need::Alone => neighbours.next().is_none(),
            Need::Apart => neighbours.all(|other| other.id != species.id),
            Need::Company(kinds) => bed.companions(plot, species).count() >= *kinds,
            Need::Beside(id) => neighbours.any(|other| other.id == *id),
            Need::OfARule(name) => self.rule_set.is_grown(name, bed, plot, species),
            _ => false,
        }
    }
}
