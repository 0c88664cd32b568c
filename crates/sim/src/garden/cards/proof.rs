//! Proves that a card can be met, by growing its witness bed under the real rules.

use alloc::{format, string::String, vec::Vec};

use last_garden_protocol::{
    BigQty, CardPart, CardRule, Medium, Need, Rules, Season, Source, SpeciesRule, Stem, Ticks,
};

use crate::garden::{CardFault, Garden, GardenState, RuleRecords, Rulebook};

type Flaw = (CardPart, String);

impl Rulebook {
    /// The same with those of `cards` that can be met, in their order, and a fault for each of the rest.
    pub fn with_cards(&self, cards: impl IntoIterator<Item = CardRule>) -> (Self, Vec<CardFault>) {
        let (mut kept, mut faults) = (Vec::new(), Vec::new());
        for card in cards {
            match prove(self, &card) {
                Ok(()) => kept.push(card),
                Err((part, message)) => faults.push(CardFault {
                    card: card.id,
                    part,
                    message,
                }),
            }
        }
        (self.with_proved_cards(kept), faults)
    }
}

fn prove(book: &Rulebook, card: &CardRule) -> Result<(), Flaw> {
    let rules = book.rules();
    let fragments = rules.fragments_of(card.season).count();
    if card.comes_at > fragments {
        return Err((
            CardPart::ComesAt,
            format!("this can't be reached: the season has {fragments} fragments"),
        ));
    }
    check_ways(card)?;
    let mut rich = 0;
    for (plot, wanted) in card.witness.iter() {
        let fault = |message| Err((CardPart::Row(plot.row()), message));
        rich += usize::from(wanted.is_rich);
        if rich > rules.bed.most_rich_plots {
            return fault(format!(
                "only {} plots can be rich at once",
                rules.bed.most_rich_plots
            ));
        }
        let Some(id) = &wanted.species else { continue };
        match rules.species(id) {
            None => return fault(format!("there is no species `{id}` in plants.yaml")),
            Some(species) if !is_open(rules, card, species) => {
                return fault(format!("`{id}` can't be grown yet when this card comes"));
            }
            Some(_) => {}
        }
    }
    // A card never expires, so it must outlast any rule that rests.
    let seasons = rules.seasons.iter().map(|it| it.season);
    seasons
        .filter(|season| *season >= card.season)
        .try_for_each(|season| grow(book, card, season))
}

fn check_ways(card: &CardRule) -> Result<(), Flaw> {
    let keys = Rulebook::outlines().flat_map(|rule| rule.keys);
    let ways = Vec::from_iter(
        keys.filter(|key| key.medium() == Medium::Way)
            .map(|key| key.name()),
    );
    for (index, bunch) in card.bunches.iter().enumerate() {
        for need in &bunch.needs {
            if let Need::OfARule(name) = need
                && !ways.contains(&name.as_str())
            {
                let known = ways.join(", ");
                let message = format!(
                    "nothing is grown `{name}`; write shade, bees, rich, again, alone, apart, {known}"
                );
                return Err((CardPart::Bunch(index), message));
            }
        }
    }
    Ok(())
}

fn is_open(rules: &Rules, card: &CardRule, species: &SpeciesRule) -> bool {
    if species.season != card.season {
        return species.season < card.season;
    }
    let arrival = rules
        .season(card.season)
        .map_or(0, |it| it.arrival_at_fragments);
    let fragments = card.comes_at.max(arrival);
    match &species.source {
        Source::Fragments(count) => *count <= fragments,
        // Loading has proved that no cross is its own ancestor.
        Source::Cross {
            parents,
            hint_at_fragments,
        } => {
            let has = |id| {
                rules
                    .species(id)
                    .is_some_and(|parent| is_open(rules, card, parent))
            };
            *hint_at_fragments <= fragments && parents.iter().all(has)
        }
    }
}

fn grow(book: &Rulebook, card: &CardRule, season: Season) -> Result<(), Flaw> {
    let mut state = GardenState {
        season,
        roothold: BigQty::ONE,
        ..GardenState::default()
    };
    for (plot, wanted) in card.witness.iter() {
        wanted
            .species
            .iter()
            .for_each(|species| state.fill(plot, species));
        state.rich_plots.extend(wanted.is_rich.then_some(plot));
    }
    let longest = state
        .all_growing(book.rules())
        .map(|it| it.rule.growth_ticks.get())
        .max();
    let mut garden = Garden::new(book);
    (garden.restore(state, RuleRecords::new()))
        .map_err(|error| (CardPart::Row(0), format!("{error}")))?;
    if let Some(twice) = garden
        .as_ref()
        .plants()
        .find(|it| garden.as_ref().stands_elsewhere(it.plot, &it.rule.id))
    {
        return Err((
            CardPart::Row(twice.plot.row()),
            format!("a bed has only one `{}`", twice.rule.id),
        ));
    }
    // Rings and diggings come with nothing but time.
    garden.rule_set.skip_ahead(book, season, 1.0);
    garden.pass_quietly(Ticks(longest.unwrap_or(0).saturating_mul(2)));

    let stems = garden.stems_of(card);
    let short =
        (stems.iter().zip(card.stems())).find(|(stem, _)| !matches!(stem, Stem::Standing(_)));
    let Some((stem, (index, bunch))) = short else {
        return Ok(());
    };
    let met = (stems.iter().zip(card.stems()))
        .filter(|(stem, (its, _))| *its == index && stem.plot().is_some());
    let mut message = format!(
        "this can't be met: the card's bed gives {} of these {}",
        met.count(),
        bunch.count
    );
    if let Stem::Lacking(plot, needs) = stem {
        let needs = Vec::from_iter(needs.iter().map(as_written)).join(" and ");
        message += &format!(
            "; the nearest, in row {} and column {}, lacks {needs}",
            plot.row() + 1,
            plot.column() + 1
        );
    }
    if season > card.season {
        message += &format!(", once it is season {}", season.number());
    }
    Err((CardPart::Bunch(index), message))
}

fn as_written(need: &Need) -> String {
    let written = match need {
        Need::Company(kinds) => format!("company: {kinds}"),
        Need::Beside(species) => format!("beside: {species}"),
        Need::OfARule(name) => name.clone(),
        Need::Shade | Need::Bees | Need::Rich | Need::Again | Need::Alone | Need::Apart => {
            format!("{need:?}").to_lowercase()
        }
        _ => String::new(),
    };
    format!("`{written}`")
}
