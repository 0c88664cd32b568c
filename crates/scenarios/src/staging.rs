//! Reaches a moment of the game in a few hundred steps, for pictures and sound.
//!
//! Everything is sown, grown, mended and turned by the commands that a player has. Only what takes
//! hours to earn is given: fragments, species, cards, pigment and Roothold.

use anyhow::Result;
use last_garden_playtest::{Planting, Search, Wish};
use last_garden_protocol::{
    Beat, BigQty, Command, Deed, FragmentId, PlotIndex, Rules, Season, Source, SpeciesRule, Ticks,
    WallTime,
};
use last_garden_runtime::{Appraiser, BedPlan, Gift, Rulebook, Session};

/// A bed that suits every plant of the first season, by each species' place among those sowable.
const FIRST_BED: [usize; 16] = [2, 2, 0, 2, 1, 1, 0, 1, 2, 0, 2, 2, 1, 0, 1, 1];
/// The same among the latest eight, with the tall ones of Roots at the back.
const LATER_BED: [usize; 16] = [3, 4, 3, 1, 6, 2, 4, 3, 7, 0, 6, 4, 5, 7, 5, 2];
const LATER_SPECIES: usize = 8;
/// How far each plant has grown in the middle of play, in hundredths, with 0 for none.
const MID_PLAY: [u64; 16] = [
    100, 70, 100, 55, 40, 100, 85, 100, 100, 20, 0, 60, 75, 100, 30, 100,
];
/// The empty plot in [`MID_PLAY`].
const GAP: usize = 10;
/// Long since ready, and not yet in bloom again.
const PARENT_PERCENT: u64 = 190;
const PLANNING_STEPS: u32 = 2_500;
const FRAGMENTS_TO_A_CARD: usize = 4;

/// A moment to reach: all of each earlier season, and a share of this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Staging {
    pub(crate) season: Season,
    /// How many of its fragments are recovered. As large a share of its mendings is bought.
    pub(crate) fragments: usize,
    pub(crate) bed: StagedBed,
    /// Leaves Lura at the gate, if she has come.
    pub(crate) keeps_lura_waiting: bool,
    /// Leaves the last fragment unread.
    pub(crate) keeps_reveal_waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StagedBed {
    /// Plants at every stage, and one empty plot.
    MidPlay,
    /// The same, with a cross forming in that plot.
    Crossing,
    /// Sixteen ready plants.
    Ready,
    /// The same, with every species of the season whether or not it is due.
    EverySpecies,
}

/// A command, and how long before the end it is given.
type Timed = (Ticks, Command);

impl Staging {
    /// Plays a new garden up to the moment, which falls at the wall time `end`.
    pub(crate) fn play(self, book: &Rulebook, end: WallTime) -> Result<Session> {
        let rules = book.rules();
        let (sowable, unfound) = self.species(rules);
        let planned = self.planned(book, &sowable)?;
        let sowings = self.sowings(
            rules,
            &sowable,
            &unfound,
            planned.as_ref().map(|it| &it.bed),
        );
        // Just before one of Lura's visits to the wall, so that she is not in the picture.
        let (longest, period) = (
            sowings.first().map_or(0, |it| it.0.0),
            rules.lura.leans_every_ticks.get(),
        );
        let mut left = Ticks((longest / period + 1).saturating_mul(period) - 1);

        let start = end.plus_ms(-(left.duration().as_millis() as i64));
        let mut session = Session::start(&book.with_rules(with_the_story_held(rules)), start);
        session.apply(&Command::Compost(rules.starter.plot))?;
        self.play_seasons(&mut session, rules)?;
        for species in &sowable {
            session.give(&Gift::Species {
                species: species.id.clone(),
                harvests: 4 * self.fragments as u64,
            });
        }
        let all = rules.fragments_of(self.season).count().max(1);
        session.give(&Gift::Practice {
            percent: (100 * self.fragments / all) as u8,
        });
        for (before_end, command) in sowings {
            session.run(Ticks(left.0 - before_end.0));
            left = before_end;
            session.apply(&command)?;
        }
        session.run(left);
        let tie = Rulebook::outlines()
            .flat_map(|rule| rule.verbs)
            .find(|verb| verb.name() == "tie");
        for (ends, verb) in planned
            .iter()
            .flat_map(|it| &it.ties)
            .zip(tie.into_iter().cycle())
        {
            // One may have an end in the empty plot.
            session
                .apply(&Command::Rule(verb.command(ends.to_vec(), None)))
                .ok();
        }
        Ok(Session::restore(book, &session.payload())?)
    }

