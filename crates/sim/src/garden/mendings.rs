use last_garden_protocol::{
    BigQty, Comfort, Cue, Deed, MendingId, MendingRule, PlotIndex, Refusal,
};

use super::Garden;

impl Garden {
    pub(super) fn bought_mendings(&self) -> impl Iterator<Item = &MendingRule> {
        self.rules
            .mendings
            .iter()
            .filter(|rule| self.state.mendings.contains(&rule.id))
    }

    pub(super) fn check_comfort(&self, comfort: Comfort) -> Result<(), Refusal> {
        let has_it = self
            .bought_mendings()
            .any(|rule| rule.comfort == Some(comfort));
        has_it.then_some(()).ok_or(Refusal::Locked)
    }

    /// The pigment in hand and in standing blooms.
    pub(super) fn means(&self) -> Result<BigQty, Refusal> {
        Ok(self
            .state
            .pigment
            .checked_add(self.yields().standing_worth()?)?)
    }

    /// Collects standing blooms first, so that nobody gains by buying before harvesting.
    pub(super) fn mend(&mut self, id: &MendingId) -> Result<(), Refusal> {
        let price = self.rules.mending(id).ok_or(Refusal::UnknownMending)?.price;
        if self.state.mendings.contains(id) {
            return Err(Refusal::AlreadyMended);
        }
        let means = self.means()?;
        if means < price {
            return Err(Refusal::NotEnoughPigment);
        }
        self.state.pigment = means.checked_sub(price)?;
        for plot in PlotIndex::all() {
            let standing = self
                .state
                .growing(&self.rules, plot)
                .map_or(0, |growing| growing.standing_blooms());
            if let Some(plant) = &mut self.state.plots[plot] {
                plant.blooms_collected += standing;
            }
        }
        self.state.mendings.push(id.clone());
        self.cues.push(Cue::Mended(id.clone()));
        if self.bought_mendings().count() * 2 >= self.rules.mendings.len() {
            self.discover(Deed::Mend);
        }
        Ok(())
    }
}
