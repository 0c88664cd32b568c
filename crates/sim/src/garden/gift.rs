//! Short cuts past hours of play, for staging a scene.

use last_garden_protocol::{BigQty, CardId, ClassId, FragmentId, Prize, SpeciesId};

use super::{Garden, card_record::Given};

/// Something that a player would have to earn. No command or script gives one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gift {
    /// Reveals a fragment, which brings species and Lura as it does in play.
    Fragment(FragmentId),
    /// Lets a species be sown, as one that has been harvested this often.
    Species { species: SpeciesId, harvests: u64 },
    /// Sets the pigment in hand.
    Pigment(BigQty),
    /// Sets Roothold.
    Roothold(BigQty),
    /// Counts a card as given, with the stems of its witness bed.
    Card(CardId),
    /// Brings the seasons' rules to where a keen player has them, so far through this season.
    Practice { percent: u8 },
    /// Awards a prize at the Show.
    Rosette(ClassId, Prize),
}

impl Garden {
    pub(crate) fn give(&mut self, gift: &Gift) {
        match gift {
            Gift::Fragment(fragment) if self.state.has(fragment) => {}
            Gift::Fragment(fragment) => self.reveal(fragment.clone()),
            Gift::Species { species, harvests } => {
                self.state.harvests.insert(species.clone(), *harvests);
                if !self.state.unlocked.contains(species) {
                    self.state.unlocked.push(species.clone());
                }
            }
            Gift::Pigment(pigment) => self.state.pigment = BigQty::ZERO.max(*pigment),
            Gift::Card(id) => {
                let card = self.book.card(id).filter(|_| !self.cards.has_given(id));
                let given = card.map(|card| Given {
                    card: id.clone(),
                    stems: card.sample(&self.rules),
                });
                self.cards.given.extend(given);
            }
            Gift::Practice { percent } => {
                let share = f64::from(*percent) / 100.0;
                self.rule_set
                    .skip_ahead(&self.book, self.state.season, share);
            }
            Gift::Rosette(class, prize) => self.show.award(class, *prize),
            Gift::Roothold(roothold) => self.state.roothold = BigQty::ONE.max(*roothold),
        }
        self.follow_up_aloud();
    }
}
