//! Joins the seasons' rules to their data, which neither the simulation nor `content` can do alone.

use last_garden_content::{Content, Fault, Faults};
use last_garden_protocol::{Medium, NoteKey, Season};
use last_garden_scene::Art;
use last_garden_sim::Rulebook;
use last_garden_soundtrack::Soundtrack;

/// The content's tables, each checked by the rule that owns it, and its cards, each proved.
///
/// An override's rules need not suit the cards beneath them. Those that they do not are left out.
pub fn load_rulebook(content: &Content) -> Result<Rulebook, Faults> {
    let book = Rulebook::new(content.rules().clone(), content.rule_tables()).map_err(|faults| {
        let placed = faults.into_iter().map(|fault| {
            content.fault_in_rule_table(fault.season, &fault.rule, &fault.path, fault.message)
        });
        placed.collect::<Faults>()
    })?;
    let (book, faults) = book.with_cards(content.all_cards().map(|card| card.rule.clone()));
    let placed = faults.into_iter().filter_map(|fault| {
        let card = content
            .card(&fault.card)
            .filter(|card| !card.is_inherited)?;
        Some(card.fault(fault.part, &fault.message))
    });
    placed.collect::<Faults>().or_ok(book)
}

/// A warning for each card that has been left out.
pub(crate) fn warnings(content: &Content, book: &Rulebook) -> Faults {
    let left_out = content
        .all_cards()
        .filter(|card| book.card(&card.rule.id).is_none());
    let (_, faults) = book.with_cards(left_out.map(|card| card.rule.clone()));
    let placed = faults.into_iter().filter_map(|fault| {
        let fault = content.card(&fault.card)?.fault(fault.part, &fault.message);
        Some(Fault {
            message: format!("warning: your rules leave out the {}", fault.message),
            ..fault
        })
    });
    placed.collect()
}

/// Proves that whatever a rule can say has its words, its sign in both looks or its sound.
pub(crate) fn check_keys(
    content: &Content,
    art: &Art,
    soundtrack: &Soundtrack,
) -> Result<(), Faults> {
    let keys: Vec<NoteKey> = Rulebook::outlines()
        .flat_map(|rule| rule.keys)
        .copied()
        .collect();
    let words = keys.iter().filter(|key| key.medium().is_text());
    let cues = Rulebook::outlines().flat_map(|rule| {
        let first = content
            .rule_tables()
            .find(|(_, name, _)| *name == rule.name);
        let season = first
            .map(|(season, ..)| season)
            .or(content.seasons().last());
        let cues = rule.keys.iter().filter(|key| key.medium() == Medium::Cue);
        cues.map(move |&key| (key, season.unwrap_or(Season::FIRST)))
    });
    let mut faults = Faults::default();
    faults.keep(content.check_note_words(words.map(|key| (key.name(), key.values()))));
    faults.keep(art.check_signs(&keys));
    faults.keep(soundtrack.check_cues(&cues.collect::<Vec<_>>()));
    faults.or_ok(())
}
