//! Gives each stem a plot of its own, for as many stems as can have one.

use last_garden_protocol::{Bed, PlotIndex};

/// Which stem each plot is for.
#[derive(Debug, Default)]
pub(super) struct Matching(Bed<Option<usize>>);

impl Matching {
    /// Places what it can of the stems that have no plot, moving others aside but leaving none
    /// without. `suits` has an entry for each stem, and `plots` are in order of preference.
    pub(super) fn extend(&mut self, suits: &[Bed<bool>], plots: &[PlotIndex]) {
        for stem in 0..suits.len() {
            if self.plot_of(stem).is_none() {
                self.place(stem, suits, plots, &mut Bed::default());
            }
        }
    }

    pub(super) fn plot_of(&self, stem: usize) -> Option<PlotIndex> {
        PlotIndex::all().find(|&plot| self.0[plot] == Some(stem))
    }

    pub(super) fn is_taken(&self, plot: PlotIndex) -> bool {
        self.0[plot].is_some()
    }

    /// One search for an augmenting path.
    fn place(
        &mut self,
        stem: usize,
        suits: &[Bed<bool>],
        plots: &[PlotIndex],
        tried: &mut Bed<bool>,
    ) -> bool {
        let wanted = || plots.iter().copied().filter(|&plot| suits[stem][plot]);
        let found = wanted().find(|&plot| !self.is_taken(plot)).or_else(|| {
            wanted().find(|&plot| {
                !core::mem::replace(&mut tried[plot], true)
                    && self.0[plot].is_some_and(|other| self.place(other, suits, plots, tried))
            })
        });
        found.inspect(|&plot| self.0[plot] = Some(stem)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn most_by_trying_all(suits: &[Bed<bool>], taken: Bed<bool>) -> usize {
        let Some((first, rest)) = suits.split_first() else {
            return 0;
        };
        let with = PlotIndex::all()
            .filter(|&plot| first[plot] && !taken[plot])
            .map(|plot| {
                let mut taken = taken;
                taken[plot] = true;
                1 + most_by_trying_all(rest, taken)
            });
        with.fold(most_by_trying_all(rest, taken), usize::max)
    }

    /// Every way in which four stems can suit four plots.
    #[test]
    fn it_places_as_many_as_any_search_could() {
        let plots = Vec::from_iter(PlotIndex::all());
        for bits in 0..=u16::MAX {
            let row = |stem: usize| {
                Bed::from_fn(|plot| plot.row() == 0 && bits >> (4 * stem + plot.index()) & 1 == 1)
            };
            let suits = [0, 1, 2, 3].map(row);
            let mut matching = Matching::default();
            matching.extend(&suits, &plots);
            let placed =
                (0..4).filter(|&stem| matching.plot_of(stem).is_some_and(|plot| suits[stem][plot]));
            assert_eq!(
                placed.count(),
                most_by_trying_all(&suits, Bed::default()),
                "{bits:016b}"
            );
        }
    }
}
