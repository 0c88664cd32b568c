//! The commands that a season's rule brings.

use alloc::vec::Vec;
use core::{fmt, ops::RangeInclusive};

use crate::{PlotIndex, SpeciesId};

/// The form of one of a rule's commands, which is also a step of scripts: a verb, then some
/// plots, then perhaps a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb {
    name: &'static str,
    least_plots: usize,
    most_plots: usize,
    takes_species: bool,
}

impl Verb {
    /// A verb that takes nothing.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            least_plots: 0,
            most_plots: 0,
            takes_species: false,
        }
    }

    #[must_use]
    pub const fn with_plots(mut self, count: RangeInclusive<usize>) -> Self {
        (self.least_plots, self.most_plots) = (*count.start(), *count.end());
        self
    }

    #[must_use]
    pub const fn with_species(mut self) -> Self {
        self.takes_species = true;
        self
    }

    pub const fn name(self) -> &'static str {
        self.name
    }

    pub const fn plots(self) -> RangeInclusive<usize> {
        self.least_plots..=self.most_plots
    }

    pub const fn takes_species(self) -> bool {
        self.takes_species
    }

    pub const fn command(self, plots: Vec<PlotIndex>, species: Option<SpeciesId>) -> RuleCommand {
        RuleCommand {
            verb: self,
            plots,
            species,
        }
    }
}

/// As the step is written, such as `tie PLOT PLOT`.
impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        (0..self.least_plots).try_for_each(|_| f.write_str(" PLOT"))?;
        if self.most_plots > self.least_plots {
            f.write_str(" …")?;
        }
        f.write_str(if self.takes_species { " SPECIES" } else { "" })
    }
}

/// A command for whichever rule has its verb. Make one with [`Verb::command`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleCommand {
    pub verb: Verb,
    pub plots: Vec<PlotIndex>,
    pub species: Option<SpeciesId>,
}