    fn play_seasons(self, session: &mut Session, rules: &Rules) -> Result<()> {
        let mut roothold = BigQty::ONE;
        for past in rules.seasons.iter().filter(|it| it.season <= self.season) {
            if past.season > Season::FIRST {
                session.apply(&Command::Turn)?;
            }
            let usual_gain = (past.roothold).map_or(1.0, |it| (it.most.to_number() / 2.0).ceil());
            roothold = roothold.checked_mul(BigQty::from_number(usual_gain)?)?;
            session.give(&Gift::Roothold(roothold));
            let whole = Self {
                season: past.season,
                fragments: rules.fragments_of(past.season).count(),
                keeps_lura_waiting: false,
                keeps_reveal_waiting: false,
                ..self
            };
            let this = if past.season == self.season {
                self
            } else {
                whole
            };
            this.play_story(session, rules, whole.fragments)?;
            this.give_cards(session, whole.fragments);
            this.play_mendings(session, rules, whole.fragments)?;
        }
        Ok(())
    }

    fn play_story(self, session: &mut Session, rules: &Rules, all: usize) -> Result<()> {
        let fragments = in_usual_order(rules, self.season).into_iter();
        for (number, fragment) in (1..=self.fragments).zip(fragments) {
            session.give(&Gift::Fragment(fragment.clone()));
            if number < self.fragments || !self.keeps_reveal_waiting {
                session.apply(&Command::Read(fragment.clone()))?;
            }
        }
        while let Some(beat) = session.snapshot().lura.waiting()
            && !self.keeps_lura_waiting
            && (beat != Beat::Farewell || self.fragments == all)
        {
            let answers = Vec::new();
            session.apply(&Command::Talk { beat, answers })?;
        }
        Ok(())
    }

    /// Each is given a few fragments after it comes.
    fn give_cards(self, session: &mut Session, all: usize) {
        let book = session.rulebook().clone();
        let arrival = book
            .rules()
            .season(self.season)
            .map_or(0, |it| it.arrival_at_fragments);
        for card in book
            .cards()
            .iter()
            .filter(|card| card.season == self.season)
        {
            if self.fragments >= (card.comes_at.max(arrival) + FRAGMENTS_TO_A_CARD).min(all) {
                session.give(&Gift::Card(card.id.clone()));
            }
        }
    }

    /// Leaves the price of the next in hand.
    fn play_mendings(self, session: &mut Session, rules: &Rules, all: usize) -> Result<()> {
        let on_sale: Vec<_> = rules.mendings_of(self.season).collect();
        let bought = &on_sale[..on_sale.len() * self.fragments / all.max(1)];
        for mending in bought {
            session.give(&Gift::Pigment(mending.price));
            session.apply(&Command::Mend(mending.id.clone()))?;
        }
        let next = on_sale.get(bought.len()).or(bought.last());
        session.give(&Gift::Pigment(next.map(|it| it.price).unwrap_or_default()));
        Ok(())
    }

    /// Those that a player would have by now, and the rest of the season's.
    fn species(self, rules: &Rules) -> (Vec<&SpeciesRule>, Vec<&SpeciesRule>) {
        let is_due = |rule: &SpeciesRule| match rule.source {
            Source::Fragments(at) => at <= self.fragments,
            Source::Cross {
                hint_at_fragments, ..
            } => 2 * hint_at_fragments < self.fragments,
        };
        (rules.species.iter())
            .filter(|rule| rule.season <= self.season)
            .partition(|rule| {
                rule.season < self.season || is_due(rule) || self.bed == StagedBed::EverySpecies
            })
    }

