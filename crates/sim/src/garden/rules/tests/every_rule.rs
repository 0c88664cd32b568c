//! What every rule in the list must keep to. A new rule is held to it with no change here.

use alloc::{format, string::String, vec::Vec};
use core::time::Duration;

use last_garden_protocol::{Command, Cue, Medium, Note, Notes, Place, Season, Snapshot};

use super::{
    book_of, game_in,
    play::{Step, steps},
    tables,
};
use crate::{Absence, Game, GardenState, MemoryJar, RuleOutline, RuleRecords, Rulebook};

const SEEDS: u64 = 4;

#[test]
fn every_rule_catches_up_restores_repeats_and_refuses_cleanly() {
    for rule in Rulebook::outlines() {
        let first = tables().into_iter().find(|(_, name, _)| *name == rule.name);
        let (season, ..) = first.unwrap_or_else(|| panic!("no season brings `{}`", rule.name));
        let trials: Vec<_> = (0..SEEDS)
            .map(|seed| Trial::run(rule, season, seed))
            .collect();
        // Play that never meets the rule would prove nothing of it.
        assert!(trials.iter().any(|it| it.rule_mattered), "{}", rule.name);
        assert!(
            rule.verbs.is_empty() || trials.iter().any(|it| it.rule_obeyed),
            "{}",
            rule.name
        );
    }
}

#[test]
fn no_two_rules_share_a_name_a_key_or_a_verb() {
    let names = Rulebook::outlines().flat_map(|rule| {
        let keys = rule.keys.iter().map(|key| format!("key {key}"));
        let verbs = rule
            .verbs
            .iter()
            .map(|verb| format!("verb {}", verb.name()));
        keys.chain(verbs).chain([format!("rule {}", rule.name)])
    });
    let mut names: Vec<_> = names.collect();
    names.sort();
    let repeated: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).collect();
    assert!(repeated.is_empty(), "{repeated:?}");
}

struct Trial {
    /// Whether the same play ends elsewhere without the rule's table.
    rule_mattered: bool,
    /// Whether one of its commands was allowed.
    rule_obeyed: bool,
}

impl Trial {
    fn run(rule: RuleOutline, season: Season, seed: u64) -> Self {
        let book = book_of(tables());
        let bare_book = book_of(
            tables()
                .into_iter()
                .filter(|(_, name, _)| *name != rule.name),
        );
        let [mut game, mut twin] = [(); 2].map(|()| game_in(&book, season));
        let mut without_rule = game_in(&bare_book, season);
        let mut rule_obeyed = false;
        for (number, step) in steps(rule.verbs, season, seed).iter().enumerate() {
            let at = format!("`{}`, seed {seed}, step {number}: {step:?}", rule.name);
            let (mut unwatched, mut restored) = (game.clone(), reopened(&book, &game));
            let before = stored(&game);
            let allowed = step.take(&mut game);
            assert!(
                allowed || stored(&game) == before,
                "a refusal changed the garden at {at}"
            );
            rule_obeyed |= allowed && matches!(step, Step::Play(Command::Rule(_)));

            if let Step::Wait(ticks) = *step {
                let length = Duration::ZERO;
                unwatched.catch_up(Absence { ticks, length });
                assert_eq!(stored(&unwatched), stored(&game), "catching up, at {at}");
            }
            step.take(&mut restored);
            assert_eq!(stored(&restored), stored(&game), "after saving, at {at}");
            step.take(&mut twin);
            assert_eq!(stored(&twin), stored(&game), "played again, at {at}");
            step.take(&mut without_rule);
            // Notes cost far more than play does.
            if number % 7 == 0 || matches!(step, Step::Play(Command::Rule(_))) {
                assert_eq!(seen(&restored), seen(&game), "after saving, at {at}");
                assert_says_only_what_is_declared(&game, &at);
            }
        }
        Self {
            rule_mattered: stored(&without_rule) != stored(&game),
            rule_obeyed,
        }
    }
}

fn stored(game: &Game) -> (GardenState, RuleRecords) {
    (game.state().clone(), game.records())
}

fn seen(game: &Game) -> ((GardenState, RuleRecords), Snapshot, Notes) {
    let cues = Vec::new();
    (
        stored(game),
        Snapshot {
            cues,
            ..game.snapshot()
        },
        game.notes(),
    )
}

/// With the records through text, as a save has them.
fn reopened(book: &Rulebook, game: &Game) -> Game {
    let text: String = serde_json::to_string(&game.records()).unwrap();
    let mut reopened = Game::start(book, MemoryJar::default());
    let records = serde_json::from_str(&text).unwrap();
    (reopened.resume(game.state().clone(), records, game.watch_state())).unwrap();
    reopened
}

/// `check` looks for the data of declared keys only, so any other would show as nothing.
fn assert_says_only_what_is_declared(game: &Game, at: &str) {
    for (note, medium) in said(game) {
        let key = note.key();
        let is_declared = Rulebook::outlines().any(|rule| rule.keys.contains(&key));
        assert!(is_declared, "`{key}` is in no outline, at {at}");
        assert_eq!(key.medium(), medium, "`{key}`, at {at}");
        let names: Vec<_> = note.values().iter().map(|(name, _)| *name).collect();
        assert_eq!(names, key.values(), "`{key}`, at {at}");
    }
}

/// Each with the medium that its place needs.
fn said(game: &Game) -> Vec<(Note, Medium)> {
    let (notes, snapshot) = (game.notes(), game.snapshot());
    let placed = notes.placed().map(|(place, note)| {
        let drawn = [
            (
                matches!(place, Place::Sign(_) | Place::Garden | Place::Along(_)),
                Medium::Sign,
            ),
            (
                matches!(place, Place::Section | Place::Under(_)),
                Medium::Sign,
            ),
            (matches!(place, Place::Link(_)), Medium::Link),
        ];
        let medium = drawn
            .into_iter()
            .find_map(|(is_it, medium)| is_it.then_some(medium));
        (note.clone(), medium.unwrap_or(Medium::Words))
    });
    let (mut said, mut words): (Vec<_>, Vec<_>) = (placed.collect(), Vec::new());
    for (plot, _) in snapshot.plots.iter() {
        words.extend(notes.offers_at(plot).map(|offer| offer.label.clone()));
    }
    for collection in notes.collections() {
        words.push(collection.title.clone());
        for entry in collection.entries.iter().cloned() {
            let label = entry.offer.map(|offer| offer.label);
            let all = [
                entry.alias,
                entry.instead_of_hint,
                entry.origin,
                entry.help,
                label,
            ];
            words.extend(all.into_iter().flatten());
        }
    }
    for numbered in &snapshot.cues {
        if let Some(cue) = numbered.cue.of_a_rule() {
            said.push((cue.key.note(), Medium::Cue));
            words.extend(cue.line);
        } else if let Cue::Refused(refusal) = numbered.cue {
            words.extend(refusal.of_a_rule());
        }
    }
    said.extend(words.into_iter().map(|note| (note, Medium::Words)));
    said
}
