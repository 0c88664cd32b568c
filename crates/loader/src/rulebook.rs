//! Joins the seasons' rules to their data, which neither the simulation nor `content` can do alone.

use last_garden_content::{Content, Fault, Faults};
use last_garden_protocol::{Medium, NoteKey, Season};
use last_garden_scene::Art;
use last_garden_sim::{ClassFault, RuleOutline, Rulebook};
use last_garden_soundtrack::Soundtrack;

/// The content's tables, each checked by the rule that owns it, its cards, each proved, and its
/// classes, which are proved when they are entered.
///
/// An override's rules need not suit the cards and classes beneath them. Those that they do not are left out.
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
    let (book, of_classes) = with_classes(content, &book);
    let [own, _] = locate(content, of_classes);
    placed.chain(own).collect::<Faults>().or_ok(book)
}

/// Searches every class, which takes too long to do at each load. The faults are of those that are
/// too easy or cannot be won, and what is returned is a warning for each such that is inherited.
pub fn prove_classes(content: &Content, book: &Rulebook) -> Result<Faults, Faults> {
    let [own, inherited] = locate(content, book.unsound_classes());
    own.or_ok(as_warnings(inherited, "under your rules, in the"))
}

fn with_classes(content: &Content, book: &Rulebook) -> (Rulebook, Vec<ClassFault>) {
    book.with_classes(content.all_classes().map(|it| (it.season, &it.rules)))
}

/// Those of classes that were written for these rules, and those of classes that were not.
fn locate(content: &Content, faults: Vec<ClassFault>) -> [Faults; 2] {
    let mut located = [Faults::default(), Faults::default()];
    for fault in faults {
        if let Some(classes) = content.classes(fault.season) {
            located[usize::from(classes.is_inherited)]
                .push(classes.fault(&fault.path, fault.message));
        }
    }
    located
}

fn as_warnings(faults: impl IntoIterator<Item = Fault>, lead: &str) -> Faults {
    let warning = |fault: Fault| Fault {
        message: format!("warning: {lead} {}", fault.message),
        ..fault
    };
    faults.into_iter().map(warning).collect()
}

/// A warning for each card and class that has been left out.
pub(crate) fn warnings(content: &Content, book: &Rulebook) -> Faults {
    let left_out = content
        .all_cards()
        .filter(|card| book.card(&card.rule.id).is_none());
    let (_, faults) = book.with_cards(left_out.map(|card| card.rule.clone()));
    let placed = faults
        .into_iter()
        .filter_map(|fault| Some(content.card(&fault.card)?.fault(fault.part, &fault.message)));
    let [_, classes] = locate(content, with_classes(content, book).1);
    as_warnings(placed.chain(classes), "your rules leave out the")
}

/// A home-made season leaves out the game's later ones, and their rules' words and sounds with them.
fn rules_in(content: &Content) -> impl Iterator<Item = RuleOutline> {
    let is_whole = content
        .seasons()
        .all(|season| !content.is_home_made(season));
    let has_a_table = |name| content.rule_tables().any(|(_, its, _)| its == name);
    Rulebook::outlines().filter(move |rule| is_whole || has_a_table(rule.name))
}

/// Proves that whatever a rule can say has its words, with only the values that it gives them.
pub fn check_rule_words(content: &Content) -> Result<(), Faults> {
    let keys = rules_in(content).flat_map(|rule| rule.keys);
    let words = keys.filter(|key| key.medium().is_text());
    content.check_note_words(words.map(|key| (key.name(), key.values())))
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
    let cues = rules_in(content).flat_map(|rule| {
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
    faults.keep(check_rule_words(content));
    faults.keep(art.check_signs(&keys));
    faults.keep(soundtrack.check_cues(&cues.collect::<Vec<_>>()));
    faults.or_ok(())
}
