//! The garden. Each module adds the methods for one part of the general rules, and the seasons'
//! own rules are behind the trait in `seam`.

mod appraiser;
mod bed;
mod bed_plan;
mod card_record;
mod cards;
mod context;
mod deeds;
mod ending;
mod general_tables;
mod gift;
mod harvest;
mod lura;
mod memories;
mod mendings;
mod notes;
mod prospects;
mod registration;
mod rule_set;
mod rulebook;
mod rules;
mod seam;
mod show;
mod state;
mod table;
mod time;
mod turn;
mod view;
mod yields;

use alloc::{sync::Arc, vec::Vec};

use last_garden_protocol::{Command, Cue, Refusal, RuleCommand, Rules, SeasonRules, SpeciesId};

pub use self::{
    appraiser::Appraiser,
    bed_plan::BedPlan,
    gift::Gift,
    rule_set::RuleRecords,
    rulebook::{CardFault, Rulebook, TableFault},
    seam::RuleOutline,
    show::{ClassFault, Proof},
    state::{GardenState, ImpossibleState, LuraState, Plant},
    time::Absence,
};
use self::{
    card_record::CardRecord,
    context::{GardenMut, GardenRef},
    ending::EndingRecord,
    rule_set::{Occasion, RuleSet, keep_record, take_record},
    seam::Rule,
    show::{Show, ShowRecord},
};
use crate::cues::CueLog;

#[derive(Clone, Debug)]
pub(crate) struct Garden {
    pub(crate) book: Rulebook,
    /// The book's general tables.
    rules: Arc<Rules>,
    rule_set: RuleSet,
    /// The rule set's, kept here to be read while a rule is changed.
    perennials: Vec<SpeciesId>,
    cards: CardRecord,
    ending: EndingRecord,
    show: Show,
    /// How many cards had come when hosts were last told.
    cards_come: usize,
    pub(crate) state: GardenState,
    pub(crate) cues: CueLog,
}

impl Garden {
    pub(crate) fn new(book: &Rulebook) -> Self {
        let state = GardenState::new(book.rules());
        let rule_set = RuleSet::fresh(book, Occasion::bare(state.season));
        let mut garden = Self {
            book: book.clone(),
            rules: book.rules().clone(),
            perennials: rule_set.perennials(),
            rule_set,
            cards: CardRecord::default(),
            ending: EndingRecord::default(),
            show: Show::default(),
            cards_come: 0,
            state,
            cues: CueLog::default(),
        };
        garden.follow_up();
        garden
    }

    pub(crate) fn restore(
        &mut self,
        state: GardenState,
        mut records: RuleRecords,
    ) -> Result<(), ImpossibleState> {
        state.check(&self.rules)?;
        let cards = take_record(&mut records, CardRecord::KEY)?;
        let ending: EndingRecord = take_record(&mut records, EndingRecord::KEY)?;
        let show = take_record(&mut records, ShowRecord::KEY)?;
        self.rule_set = RuleSet::new(&self.book, Occasion::of(&state, ending.visiting), records)?;
        self.perennials = self.rule_set.perennials();
        (self.state, self.cards, self.ending) = (state, cards, ending);
        self.show = Show::resume(&self.book, show);
        self.follow_up();
        Ok(())
    }

    pub(crate) fn adopt(&mut self, other: Self) {
        (self.state, self.rule_set) = (other.state, other.rule_set);
        (self.cards, self.cards_come) = (other.cards, other.cards_come);
        (self.perennials, self.ending) = (other.perennials, other.ending);
        self.show = other.show;
    }

    /// Makes the rules anew, once the season or the mendings have changed.
    fn renew_rules(&mut self) {
        let occasion = Occasion::of(&self.state, self.ending.visiting);
        // These records have been read once already, so they are not at fault.
        if let Ok(rule_set) = RuleSet::new(&self.book, occasion, self.rule_set.records()) {
            (self.perennials, self.rule_set) = (rule_set.perennials(), rule_set);
        }
    }

    pub(crate) fn records(&self) -> RuleRecords {
        let mut records = self.rule_set.records();
        keep_record(&mut records, CardRecord::KEY, &self.cards);
        keep_record(&mut records, EndingRecord::KEY, &self.ending);
        keep_record(&mut records, ShowRecord::KEY, &self.show.record);
        records
    }

    pub(crate) fn appraiser(&self) -> Appraiser {
        Appraiser::of(self.rule_set.clone())
    }

    pub(crate) fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Sow { plot, species } => self.sow(*plot, species),
            Command::Harvest(plot) => self.harvest(*plot),
            Command::Compost(plot) => self.compost(*plot),
            Command::Tend => self.tend(),
            Command::SowAll(species) => self.sow_all(species),
            Command::KeepLayout(slot) => self.keep_layout(*slot),
            Command::SowLayout(slot) => self.sow_layout(*slot),
            Command::Mend(id) => self.mend(id),
            Command::Read(fragment) => self.read(fragment),
            Command::Talk { beat, answers } => self.talk(*beat, answers),
            Command::ReadLetter => self.read_letter(),
            Command::Replace { plot, species } => self.replace(*plot, species),
            Command::DrawLayout(slot, layout) => self.draw_layout(*slot, layout),
            Command::Pin(card) => self.pin(card),
            Command::Unpin => self.unpin(),
            Command::Give(card) => self.give_card(card),
            Command::Turn => self.turn(),
            Command::Decide(fate) => self.decide(*fate),
            Command::See(passage) => self.see(*passage),
            Command::Visit(season) => self.visit(*season),
            Command::Show(command) => return self.at_the_show(command),
            Command::Rule(_) | Command::AskCross(_) => {
                self.apply_to_a_rule(&command.for_a_rule().ok_or(Refusal::Locked)?)
            }
            Command::Watch(_) => Err(Refusal::Locked),
            _ => Err(Refusal::Locked),
        }?;
        self.discover_in_bed();
        self.follow_up_aloud();
        Ok(())
    }

    fn apply_to_a_rule(&mut self, command: &RuleCommand) -> Result<(), Refusal> {
        let rule = (self.rule_set.answering(command.verb)).ok_or(Refusal::Locked)?;
        let mut garden = GardenMut::new(&self.rules, &mut self.state, &self.perennials);
        rule.apply(&mut garden, command)?;
        self.cues.extend(garden.cues);
        Ok(())
    }

    /// Lets each rule act in turn, and returns their cues.
    fn let_rules(&mut self, mut act: impl FnMut(&mut dyn Rule, &mut GardenMut)) -> Vec<Cue> {
        let mut garden = GardenMut::new(&self.rules, &mut self.state, &self.perennials);
        (self.rule_set.iter_mut()).for_each(|rule| act(&mut **rule, &mut garden));
        garden.cues
    }

    fn as_ref(&self) -> GardenRef<'_> {
        GardenRef {
            rules: &self.rules,
            state: &self.state,
            perennials: &self.perennials,
        }
    }

    fn season(&self) -> Option<&SeasonRules> {
        self.rules.season(self.state.season)
    }

    /// Brings about whatever the fragments so far have earned, and returns the cues for it.
    fn follow_up(&mut self) -> Vec<Cue> {
        let unlocked = self.unlock_what_is_due().into_iter().map(Cue::Unlocked);
        unlocked
            .chain(self.call_lura_if_due().then_some(Cue::LuraArrived))
            .chain(self.count_cards().then_some(Cue::CardCame))
            .collect()
    }

    fn follow_up_aloud(&mut self) {
        let cues = self.follow_up();
        self.cues.extend(cues);
    }
}
