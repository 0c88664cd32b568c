//! What the whole bed earns, and what each sowing or layout would make of that.

use alloc::vec::Vec;

use last_garden_protocol::{Bed, PlotIndex, Prospects, Sowing, SpeciesId};

use super::Garden;

impl Garden {
    pub(crate) fn prospects(&self) -> Prospects {
        let per_hour_of = |layout: &Bed<Option<SpeciesId>>| {
            let mut yields = self.yields_when_grown();
            yields.bed.plants = Bed::from_fn(|plot| self.rules.species(layout[plot].as_ref()?));
            yields.per_hour()
        };
        let mut prospects = Prospects::default();
        prospects.per_hour = self.yields_when_grown().per_hour();
        prospects.sowings = Bed::from_fn(|plot| self.sowings(plot));
        prospects.layouts_per_hour = (self.state.layouts.each_ref())
            .map(|it| it.as_ref().map(per_hour_of).unwrap_or_default());
        prospects.next_memory_in = self.until_next_rise();
        prospects
    }

    fn sowings(&self, plot: PlotIndex) -> Vec<Sowing> {
        let (mut now, mut grown, card) =
            (self.yields(), self.yields_when_grown(), self.pinned_card());
        // Replacing a plant that is neither a sprout nor ready composts it, and that enriches the plot.
        if (self.as_ref().growing(plot))
            .is_some_and(|plant| !plant.is_ready() && self.enriches(plant))
        {
            let rich = self.rich_plots_with(plot);
            now.bed.rich = Bed::from_fn(|plot| rich.contains(&plot));
            grown.bed.rich = now.bed.rich;
        }
        grown.bed.plants[plot] = None;
        let without = self.rule_set.rates(&grown.bed);
        let garden = self.as_ref();
        let seeds = garden
            .sowable()
            .filter(|seed| !garden.stands_elsewhere(plot, &seed.id));
        let sowings = seeds.map(|species| {
            grown.bed.plants[plot] = Some(species);
            let with = self.rule_set.rates(&grown.bed);
            let mut sowing = Sowing::new(grown.outlook(plot, species));
            sowing.worth_at_first = now.one_harvest(plot, species);
            sowing.per_hour = grown.per_hour_at(with.values().sum());
            let changed =
                PlotIndex::all().filter(|&other| other != plot && with[other] != without[other]);
            sowing.changes = changed
                .map(|other| (other, with[other] / without[other]))
                .collect();
            sowing.stems_in_place = card.map_or(0, |card| self.stems_in_place(card, &grown.bed));
            sowing
        });
        sowings.collect()
    }
}
