//! Discoveries, and the deeds that earn them. Those of earlier seasons stay open.

use alloc::vec::Vec;

use last_garden_protocol::{Deed, Discovery, FragmentId, Season, SpeciesId};

use super::{Garden, state::Growing, yields::Yields};

/// What harvesting a plant would count as.
pub(super) struct Merits {
    deeds: Vec<Deed>,
    /// The discoveries of rules whose ways it is grown in.
    of_rules: Vec<FragmentId>,
}

impl Garden {
    pub(super) fn discover(&mut self, deed: Deed) {
        self.discover_if(|_, discovery| discovery.deed == deed);
    }

    pub(super) fn merits_of(&self, yields: &Yields, growing: Growing) -> Merits {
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
        let open = (self.rules.discoveries.iter())
            .filter(|it| it.deed == Deed::Rule && it.season <= self.state.season);
        let of_rules = open.filter(|it| {
            let way = self.book.deed_of(&it.fragment);
            way.is_some_and(|way| self.rule_set.is_grown(way.name(), &yields.bed, plot, rule))
        });
        Merits {
            deeds: done.map(|(deed, _)| deed).collect(),
            of_rules: of_rules.map(|it| it.fragment.clone()).collect(),
        }
    }

    pub(super) fn discover_in_harvest(&mut self, species: &SpeciesId, merits: &Merits) {
        let suits = |discovery: &Discovery| {
            discovery
                .species
                .as_ref()
                .is_none_or(|wanted| wanted == species)
        };
        for &deed in &merits.deeds {
            self.discover_if(|_, discovery| discovery.deed == deed && suits(discovery));
        }
        if !merits.of_rules.is_empty() {
            self.discover_if(|_, discovery| {
                merits.of_rules.contains(&discovery.fragment) && suits(discovery)
            });
        }
    }

    /// The deeds that are a state of the bed. Only a command brings this about, never the clock.
    pub(super) fn discover_in_bed(&mut self) {
        self.discover_if(|garden, discovery| {
            let deed = discovery.deed;
            (deed == Deed::FullBed && garden.state.plots.values().all(Option::is_some))
                || (deed == Deed::EverySpecies && garden.grows_every_species(discovery.season))
                || (deed == Deed::Rule && garden.has_achieved(&discovery.fragment))
        });
    }

    fn has_achieved(&self, discovery: &FragmentId) -> bool {
        let feat = self
            .book
            .deed_of(discovery)
            .filter(|_| !self.state.has(discovery));
        feat.is_some_and(|feat| {
            (self.rule_set.iter()).any(|rule| rule.has_achieved(feat.name(), self.as_ref()))
        })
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
