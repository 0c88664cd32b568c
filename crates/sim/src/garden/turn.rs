//! The turn of the season, and the Roothold that survives it.

use last_garden_protocol::{
    Beat, BigQty, Cue, PlotIndex, Refusal, RootholdRule, SeasonRules, Source, TurnOffer,
    TurnPreview,
};

use super::{Garden, state::Growing};

impl Garden {
    pub(super) fn turn_offer(&self) -> TurnOffer {
        if !self.has_said_farewell() {
            return TurnOffer::NotYet;
        }
        match self.next_season() {
            Some(next) => self
                .preview(next)
                .map_or(TurnOffer::NotYet, TurnOffer::Offered),
            None => TurnOffer::LastSeason,
        }
    }

    pub(super) fn turn(&mut self) -> Result<(), Refusal> {
        let next = self.next_season().filter(|_| self.has_said_farewell());
        let TurnPreview { to, roothold, .. } = self.preview(next.ok_or(Refusal::Locked)?)?;
        let state = &mut self.state;
        self.cues.push(Cue::Turned {
            from: state.season,
            to,
        });
        state.season = to;
        state.roothold = roothold;
        state.pigment = BigQty::ZERO;
        state.pigment_spent = BigQty::ZERO;
        state.rich_plots.clear();
        state.lura.heard.clear();
        state.lura.waiting = None;
        self.renew_rules();
        PlotIndex::all().for_each(|plot| self.pick(plot));
        let cues = self.let_rules(|rule, garden| rule.turned(garden));
        self.cues.extend(cues);
        Ok(())
    }

    pub(super) fn has_said_farewell(&self) -> bool {
        self.state.lura.heard.contains(&Beat::Farewell)
    }

    fn next_season(&self) -> Option<&SeasonRules> {
        self.rules.season(self.state.season.next()?)
    }

    fn preview(&self, next: &SeasonRules) -> Result<TurnPreview, Refusal> {
        let (held, gathered) = (self.state.roothold, self.gathered()?);
        let (gain, most) = match next.roothold {
            Some(rule) => (gain(rule, gathered)?, rule.most),
            None => (BigQty::ONE, BigQty::ONE),
        };
        let brings = (self.rules.species.iter())
            .filter(|rule| rule.season == next.season && rule.source == Source::Fragments(0));
        Ok(TurnPreview {
            to: next.season,
            gathered,
            roothold: held.checked_mul(gain)?,
            most_roothold: held.checked_mul(most)?,
            mendings_multiplier: self.mendings_multiplier(),
            brings: brings.map(|rule| rule.id.clone()).collect(),
        })
    }

    /// What is spent and what stands ready both count, so no order of last acts is better.
    fn gathered(&self) -> Result<BigQty, Refusal> {
        let yields = self.yields();
        let held = self.state.pigment.checked_add(self.state.pigment_spent)?;
        let mut ready = self
            .state
            .all_growing(&self.rules)
            .filter(Growing::is_ready);
        ready.try_fold(held, |sum, growing| {
            Ok(sum.checked_add(yields.harvest_worth(growing)?)?)
        })
    }
}

/// Rounded down to a whole number, so that the preview can say it exactly.
fn gain(rule: RootholdRule, gathered: BigQty) -> Result<BigQty, Refusal> {
    let share = gathered.checked_div(gathered.checked_add(rule.levels_off_at)?)?;
    let extra = (rule.most.to_number() - 1.0) * libm::sqrt(libm::sqrt(share.to_number()));
    Ok(BigQty::from_number(1.0 + libm::floor(extra))?)
}
