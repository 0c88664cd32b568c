//! Cards: which are open, pinning one, and giving it.

mod matching;
mod proof;
mod stems;

use alloc::vec::Vec;

use last_garden_protocol::{
    Beat, BigQty, Caller, CardId, CardRule, CardsView, Cue, OpenCard, PlotIndex, Posy, Refusal,
    Stem, Thread, Tick,
};

use super::{Garden, card_record::Given};

const MOST_OPEN: usize = 3;

impl Garden {
    pub(super) fn has_come(&self, card: &CardRule) -> bool {
        self.comes_by(card, || self.state.fragment_count(&self.rules))
    }

    /// `fragments` gives this season's count, which is slow to take.
    fn comes_by(&self, card: &CardRule, fragments: impl FnOnce() -> usize) -> bool {
        let (season, has_arrived) = (
            self.state.season,
            self.state.lura.heard.contains(&Beat::Arrival),
        );
        card.season < season
            || (card.season == season && has_arrived && fragments() >= card.comes_at)
    }

    /// Oldest first.
    fn ungiven_cards(&self) -> impl Iterator<Item = &CardRule> {
        (self.book.cards().iter())
            .filter(|card| !self.cards.has_given(&card.id) && self.has_come(card))
    }

    pub(super) fn pinned_card(&self) -> Option<&CardRule> {
        self.open_card(self.cards.pinned.as_ref()?).ok()
    }

    fn open_card(&self, id: &CardId) -> Result<&CardRule, Refusal> {
        let mut open = self.ungiven_cards().take(MOST_OPEN);
        open.find(|card| card.id == *id)
            .ok_or_else(|| match self.book.card(id) {
                None => Refusal::UnknownCard,
                Some(_) if self.cards.has_given(id) => Refusal::AlreadyGiven,
                Some(_) => Refusal::Locked,
            })
    }

    /// Returns whether any has come since this was last asked.
    pub(super) fn count_cards(&mut self) -> bool {
        let fragments = self.state.fragment_count(&self.rules);
        let cards = self.book.cards().iter();
        let come = cards
            .filter(|card| self.comes_by(card, || fragments))
            .count();
        core::mem::replace(&mut self.cards_come, come) < come
    }

    pub(super) fn pin(&mut self, id: &CardId) -> Result<(), Refusal> {
        self.open_card(id)?;
        self.cards.pinned = Some(id.clone());
        Ok(())
    }

    pub(super) fn unpin(&mut self) -> Result<(), Refusal> {
        self.cards
            .pinned
            .take()
            .map(drop)
            .ok_or(Refusal::NothingWaiting)
    }

    pub(super) fn give_card(&mut self, id: &CardId) -> Result<(), Refusal> {
        let standing = |stem: &Stem| {
            let plot = stem.plot().filter(|_| matches!(stem, Stem::Standing(_)));
            plot.and_then(|plot| self.state.growing(&self.rules, plot))
                .ok_or(Refusal::CardNotMet)
        };
        let (stems, yields) = (self.stems_of(self.open_card(id)?), self.yields());
        let cuts = stems.iter().map(|stem| self.cut(&yields, standing(stem)?));
        let cuts = cuts.collect::<Result<Vec<_>, _>>()?;
        let reward = self.card_reward();
        let pigment = self.state.pigment.checked_add(reward)?;
        cuts.iter()
            .try_fold(pigment, |sum, cut| sum.checked_add(cut.worth))?;

        self.state.pigment = pigment;
        // Before the harvest, so that these very stems can draw it.
        self.state.soil_memories =
            (self.state.soil_memories).saturating_add(self.has_story_left().into());
        self.gather(&cuts)?;
        self.cards.pinned.take_if(|pinned| pinned == id);
        let stems = cuts.into_iter().map(|cut| cut.species).collect();
        self.cards.given.push(Given {
            card: id.clone(),
            stems,
        });
        self.cues.push(Cue::CardGiven {
            card: id.clone(),
            reward,
        });
        Ok(())
    }

    /// Half the price of the season's next mending, or of its last.
    fn card_reward(&self) -> BigQty {
        let all = || self.rules.mendings_of(self.state.season);
        let left = all().filter(|rule| !self.state.mendings.contains(&rule.id));
        let price = left
            .map(|rule| rule.price)
            .min()
            .or(all().map(|rule| rule.price).max());
        (price.and_then(|price| price.checked_div(BigQty::from(2_u32)).ok())).unwrap_or_default()
    }

    /// A memory that nothing could draw would only be carried into the next season, and hurry it.
    fn has_story_left(&self) -> bool {
        let untold = |thread: &Thread| thread.fragments.len() - self.told(thread);
        self.rules
            .threads_of(self.state.season)
            .map(untold)
            .sum::<usize>()
            > usize::from(self.state.soil_memories)
    }

    /// The pinned card's stems, and the neighbours that make them what it asks for.
    pub(super) fn plots_kept_for_a_card(&self) -> Vec<PlotIndex> {
        self.pinned_card()
            .map(|card| self.plots_needed_by(card))
            .unwrap_or_default()
    }

    pub(crate) fn cards_view(&self) -> CardsView {
        let mut view = CardsView::default();
        let open = self.ungiven_cards().take(MOST_OPEN).map(|card| {
            let is_pinned = self.cards.pinned.as_ref() == Some(&card.id);
            OpenCard::new(card.id.clone(), is_pinned, self.stems_of(card))
        });
        view.open = open.collect();
        view.waiting = self.ungiven_cards().skip(MOST_OPEN).count();
        let given = self.cards.given.iter().filter_map(|Given { card, stems }| {
            Some(Posy::new(
                card.clone(),
                self.book.card(card)?.from.clone(),
                stems.clone(),
            ))
        });
        view.given = given.collect();
        view.reward = self.card_reward();
        view.raises_a_memory = self.has_story_left();
        view.caller = self.caller(&view.given);
        view
    }

    /// Those who are back take turns to call, half way between two of Lura's visits.
    fn caller(&self, given: &[Posy]) -> Option<Caller> {
        let (every, stays) = (self.rules.lura.leans_every_ticks, self.rules.lura.leans_for);
        let now = self
            .state
            .tick
            .since(Tick(0))
            .0
            .checked_sub(every.get() / 2)?;
        let mut people = Vec::from_iter(given.iter().map(|posy| &posy.to));
        people.sort();
        people.dedup();
        let (round, count) = (now / every, people.len() as u64);
        let who = people.get(round.checked_rem(count)? as usize)?;
        (now % every < stays.0).then(|| Caller::new((*who).clone(), round / count))
    }
}
