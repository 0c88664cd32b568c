//! Tests of the seam, over the game's own content with the table of dew added to Season 2.

mod every_rule;
mod play;
mod released;
mod seam;

#[cfg(test)]
extern crate std;

use alloc::vec::Vec;
use std::sync::LazyLock;

use last_garden_protocol::{Beat, Command, Season, Source};
use last_garden_test_support::CONTENT;
use serde_json::{Value, json};

use crate::{Game, Gift, MemoryJar, Rulebook};

static DEW: LazyLock<Value> = LazyLock::new(
    || json!({"gathers_every_ticks": 170, "most_drops": 3, "when_wet": {"rosemary": 3}}),
);

fn roots() -> Season {
    Season::try_from(2).unwrap()
}

fn tables() -> Vec<(Season, &'static str, &'static Value)> {
    (CONTENT.rule_tables().chain([(roots(), "dew", &*DEW)])).collect()
}

fn book_of<'a>(tables: impl IntoIterator<Item = (Season, &'a str, &'a Value)>) -> Rulebook {
    Rulebook::new(CONTENT.rules().clone(), tables).unwrap()
}

/// With no other rule, and so with discoveries that cannot be made.
fn book_of_only<'a>(tables: impl IntoIterator<Item = (Season, &'a str, &'a Value)>) -> Rulebook {
    let tables = (tables.into_iter()).map(|(season, rule, table)| (season, rule, table.clone()));
    Rulebook::unchecked(CONTENT.rules().clone(), tables)
}

/// Tells the whole story of the game's season, and turns it.
fn turn(game: &mut Game) {
    for fragment in CONTENT.rules().fragments_of(game.state().season) {
        game.give(&Gift::Fragment(fragment.clone()));
    }
    for beat in Beat::IN_ORDER {
        let answers = Vec::new();
        game.apply(&Command::Talk { beat, answers }).unwrap();
    }
    game.apply(&Command::Turn).unwrap();
}

/// A bare bed at the start of a season, with every species that fragments would bring in it.
fn game_in(book: &Rulebook, season: Season) -> Game {
    let mut game = Game::start(book, MemoryJar::default());
    while game.state().season < season {
        turn(&mut game);
    }
    let species = book.rules().species.iter();
    for rule in
        species.filter(|it| it.season <= season && matches!(it.source, Source::Fragments(_)))
    {
        let (species, harvests) = (rule.id.clone(), 0);
        game.give(&Gift::Species { species, harvests });
    }
    game
}