    /// A good bed with each of the season's species. None until there are trees, as the beds above suit.
    fn planned<'a>(
        self,
        book: &Rulebook,
        sowable: &[&'a SpeciesRule],
    ) -> Result<Option<Planting<'a>>> {
        let appraiser = Appraiser::late_in(book, self.season, Default::default())?;
        let perennials = appraiser.perennials();
        let shown = sowable
            .iter()
            .copied()
            .filter(|it| it.season == self.season || perennials.contains(&it.id));
        let mut search = Search::new(appraiser, shown.collect(), PLANNING_STEPS);
        search.wishes = search.species.iter().copied().map(Wish::new).collect();
        search.makes_ties = true;
        Ok((!perennials.is_empty()).then(|| search.run(0)))
    }

    /// The earliest first.
    fn sowings(
        self,
        rules: &Rules,
        sowable: &[&SpeciesRule],
        unfound: &[&SpeciesRule],
        planned: Option<&BedPlan>,
    ) -> Vec<Timed> {
        let places = if self.season == Season::FIRST {
            FIRST_BED
        } else {
            LATER_BED.map(|place| place + sowable.len().saturating_sub(LATER_SPECIES))
        };
        let percents = match self.bed {
            StagedBed::MidPlay | StagedBed::Crossing => MID_PLAY,
            StagedBed::Ready | StagedBed::EverySpecies => [100; PlotIndex::COUNT],
        };
        let mut bed: [_; PlotIndex::COUNT] = std::array::from_fn(|plot| {
            let usual = sowable.get(places[plot]).or(sowable.first()).copied();
            let species = planned.map_or(usual, |bed| {
                bed.plants.values().nth(plot).copied().flatten()
            });
            species.zip(Some(percents[plot]).filter(|percent| *percent > 0))
        });
        let sowable_parents = |cross: &&SpeciesRule| {
            let [one, other] = (cross.parents()?.each_ref())
                .map(|parent| sowable.iter().find(|rule| rule.id == *parent).copied());
            one.zip(other)
        };
        let parents = unfound.iter().chain(sowable).find_map(sowable_parents);
        let table = rules.season(self.season).and_then(|season| season.crosses);
        let mut steps = Vec::new();
        if let Some(((one, other), table)) = parents.zip(table)
            && self.bed == StagedBed::Crossing
            && let Ok(plot) = PlotIndex::try_from(GAP)
        {
            bed[GAP - 1] = Some((one, PARENT_PERCENT));
            bed[GAP + 1] = Some((other, PARENT_PERCENT));
            // Digging the plot over starts its time again, so the cross is never quite due.
            let every = (table.form_in_ticks.get() * 3 / 5).max(1);
            for round in 1..=one.growth_ticks.get().div_ceil(every) {
                let species = one.id.clone();
                let dig = [Command::Sow { plot, species }, Command::Compost(plot)];
                steps.extend(dig.map(|command| (Ticks(round * every), command)));
            }
        }
        steps.extend(PlotIndex::all().zip(bed).filter_map(|(plot, sown)| {
            let (rule, percent) = sown?;
            let age = Ticks(rule.growth_ticks.get().saturating_mul(percent) / 100);
            let species = rule.id.clone();
            Some((age, Command::Sow { plot, species }))
        }));
        steps.sort_by_key(|(before_end, _)| std::cmp::Reverse(*before_end));
        steps
    }
}

/// The same rules, but no fragment comes unless it is given, and the first plant is only a seed.
fn with_the_story_held(rules: &Rules) -> Rules {
    let mut held = rules.clone();
    // Staging never tends.
    (held.discoveries.iter_mut()).for_each(|discovery| discovery.deed = Deed::FullTend);
    held.soil.most_pressed_unread = 0;
    held.starter.ready_in = Ticks(u64::MAX);
    held
}

/// The threads in turn with a discovery after each round, much as a player meets them.
fn in_usual_order(rules: &Rules, season: Season) -> Vec<&FragmentId> {
    let discoveries = rules
        .discoveries_of(season)
        .map(|discovery| &discovery.fragment)
        .collect();
    let lists = rules
        .threads_of(season)
        .map(|thread| thread.fragments.iter().collect())
        .chain([discoveries]);
    let mut numbered: Vec<_> = lists
        .flat_map(|list: Vec<_>| list.into_iter().enumerate())
        .collect();
    numbered.sort_by_key(|(round, _)| *round);
    numbered.into_iter().map(|(_, id)| id).collect()
}
