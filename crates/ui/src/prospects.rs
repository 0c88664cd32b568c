//! What the bed earns, and what a change to it would do, in words.

use last_garden_content::Phrase;
use last_garden_protocol::{BigQty, PlotIndex, Sowing, Stage};

use crate::pass::Pass;

impl Pass<'_> {
    /// Of each species that can be sown there.
    pub(crate) fn sowings(&self, plot: PlotIndex) -> Vec<Sowing> {
        let view = &self.snapshot.plots[plot];
        match self.prospects {
            Some(prospects) => prospects.sowings[plot].clone(),
            None if view.plant.is_some() => Vec::new(),
            None => view.outlooks.iter().cloned().map(Sowing::new).collect(),
        }
    }

    pub(crate) fn describe_rate(&self) -> Option<String> {
        let amount = self.amount(self.prospects?.per_hour);
        Some(self.fill(Phrase::LayoutBedEarns, &[("amount", &amount)]))
    }

    /// Sets a rate against the present bed's, by the phrase for a higher, a lower or the same one.
    pub(crate) fn compare_rate(
        &self,
        per_hour: BigQty,
        [higher, lower, same]: [Phrase; 3],
    ) -> Option<String> {
        let now = self.prospects?.per_hour;
        let change = now.max(per_hour).checked_sub(now.min(per_hour)).ok()?;
        let phrase = match per_hour > now {
            _ if change < BigQty::ONE => same,
            true => higher,
            false => lower,
        };
        Some(self.fill(
            phrase,
            &[
                ("amount", &self.amount(per_hour)),
                ("change", &self.amount(change)),
            ],
        ))
    }

    /// How many more of the pinned card's stems would be in place.
    pub(crate) fn gain_for_the_card(&self, sowing: &Sowing) -> isize {
        let now = self.cards.pinned().map(|card| card.in_place());
        now.and_then(|now| sowing.stems_in_place.checked_signed_diff(now))
            .unwrap_or(0)
    }

    /// None if nothing is ready.
    pub(crate) fn pigment_standing_ready(&self) -> Option<BigQty> {
        let ready = self
            .snapshot
            .plants()
            .filter(|(_, plant)| plant.stage == Stage::Ready);
        ready
            .map(|(_, plant)| plant.worth)
            .reduce(|sum, worth| sum.checked_add(worth).unwrap_or(sum))
    }
}
