//! Marks a tray by the code that values a harvest.

use alloc::{sync::Arc, vec::Vec};

use last_garden_protocol::{Bed, Entry, Marking, Merit, PlotIndex, Rules, Season, SpeciesRule};

use super::{
    class::Class,
    tally::{Tally, is_named},
};
use crate::garden::{
    bed_plan::BedPlan,
    rule_set::{Occasion, RuleSet},
    rulebook::Rulebook,
    seam::Flaw,
};

/// Has a product such as 10 × 1.1 × 1.5 round as it does on paper.
const NUDGE: f64 = 1e-9;

/// A class, with its season's rules as it sets them.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub(super) class: Class,
    pub(super) season: Season,
    pub(super) rule_set: RuleSet,
    rules: Arc<Rules>,
}

impl Judge {
    pub(super) fn new(book: &Rulebook, season: Season, class: Class) -> Result<Self, Flaw> {
        let mut rule_set = RuleSet::fresh(book, Occasion::bare(season));
        for (rule, setting) in &class.rules {
            (rule_set.set_out(rule, setting)).map_err(|flaw| flaw.under(["rules", rule]))?;
        }
        Ok(Self {
            class,
            season,
            rule_set,
            rules: book.rules().clone(),
        })
    }

    /// Each kind in the hand and how many there are, in the order that species come to the garden.
    pub(super) fn hand(&self) -> Vec<(&SpeciesRule, u8)> {
        let kinds = self.rules.species.iter();
        (kinds.filter_map(|species| Some((species, *self.class.hand.get(&species.id)?)))).collect()
    }

    pub(super) fn bed(&self, entry: &Entry) -> BedPlan<'_> {
        let tray = &self.class.tray;
        let species = |plot| tray.planted(plot).or(entry[plot].as_ref());
        BedPlan {
            plants: Bed::from_fn(|plot| self.rules.species(species(plot)?)),
            rich: Bed::from_fn(|plot| tray.0[plot].is_rich),
            ..BedPlan::default()
        }
    }

    /// Every species starts level, so that a class is won by placing and not by what sells best.
    pub(super) fn marks_of(&self, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> Merit {
        let level = f64::from(Merit::OF_A_PLANT.0);
        Merit(libm::round(self.rule_set.multiplied(level, bed, plot, species) + NUDGE) as u32)
    }

    pub(super) fn marking(&self, entry: &Entry) -> Marking {
        let (bed, aim, mut marking) = (self.bed(entry), &self.class.judged, Marking::default());
        let left = (self.class.seedlings()).saturating_sub(entry.values().flatten().count());
        let mut tally = Tally::with_left(left as u32);
        for (plot, species) in (bed.plants.iter()).filter_map(|(plot, it)| Some((plot, (*it)?))) {
            let marks = self.marks_of(&bed, plot, species);
            tally.add(marks, is_named(aim, &species.id));
            marking.plants[plot] = Some(marks);
        }
        (marking.total, marking.marks) = (Merit(tally.total), tally.marks(aim));
        marking
    }
}
