//! Discoveries, and the deeds that earn them. Those of earlier seasons stay open.

use alloc::vec::Vec;

use last_garden_protocol::{Deed, Discovery, Season, SpeciesId};

use super::{Garden, state::Growing, yields::Yields};

impl Garden {
    pub(super) fn discover(&mut self, deed: Deed) {
        self.discover_if(|_, discovery| discovery.deed == deed);
    }

    /// What harvesting this plant would count as.
    pub(super) fn deeds_of_harvest(&self, yields: &Yields, growing: Growing) -> Vec<Deed> {
        let Growing { plot, rule, .. } = growing;
        let companions = yields.bed.companions(plot, rule).count();
        let deeds = [
            (Deed::Harvest, true),
            (Deed::Bees, yields.bed.has_bees(plot, rule)),
            (
                Deed::Shade,
                yields.bed.is_shaded(plot) && rule.ways.in_shade > 1.0,
            ),
            (Deed::Company, companions >= 2),
            (Deed::Crowd, companions >= 4),
            (Deed::Rich, self.state.rich_plots.contains(&plot)),
        ];
        let done = deeds.into_iter().filter(|(_, done)| *done);
        done.map(|(deed, _)| deed).collect()
    }

    pub(super) fn discover_in_harvest(&mut self, species: &SpeciesId, deeds: &[Deed]) {
        for &deed in deeds {
            self.discover_if(|_, discovery| {
                let wanted = discovery.species.as_ref();
                discovery.deed == deed && wanted.is_none_or(|wanted| wanted == species)
            });
        }
    }

    /// The deeds that are a state of the bed. Only a command brings this about, never the clock.
    pub(super) fn discover_in_bed(&mut self) {
        self.discover_if(|garden, discovery| {
            let deed = discovery.deed;
            (deed == Deed::FullBed && garden.state.plots.values().all(Option::is_some))
                || (deed == Deed::EverySpecies && garden.grows_every_species(discovery.season))
        });
    }

    pub(super) fn discover_in_mendings(&mut self) {
        self.discover_if(|garden, discovery| {
            let all = || garden.rules.mendings_of(discovery.season);
            let bought = all().filter(|rule| garden.state.mendings.contains(&rule.id));
            discovery.deed == Deed::Mend && bought.count() * 2 >= all().count()
        });
    }

    fn grows_every_species(&self, season: Season) -> bool {
        let plants = || self.state.plots.values().flatten();
        let mut wanted = self
            .rules
            .species
            .iter()
            .filter(|rule| rule.season <= season);
        wanted.all(|rule| plants().any(|plant| plant.species == rule.id))
    }

    fn discover_if(&mut self, is_done: impl Fn(&Self, &Discovery) -> bool) {
        let earned = self.rules.discoveries.iter().filter(|discovery| {
            discovery.season <= self.state.season
                && is_done(self, discovery)
                && !self.state.has(&discovery.fragment)
        });
        let earned: Vec<_> = earned.map(|discovery| discovery.fragment.clone()).collect();
        for fragment in earned {
            self.reveal(fragment);
        }
    }
}
