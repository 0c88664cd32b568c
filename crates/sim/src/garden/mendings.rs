use last_garden_protocol::{BigQty, Comfort, Cue, MendingId, MendingRule, PlotIndex, Refusal};

use super::Garden;

impl Garden {
    pub(super) fn bought_mendings(&self) -> impl Iterator<Item = &MendingRule> {
        self.rules
            .mendings
            .iter()
            .filter(|rule| self.state.mendings.contains(&rule.id))
    }

    /// Only this season's mendings raise yields.
    pub(super) fn mendings_multiplier(&self) -> f64 {
        let in_force = (self.bought_mendings()).filter(|rule| rule.season == self.state.season);
        in_force.map(|rule| rule.yields).product()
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
        let &MendingRule { price, season, .. } =
            self.rules.mending(id).ok_or(Refusal::UnknownMending)?;
        if season > self.state.season {
            return Err(Refusal::Locked);
        }
        if self.state.mendings.contains(id) {
            return Err(Refusal::AlreadyMended);
        }
        let means = self.means()?;
        if means < price {
            return Err(Refusal::NotEnoughPigment);
        }
        let spent = self.state.pigment_spent.checked_add(price)?;
        self.state.pigment = means.checked_sub(price)?;
        self.state.pigment_spent = spent;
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
        self.renew_rules();
        self.cues.push(Cue::Mended(id.clone()));
        self.discover_in_mendings();
        Ok(())
    }
}
